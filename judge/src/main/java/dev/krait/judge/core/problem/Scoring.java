package dev.krait.judge.core.problem;

import java.util.Optional;

/**
 * How the results of the tests combine into the result of a submission.
 *
 * @param partial false for a problem that is passed or failed as a whole, samples included
 * @param maxScore infinite when it is unbounded, or when a lower score is a better one
 * @param grader replaces the aggregation and the groups' own settings
 */
public record Scoring(boolean partial, Aggregation aggregation, double maxScore, Optional<LegacyGrader> grader) {
    public static final double FULL_MARKS = 100;
    public static final Scoring PASS_FAIL = new Scoring(false, Aggregation.PASS_FAIL, FULL_MARKS);

    public Scoring(boolean partial, Aggregation aggregation, double maxScore) {
        this(partial, aggregation, maxScore, Optional.empty());
    }

    public boolean minimises() {
        return grader.filter(LegacyGrader::minimises).isPresent();
    }
}
