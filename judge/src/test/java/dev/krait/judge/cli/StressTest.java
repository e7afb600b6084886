package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class StressTest {
    private static final Path ARRAY = Krait.FIXTURES.resolve("shrink/array");
    private static final Path WRONG = ARRAY.resolve("submissions/wrong_answer/stops_at_two_negatives.c");

    private Tree tree;
    private Path generator;
    private Path reference;
    private Path validator;

    /** Loose programs for doubling a number from 10 to 999. */
    @BeforeEach
    void layOut(@TempDir Path root) {
        Programs.require("gcc", "python3");
        tree = new Tree(root);
        generator = tree.write("gen.py", "import sys\nprint(10 + int(sys.argv[1]) % 990)");
        reference = tree.write("right.c", Tree.DOUBLER);
        validator = tree.write("valid.py", "import sys\nn = int(sys.stdin.read())\nassert n >= 10\nsys.exit(42)");
    }

    private Outcome loose(Path solution, Object... options) {
        return Krait.json(Stream.concat(
                        Stream.of("stress", "--generator", generator, "--reference", reference, solution, "--seed", 1),
                        Stream.of(options))
                .toArray());
    }

    @Test
    void aSolutionThatFailsOnlyInAWarmProcessIsNotAccused() {
        Path solution = tree.write("shy.py", "import sys\nprint(0 if 'resident' in sys.modules else 2 * int(input()))");
        assertThat(loose(solution, "--cases", 6).expect(0).json().get("cases").asInt())
                .isEqualTo(6);
    }

    @Test
    void whatAWarmProgramWritesAsItEndsIsNotLost() {
        generator = tree.write("late.py", "import atexit, sys\natexit.register(print, sys.argv[1][:3])");
        reference = tree.write("unclosed.py", "out = open(1, 'w')\nout.write(str(2 * int(input())))");
        loose(tree.path("right.c"), "--cases", 6).expect(0);
    }

    private static long bestRun(String input) {
        long[] numbers = Stream.of(input.strip().split("\\s+"))
                .skip(1)
                .mapToLong(Long::parseLong)
                .toArray();
        return IntStream.range(0, numbers.length)
                .boxed()
                .flatMapToLong(from -> IntStream.range(from, numbers.length)
                        .mapToLong(to -> Arrays.stream(numbers, from, to + 1).sum()))
                .max()
                .orElseThrow();
    }

    @Test
    void twoHundredNumbersComeDownToFourDigitsAndTheRunCanBeRepeated() {
        Map<String, String> before = new Tree(ARRAY).contents();
        Outcome first = Krait.json(
                        "stress", ARRAY, WRONG, "--seed", 7, "--shrink-seconds", 200, "--out", tree.path("out"))
                .expect(1);
        JsonNode failure = first.json().get("failure");
        assertThat(failure.get("verdict").asText()).isEqualTo("WA");
        assertThat(failure.get("input").asText())
                .matches("4\n-?\\d( -?\\d){3}\n")
                .isEqualTo(tree.read("out/failing.in"));
        assertThat(failure.get("answer").asText())
                .isEqualTo(bestRun(failure.get("input").asText()) + "\n")
                .isEqualTo(tree.read("out/failing.ans"));
        assertThat(failure.get("output").asText())
                .isNotEqualTo(failure.get("answer").asText())
                .isEqualTo(tree.read("out/failing.out"));
        assertThat(new Tree(ARRAY).contents()).isEqualTo(before);

        String repeat = first.err()
                .lines()
                .filter(line -> line.startsWith("    krait stress"))
                .findFirst()
                .orElseThrow();
        JsonNode again = Krait.json(
                        Stream.concat(Stream.of(repeat.strip().split(" ")).skip(1), Stream.of("--jobs", "1"))
                                .toArray())
                .expect(1)
                .json();
        assertThat(again.get("cases")).isEqualTo(first.json().get("cases"));
        assertThat(again.at("/failure/input")).isEqualTo(failure.get("input"));
    }

    @ParameterizedTest
    @CsvSource({"graph, one_way.c, 2 1", "grid, square_bounds.c, 1 2|2 1|2 2|1 3|3 1"})
    void otherShapesShrinkToo(String fixture, String solution, String firstLine) {
        Path problem = Krait.FIXTURES.resolve("shrink/" + fixture);
        JsonNode report = Krait.json(
                        "stress",
                        problem,
                        problem.resolve("submissions/wrong_answer/" + solution),
                        "--seed",
                        1,
                        "--cases",
                        500,
                        "--shrink-seconds",
                        200)
                .expect(1)
                .json();
        assertThat(report.at("/failure/input").asText().lines().findFirst().orElseThrow())
                .matches(firstLine);
    }

    @Test
    void checkShrinksAFailingTestOfThePackage() {
        JsonNode report = Krait.json(
                        "check",
                        ARRAY,
                        ARRAY.resolve("submissions/wrong_answer/never_restarts.c"),
                        "--shrink",
                        "--shrink-seconds",
                        200)
                .expect(1)
                .json();
        assertThat(report.at("/results/0/verdict").asText()).isEqualTo("WA");
        assertThat(report.at("/failure/input").asText()).matches("2\n-\\d -?\\d\n");
    }

    @Test
    void aRightSolutionRunsTheGivenNumberOfCases() {
        JsonNode report = loose(reference, "--cases", 25).expect(0).json();
        assertThat(report.get("seed").asInt()).isEqualTo(1);
        assertThat(report.get("cases").asInt()).isEqualTo(25);
        assertThat(report.get("failure").isNull()).isTrue();
    }

    @Test
    void aSearchThatProvesNothingSaysSo() {
        Path silent = tree.write("silent.py", "");
        reference = silent;
        assertThat(loose(silent, "--cases", 6).expect(0).err()).contains("printed nothing");
        tree.write("gen.py", "print(5)");
        assertThat(loose(silent, "--cases", 6).expect(0).err()).contains("every input was the same");
    }

    @Test
    void aStepMustKeepTheInputValidAndTheVerdictTheSame() {
        Path always = tree.write("always.py", "print(0)");
        assertThat(loose(always, "--validator", validator)
                        .expect(1)
                        .json()
                        .at("/failure/input")
                        .asText())
                .isEqualTo("10\n");
        Path twoWays = tree.write("two.py", "n = int(input())\nassert n >= 12\nprint(0)");
        JsonNode failure =
                loose(twoWays, "--validator", validator).expect(1).json().get("failure");
        assertThat(failure.get("verdict").asText() + " " + failure.get("input").asText())
                .isEqualTo("WA 12\n");
    }

    @Test
    void withNoValidatorTheShrunkInputIsReportedOnlyWhenAskedFor() {
        // Nothing keeps the empty input away, so both programs must be well defined on it.
        String doubler = Tree.DOUBLER.replace("int n;", "int n=0;");
        reference = tree.write("defined.c", doubler);
        Path wrong = tree.write("wrong.c", doubler.replace("2*n", "n<5?2*n:0"));
        Outcome plain = loose(wrong, "--cases", 100).expect(1);
        assertThat(Integer.parseInt(plain.json().at("/failure/input").asText().strip()))
                .as("the least of 100 draws")
                .isBetween(10, 99);
        assertThat(plain.err()).doesNotContain("illegal");
        Outcome shrunk = loose(wrong, "--shrink").expect(1);
        assertThat(Integer.parseInt(shrunk.json().at("/failure/input").asText().strip()))
                .as("within the range seen, though 5 fails too")
                .isBetween(10, 99);
        assertThat(shrunk.err()).contains("may be illegal");
        generator = tree.write("ragged.py", "import sys\nprint(*[90] * (1 + int(sys.argv[1]) % 7))");
        assertThat(loose(wrong, "--shrink").json().at("/failure/input").asText())
                .as("with no layout to keep to")
                .isEqualTo("5\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gen.py", "valid.py", "right.py"})
    void aProgramOfTheProblemThatFailsStopsTheRunWithItsNameSeedAndErrors(String name) {
        reference = tree.write("right.py", "print(2 * int(input()))");
        tree.write(name, "raise SystemExit('its last words')");
        Outcome outcome = loose(tree.path("right.c"), "--validator", validator);
        outcome.isRefusal(name + " exited with status 1", "its last words");
        assertThat(outcome.err()).containsPattern("seed \\d+");
    }

    @Test
    void mostCasesAreSmallButALargeOneIsTriedTooAndAMissingSolverIsReplaced() {
        Tree problem = tree.in("p").problem("");
        problem.write("generators/gen.py", "import sys\nprint(1, 'x' * int(sys.argv[2]))");
        problem.write(
                "generators/generators.yaml",
                "solution: /gone\ndata: {secret: {data: {a: 'gen.py {seed} 500000', b: 'gen.py {seed} 1', c: 'gen.py {seed} 2'}}}");
        problem.write("submissions/accepted/right.c", Tree.DOUBLER);
        Path slow =
                tree.write("slow.py", "line = input()\nfor _ in range(10 ** 9 * (len(line) > 1000)): pass\nprint(2)");
        Outcome outcome = Krait.json(
                        "stress",
                        problem.root(),
                        slow,
                        "--time-limit",
                        0.5,
                        "--cases",
                        20,
                        "--shrink",
                        "--shrink-seconds",
                        0)
                .expect(1);
        assertThat(outcome.json().at("/failure/verdict").asText()).isEqualTo("TLE");
        assertThat(outcome.json().get("cases").asInt()).isGreaterThan(2);
        assertThat(outcome.err()).contains("gone, which is missing", "accepted/right.c");
    }

    @Test
    void aSolutionThatDoesNotBuildIsReportedAsSuch() {
        assertThat(loose(tree.write("bad.c", "int main( {"))
                        .expect(1)
                        .json()
                        .at("/failure/verdict")
                        .asText())
                .isEqualTo("CE");
    }
}
