package dev.krait.judge.core.problem;

import java.util.List;

/**
 * Tests that are scored together. The samples are a group that gives no points.
 *
 * @param maxScore infinite when it is unbounded
 * @param required the earlier groups that must pass in full for this one to score
 */
public record TestGroup(
        String name, List<TestCase> tests, Aggregation aggregation, double maxScore, List<String> required) {
    public static final String SAMPLE = "sample";
    public static final String SECRET = "secret";

    public boolean isSample() {
        return name.equals(SAMPLE);
    }

    /** What one test of the group is worth at most. */
    public double maxTestScore() {
        return aggregation == Aggregation.SUM ? maxScore / tests.size() : maxScore;
    }
}
