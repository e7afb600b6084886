package dev.krait.judge.grade;

import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.Scoring;
import dev.krait.judge.problem.TestCase;
import dev.krait.judge.problem.TestGroup;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The format's result aggregation. A test with no result has not passed. */
final class Scores {
    private final Scoring scoring;
    private final Map<String, Double> byGroup = new LinkedHashMap<>();
    private final Set<String> failed = new HashSet<>();

    Scores(Problem problem, List<TestResult> results) {
        this.scoring = problem.scoring();
        Map<String, Double> shares = new HashMap<>();
        results.stream()
                .filter(TestResult::passed)
                .forEach(result -> shares.put(result.test().name(), result.share()));
        for (TestGroup group : problem.groups()) {
            boolean blocked = group.required().stream().anyMatch(failed::contains);
            if (blocked || !group.tests().stream().map(TestCase::name).allMatch(shares::containsKey)) {
                failed.add(group.name());
            }
            if (!group.isSample() && scoring.partial()) {
                double[] earned = group.tests().stream()
                        .mapToDouble(test -> shares.getOrDefault(test.name(), 0.0))
                        .toArray();
                byGroup.put(group.name(), blocked ? 0 : score(group, earned));
            }
        }
    }

    /** Shares are added up before they are scaled, so that full marks come out whole. */
    private double score(TestGroup group, double[] shares) {
        boolean bounded = Double.isFinite(group.maxScore());
        return switch (group.aggregation()) {
            case PASS_FAIL -> failed.contains(group.name()) ? 0 : group.maxScore();
            case SUM ->
                bounded
                        ? group.maxScore() * Arrays.stream(shares).sum() / shares.length
                        : Arrays.stream(shares).sum();
            case MIN -> Arrays.stream(shares).min().orElse(0) * (bounded ? group.maxScore() : 1);
        };
    }

    Map<String, Double> byGroup() {
        return byGroup;
    }

    double total() {
        boolean passed = scoring.partial() ? byGroup.keySet().stream().noneMatch(failed::contains) : failed.isEmpty();
        return switch (scoring.aggregation()) {
            case PASS_FAIL -> passed ? scoring.maxScore() : 0;
            case SUM ->
                byGroup.values().stream().mapToDouble(Double::doubleValue).sum();
            case MIN ->
                byGroup.values().stream().mapToDouble(Double::doubleValue).min().orElse(0);
        };
    }
}
