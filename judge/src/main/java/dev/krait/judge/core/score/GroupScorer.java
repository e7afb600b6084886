package dev.krait.judge.core.score;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.problem.Aggregation;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Scoring;
import dev.krait.judge.core.problem.StaticCase;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.validate.CheckResult;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** The rules of version 2025-09, and of plain folders. Only failures make other tests pointless. */
final class GroupScorer implements Scorer {
    private final Problem problem;
    private final Scoring scoring;
    private final Map<String, TestGroup> groups = new HashMap<>();
    private final Map<String, Place> places = new HashMap<>();
    private final SortedMap<Integer, TestResult> results = new TreeMap<>();
    /** By the group's name. */
    private final Map<String, Integer> firstFailures = new HashMap<>();

    /** Tests are numbered through the whole problem. */
    private record Place(TestGroup group, int index) {}

    GroupScorer(Problem problem) {
        this.problem = problem;
        this.scoring = problem.scoring();
        for (TestGroup group : problem.groups()) {
            groups.put(group.name(), group);
            group.judged().forEach(test -> places.put(test.name(), new Place(group, places.size())));
        }
    }

    private Place placeOf(TestCase test) {
        return requireNonNull(places.get(test.name()));
    }

    @Override
    public double shareOf(TestCase test, CheckResult checked) {
        TestGroup group = placeOf(test).group();
        if (!scoring.partial() || group.isSample()) {
            return checked.accepted() ? 1 : 0;
        }
        if (!checked.accepted()) {
            if (checked.isScored()) {
                throw ValidatorScore.fault("score is for an output that it rejected");
            }
            return 0;
        }
        ValidatorScore.check(checked, false);
        if (checked.isScored() && group.aggregation() == Aggregation.PASS_FAIL) {
            throw ValidatorScore.fault("score is for a test in a pass-fail group");
        }
        double max = group.maxScoreOf(test);
        if (Double.isInfinite(max)) {
            return checked.score()
                    .orElseThrow(() -> ValidatorScore.fault("score.txt is missing, which an unbounded group needs"));
        }
        double share = checked.score().isPresent() && checked.score().getAsDouble() != max
                ? checked.score().getAsDouble() / max
                : checked.multiplier().orElse(1);
        if (share > 1 + 1e-9) {
            throw ValidatorScore.fault("score is more than the test's " + Quantities.number(max, 6) + " points");
        }
        return Math.min(share, 1);
    }

    @Override
    public String stampOf(TestCase test) {
        TestGroup group = placeOf(test).group();
        return !scoring.partial()
                        || (problem.comparesByDefault() && group.staticCase().isEmpty())
                ? ""
                : group.aggregation() + " " + group.maxScoreOf(test);
    }

    @Override
    public void add(TestResult result) {
        Place place = placeOf(result.test());
        results.put(place.index(), result);
        if (!result.passed()) {
            firstFailures.merge(place.group().name(), place.index(), Math::min);
        }
    }

    /** A test with no result has not passed. */
    @Override
    public Score score() {
        Map<String, Double> byGroup = new LinkedHashMap<>();
        Set<String> failed = new HashSet<>();
        for (TestGroup group : problem.groups()) {
            boolean blocked = group.required().stream().anyMatch(failed::contains);
            if (blocked || group.judged().stream().map(this::passedResult).anyMatch(Optional::isEmpty)) {
                failed.add(group.name());
            }
            if (!group.isSample() && scoring.partial()) {
                byGroup.put(group.name(), blocked ? 0 : score(group, failed.contains(group.name())));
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
        return new Score(
                total,
                byGroup,
                results.values().stream().filter(test -> !test.passed()).findFirst(),
                Optional.empty());
    }

    private Optional<TestResult> passedResult(TestCase test) {
        return Optional.ofNullable(results.get(placeOf(test).index())).filter(TestResult::passed);
    }

    /** Shares are added up before they are scaled, so that full marks come out whole. */
    private double score(TestGroup group, boolean failed) {
        ToDoubleFunction<TestCase> share =
                test -> passedResult(test).map(TestResult::share).orElse(0.0);
        ToDoubleFunction<TestCase> points = test ->
                share.applyAsDouble(test) * (Double.isFinite(group.maxScoreOf(test)) ? group.maxScoreOf(test) : 1);
        return switch (group.aggregation()) {
            case PASS_FAIL -> failed ? 0 : group.maxScore();
            case SUM -> {
                double shares = group.tests().stream().mapToDouble(share).sum();
                boolean scaled = Double.isFinite(group.maxScore()) && shares > 0;
                yield (scaled ? group.maxScoreOfTests() * shares / group.tests().size() : shares)
                        + group.staticCase().stream()
                                .map(StaticCase::test)
                                .mapToDouble(points)
                                .sum();
            }
            case MIN -> group.judged().stream().mapToDouble(points).min().orElse(0);
        };
    }

    @Override
    public boolean matters(TestCase test) {
        TestGroup group = placeOf(test).group();
        int index = placeOf(test).index();
        if (!scoring.partial()) {
            return firstFailures.values().stream().allMatch(failure -> failure >= index);
        }
        if (group.isSample() || firstFailures.isEmpty()) {
            return true;
        }
        return switch (scoring.aggregation()) {
            case SUM -> !scoresNothing(group, index);
            case MIN -> groups.values().stream().noneMatch(other -> !other.isSample() && scoresNothing(other, index));
            case PASS_FAIL ->
                groups.values().stream()
                        .noneMatch(other -> !other.isSample() && (hasFailed(other, index) || isBlocked(other, index)));
        };
    }

    private boolean scoresNothing(TestGroup group, int before) {
        return isBlocked(group, before) || (group.aggregation() != Aggregation.SUM && hasFailed(group, before));
    }

    private boolean hasFailed(TestGroup group, int before) {
        return firstFailures.getOrDefault(group.name(), before) < before;
    }

    private boolean isBlocked(TestGroup group, int before) {
        Set<String> seen = new HashSet<>();
        Deque<String> waiting = new ArrayDeque<>(group.required());
        while (!waiting.isEmpty()) {
            TestGroup required = groups.get(waiting.pop());
            if (required != null && seen.add(required.name())) {
                if (hasFailed(required, before)) {
                    return true;
                }
                waiting.addAll(required.required());
            }
        }
        return false;
    }
}
