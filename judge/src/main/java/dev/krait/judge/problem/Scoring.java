package dev.krait.judge.problem;

/**
 * How the groups' scores make a submission's.
 *
 * @param partial false for a problem that is passed or failed as a whole, samples included
 * @param maxScore infinite when it is unbounded
 */
public record Scoring(boolean partial, Aggregation aggregation, double maxScore) {
    public static final double FULL_MARKS = 100;
    public static final Scoring PASS_FAIL = new Scoring(false, Aggregation.PASS_FAIL, FULL_MARKS);
}
