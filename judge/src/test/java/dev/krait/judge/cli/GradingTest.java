package dev.krait.judge.cli;

import static dev.krait.judge.testing.Outcome.testsOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Verdicts, scores and reports, through the commands. */
@Tag("slow")
class GradingTest {
    /** Doubles a number, and is wrong for a negative one. */
    private static final String ABSOLUTE = Tree.DOUBLER.replace("2*n", "n<0?-2*n:2*n");

    private Tree tree;
    private Path solution;

    @BeforeEach
    void layOut(@TempDir Path root) {
        Programs.require("gcc");
        tree = new Tree(root);
        solution = tree.write("absolute.c", ABSOLUTE);
    }

    /** A test for each input, with twice the input as its answer. */
    private static void tests(Tree folder, int... inputs) {
        IntStream.range(0, inputs.length).forEach(i -> folder.test(Integer.toString(i + 1), inputs[i], 2 * inputs[i]));
    }

    @ParameterizedTest
    @EnumSource(Isolation.class)
    void eachWayToEndHasItsVerdictAndMessage(Isolation mode) {
        Krait.requireIsolation(mode);
        Map<String, String> expected = new LinkedHashMap<>();
        expected.put("burn 10", "AC ");
        // Only the sandbox can refuse a fork.
        if (mode != Isolation.NONE) {
            expected.put("forks 0", "WA line 1: expected \"done\", got \"12");
        }
        expected.put("burn 9000", "TLE exceeded the time limit of 0.5 s");
        expected.put("sleep 9000", "TLE exceeded the wall-clock time limit of 2 s");
        expected.put("fill 500", "MLE exceeded the memory limit of 32 MiB");
        expected.put("flood 1", "OLE exceeded the output limit of 8 MiB");
        expected.put("flood 2", "OLE exceeded the output limit of 8 MiB");
        expected.put("exit 1", "RTE exited with status 1");
        expected.put("exit 139", "RTE exited with status 139");
        expected.put("raise 11", "RTE was killed by signal 11 (SIGSEGV");
        List<String> inputs = List.copyOf(expected.keySet());
        IntStream.range(0, inputs.size()).forEach(i -> tree.test("p/" + (i + 1), inputs.get(i), "done"));
        Outcome outcome = Krait.json(
                        "check",
                        tree.path("p"),
                        Krait.FIXTURES.resolve("programs/spender.c"),
                        "--all-tests",
                        "--time-limit",
                        0.5,
                        "--memory-limit",
                        32,
                        "--isolation",
                        mode)
                .expect(1);
        assertThat(outcome.json().get("isolation").asText()).isEqualTo(mode.toString());
        for (int i = 0; i < inputs.size(); i++) {
            JsonNode test = outcome.result().get("tests").get(i);
            assertThat(test.get("verdict").asText() + " " + test.get("message").asText())
                    .startsWith(expected.get(inputs.get(i)));
        }
        assertThat(outcome.out()).hasSizeLessThan(60_000);
    }

    @Test
    void jsonHasThePromisedNames() {
        tests(tree.in("twice"), 1, -2, 3);
        tree.write("in/ada/twice.c", ABSOLUTE);
        tree.write("in/ada/notes.pdf", "%PDF");
        JsonNode report = Krait.json("grade", tree.path("twice"), tree.path("in"))
                .expect(0)
                .json();
        assertThat(report.get("format").asInt()).isEqualTo(1);
        JsonNode result = report.at("/results/0");
        Map.of(
                        "contestant",
                        "ada",
                        "problem",
                        "twice",
                        "source",
                        tree.path("in/ada/twice.c").toString(),
                        "language",
                        "c",
                        "verdict",
                        "WA",
                        "score",
                        "0",
                        "max_score",
                        "100",
                        "message",
                        "2: line 1: expected \"-4\", got \"4\"")
                .forEach((name, value) -> assertThat(result.get(name).asText()).isEqualTo(value));
        assertThat(result.at("/tests/0").fieldNames())
                .toIterable()
                .contains("name", "verdict", "cpu_ms", "wall_ms", "memory_kib", "message");
        assertThat(result.at("/tests/0/memory_kib").asInt()).isBetween(256, 3072);
        assertThat(report.at("/skipped/0/source").asText()).endsWith("notes.pdf");
    }

    @Test
    void aPlainFolderStopsAtTheFirstFailureInNaturalOrderUnlessScoredPerTest() {
        tests(tree.in("p"), 1, -2, 3, 4, 5, 6, 7, 8, 9, -10, 11, -12);
        assertThat(testsOf(
                        Krait.json("check", tree.path("p"), solution).expect(1).result()))
                .containsExactly("1 AC", "2 WA");
        assertThat(Krait.json("check", tree.path("p"), solution, "--all-tests")
                        .result()
                        .get("tests"))
                .hasSize(12);
        assertThat(Krait.json("check", tree.path("p"), solution, "--score", "per-test")
                        .result()
                        .get("score")
                        .asDouble())
                .isEqualTo(75);
    }

    @Test
    void groupsScoreByTheirAggregationWhateverTheJobs() {
        Tree data = tree.in("p").problem("type: scoring").in("data");
        tests(data.in("sample"), -1, 1);
        Map<String, String> settings = Map.of(
                "a",
                "max_score: 10",
                "b",
                "max_score: 20",
                "c",
                "{max_score: 30, score_aggregation: sum}",
                "d",
                "{max_score: 15, require_pass: secret/b}",
                "e",
                "{max_score: 25, score_aggregation: min}");
        settings.forEach((group, yaml) -> data.write("secret/" + group + "/test_group.yaml", yaml));
        tests(data.in("secret/a"), 1, 2);
        tests(data.in("secret/b"), -1, 2, 3);
        tests(data.in("secret/c"), 1, -2, 3);
        tests(data.in("secret/d"), 1);
        tests(data.in("secret/e"), 1, -2, 3);
        for (int jobs : List.of(1, 2, 8)) {
            // Jobs are capped at the number of cores, so the JVM is told that it has eight.
            ProcessBuilder check = Krait.process("check", tree.path("p"), solution, "--jobs", jobs, "--json", "-");
            check.command().add(1, "-XX:ActiveProcessorCount=8");
            JsonNode result = Programs.run(check).expect(1).result();
            assertThat(result.get("score").asDouble()).isEqualTo(10 + 20);
            assertThat(testsOf(result))
                    .containsExactly(
                            "sample/1 WA",
                            "sample/2 AC",
                            "secret/a/1 AC",
                            "secret/a/2 AC",
                            "secret/b/1 WA",
                            "secret/c/1 AC",
                            "secret/c/2 WA",
                            "secret/c/3 AC",
                            "secret/e/1 AC",
                            "secret/e/2 WA");
        }
        assertThat(Krait.json("check", tree.path("p"), solution, "--all-tests")
                        .result()
                        .get("score")
                        .asDouble())
                .isEqualTo(30);
    }

    @Test
    void checkShowsAShortInputAndStandardErrorAsHarmlessText() {
        tree.test("p/1", 21, 42);
        Path noisy = tree.write(
                "a\033[31m.c", "#include <stdio.h>\nint main(){fputs(\"oops\\033[2J\",stderr);puts(\"41\");}");
        String report = Krait.run("check", tree.path("p"), noisy).expect(1).out();
        assertThat(report)
                .contains("1: line 1: expected \"42\", got \"41\"", "Input:\n    21\n", "oops\\x1b[2J")
                .doesNotContain("\033");
        tree.test("p/1", "21 ".repeat(5000), 42);
        assertThat(Krait.run("check", tree.path("p"), noisy).out())
                .contains("too long to show")
                .hasSizeLessThan(1000);
    }

    @Test
    void dataAsEditorsSaveItGivesTheSameVerdictsWithOneWarning() {
        Path cat = tree.write(
                "cat.c", "#include <stdio.h>\nint main(){int c;while((c=getchar())>=0)putchar(c==13?'!':c);}");
        tree.write("p/1.in", "a\r\nb\r\n");
        tree.write("p/1.ans", "\ufeffa\nb\n");
        tree.write("p/2.in", "\ufeff\u00e9\r\n".getBytes(StandardCharsets.UTF_16LE));
        tree.write("p/2.out", "\u00e9\n".getBytes(StandardCharsets.UTF_16));
        Map<String, String> before = tree.contents();
        assertThat(Krait.run("check", tree.path("p"), cat)
                        .expect(0)
                        .err()
                        .lines()
                        .filter(line -> line.contains("CRLF")))
                .hasSize(1);
        assertThat(tree.contents()).isEqualTo(before);
    }

    @Test
    void argumentsFilesAndComparisonSettingsReachTheTest() {
        Tree data = tree.in("p").problem("constants: {error: 0.5}").in("data");
        data.write("secret/test_group.yaml", "output_validator_args: [float_tolerance, {{error}}]\nargs: [one]");
        data.test("secret/1", "", "one 7.4").test("secret/2", "", "$HOME 8");
        data.write("secret/2.yaml", "args: [$HOME]");
        data.write("secret/1.files/number", "7");
        data.write("secret/2.files/number", "8");
        Path reader = tree.write(
                "r.c",
                "#include <stdio.h>\nint main(int c,char**v){printf(\"%s %c\",v[1],fgetc(fopen(\"number\",\"r\")));}");
        Krait.run("check", tree.path("p"), reader).expect(0);
    }

    @Test
    void aProblemsOwnValidatorRulesAndScores() {
        Tree problem = tree.in("p").problem("type: scoring");
        tests(problem.in("data/secret"), 1, 2);
        problem.script(
                "output_validator/run",
                "read got; [ $got = 2 ] || { echo \"not $got\" >$3judgemessage.txt; exit 43; }; echo 0.5 >$3score_multiplier.txt; exit 42");
        JsonNode result =
                Krait.json("check", problem.root(), solution).expect(1).result();
        assertThat(result.get("score").asDouble()).isEqualTo(25);
        assertThat(result.get("message").asText()).isEqualTo("secret/2: not 4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "int main(){return 0;}",
                "int main(){return *(volatile int*)0;}",
                "int main(){for(volatile long i=0;i<30000000000;i++);}",
                "does not build"
            })
    void aBrokenValidatorIsAJudgeErrorAndNeverTheDefaultComparison(String validator) {
        tree.write("p/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 1, validation_time: 1}");
        tree.test("p/data/secret/1", 1, 2).write("p/output_validator/check.c", validator);
        assertThat(Krait.json("check", tree.path("p"), solution)
                        .expect(3)
                        .result()
                        .get("verdict")
                        .asText())
                .isEqualTo("JE");
    }

    @Test
    void aMissingTimeLimitIsDerivedFromTheAcceptedSubmissions() {
        tree.write("p/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_resolution: 0.25}");
        tree.test("p/data/secret/1", "burn 300", "done");
        Path spender =
                tree.write("p/submissions/accepted/spender.c", new Tree(Krait.FIXTURES).read("programs/spender.c"));
        assertThat(Krait.run("check", tree.path("p"), spender).expect(0).err()).contains("using 0.75 s");
    }

    @Test
    void readsAZippedLegacyPackage() {
        Path zip = tree.zip(
                "p.kpp",
                "p/problem.yaml",
                "validator_flags: float_tolerance 0.5",
                "p/.timelimit",
                "1.5",
                "p/data/secret/1.in",
                "1",
                "p/data/secret/1.ans",
                "2.1");
        assertThat(Krait.json("check", zip, solution)
                        .expect(0)
                        .result()
                        .get("problem")
                        .asText())
                .isEqualTo("p");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "problem.yaml | limits: {time_limit: fast} | problem.yaml:1: time_limit must be a number",
                "problem.yaml | limits: [1 | problem.yaml:1: not valid YAML",
                "problem.yaml | {name: a, name: b} | twice",
                "problem.yaml | type: [submit-answer, interactive] | must not be submit-answer",
                "problem.yaml | problem_format_version: 2099-01 | 2099-01",
                "data/secret/test_group.yaml | output_validator_args: [float_tolerance] | test_group.yaml:1: output_validator_args is wrong",
                "data/secret/test_group.yaml | require_pass: secret/none | secret/none",
                "data/secret/big/test_group.yaml | max_score: 5 | 1.in: is in no group",
                "data/secret/2.in | 5 | 2.in: has no answer",
                "drivers/c/driver.yaml | {detect: x, entry: absent.c} | absent.c"
            })
    void anUnusableProblemIsRefusedByFileAndCause(String file, String text, String message) {
        tree.in("p").problem("type: scoring").test("data/secret/1", 1, 2).write(file, text);
        Krait.run("check", tree.path("p"), solution).isRefusal(message);
    }

    @Test
    void aSettingThatWouldBeIgnoredIsNamed() {
        Tree problem = tree.in("p").problem("limit: {memory: 5}").test("data/secret/1", 1, 2);
        problem.write("data/secret/test_group.yaml", "output_validator_arg: [case_sensitive]");
        problem.write("data/secret/1.yml", "args: [a]");
        assertThat(Krait.run("check", problem.root(), solution).expect(0).err())
                .contains("limit is not a known key", "output_validator_arg is not a known key", "1.yml: is not read");
        tree.test("plain/1", 1, 2).write("plain/output_validator/v.c", "int main(){return 43;}");
        Krait.run("check", tree.path("plain"), solution).isRefusal("output_validator: would be ignored");
    }

    @Test
    void wrongUsageIsRefused() {
        tree.write("p/1.in", "1");
        Krait.run("check", tree.path("p"), solution).isRefusal("1.in", "has no answer");
        tree.test("p/1", 1, 2);
        Krait.run("check", tree.path("p"), tree.path("absent.c")).isRefusal("absent.c: no such file");
        Krait.run("check", tree.path("absent"), solution).isRefusal("absent: no such file");
        Krait.run("check", tree.path("p")).isRefusal("SOLUTION");
        Krait.run("check", tree.path("p"), solution, "--jobs", 0).isRefusal("--jobs");
        Krait.run("check", tree.path("p"), solution, "--time-limit", "NaN").isRefusal("--time-limit");
        Krait.run("check", tree.path("p"), solution, "--json", tree.path("p")).isRefusal("cannot be written");
        Krait.run("check", tree.path("p"), solution, "--json", solution).isRefusal("would overwrite");
        Krait.run("judge").isRefusal("judge");
        Krait.run().expect(2);
        assertThat(Krait.run("check", "--help").expect(0).out()).contains("--all-tests");
    }
}
