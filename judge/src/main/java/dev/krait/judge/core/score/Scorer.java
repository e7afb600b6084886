package dev.krait.judge.core.score;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.validate.CheckResult;
import java.util.Map;
import java.util.Optional;

/**
 * Scores one submission by the rules of a package format, and knows which tests can still change its score or verdict.
 * Results may come in any order. Only those of earlier tests count against a test, and more results never make one
 * matter again, so the outcome does not depend on that order.
 */
public interface Scorer {
    static Scorer of(Problem problem, CustomGrader custom) {
        return problem.scoring()
                .grader()
                .<Scorer>map(grader -> new LegacyScorer(problem, grader, custom))
                .orElseGet(() -> new GroupScorer(problem));
    }

    /**
     * What a test earns, given the result of checking its output. Any number of threads may ask at once. A score that the format
     * forbids is a {@link JudgeException}.
     */
    double shareOf(TestCase test, CheckResult checked);

    /** All the settings that {@link #shareOf} goes by, and no more: adding a test must not outdate the others' results. */
    String stampOf(TestCase test);

    void add(TestResult result);

    boolean matters(TestCase test);

    /** Once every test that matters has its result. */
    Score score();

    /**
     * A submission's results, aggregated.
     *
     * @param byGroup the groups that give points, by name
     * @param deciding the failing test that gives the verdict
     * @param override a verdict that comes from a custom grader, and from no test
     */
    record Score(
            double total,
            Map<String, Double> byGroup,
            Optional<TestResult> deciding,
            Optional<GraderVerdict> override) {}

    /** A verdict with its reason. */
    record GraderVerdict(Verdict verdict, String reason) {}
}
