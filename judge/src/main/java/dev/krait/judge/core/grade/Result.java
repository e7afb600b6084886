package dev.krait.judge.core.grade;

import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.problem.Form;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.score.CustomGrader;
import dev.krait.judge.core.score.Scorer;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/**
 * What became of a submission.
 *
 * @param language its id, unless none was recognised
 * @param groups the score of each group that gives points, by name
 * @param tests those that count, in order
 * @param failure the test that gave the verdict. Where a legacy grader accepts all the same, it is the first that failed.
 * @param compilerLog what the compiler printed, if it rejected the sources
 */
public record Result(
        Submission submission,
        Optional<String> language,
        Optional<Form> form,
        Verdict verdict,
        double score,
        String message,
        Map<String, Double> groups,
        List<TestResult> tests,
        Optional<TestResult> failure,
        Optional<String> compilerLog) {
    /** For results of one problem. Where a lower score is better, only an accepted submission has one. */
    public static final Comparator<Result> WORST_FIRST =
            worstFirst(Result::rankingScore, result -> result.verdict() == Verdict.AC);

    /** The order in which submissions to one problem count: by score, and then by being accepted. */
    public static <T> Comparator<T> worstFirst(ToDoubleFunction<T> score, Predicate<T> accepted) {
        return Comparator.comparingDouble(score).thenComparing(accepted::test);
    }

    private double rankingScore() {
        return !problem().scoring().minimises() ? score : verdict == Verdict.AC ? -score : Double.NEGATIVE_INFINITY;
    }

    /** For a submission that ran no test. */
    public static Result untested(
            Submission submission,
            Optional<String> language,
            Optional<Form> form,
            Verdict verdict,
            String message,
            Optional<String> compilerLog) {
        return new Result(
                submission, language, form, verdict, 0, message, Map.of(), List.of(), Optional.empty(), compilerLog);
    }

    /**
     * The verdict is that of the first failing test, or the legacy grader's. A judge error outranks it, since the score
     * may then be short.
     */
    public static Result of(
            Submission submission,
            Optional<String> language,
            Optional<Form> form,
            List<TestResult> tests,
            CustomGrader grader) {
        Scorer scorer = Scorer.of(submission.problem(), grader);
        tests.forEach(scorer::add);
        Scorer.Score scores = scorer.score();
        Optional<TestResult> deciding = tests.stream()
                .filter(test -> test.verdict() == Verdict.JE)
                .findFirst()
                .or(scores::deciding);
        Optional<TestResult> failure =
                deciding.or(() -> tests.stream().filter(test -> !test.passed()).findFirst());
        String message = failure.map(result -> result.test().name() + ": "
                        + (deciding.isEmpty() ? result.verdict() + ", " : "") + result.message())
                .orElse("");
        Verdict verdict = deciding.map(TestResult::verdict).orElse(Verdict.AC);
        Optional<Scorer.GraderVerdict> override = scores.override().filter(any -> verdict != Verdict.JE);
        return new Result(
                submission,
                language,
                form,
                override.map(Scorer.GraderVerdict::verdict).orElse(verdict),
                scores.total(),
                override.map(Scorer.GraderVerdict::reason).orElse(message),
                scores.byGroup(),
                tests,
                override.isPresent() ? Optional.empty() : failure,
                Optional.empty());
    }

    /** The limit on CPU time that applies to its language. */
    public Duration timeLimit() {
        return problem().limits().timeFor(language.orElse(""));
    }

    /** The same, with more known about one of its tests. */
    public Result replacing(TestResult old, TestResult fuller) {
        UnaryOperator<TestResult> swap =
                test -> test.test().name().equals(old.test().name()) ? fuller : test;
        return new Result(
                submission,
                language,
                form,
                verdict,
                score,
                message,
                groups,
                tests.stream().map(swap).toList(),
                failure.map(swap),
                compilerLog);
    }

    public Problem problem() {
        return submission.problem();
    }
}
