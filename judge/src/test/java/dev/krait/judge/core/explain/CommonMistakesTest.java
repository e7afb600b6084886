package dev.krait.judge.core.explain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.evaluate.Evidence;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.problem.Validation;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.sandbox.Termination;
import dev.krait.judge.core.sandbox.Usage;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, "~" stands for a line break. The test's input is "3 4", and its answer "7". */
class CommonMistakesTest {
    @TempDir
    Path folder;

    private String explain(String extension, String code, Verdict verdict, int status, String output, String errors) {
        Source source = Source.at(new Tree(folder).write("a." + extension, code.replace('~', '\n')));
        TestCase test =
                TestCase.of("1", "3 4\n".getBytes(UTF_8), TestSettings.NONE).withAnswer("7\n".getBytes(UTF_8));
        Evidence evidence = new Evidence(new Content.Held(output.getBytes(UTF_8)), true, errors, "", "", Map.of());
        TestResult failure = new TestResult(
                test,
                verdict,
                Usage.NOTHING,
                Optional.of(new Termination.Exited(status)),
                "",
                0,
                evidence.comparedWith(test, Validation.DEFAULT));
        return Explanation.of(new Submission("ada", Problem.plain("sum", folder, List.of(test)), source), failure)
                .map(Explanation::text)
                .orElse("");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            true  | void main() { puts("8"); }
            true  | void~main(int n, char **a) { if (!n) exit(1); if (n > 9) exit(EXIT_FAILURE); }
            false | void main() { exit(2); }
            false | void main() { exit(code); }
            false | /* void main() */ int main() { puts("void main()"); return 2; }
            """)
    void voidMainIsBlamedUnlessTheProgramChoseItsStatus(boolean blamed, String code) {
        assertThat(explain("c", code, Verdict.RTE, 2, "8\n", "").contains("void main"))
                .isEqualTo(blamed);
    }

    @Test
    void aRightOutputWithAnotherExitStatusSaysSo() {
        assertThat(explain("c", "int main() { return 7; }", Verdict.RTE, 7, "7\n", ""))
                .contains("output is right", "status 7");
        assertThat(explain("c", "int main() { return 7; }", Verdict.RTE, 7, "8\n", ""))
                .isEmpty();
        assertThat(explain("java", "void main() { Runtime.getRuntime().halt(7); }", Verdict.RTE, 7, "8\n", ""))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            true  | void main() { Scanner a = new Scanner(System.in); a.next(); var b = new Scanner(System.in); b.next(); }
            true  | void main() { for (int i = 0; i < 2; i++) { Scanner s = new Scanner(System.in); s.next(); } }
            true  | void main() { for (int i = 0; i < 2; i++) sum += new java.util.Scanner(System.in).nextInt(); }
            true  | int ask() throws IOException { return new BufferedReader(new InputStreamReader(System.in)).read(); } void main() { while (n-- > 0) { ask(); } }
            true  | static Scanner in = new Scanner(System.in); void main() { in.next(); new Scanner(System.in).next(); }
            false | void main() { Scanner s = new Scanner(System.in); while (true) { s.next(); } }
            false | void main() { for (;;) { x++; } Scanner s = new Scanner(new BufferedReader(new InputStreamReader(System.in))); s.next(); }
            false | void solve() { Scanner s = new Scanner(System.in); s.next(); } void main() { solve(); }
            false | static Scanner unused = new Scanner(System.in); void main() { new Scanner(System.in).next(); }
            false | void old() { new Scanner(System.in).next(); } void main() { new Scanner(System.in).next(); }
            false | int ask() { if (s == null) { s = new Scanner(System.in); } return s.nextInt(); } void main() { ask(); ask(); }
            false | void main() { Scanner s = new Scanner(System.in); new Scanner(s.nextLine()).next(); } // new Scanner(System.in)
            false | class B { void main() { new Scanner(System.in).next(); } } void main() { new Scanner(System.in).next(); }
            """)
    void aSecondReaderIsBlamedOnlyIfItIsMadeAndUsed(boolean blamed, String code) {
        String trace = "Exception in thread \"main\" java.util.%s\n\tat A.main(a.java:1)";
        String text = explain("java", code, Verdict.RTE, 1, "", trace.formatted("NoSuchElementException"));
        assertThat(text).contains("NoSuchElementException, at line 1");
        assertThat(text.contains("more than one")).as(text).isEqualTo(blamed);
        assertThat(explain("java", code, Verdict.RTE, 1, "", trace.formatted("EmptyStackException")))
                .startsWith("EmptyStackException");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            true  | true  | cpp  | void io(string s) { freopen((s + ".in").c_str(), "r", stdin); freopen((s + ".out").c_str(), "w", stdout); } int main() { io("a"); cin >> a; cout << a; }
            true  | true  | cpp  | ifstream cin("a.in"); ofstream cout("a.out"); int main() { cin >> a; cout << a; }
            true  | true  | c    | int main() { FILE *i = fopen("a.in", "r"), *o = fopen("a.out", "w"); fscanf(i, "%d", &a); fprintf(o, "%d", a); exit(0); }
            false | true  | c    | int main() { if (!freopen("a.out", "w", stdout)) return 1; scanf("%d", &a); printf("%d", a); }
            false | true  | cpp  | int main() { ofstream out("a.out"); cin >> a; out << a; }
            false | true  | java | void main() { var s = new Scanner(System.in); new PrintWriter("a.out").println(s.next()); }
            false | true  | py   | with open('a.out', 'w') as f:~    print(input(), file=f)
            false | true  | py   | import sys~def main():~    sys.stdout = open("a.out", "w")~    print(input())~main()
            true  | false | cpp  | int main() { ifstream in("a.in"); in >> a; cout << a; }
            true  | false | java | void main() { System.out.println(new Scanner(new File("a.in")).next()); }
            true  | false | py   | print(open('a.in').read())
            true  | false | js   | console.log(require('fs').readFileSync('a.in', 'utf8'));
            false | false | cpp  | int main() {~#ifdef LOCAL~freopen("a.in", "r", stdin); freopen("a.out", "w", stdout);~#endif~cin >> a; }
            false | false | cpp  | int main() { if (fopen("a.in", "r")) { freopen("a.in", "r", stdin); freopen("a.out", "w", stdout); } }
            false | false | cpp  | void io() { freopen("a.out", "w", stdout); } int main() { /* io(); */ cin >> a; }
            false | false | cpp  | #define IO freopen("a.in", "r", stdin); freopen("a.out", "w", stdout);~int main() { cin >> a; }
            false | false | cpp  | int main() { ofstream log("log.txt"); ifstream table("t.txt"); cin >> a; if (a < 0) cout << a; }
            false | false | c    | int main() { freopen("/dev/stdin", "r", stdin); freopen(NULL, "wb", stdout); }
            false | false | py   | import os, sys~if os.path.exists('a.in'):~    sys.stdin = open('a.in')~    sys.stdout = open('a.out', 'w')
            false | false | py   | open(1, 'w').write(open(0).read()[9:])
            false | false | py   | f = open(zero := 0); print(f.read()[9:])
            false | false | py   | read = input~print(open('words.txt').read().count(read()) or '')
            false | false | js   | const text = require('fs').readFileSync(0, 'utf8');
            false | false | java | void main() { var out = new PrintWriter(new FileOutputStream(FileDescriptor.out)); }
            """)
    void aFileIsBlamedOnlyIfItTakesThePlaceOfAStream(boolean reads, boolean writes, String extension, String code) {
        String text = explain(extension, code, Verdict.WA, 0, "", "");
        assertThat(text.contains("reads from a file")).as(text).isEqualTo(reads);
        assertThat(text.contains("writes to a file")).as(text).isEqualTo(writes);
        assertThat(explain(extension, code, Verdict.WA, 0, "8\n", "")).doesNotContain("writes to a file");
    }

    @Test
    void realRunsKeepTheirVerdictsAndAreExplained() {
        Programs.require("gcc");
        Tree tree = new Tree(folder).test("p/1", "3\n4", 7);
        tree.write("s/void.c", "#include <stdio.h>\nvoid main() { printf(\"%d\\n\", 7); }");
        tree.write("s/file.c", "#include <stdio.h>\nint main() { freopen(\"sum.out\", \"w\", stdout); puts(\"7\"); }");
        tree.write("s/twice.java", """
                class A {
                    static int ask() { return new java.util.Scanner(System.in).nextInt(); }
                    public static void main(String[] a) { System.out.println(ask() + ask()); }
                }""");
        Outcome outcome = Krait.json("grade", tree.path("p"), tree.path("s")).expect(0);
        Map.of("void", "RTE .*void main.*", "file", "WA .*writes to a file.*", "twice", "RTE .*more than one Scanner.*")
                .forEach((name, expected) -> assertThat(outcome.results()
                                        .get(name)
                                        .get("verdict")
                                        .asText() + " "
                                + outcome.results().get(name).get("explanation").asText())
                        .matches(expected));
    }
}
