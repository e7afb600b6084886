package dev.krait.judge.grade;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.problem.LegacyGrader;
import dev.krait.judge.problem.LegacyGroup;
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
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * A submission's results, aggregated.
 *
 * @param byGroup the groups that give points, by name
 * @param deciding the failing test that gives the verdict
 */
record Scores(double total, Map<String, Double> byGroup, Optional<TestResult> deciding) {
    /** By the rules of 2025-09. A test with no result has not passed. */
    static Scores of(Problem problem, List<TestResult> results) {
        Scoring scoring = problem.scoring();
        Map<String, Double> shares = new HashMap<>();
        results.stream()
                .filter(TestResult::passed)
                .forEach(result -> shares.put(result.test().name(), result.share()));
        Map<String, Double> byGroup = new LinkedHashMap<>();
        Set<String> failed = new HashSet<>();
        for (TestGroup group : problem.groups()) {
            boolean blocked = group.required().stream().anyMatch(failed::contains);
            if (blocked || !group.tests().stream().map(TestCase::name).allMatch(shares::containsKey)) {
                failed.add(group.name());
            }
            if (!group.isSample() && scoring.partial()) {
                double[] earned = group.tests().stream()
                        .mapToDouble(test -> shares.getOrDefault(test.name(), 0.0))
                        .toArray();
                byGroup.put(group.name(), blocked ? 0 : score(group, earned, failed.contains(group.name())));
            }
        }
        boolean passed = scoring.partial() ? byGroup.keySet().stream().noneMatch(failed::contains) : failed.isEmpty();
        DoubleStream scores = byGroup.values().stream().mapToDouble(Double::doubleValue);
        double total =
                switch (scoring.aggregation()) {
                    case PASS_FAIL -> passed ? scoring.maxScore() : 0;
                    case SUM -> scores.sum();
                    case MIN -> scores.min().orElse(0);
                };
        return new Scores(
                total, byGroup, results.stream().filter(test -> !test.passed()).findFirst());
    }

    /** Shares are added up before they are scaled, so that full marks come out whole. */
    private static double score(TestGroup group, double[] shares, boolean failed) {
        boolean bounded = Double.isFinite(group.maxScore());
        return switch (group.aggregation()) {
            case PASS_FAIL -> failed ? 0 : group.maxScore();
            case SUM ->
                bounded
                        ? group.maxScore() * Arrays.stream(shares).sum() / shares.length
                        : Arrays.stream(shares).sum();
            case MIN -> Arrays.stream(shares).min().orElse(0) * (bounded ? group.maxScore() : 1);
        };
    }

    /** By the legacy grader, which gives no score to a submission that it does not accept. */
    static Scores legacy(Problem problem, LegacyGrader grader, List<TestResult> results) {
        LegacyTally tally = new LegacyTally(grader);
        results.forEach(tally::add);
        LegacyTally.Graded whole = tally.whole().orElseThrow();
        Map<String, Double> byGroup = new LinkedHashMap<>();
        if (problem.scoring().partial()) {
            LegacyGroup secret = requireNonNull(grader.root().subgroups().get(TestGroup.SECRET));
            (secret.subgroups().isEmpty()
                            ? Stream.of(secret.name())
                            : secret.members().stream().filter(secret.subgroups()::containsKey))
                    .forEach(name -> byGroup.put(name, tally.scoreOf(name)));
        }
        double total = problem.scoring().partial() ? whole.outcome().score() : Scoring.FULL_MARKS;
        return new Scores(whole.accepted() ? total : 0, byGroup, whole.cause());
    }
}
