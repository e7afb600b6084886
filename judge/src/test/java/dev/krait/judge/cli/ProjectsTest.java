package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What runs in a student's IDE runs in Krait. */
@Tag("slow")
class ProjectsTest {
    private static final String PYTHON = "print(2 * int(input()))\n";
    private static final String CALLER = Tree.DOUBLER.replace("2*n", "twice(n)");
    private static final String TWICE = "int twice(int n) { return 2 * n; }\n";
    private static final String JAVA = """
            import java.util.*;
            public class Main {
                public static void main(String[] a) throws Exception {
                    System.out.println(%s * new Scanner(System.in).nextInt());
                }
            }
            """;

    private Tree tree;

    @BeforeEach
    void layOut(@TempDir Path root) {
        Programs.require("gcc");
        Programs.require("python3");
        tree = new Tree(root).test("p/1", 1, 2).test("p/2", 5, 10);
    }

    /** Names and texts in turn. */
    private void submit(String contestant, String... files) {
        for (int i = 0; i < files.length; i += 2) {
            tree.write("in/" + contestant + "/" + files[i], files[i + 1]);
        }
    }

    private Outcome grade(Object... options) {
        return Krait.json(Stream.concat(Stream.of("grade", tree.path("p"), tree.path("in")), Stream.of(options))
                        .toArray())
                .expect(0);
    }

    private static Map<String, String> verdicts(Outcome outcome) {
        Map<String, String> verdicts = new TreeMap<>();
        outcome.json()
                .get("results")
                .forEach(result -> verdicts.merge(
                        result.get("contestant").asText(), result.get("verdict").asText(), String::concat));
        return verdicts;
    }

    private void assertAllAccepted(int count) {
        Outcome outcome = grade();
        assertThat(verdicts(outcome).values()).as(outcome.err()).hasSize(count).containsOnly("AC");
    }

    private Outcome check(String solution) {
        return Krait.json("check", tree.path("p"), tree.path(solution));
    }

    @Test
    void aStrayFileDoesNotFailTheProgram() {
        submit("ada", "lab.c", Tree.DOUBLER, "tempCodeRunnerFile.c", "scanf(\"%d\", &n);");
        submit("bo", "lab.c", "int twice(int);\n" + CALLER, "sums.c", TWICE, "sums_old.c", TWICE.replace('2', '3'));
        submit("cy", "lab.py", PYTHON, "main.py", "print('Hi, IDE')", "notes.py", "def broken(");
        submit("dee", "Main.java", JAVA.formatted(2), "Old.java", "class Old { int x = ; }");
        submit("eli", "Lab.java", JAVA.formatted(2), "backup/Lab.java", JAVA.formatted(3));
        submit("flo", "lab.c", "int twice(int);\n" + CALLER, "sums.c", TWICE + "#ifdef DEMO\nint main() {}\n#endif");
        String caller = "int twice(int);\n" + CALLER;
        submit("gus", "v1/a.c", caller, "v1/b.c", TWICE.replace('2', '3'), "v2/a.c", caller, "v2/b.c", TWICE);
        submit(
                "hal",
                "lab.c",
                "extern int k;\n" + CALLER.replace("twice(n)", "k*n"),
                "b.c",
                "int k = 2;",
                "n.c",
                "int n; n++;");
        submit("ida", "lab.py", PYTHON, "lab - Copy.py", "print(0)", "main.py", "print('Hi')");
        assertAllAccepted(9);
    }

    @Test
    void theBestWholeProgramCountsAndEveryReportSaysWhich() {
        submit("ada", "first.py", "input(); print(2)", "second.py", "input(); print(10)");
        submit("bo", "a.py", "print(input())", "b.c", Tree.DOUBLER);
        for (int i = 1; i <= 9; i++) {
            submit("cy", "try" + i + ".py", i < 9 ? "print(input())" : PYTHON);
        }
        Outcome outcome = grade("--score", "per-test", "--csv", tree.path("out.csv"));
        assertThat(verdicts(outcome)).isEqualTo(Map.of("ada", "WA", "bo", "AC", "cy", "WA"));
        assertThat(outcome.results().get("ada").get("score").asDouble()).isEqualTo(50);
        JsonNode bo = outcome.results().get("bo");
        assertThat(bo.get("entry").asText()).isEqualTo("b.c");
        assertThat(bo.get("other_programs").toString()).isEqualTo("[\"a.py\"]");
        assertThat(outcome.json().get("skipped").findValuesAsText("source"))
                .contains(tree.path("in/bo/a.py").toString())
                .doesNotContain(tree.path("in/bo/b.c").toString());
        assertThat(List.of(outcome.err(), tree.read("out.csv")))
                .allSatisfy(report -> assertThat(report).contains("b.c counts", "only the likeliest 8"));

        Outcome one = check("in/bo");
        assertThat(one.result().get("verdict").asText()).isEqualTo("WA");
        assertThat(one.err()).contains("only a.py is judged");
    }

    @Test
    void includesAreFoundAsOnAProjectsIncludePath() {
        String header = "int twice(int);\n";
        submit("ada", "main.c", "#include \"twice.c\"\n" + CALLER, "twice.c", TWICE);
        submit("bo", "src/main.c", "#include \"time.h\"\n" + CALLER, "include/time.h", "static " + TWICE);
        submit(
                "cy",
                "p.c",
                "#include <lib/sums>\n" + CALLER,
                "lib/sums",
                "#include \"lib/sums.inl\"",
                "lib/sums.inl",
                TWICE);
        submit("dee", "src/a.c", "#include \"..\\inc\\Sums.h\"\n" + CALLER, "inc/sums.h", header, "src/sums.c", TWICE);
        submit("eli", "a.c", Tree.DOUBLER, "stdio.h", "#error not the system's");
        assertAllAccepted(5);
    }

    @Test
    void dataFilesAreWhereTheCodeLooksAndGuardsSeeAnOnlineJudge() {
        String factor = "print(int(open(%s).read()) * int(input()))";
        submit(
                "ada",
                "x/src/Main.java",
                JAVA.formatted("new Scanner(new java.io.File(\"src/k.txt\")).nextInt()"),
                "x/src/k.txt",
                "2");
        submit(
                "bo",
                "src/Main.java",
                JAVA.formatted("new Scanner(Main.class.getResourceAsStream(\"/k.txt\")).nextInt()"),
                "res/k.txt",
                "2");
        submit("cy", "src/a.py", "import os\n" + factor.formatted("os.path.join('src', 'k.txt')"), "src/k.txt", "2");
        submit("dee", "a.py", factor.formatted("'data\\\\K.txt'"), "data/k.txt", "2");
        submit(
                "eli",
                "a.py",
                "import os, sys\nif os.path.exists('mine.txt'): sys.stdin = open('mine.txt')\n" + PYTHON,
                "mine.txt",
                "7");
        submit("flo", "Main.java", JAVA.formatted("(System.getProperty(\"ONLINE_JUDGE\") == null ? 0 : 2)"));
        submit(
                "gus",
                "a.py",
                "import os\nassert os.environ['ONLINE_JUDGE']\nbig = " + "9".repeat(5000) + "\n" + PYTHON);
        submit("hal", "src/a.py", factor.formatted("'../data/k.txt'"), "data/k.txt", "2");
        assertAllAccepted(8);
    }

    @Test
    void checkTakesCodeFromBesideASourceButNeverAnAnswer() throws IOException {
        tree.write("work/a.c", "#include \"../lib/sums.h\"\n" + CALLER);
        tree.write("lib/sums.h", "int twice(int);\n");
        tree.write("lib/sums.c", TWICE);
        tree.write("p/a.py", "from tools.sums import twice\nprint(twice(int(input())))");
        tree.write("p/tools/sums.py", "def twice(n): return 2 * n");
        tree.write("work/Main.java", JAVA.formatted("Factor.TWO"));
        tree.write("work/Factor.java", "class Factor { static final int TWO = 2; }");
        for (String solution : List.of("work/a.c", "p/a.py", "work/Main.java")) {
            check(solution).expect(0);
        }
        Files.createSymbolicLink(tree.path("p/answer.h"), tree.path("p/1.ans"));
        for (String answer : List.of("1.ans", "answer.h")) {
            tree.write("p/cheat.c", "int main() { return\n#include \"" + answer + "\"\n; }");
            assertThat(check("p/cheat.c").result().get("message").asText()).contains(answer + ": No such file");
        }
    }

    @Test
    void aLibraryIsReadAnewAndNeverLendsAnothersCode() {
        tree.write("sums/twice.h", TWICE);
        tree.write("more/sums.py", "def twice(n): return 2 * n");
        submit("ada", "a.c", "#include <sums/twice.h>\n" + CALLER);
        submit("bo", "b.py", "import sums\nprint(sums.twice(int(input())))");
        submit("cy", "c.c", "#include \"in/ada/a.c\"\n");
        Object[] options = {"--include", tree.root(), "--include", tree.path("more"), "--resume"};
        assertThat(verdicts(grade(options))).isEqualTo(Map.of("ada", "AC", "bo", "AC", "cy", "CE"));
        tree.replace("sums/twice.h", "2", "3");
        tree.replace("more/sums.py", "2", "3");
        assertThat(verdicts(grade(options))).isEqualTo(Map.of("ada", "WA", "bo", "WA", "cy", "CE"));
        Krait.run("check", tree.path("p"), tree.path("in/ada"), "--include", tree.path("absent"))
                .isRefusal("absent", "not a folder");
    }

    @Test
    void aProblemsOwnGraderStillStartsAProject() {
        tree.in("q").problem("").test("data/secret/1", 1, 2);
        tree.write("q/include/python3/grader.py", "from sums import twice\nprint(twice(int(input())))");
        submit("ada", "sums.py", "def twice(n): return 2 * n", "report.pdf", "%PDF");
        Krait.run("check", tree.path("q"), tree.path("in/ada")).expect(0);
    }

    @Test
    void aLinkersErrorNamesTheSymbol() {
        submit("ada", "a.c", "int twice(int);\n" + CALLER);
        submit("bo", "a.c", "#include \"b.h\"\n" + TWICE + CALLER, "b.h", "", "b.c", TWICE);
        assertThat(grade().err())
                .containsPattern("undefined reference to .twice")
                .containsPattern("multiple definition of .twice");
    }

    @Test
    void javaStartsWithAMemoryLimitAboveTheHostsMemory() {
        tree.write("Main.java", JAVA.formatted(2));
        Krait.run("check", tree.path("p"), tree.path("Main.java"), "--memory-limit", 1 << 20)
                .expect(0);
    }

    @Test
    void aDriversBinaryFileArrivesUnchanged() {
        tree.in("q").problem("").test("data/secret/1", 1, "ff008150");
        tree.write("q/drivers/python3/driver.yaml", "detect: class Solution\nentry: driver.py\n");
        tree.write("q/drivers/python3/driver.py", "print(open('tools.jar', 'rb').read().hex())");
        tree.write("q/drivers/python3/tools.jar", new byte[] {(byte) 0xff, 0, (byte) 0x81, 0x50});
        Krait.run("check", tree.path("q"), tree.write("a.py", "class Solution: pass"))
                .expect(0);
    }

    @Test
    void aFileNamedAfterTheProblemDoesNotHideTheProgram() {
        String half = "input(); print(2)";
        submit("ada", "p.py", "print('Hi, IDE')", "solution.py", PYTHON);
        submit("bo", "p.c", "int main( {", "lab.c", Tree.DOUBLER);
        submit("cy", "p.py", "", "solution.py", half);
        submit("dee", "p.py", "print(input())", "another_exercise.py", half);
        Outcome outcome = grade("--score", "per-test");
        assertThat(outcome.json().get("results"))
                .extracting(result -> result.get("score").asInt())
                .containsExactly(100, 100, 50, 0);
        assertThat(outcome.err()).contains("lab.c counts");

        tree.test("two/twice/1", 1, 2).test("two/same/1", 1, 1);
        tree.write("both/ada/twice.py", "print(input())");
        tree.write("both/ada/twice_v2.py", PYTHON);
        tree.write("both/bo/twice.py", "print(input())");
        tree.write("both/bo/unrelated.py", PYTHON);
        assertThat(verdicts(Krait.json("grade", tree.path("two"), tree.path("both"))))
                .isEqualTo(Map.of("ada", "AC", "bo", "WA"));
    }

    @Test
    void aDriversJarIsOnTheClassPath() {
        Path source = tree.write(
                "jar/Input.java",
                "public class Input { public static int read() { return new java.util.Scanner(System.in).nextInt(); } }");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
                .isZero();
        tree.in("q").problem("").test("data/secret/1", 1, 2);
        tree.zip("q/drivers/java/input.jar", "Input.class", tree.read("jar/Input.class"));
        tree.write("q/drivers/java/driver.yaml", "detect: class Solution\nentry: Main.java\n");
        tree.write(
                "q/drivers/java/Main.java",
                "class Main { public static void main(String[] a) { System.out.println(Solution.twice(Input.read())); } }");
        Krait.run("check", tree.path("q"), tree.write("Solution.java", "class Solution { static " + TWICE + "}"))
                .expect(0);
    }
}
