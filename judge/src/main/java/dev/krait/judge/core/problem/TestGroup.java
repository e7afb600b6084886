package dev.krait.judge.core.problem;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Tests that are scored together. The samples are a group that gives no points.
 *
 * @param maxScore infinite when it is unbounded
 * @param required the earlier groups that must pass in full for this one to score
 */
public record TestGroup(
        String name,
        List<TestCase> tests,
        Aggregation aggregation,
        double maxScore,
        List<String> required,
        Optional<StaticCase> staticCase) {
    public static final String SAMPLE = "sample";
    public static final String SECRET = "secret";

    public TestGroup(
            String name, List<TestCase> tests, Aggregation aggregation, double maxScore, List<String> required) {
        this(name, tests, aggregation, maxScore, required, Optional.empty());
    }

    public TestGroup with(StaticCase other) {
        return new TestGroup(name, tests, aggregation, maxScore, required, Optional.of(other));
    }

    /** Its static case, and then its tests. */
    public List<TestCase> judged() {
        return Stream.concat(staticCase.map(StaticCase::test).stream(), tests.stream())
                .toList();
    }

    public boolean isSample() {
        return name.equals(SAMPLE);
    }

    /** What one test of the group is worth at most. */
    public double maxScoreOf(TestCase test) {
        return staticCase
                .filter(own -> own.test().name().equals(test.name()))
                .map(StaticCase::points)
                .orElse(aggregation == Aggregation.SUM ? maxScoreOfTests() / tests.size() : maxScore);
    }

    /** What the tests share, in a group that adds scores up. */
    public double maxScoreOfTests() {
        return maxScore - staticCase.map(StaticCase::points).orElse(0.0);
    }
}
