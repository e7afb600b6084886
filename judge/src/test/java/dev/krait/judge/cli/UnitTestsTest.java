package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class UnitTestsTest {
    private static final String JUNIT = """
            import static org.junit.jupiter.api.Assertions.*;
            import org.junit.jupiter.api.*;
            import org.junit.jupiter.params.*;
            import org.junit.jupiter.params.provider.*;
            class CalcTest {
                @Test void adds() { assertEquals(3, Calc.add(1, 2)); }
                @ParameterizedTest @CsvSource({"2,3,6", "4,5,20"})
                void multiplies(int a, int b, int product) { assertEquals(product, Calc.multiply(a, b)); }
                @Disabled @Test void disabled() { fail(); }
                @Nested class Edges {
                    @Test void negates() { assert Calc.negate(1) == -1; }
                    @Test void stacks() { assertThrows(Throwable.class, () -> pile().pop()); }
                }
                Pile pile() { return new Pile(); }
            }
            """;
    private static final String UNITTEST = """
            import unittest
            from calc import add, negate
            SECRET = [987654]  # 987654
            class CalcTest(unittest.TestCase):
                def test_add(self):
                    self.assertEqual(add(1, 2), 3)
                def test_negate(self):
                    with self.subTest(n=SECRET[0]):
                        self.assertEqual(negate(SECRET[0]), -987654)
                def test_raises(self):
                    self.assertRaises(Exception, lambda: negate(None))
            """;
    private static final String ADD = "def add(a, b): return a + b\n";

    private final Tree tree;

    UnitTestsTest(@TempDir Path folder) {
        this.tree = new Tree(folder);
    }

    private Map<String, JsonNode> grade(Object... options) {
        Stream<Object> words = Stream.of("grade", tree.path("tests"), tree.path("in"));
        return Krait.json(Stream.concat(words, Stream.of(options)).toArray())
                .expect(0)
                .results();
    }

    private static String verdicts(JsonNode result) {
        return String.join(" ", result.get("tests").findValuesAsText("verdict"));
    }

    @Test
    void eachJunitMethodStandsByItself() {
        tree.write("tests/CalcTest.java", JUNIT);
        tree.write("tests/OldTest.java", """
                public class OldTest {
                    @org.junit.Test public void doubles() { org.junit.Assert.assertEquals(4, Calc.add(2, 2)); }
                }
                """);
        String add = "class Calc { static int add(int a, int b) { return a + b; }";
        tree.write("in/ada/src/main/java/hw/Pile.java", "package hw; class Pile { int pop() { throw new Error(); } }");
        tree.write("in/ada/src/main/java/hw/Unused.java", "package hw; class Unused {");
        tree.write(
                "in/ada/src/main/java/hw/Calc.java",
                "package hw; " + add + "static int multiply(int a, int b) { return a * b; }"
                        + "static int negate(int a) { return -a; } }");
        tree.write("in/bo/Test.java", "class Test { public static void main(String[] words) {} }");
        tree.write("in/bo/CalcTest.java", "class CalcTest { @org.junit.jupiter.api.Test void multiplies() {} }");
        tree.write(
                "in/bo/Calc.java",
                add + "static int multiply(int a, int b) { if (a == 4) System.exit(0); return a * b; }"
                        + "static int negate(int a) { return a; } }");

        Map<String, JsonNode> results = grade();

        assertThat(Outcome.testsOf(results.get("ada")))
                .containsExactly(
                        "CalcTest.adds AC",
                        "CalcTest.multiplies AC",
                        "CalcTest.Edges.negates AC",
                        "CalcTest.Edges.stacks AC",
                        "OldTest.doubles AC");
        assertThat(results.get("ada").get("score").asInt()).isEqualTo(100);
        assertThat(verdicts(results.get("bo"))).isEqualTo("AC RTE WA RTE AC");
        assertThat(results.get("bo").get("score").asInt()).isEqualTo(40);
        assertThat(results.get("bo").at("/tests/3/message").asText()).contains("class Pile");
    }

    @Test
    void aBrokenPythonProcessCostsOneTest() {
        tree.write("tests/test_calc.py", UNITTEST);
        tree.write("tests/calc.py", ADD + "def negate(a): return -a\n");
        tree.write("in/lone/hw1.py", ADD + "def negate(a): return -a\n");
        tree.write("in/missing/project/src/calc.py", ADD);
        tree.write("in/hang/calc.py", "def negate(a): return -a\ndef add(a, b):\n  while True: pass\n");
        tree.write("in/exit/calc.py", "import os\nprint('OK', flush=True)\nos._exit(0)\n");
        tree.write("in/memory/calc.py", ADD + "def negate(a): return -a + len(b'x' * 2 ** 27)\n");

        Map<String, JsonNode> results = grade("--time-limit", "0.5", "--memory-limit", "64");

        assertThat(verdicts(results.get("lone"))).isEqualTo("AC AC AC");
        assertThat(verdicts(results.get("missing"))).isEqualTo("AC RTE RTE");
        assertThat(results.get("missing").at("/tests/1/message").asText()).contains("'negate'");
        assertThat(verdicts(results.get("hang"))).isEqualTo("TLE AC AC");
        assertThat(verdicts(results.get("exit"))).isEqualTo("RTE RTE RTE");
        assertThat(verdicts(results.get("memory"))).isEqualTo("AC MLE AC");
    }

    @Test
    void aShownTestCannotReadAHiddenOne() {
        tree.write("tests/test_calc.py", UNITTEST);
        tree.write("tests/krait.yaml", "show: test_add\npoints: {'*': 1, test_raises: 5}\n");
        tree.write("in/ada/calc.py", """
                import glob
                def add(a, b): raise ValueError([open(name).read() for name in glob.glob('test_*')])
                def negate(a): raise ValueError(a)
                """);

        JsonNode result = grade("--feedback", tree.path("pages")).get("ada");

        assertThat(result.get("score").asInt()).isEqualTo(5);
        assertThat(result.get("max_score").asInt()).isEqualTo(7);
        assertThat(result.toString()).contains("987654");
        assertThat(tree.read("pages/ada.html"))
                .contains("add(1, 2), 3", "Hidden test 2: test_negate")
                .doesNotContain("987654", "SECRET");
    }

    @Test
    void eachFolderOfTestsIsAProblem() {
        tree.write("tests/one/test_calc.py", UNITTEST);
        tree.write("tests/two/test_shapes.py", """
                import unittest
                from shapes.square import area
                class T(unittest.TestCase):
                    def test_area(self): self.assertEqual(area(3), int(open("nine.txt").read()))
                """);
        tree.write("tests/two/nine.txt", "9");
        tree.zip("in/ada.zip", "w/calc.py", ADD, "w/shapes/square.py", "def area(n): return n * n");

        JsonNode results =
                Krait.json("grade", tree.path("tests"), tree.path("in")).json().get("results");

        assertThat(results).extracting(UnitTestsTest::verdicts).containsExactly("AC RTE RTE", "AC");
    }

    @Test
    void aSolutionAmongTheTestsEarnsNobodyAnything() {
        tree.write("tests/test_week1.py", UNITTEST);
        tree.write("tests/calc.py", ADD + "def negate(a): return -a\n");
        tree.write("in/ada/calc.py", "def add(a, b): return 0\n");

        JsonNode result = Krait.json("grade", tree.path("tests"), tree.path("in"))
                .expect(3)
                .result();

        assertThat(result.get("message").asText()).contains("they have their own calc.py");
    }

    @Test
    void pytestRunsFixturesAndCases() {
        Programs.requireThat(
                Programs.run(new ProcessBuilder("/usr/bin/python3", "-c", "import pytest"))
                                .status()
                        == 0,
                "pytest is not installed");
        tree.write("tests/conftest.py", "import pytest\n@pytest.fixture\ndef one(): return 1\n");
        tree.write("tests/test_calc.py", """
                import calc, pytest
                @pytest.mark.parametrize("n", [1, 2])
                def test_add(n, one): assert calc.add(n, one) == n + 1
                class TestMore:
                    def test_zero(self): assert calc.add(0, 0) == 0
                    @pytest.mark.parametrize("n", [0, 5])
                    def test_skip(self, n): assert calc.add(n, 0) == n
                """);
        tree.write("in/ada/conftest.py", "import os\nos._exit(0)\n");
        tree.write(
                "in/ada/calc.py", "import pytest\ndef add(a, b): return pytest.skip() if a == 5 else min(a + b, 2)\n");

        JsonNode result = grade().get("ada");

        assertThat(verdicts(result)).isEqualTo("WA AC WA");
        assertThat(result.at("/tests/0/message").asText()).startsWith("[2]: assert 2 == (2 + 1)");
    }

    @Test
    void unitTestsCountBesideInputsOnlyIfNamed() {
        tree.in("tests").test("1", "1 2", 3).write("test_calc.py", UNITTEST);
        tree.write("in/ada/calc.py", ADD + "if __name__ == '__main__': print(add(*map(int, input().split())))\n");
        assertThat(Outcome.testsOf(grade().get("ada"))).containsExactly("1 AC");

        tree.write("tests/krait.yaml", "unit_tests: test_*.py\n");
        JsonNode result = grade().get("ada");

        assertThat(verdicts(result)).isEqualTo("AC AC RTE RTE");
        assertThat(result.get("score").asInt()).isEqualTo(50);
    }

    @Test
    void programsMayUseNamedFilesAndDataFiles() {
        tree.in("tests").test("1", 4, 40).write("factor.txt", "10");
        tree.write("tests/krait.yaml", "files: {input: sum.in, output: sum.out}\ndata_files: [factor.txt]\n");
        String factor = " * int(open('factor.txt').read())";
        tree.write(
                "in/files/a.py",
                "print('log')\nprint(int(open('sum.in').read())" + factor + ", file=open('sum.out', 'w'))");
        tree.write("in/streams/a.py", "print(int(input())" + factor + ")");
        tree.write("in/wrong/a.py", "print(40)\nprint(41, file=open('sum.out', 'w'))");

        assertThat(grade().values()).extracting(UnitTestsTest::verdicts).containsExactly("AC", "AC", "WA");
    }
}
