package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code new}, and {@code verify} on what it writes, with one thing broken at a time. */
@Tag("slow")
class AuthoringTest {
    private static Path template;

    private Tree problem;

    @BeforeAll
    static void start(@TempDir Path root) {
        Programs.require("g++", "python3");
        template = root.resolve("sums");
        Krait.run("new", template, "--language", "cpp").expect(0);
    }

    @BeforeEach
    void copy(@TempDir Path root) {
        problem = new Tree(root.resolve("sums")).copyOf(template);
    }

    private JsonNode verify(int status) {
        return Krait.json("verify", problem.root()).expect(status).json().at("/problems/0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"java", "cpp", "python3"})
    void aNewProblemIsSmallAndGeneratesVerifiesAndStressTestsAtOnce(String language, @TempDir Path root) {
        Path folder = root.resolve("fresh");
        Krait.run("new", folder, "--language", language).expect(0);
        assertThat(new Tree(folder)
                        .contents().values().stream()
                                .mapToLong(text -> text.lines().count())
                                .sum())
                .isLessThan(150);
        Krait.run("generate", folder, "--check").expect(0);
        Krait.run("verify", folder, "--strict").expect(0);
        Path wrong = Folders.list(folder.resolve("submissions/wrong_answer")).get(0);
        assertThat(Krait.json("stress", folder, wrong, "--seed", 1, "--shrink-seconds", 200)
                        .expect(1)
                        .json()
                        .at("/failure/input")
                        .asText())
                .isEqualTo("1\n-1\n");
    }

    @Test
    void newRefusesToOverwriteOrToMisname() {
        Krait.run("new", problem.root()).isRefusal("exists already");
        Krait.run("new", problem.path("My Problem")).isRefusal("lower-case");
        Krait.run("new", problem.path("other"), "--language", "cobol").isRefusal("cobol");
    }

    @Test
    void printsTheMatrixAndWhatOnlyOneTestCatches() {
        assertThat(Krait.run("verify", problem.root()).expect(0).out())
                .containsPattern("wrong_answer/wrong.cpp +WA +\\. +W\\.\\.\\.")
                .containsPattern("Caught by only one test:\\s+wrong_answer/wrong.cpp +secret/1-negative");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "data/secret/1-negative.ans | 7 | 1-negative.ans: the reference solver disagrees",
                "data/secret/1-negative.in | 1\\n1001 | 1-negative.in: is not valid",
                "data/invalid_input/fine.in | 1\\n1 | fine.in: must be rejected",
                "data/secret/lone.in | 1\\n1 | lone.in: has no answer",
                "data/secret/test_group.yaml | max_score: 5 | max_score has no effect",
                "data/secret/test_group.yaml | argz: [] | argz is not a known key",
                "statement/problem.sv.md | Hej | statements are in en, sv",
                "submissions/accepted/zero.py | print(0) | zero.py: gets WA on sample/1",
                "submissions/accepted/bad.py | print( | bad.py: does not build",
                "submissions/wrong_answer/crash.py | 1 / 0 | crash.py: gets RTE",
                "submissions/submissions.yaml | 'wrong_answer/*.{c,cpp}: {sample: {required: [WA]}}' | must get WA on some test in sample",
                "submissions/submissions.yaml | 'wrong_answer: {message: absent}' | the message \\\"absent",
                "submissions/submissions.yaml | 'accepted: {permitted: [OK]}' | submissions.yaml:1: permitted takes only",
                "input_validators/broken.py | def | broken.py: does not build",
                "problem.yaml | '{problem_format_version: 2025-09, name: A, limits: {time_limit: 1}}' | uuid is missing",
                "problem.yaml | '{problem_format_version: 2025-09, lisence: cc0}' | lisence is not a known key",
                "problem.yaml | '{problem_format_version: 2025-09, license: cc0}' | rights_owner is needed"
            })
    void findsAFault(String file, String text, String message) {
        problem.write(file, text.replace("\\n", "\n") + "\n");
        assertThat(verify(1).get("errors").toString()).contains(message);
    }

    @ParameterizedTest
    @CsvSource({
        "statement, holds no statement",
        "input_validators, holds no input validator",
        "submissions/accepted, accepted: holds no submission",
        "data/secret, holds no test"
    })
    void findsAMissingPart(String folder, String message) {
        Folders.delete(problem.path(folder));
        assertThat(verify(1).get("errors").toString()).contains(message);
    }

    @Test
    void outputCasesMustBehave() {
        problem.test("data/invalid_output/a", "1\n1", 1).write("data/invalid_output/a.out", " 1\n");
        problem.test("data/valid_output/b", "1\n1", 1).write("data/valid_output/b.out", "2\n");
        assertThat(verify(1).get("errors").toString()).contains("a.out: must be rejected", "b.out: must be accepted");
    }

    @Test
    void aLaxValidatorIsAWarning() {
        Folders.delete(problem.path("input_validators"));
        Folders.delete(problem.path("data/invalid_input"));
        problem.write("input_validators/lax.c", "int main(){return 42;}");
        assertThat(verify(0).get("warnings").toString())
                .contains("a leading zero", "trailing text", "a missing last line");
        Krait.run("verify", problem.root(), "--strict").expect(1);
    }

    @Test
    void theTimeLimitNeedsBothItsMargins() {
        problem.replace("problem.yaml", "time_limit: 2", "time_limit: 0.2\n  time_resolution: 0.1");
        Function<Double, String> taking = seconds -> "#include <ctime>\n"
                + problem.read("submissions/accepted/right.cpp")
                        .replace(
                                "int main() {",
                                "int main() { while (std::clock() < " + seconds + " * CLOCKS_PER_SEC) {}");
        problem.write("submissions/accepted/slowish.cpp", taking.apply(0.15));
        problem.write("submissions/time_limit_exceeded/barely.cpp", taking.apply(0.24));
        problem.write("submissions/time_limit_exceeded/clearly.cpp", taking.apply(9.0));
        JsonNode errors = verify(1).get("errors");
        assertThat(errors).hasSize(2);
        assertThat(errors.get(0).asText()).contains("slowish.cpp", "margin of 2");
        assertThat(errors.get(1).asText()).contains("barely.cpp", "margin of 1.5");
    }
}
