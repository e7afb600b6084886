package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the older versions of the format, and DOMjudge's files, make of the same runs. */
@Tag("slow")
class VersionsTest {
    /** Does as its input says: passes, answers wrongly, or crashes. */
    private static final String OBEDIENT =
            "#include <stdio.h>\nint main(){int c=getchar();puts(c=='W'?\"no\":\"yes\");return c=='R';}";

    private Tree tree;
    private Tree problem;
    private Path solution;

    @BeforeEach
    void layOut(@TempDir Path root) {
        Programs.require("gcc");
        tree = new Tree(root);
        problem = tree.in("p");
        solution = tree.write("obedient.c", OBEDIENT);
        problem.write(".timelimit", "1");
    }

    private void group(String name, String settings, String tests) {
        problem.write("data/" + name + "/testdata.yaml", settings);
        IntStream.range(0, tests.length()).forEach(i -> problem.test("data/" + name + "/" + i, tests.charAt(i), "yes"));
    }

    /** The verdict and score, which must not depend on the jobs or on running every test. */
    private String judged() {
        Set<String> outcomes = Stream.of("--jobs=1", "--jobs=2", "--all-tests")
                .map(option ->
                        Krait.json("check", problem.root(), solution, option).result())
                .map(result -> result.get("verdict").asText() + " "
                        + result.get("score").asText() + "/"
                        + result.get("max_score").asText())
                .collect(Collectors.toSet());
        assertThat(outcomes).hasSize(1);
        return outcomes.iterator().next();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "accept_score: 2 | AAA | AC 6/6",
                "accept_score: 2 | AWR | WA 0/6",
                "on_reject: continue | AWR | RTE 0/3",
                "{on_reject: continue, grader_flags: first_error} | AWR | WA 0/3",
                "{on_reject: continue, grader_flags: always_accept, reject_score: -0.5} | AWAA | AC 2.5/4",
                "{grader_flags: always_accept} | AWAA | AC 1/4",
                "{on_reject: continue, grader_flags: accept_if_any_accepted avg, accept_score: 8} | WWRA | AC 2/8",
                "{on_reject: continue, grader_flags: accept_if_any_accepted} | WR | RTE 0/2",
                "{on_reject: continue, grader_flags: min always_accept max, range: 0 10} | WA | AC 1/1"
            })
    void theLegacyGraderFollowsItsFlags(String settings, String tests, String expected) {
        problem.write("problem.yaml", "type: scoring");
        group("secret", settings, tests);
        assertThat(judged()).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"legacy", "2023-07-draft"})
    void subtasksInheritTheirSettingsAndStopAtTheirFirstFailure(String version) {
        problem.write("problem.yaml", "type: scoring\nproblem_format_version: " + version);
        group("", "{on_reject: continue, grader_flags: ignore_sample, range: 0 100}", "");
        group("sample", "grader_flags: first_error", "W");
        group("secret", "grader_flags: first_error accept_if_any_accepted", "");
        group("secret/a", "{on_reject: break, grader_flags: min, accept_score: 30}", "ARA");
        group("secret/b", "{on_reject: break, grader_flags: min, accept_score: 70}", "A");
        group("secret/b/deep", "", "AA");
        assertThat(judged()).isEqualTo("AC 70/100");
        JsonNode result = Krait.json("check", problem.root(), solution).result();
        assertThat(Outcome.testsOf(result))
                .containsExactly(
                        "sample/0 WA",
                        "secret/a/0 AC",
                        "secret/a/1 RTE",
                        "secret/b/0 AC",
                        "secret/b/deep/0 AC",
                        "secret/b/deep/1 AC");
        assertThat(result.get("groups").findValuesAsText("score")).containsExactly("0", "70");
        problem.test("data/secret/b/deep/1", "W", "yes");
        assertThat(judged())
                .as("the first error of secret, and not the sample's")
                .isEqualTo("RTE 0/100");
    }

    @Test
    void aLegacyValidatorThatScoresMustDoSo() {
        problem.write("problem.yaml", "type: scoring\nvalidation: custom score\ngrading: {objective: min}");
        problem.script("output_validators/v/run", "grep -q A $1 && echo -1.25 >$3score.txt; exit 42");
        group("secret", "", "AA");
        assertThat(judged()).isEqualTo("AC -2.5/null");
        group("secret", "", "AW");
        assertThat(judged()).startsWith("JE");
    }

    @Test
    void domjudgesSettingsGiveTheLimitAndTheComparison() throws IOException {
        Files.delete(problem.path(".timelimit"));
        problem.write(
                "domjudge-problem.ini",
                "; a note\r\ntimelimit='0.05' ; short\r\nspecial_compare_args = case_sensitive\r\ncolour = red\r\n");
        problem.test("data/secret/1", "burn 0", "DONE").test("data/secret/2", "burn 500", "done");
        Outcome outcome =
                Krait.json("check", problem.root(), Krait.FIXTURES.resolve("programs/spender.c"), "--all-tests");
        assertThat(Outcome.testsOf(outcome.result())).containsExactly("secret/1 WA", "secret/2 TLE");
        assertThat(outcome.err()).contains("domjudge-problem.ini:4: colour is not a known key");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "data/testdata.yaml | grading: custom | data/testdata.yaml:1: grading is custom, but there is no grader",
                "data/secret/testdata.yaml | on_reject: stop | testdata.yaml:1: on_reject must be break or continue",
                "data/secret/testdata.yaml | range: 5 1 | range must be the least and the most",
                "data/secret/testdata.yaml | accept_score: many | accept_score must be a number",
                "data/secret/testdata.yaml | scoring: {score: 5} | scoring is from another version",
                "data/secret/testdata.yaml | static_validation_score: 5 | static validator",
                "problem.yaml | validation: custom interactive | holds no output validator",
                "problem.yaml | validation: costum | costum",
                "domjudge-problem.ini | special_compare = float | special_compare names float"
            })
    void whatWouldChangeVerdictsIsRefusedByName(String file, String text, String message) {
        problem.write("problem.yaml", "type: scoring");
        problem.test("data/secret/1", "A", "yes").write(file, text);
        Krait.run("check", problem.root(), solution).isRefusal(message);
    }

    private void completeForVerifying(String metadata) {
        problem.write("problem.yaml", metadata);
        problem.write("problem_statement/problem.tex", "\\problemname{Yes}");
        problem.write("input_validators/letter.ctd", "REGEX(\"[AWR]\") NEWLINE");
        problem.write("submissions/accepted/yes.c", "#include <stdio.h>\nint main(){puts(\"yes\");}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "problem.yaml | limits: {memroy: 5} | memroy is not a known key",
                "data/secret/testdata.yaml | on_rejekt: break | on_rejekt is not a known key",
                "data/secret/testdata.yaml | grader_flags: frist_error | frist_error",
                "data/secret/testdata.yaml | accept_score: 5 | accept_score has no effect",
                "data/more/1.in | 5 | more: is not judged",
                "output_validators/v.c | int main(){} | validation: custom"
            })
    void aHarmlessSlipIsAWarningWhenGradingAndAnErrorInVerify(String file, String text, String message) {
        completeForVerifying("");
        problem.test("data/secret/1", "A", "yes").write(file, text);
        assertThat(Krait.run("check", problem.root(), solution).expect(0).err()).contains("warning: ", message);
        assertThat(Krait.json("verify", problem.root())
                        .expect(1)
                        .json()
                        .at("/problems/0/errors")
                        .toString())
                .contains(message);
    }

    @Test
    void legacyExamplesAreHeldToTheLegacyExpectations() {
        completeForVerifying("type: scoring");
        group("", "range: 0 3", "");
        group("secret", "{on_reject: continue, grader_flags: accept_if_any_accepted}", "AWR");
        problem.write("submissions/partially_accepted/some.c", OBEDIENT);
        problem.write("submissions/run_time_error/also_wrong.c", OBEDIENT);
        problem.write("submissions/mixed/tagged.c", "// @EXPECTED_RESULTS@: TIMELIMIT, WRONG-ANSWER\nint main(){}");
        problem.write("submissions/accepted/old.py", "#!/usr/bin/env python2\nprint 'yes'");
        assertThat(Krait.json("verify", problem.root())
                        .expect(0)
                        .json()
                        .at("/problems/0/warnings")
                        .toString())
                .contains("Checktestdata", "Python 2");

        problem.write("submissions/partially_accepted/all.c", problem.read("submissions/accepted/yes.c"));
        problem.write("submissions/mixed/tagged.c", "// @EXPECTED_RESULTS@: TIMELIMIT\nint main(){}");
        JsonNode errors = Krait.json("verify", problem.root()).expect(1).json().at("/problems/0/errors");
        assertThat(errors).hasSize(2);
        assertThat(errors.toString())
                .contains("tagged.c: gets WA, where TLE is expected", "all.c: gets the best score");
    }

    @ParameterizedTest
    @EnumSource(names = {"NAMESPACES", "LANDLOCK"})
    void filesMayBeWrittenOnlyWhereThePackageAllowsIt(Isolation mode) {
        Krait.requireIsolation(mode);
        Path writer = tree.write("writer.c", """
                #include <stdio.h>
                #include <sys/stat.h>
                int main(void) {
                    int size;
                    scanf("%d", &size);
                    chmod(".", 0777), chmod("given", 0777), chmod("given/old", 0666);
                    FILE *file = fopen("new", "w");
                    for (int i = 0; file && i < size; i++) fputc('x', file);
                    printf("%d%d%d", !!file, !!fopen("given/old", "a") + !remove("given/old"), !!fopen("../tmp/new", "w"));
                }
                """);
        problem.write("data/secret/1.files/given/old", "text");
        problem.write("data/secret/2.files/given/old", "text");
        Map<String, String> outcomes = Map.of(
                "problem_format_version: 2025-09", "001 AC",
                "problem_format_version: 2025-09\nallow_file_writing: true", "121 OLE",
                "", "121 AC");
        outcomes.forEach((metadata, outcome) -> {
            problem.write("problem.yaml", metadata + "\nlimits: {output: 1}");
            problem.test("data/secret/1", 5, outcome.substring(0, 3))
                    .test("data/secret/2", 2_000_000, outcome.substring(0, 3));
            assertThat(Outcome.testsOf(Krait.json("check", problem.root(), writer, "--isolation", mode)
                            .result()))
                    .as(metadata)
                    .containsExactly("secret/1 AC", "secret/2" + outcome.substring(3));
        });
    }

    @Test
    void linksInsideThePackageAreFollowedAndIllegalNamesAreLeftOut() throws IOException {
        problem.problem("").test("data/sample/1", "W", "yes").test("data/secret/1 (copy)", "R", "yes");
        Files.createSymbolicLink(problem.path("data/secret/again"), Path.of("../sample"));
        Outcome outcome = Krait.json("check", problem.root(), solution, "--all-tests");
        assertThat(Outcome.testsOf(outcome.result())).containsExactly("sample/1 WA", "secret/again/1 WA");
        assertThat(outcome.err()).contains("1 (copy).in: left out", ".timelimit:1: is not used");

        for (String name : List.of("data/sample/1.hint", "include/c/notes")) {
            Files.createDirectories(problem.path(name).getParent());
            Files.createSymbolicLink(problem.path(name), tree.write("canary", "private"));
            Krait.run("check", problem.root(), solution).isRefusal(name + ": is a link that leads outside");
        }
    }

    @Test
    void theLastOfTwoLegacyTolerancesCounts() {
        problem.write("problem.yaml", "validator_flags: float_tolerance 1e-9");
        problem.test("data/secret/1", 1, 2.1)
                .write("data/secret/testdata.yaml", "output_validator_flags: float_tolerance 0.5");
        problem.write("include/c++/notes", "text");
        assertThat(Krait.run("check", problem.root(), tree.write("twice.c", Tree.DOUBLER))
                        .expect(0)
                        .err())
                .contains("\"c++\", which is not the id");
    }
}
