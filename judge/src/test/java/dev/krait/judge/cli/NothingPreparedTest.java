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
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a contestant can do with the samples, a program and a brute force. */
@Tag("slow")
class NothingPreparedTest {
    /** The largest number of each case. */
    private static final String RIGHT = """
            for _ in range(int(input())):
                input()
                print(max(map(int, input().split())))
            """;

    /** Wrong if all are negative. */
    private static final String WRONG = RIGHT.replace("max(map", "max(0, *map");

    private Tree tree;
    private Path samples;

    @BeforeEach
    void layOut(@TempDir Path root) {
        Programs.require("python3");
        tree = new Tree(root);
        tree.test("samples/1", "2\n3\n4 -1 2\n2\n-3 7", "4\n7");
        samples = tree.path("samples");
    }

    /** The tests' usual settings turn them off. */
    private Map<String, String> withSanitizers() {
        return Map.of("XDG_CONFIG_HOME", tree.path("no-settings").toString());
    }

    @Test
    void samplesAloneGiveAFailureThatCanBeAddedAndAGuessThatCanBeSaved() {
        Path wrong = tree.write("wrong.py", WRONG);
        Path right = tree.write("right.py", RIGHT);
        Outcome outcome = Krait.json(
                        "stress", samples, wrong, "--reference", right, "--seed", 1, "--cases", 300, "--add")
                .expect(1);
        assertThat(outcome.json().at("/failure/input").asText()).isEqualTo("1\n2\n-1 -1\n");
        assertThat(outcome.json().at("/failure/validated").asBoolean()).isFalse();
        assertThat(outcome.err())
                .contains("legal only by the guess", outcome.json().get("guess").asText());
        assertThat(tree.read("samples/found-1.ans")).isEqualTo("-1\n");

        tree.write("samples/krait.yaml", outcome.json().get("guess").asText().replace("-7 <=", "0 <="));
        Path slow = tree.write("slow.py", RIGHT.replace("    input()", "    assert int(input()) < 3"));
        JsonNode corrected = Krait.json("stress", samples, wrong, "--reference", slow, "--seed", 1, "--cases", 15)
                .expect(0)
                .json();
        assertThat(corrected.get("guess").isNull()).isTrue();
        assertThat(corrected.get("dropped").asInt()).isBetween(1, 14);
    }

    @Test
    void sizesBelowTheSamplesAreTriedWhenNothingElseFails() {
        Path wrong = tree.write("wrong.py", RIGHT.replace("    input()", "    assert input() != '1'"));
        Outcome outcome = Krait.json(
                        "stress",
                        samples,
                        wrong,
                        "--reference",
                        tree.write("right.py", RIGHT),
                        "--seed",
                        1,
                        "--cases",
                        12,
                        "--shrink-seconds",
                        0)
                .expect(1);
        assertThat(outcome.err())
                .containsSubsequence("2 <= N", "No failure in 12 cases", "wider guess", "1 <= N", "RTE");
    }

    @Test
    void aBruteForceThatAnswersNothingIsAnError() {
        Path endless = tree.write("endless.py", "while True: pass");
        Krait.run(
                        "stress",
                        samples,
                        tree.write("right.py", RIGHT),
                        "--reference",
                        endless,
                        "--cases",
                        2,
                        "--time-limit",
                        0.3)
                .isRefusal("every case was dropped", "endless.py exceeded the time limit");
    }

    @Test
    void whereNoLayoutFitsAFileToStartFromIsShown() {
        tree.test("samples/2", "17 42 5\n33 91", "1");
        Path right = tree.write("right.py", RIGHT);
        Krait.run("stress", samples, right, "--reference", right)
                .isRefusal("no layout fits", "input: |", "constraints: |");
    }

    @Test
    void aGeneratorsFailingCaseIsIsolatedAndItsOwnInputIsKept() {
        Path generator = tree.write("gen.py", """
                import random, sys
                random.seed(sys.argv[1])
                print(6)
                for _ in range(6):
                    n = random.randint(1, 4)
                    print(n)
                    print(*(random.choice([-30, -20, 15]) for _ in range(n)), "")
                """);
        JsonNode failure = Krait.json(
                        "stress",
                        tree.write("wrong.py", WRONG),
                        "--generator",
                        generator,
                        "--reference",
                        tree.write("right.py", RIGHT),
                        "--seed",
                        1,
                        "--cases",
                        3,
                        "--out",
                        tree.path("out"))
                .expect(1)
                .json()
                .get("failure");
        assertThat(failure.get("input").asText()).startsWith("6\n").isEqualTo(tree.read("out/failing.in"));
        assertThat(failure.at("/shrunk/input").asText())
                .isEqualTo("1\n1\n-1\n")
                .isEqualTo(tree.read("out/failing-shrunk.in"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.cpp | #include <vector>@int main() { std::vector<int> v(5);@return v[5] * 0; } | line 3 reads v[5], but v has 5 elements
            a.c   | int main() { volatile int n = 0;@return 7 / n; }                         | line 2 has a division by zero
            a.c   | int f(int n) { volatile int k = n;@return f(n + 1) + k; }@int main() { return f(0); } | line 2 causes a stack overflow
            a.c   | #include <stdio.h>@int main() { int s;@printf("%d", s); }                | line 3 uses s uninitialised
            """)
    void theLineIsNamed(String name, String source, String sentence) {
        Programs.require("gcc", "g++");
        Path program = tree.write(name, source.replace('@', '\n'));
        assertThat(Krait.jsonWith(withSanitizers(), "check", samples, program, "--memory-limit", 32)
                        .expect(1)
                        .result()
                        .get("explanation")
                        .asText())
                .startsWith(sentence);
    }

    @Test
    void studentsAreToldTheLineOnlyForTestsThatTheyMaySee() {
        Programs.require("gcc");
        tree.in("p").problem("");
        tree.test("p/data/sample/1", 5, 10).test("p/data/secret/1", 77, 154);
        String source =
                "#include <stdio.h>\nint a[SIZE];\nint main() { int n; scanf(\"%d\", &n);\nprintf(\"%d\", n < SIZE ? 2 * n : a[n] % 2); }";
        tree.write("class/ada.c", source.replace("SIZE", "3"));
        tree.write("class/bo.c", source.replace("SIZE", "9"));
        Krait.runWith(withSanitizers(), "grade", tree.path("p"), tree.path("class"), "--feedback", tree.path("pages"))
                .expect(0);
        assertThat(tree.read("pages/ada.html")).contains("line 4 reads a[5], but a has 3 elements");
        assertThat(tree.read("pages/bo.html")).contains("hidden").doesNotContain("a[77]", "line 4 reads");
    }

    @Test
    void withoutSanitizersOnlyTheSentenceIsMissing() {
        Programs.require("gcc");
        Path languages = tree.write("languages.yaml", "c: {sanitize: [-fsanitize=missing]}");
        Path program = tree.write("a.c", "int main() { volatile int n = 0; return 7 / n; }");
        JsonNode result = Krait.jsonWith(Map.of("KRAIT_LANGUAGES", languages.toString()), "check", samples, program)
                .expect(1)
                .result();
        assertThat(result.get("verdict").asText()).isEqualTo("RTE");
        assertThat(result.get("explanation").isNull()).isTrue();
    }

    @Test
    void runShowsOutputErrorsAndUsageAndTakesAProblemsDriver() {
        Path echo = tree.write("echo.py", "import sys\nprint(repr(sys.stdin.buffer.read()))\nsys.exit('oops')");
        Outcome plain = Krait.run("run", echo, "--input", tree.write("in.txt", "\uFEFFa\r\n"))
                .expect(1);
        assertThat(plain.out()).isEqualTo("b'a\\n'\n");
        assertThat(plain.err()).contains("oops", "RTE: exited with status 1", "time ", "memory ");

        tree.write("f/krait.yaml", "signature: int twice(int n)");
        Path solution = tree.write("s.py", "class Solution:\n    def twice(self, n): return 2 * n");
        assertThat(Krait.run("run", tree.path("f"), solution, "--input", tree.write("n.txt", "21\n"))
                        .expect(0)
                        .out())
                .isEqualTo("42\n");
        tree.write("g/krait.yaml", "files: {input: a.in, output: a.out}");
        Path copy = tree.write("copy.py", "open('a.out', 'w').write(open('a.in').read())");
        assertThat(Krait.run("run", tree.path("g"), copy, "--input", tree.path("n.txt"))
                        .out())
                .isEqualTo("21\n");
        Path flood = tree.write("flood.py", "for _ in range(20): print('x' * 2 ** 20)");
        assertThat(Krait.run("run", flood, "--input", tree.path("n.txt"))
                        .expect(1)
                        .err())
                .contains("OLE");
    }

    @Test
    void watchSeesSavesByRenamingAndRunsTheLastFailureFirst() throws IOException, InterruptedException {
        tree.test("samples/2", "1\n1\n-5", -5);
        Path solution = tree.write("mine.py", WRONG);
        Process watch = Krait.process("check", samples, solution, "--watch")
                .redirectErrorStream(true)
                .redirectOutput(tree.path("log").toFile())
                .start();
        try {
            awaitRounds(1);
            Files.move(solution, tree.path("mine.py~"));
            Files.move(tree.write("new", RIGHT), solution);
            assertThat(awaitRounds(2))
                    .containsSubsequence("WA", "Waiting", "First 2, which failed last time: it passes now", "AC");
            tree.write("samples/2.ans", "0\n");
            assertThat(awaitRounds(3)).containsSubsequence("AC", "Waiting", "WA", "Waiting");
        } finally {
            watch.destroy();
        }
        assertThat(watch.waitFor()).isEqualTo(130);
    }

    private String awaitRounds(int count) throws InterruptedException {
        Programs.await("check " + count, () -> tree.read("log").split("Waiting for a change", -1).length > count);
        return tree.read("log");
    }

    @ParameterizedTest
    @CsvSource({"krait str, stress strengthen", "krait check --wa, --watch"})
    void bashCompletesCommandsAndOptions(String typed, String offered) {
        Path script = tree.write("completion", Krait.run("completion").expect(0).out());
        String ask =
                "source \"$1\"; COMP_LINE=$2; COMP_WORDS=($2); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _complete_krait; echo ${COMPREPLY[*]}";
        assertThat(Programs.run(new ProcessBuilder("bash", "-c", ask, "-", script.toString(), typed))
                        .out()
                        .strip())
                .isEqualTo(offered);
    }
}
