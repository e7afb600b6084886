package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ExplanationTest {
    @TempDir
    Path folder;

    /** What a program prints for an answer, and a part of the explanation; with none, there must be no explanation. */
    private record Case(String answer, String output, String part) {}

    private void assertExplained(String settings, Case... cases) {
        Tree tree = new Tree(folder);
        for (int i = 0; i < cases.length; i++) {
            Tree problem = tree.in("problems/p" + i).problem("");
            problem.write("data/secret/test_group.yaml", "output_validator_args: [" + settings + "]");
            problem.write("data/secret/1.in", cases[i].output());
            problem.write("data/secret/1.ans", cases[i].answer());
            tree.write("class/ada/p" + i + ".c", """
                    #include <stdio.h>
                    const char *strings[] = {"Enter a number ", "The sum is %d\\n", "Size (1-9): "};
                    int main() { for (int c; (c = getchar()) >= 0;) putchar(c); }
                    """);
        }
        JsonNode results = Krait.json("grade", tree.path("problems"), tree.path("class"))
                .expect(0)
                .json()
                .get("results");
        assertThat(results).hasSize(cases.length);
        for (JsonNode result : results) {
            Case one = cases[Integer.parseInt(result.get("problem").asText().substring(1))];
            assertThat(result.get("verdict").asText()).as("%s", one).isEqualTo("WA");
            assertThat(result.get("explanation").isNull())
                    .as("%s: %s", one, result.get("explanation"))
                    .isEqualTo(one.part().isEmpty());
            assertThat(result.get("explanation").asText()).as("%s", one).contains(one.part());
        }
    }

    @Test
    void aWrongOutputIsExplainedOnlyWhenOneChangeWouldMendIt() {
        assertExplained(
                "case_sensitive",
                new Case("6\n", "Enter n: 6\n", "the prompt \"Enter n:\""),
                new Case("6\n", "Enter n:6\n", "the prompt \"Enter n:\""),
                new Case("6\n8\n", "How many?\nNumber 1: 6\nNumber 2: 8\nNumber 3: ", "\"How many?\""),
                new Case("12:30\n", "Enter a: Enter b: 12:30\n", "\"Enter a: Enter b:\""),
                new Case("6\n", "Enter a number The sum is 6\n", "\"Enter a number The sum is\""),
                new Case("6\n", "请输入：6\n", "请输入："),
                new Case("6\n", "Size (1-9): 6\n", "Size (1-9):"),
                new Case("6\n", "Enter n: 7\n", ""),
                new Case("6\n", "Enter n: -6\n", ""),
                new Case("6\n8\n", "Enter n: 6\n", ""),
                new Case("PRIME\n", "Enter a number NOT PRIME\n", ""),
                new Case("30\n", "12:30\n", ""),
                new Case("6\n", "x = 5 y = 6\n", ""),
                new Case("1\n2\n3\n", "1\n2\n", "only 2 of the 3 lines"),
                new Case("1 2 3\n", "1 2\n", "only 2 of the 3 values"),
                new Case("1\n23\n", "1\n2", ""),
                new Case("1\n", "\n", "printed nothing"),
                new Case("1\n", "1\n2\n", "goes on with \"2\""),
                new Case("YES\nÉté\n", "yes\néTÉ\n", "only in upper and lower case"),
                new Case("YES\nNO\n", "yes\nyes\n", ""),
                new Case("3.14 x\n", "3.14159 x\n", "only in rounding"),
                new Case("1234567\n", "1.23457e+06\n", "only in rounding"),
                new Case("6\n", "6.0\n", "written in another way"),
                new Case("3.14 x\n", "3.14159 y\n", ""),
                new Case("0.5\n", "0.6\n", ""),
                new Case("0.4\n", "0\n", ""),
                new Case("100\n", "101\n", ""),
                new Case("1\n", "1e999999999\n", ""));
    }

    @Test
    void theComparisonsSettingsCount() {
        assertExplained(
                "space_change_sensitive, float_tolerance, '1e-6'",
                new Case("1 2\n", "1  2\n", "only in its spaces"),
                new Case("3.14159265\n", "3.14\n", "only in rounding"),
                new Case("3.14159265 1\n", "3.14  1\n", ""),
                new Case("0.5\n", "Enter x: 0.5000001\n", "the prompt"));
    }

    @Test
    void memoryThatIsMostlyStackIsAStackOverflow() {
        Tree tree = new Tree(folder).test("p/1", 3, 6);
        tree.write(
                "s/deep.c",
                "int f(int n) { volatile int a = n; return n ? f(n - 1) + a : 0; } int main() { return f(50000000); }");
        tree.write(
                "s/wide.c",
                "volatile char a[1 << 28]; int main() { for (int i = 0; i < 1 << 28; i += 512) a[i] = 1; }");
        Map<String, JsonNode> results = Krait.json("grade", tree.path("p"), tree.path("s"), "--memory-limit", "64")
                .expect(0)
                .results();
        assertThat(results.values())
                .extracting(result -> result.get("verdict").asText())
                .containsExactly("MLE", "MLE");
        assertThat(results.get("deep").get("explanation").asText()).contains("Stack overflow");
        assertThat(results.get("wide").get("explanation").isNull()).isTrue();
    }

    @Test
    void aCrashNamesTheExceptionAndTheContestantsOwnLine() {
        Programs.require("node", "g++");
        Tree tree = new Tree(folder).test("p/1", 3, 6);
        tree.write("s/library/my sol.py", "import json\ntry:\n    [][0]\nexcept IndexError:\n    json.loads('x')\n");
        tree.write("s/deep.py", "def f(): g()\ndef g(): f()\nf()\n");
        tree.write(
                "s/survived.py", "import traceback, sys\ntry: 1/0\nexcept: traceback.print_exc()\nsys.exit('bye')\n");
        tree.write("s/idle.py", "def main():\n    print(6)\n");
        tree.write(
                "s/cause/My Work.java",
                "package a;\nclass A {\n static int n = Integer.parseInt(\"x\");\n public static void main(String[] a) {} }");
        tree.write(
                "s/thread.java",
                "class A { static void f() {\n f(); }\n public static void main(String[] a) { new Thread(null, A::f, \"t\", 1 << 20).start(); } }");
        tree.write("s/nomain.java", "class A {}");
        tree.write("s/node/my (own) work.js", "function f() {\n  require('fs').readFileSync('none');\n}\nf();\n");
        tree.write("s/thrown.cpp", "#include <stdexcept>\nint main() { throw std::out_of_range(\"too far\"); }");
        tree.write("s/value.js", "let a;\nthrow 'bad';\n");
        tree.write("s/asks.py", "print('Welcome to Twice!')\nprint(2 * int(input('> ')))\n");
        tree.write("s/unlinked.c", "int mian() { return 0; }");
        tree.write("s/fault.c", "int main() { return *(volatile int *) 0; }");
        Outcome outcome = Krait.json("grade", tree.path("p"), tree.path("s")).expect(0);
        Function<String, String> why =
                name -> outcome.results().get(name).get("explanation").asText("none");
        assertThat(why.apply("library")).contains("JSONDecodeError", "line 5 of my sol.py: json.loads('x')");
        assertThat(why.apply("deep")).contains("Stack overflow", "of deep.py");
        assertThat(why.apply("idle")).contains("never calls it");
        assertThat(why.apply("cause")).contains("NumberFormatException", "line 3 of My Work.java: static int n");
        assertThat(why.apply("thread")).contains("Stack overflow", "line 2 of thread.java");
        assertThat(why.apply("nomain")).contains("no public static void main");
        assertThat(why.apply("node")).contains("ENOENT", "line 2 of my (own) work.js: require");
        assertThat(why.apply("thrown")).contains("std::out_of_range: too far");
        assertThat(why.apply("value")).contains("Uncaught bad", "line 2 of value.js");
        assertThat(why.apply("asks")).contains("right but for the prompt");
        assertThat(why.apply("unlinked")).contains("no main function");
        assertThat(List.of(why.apply("survived"), why.apply("fault"))).containsOnly("none");
        assertThat(outcome.err()).contains(why.apply("library"));
        assertThat(Krait.run("check", tree.path("p"), tree.path("s/deep.py"))
                        .expect(1)
                        .out())
                .contains("Why: Stack overflow");
    }
}
