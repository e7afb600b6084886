package dev.krait.judge.grade;

import dev.krait.judge.problem.Form;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What became of a submission.
 *
 * @param language its id, unless none was recognised
 * @param groups the score of each group that gives points, by name
 * @param tests those that count, in order
 */
public record Result(
        Submission submission,
        Optional<String> language,
        Optional<Form> form,
        Verdict verdict,
        double score,
        String message,
        Map<String, Double> groups,
        List<TestResult> tests) {

    /** The verdict is that of the first failing test. A judge error outranks it, since the score may then be short. */
    public static Result of(
            Submission submission, Optional<String> language, Optional<Form> form, List<TestResult> tests) {
        Optional<TestResult> failure = deciding(tests);
        Scores scores = new Scores(submission.problem(), tests);
        String message = failure.map(result -> result.test().name() + ": " + result.message())
                .orElse("");
        return new Result(
                submission,
                language,
                form,
                failure.map(TestResult::verdict).orElse(Verdict.AC),
                scores.total(),
                message,
                scores.byGroup(),
                tests);
    }

    private static Optional<TestResult> deciding(List<TestResult> tests) {
        return Stream.concat(
                        tests.stream().filter(test -> test.verdict() == Verdict.JE),
                        tests.stream().filter(test -> !test.passed()))
                .findFirst();
    }

    /** The test that gave the verdict. */
    public Optional<TestResult> failure() {
        return deciding(tests);
    }

    public Problem problem() {
        return submission.problem();
    }
}
