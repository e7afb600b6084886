package dev.krait.judge.grade;

import dev.krait.judge.files.JudgeException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.problem.Aggregation;
import dev.krait.judge.problem.LegacyGrader;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.TestCase;
import dev.krait.judge.problem.TestGroup;
import dev.krait.judge.validate.Ruling;
import java.util.Optional;
import java.util.stream.DoubleStream;

/** Turns what a validator gave for an accepted output into a test's share, by the rules of the package's version. */
final class Points {
    private Points() {}

    /** A score that the format forbids is a {@link JudgeException}. */
    static double of(Problem problem, TestGroup group, TestCase test, Ruling ruling) {
        Optional<LegacyGrader> grader = problem.scoring().grader();
        if (!problem.scoring().partial() || (grader.isEmpty() && group.isSample())) {
            return 1;
        }
        if (!DoubleStream.concat(ruling.score().stream(), ruling.multiplier().stream())
                .allMatch(value -> Double.isFinite(value) && (value >= 0 || grader.isPresent()))) {
            throw fault("score.txt or score_multiplier.txt must hold one number"
                    + (grader.isEmpty() ? " that is not negative" : ""));
        }
        if (ruling.score().isPresent() && ruling.multiplier().isPresent()) {
            throw fault("score.txt and score_multiplier.txt must not both be written");
        }
        if (grader.isEmpty()) {
            return share(group, ruling);
        }
        if (problem.validation().mustScore() && !ruling.isScored()) {
            throw fault("score.txt is missing, though problem.yaml says that it gives scores");
        }
        double usual = grader.get().root().groupOf(test.name()).rules().acceptScore();
        return ruling.score().orElse(usual * ruling.multiplier().orElse(1));
    }

    /** The scoring settings that {@link #of} uses, and no others: adding a test must not invalidate saved results. */
    static String terms(Problem problem, TestGroup group, TestCase test) {
        Optional<LegacyGrader> grader = problem.scoring().grader();
        if (!problem.scoring().partial() || (grader.isEmpty() && problem.comparesByDefault())) {
            return "";
        }
        return grader.map(legacy ->
                        "legacy " + legacy.root().groupOf(test.name()).rules().acceptScore())
                .orElseGet(() -> group.aggregation() + " " + group.maxTestScore());
    }

    /** Version 2025-09 forbids a score for a rejected output. The legacy grader ignores it, as problemtools does. */
    static void requireNone(Problem problem, TestGroup group, Ruling ruling) {
        if (ruling.isScored()
                && problem.scoring().partial()
                && problem.scoring().grader().isEmpty()
                && !group.isSample()) {
            throw fault("score is for an output that it rejected");
        }
    }

    private static double share(TestGroup group, Ruling ruling) {
        if (ruling.isScored() && group.aggregation() == Aggregation.PASS_FAIL) {
            throw fault("score is for a test in a pass-fail group");
        }
        double max = group.maxTestScore();
        if (Double.isInfinite(max)) {
            return ruling.score().orElseThrow(() -> fault("score.txt is missing, which an unbounded group needs"));
        }
        double share = ruling.score().isPresent() && ruling.score().getAsDouble() != max
                ? ruling.score().getAsDouble() / max
                : ruling.multiplier().orElse(1);
        if (share > 1 + 1e-9) {
            throw fault("score is more than the test's " + Quantities.number(max, 6) + " points");
        }
        return Math.min(share, 1);
    }

    private static JudgeException fault(String complaint) {
        return new JudgeException("the output validator's " + complaint);
    }
}
