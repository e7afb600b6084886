package dev.krait.judge.grade;

import dev.krait.judge.problem.Aggregation;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.Scoring;
import dev.krait.judge.problem.TestGroup;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Knows which tests can still change a score or verdict. Only failures of earlier tests count against a test, and more
 * failures never make one relevant again, so the final answer does not depend on the order in which they come in.
 */
final class Relevance {
    private final Scoring scoring;
    private final Map<String, TestGroup> groups = new HashMap<>();
    private final Map<String, Integer> firstFailures = new HashMap<>();

    Relevance(Problem problem) {
        this.scoring = problem.scoring();
        problem.groups().forEach(group -> groups.put(group.name(), group));
    }

    /** Tests are numbered through the whole problem. */
    void recordFailure(TestGroup group, int test) {
        firstFailures.merge(group.name(), test, Math::min);
    }

    boolean matters(TestGroup group, int test) {
        if (!scoring.partial()) {
            return firstFailures.values().stream().allMatch(failure -> failure >= test);
        }
        if (group.isSample() || firstFailures.isEmpty()) {
            return true;
        }
        return switch (scoring.aggregation()) {
            case SUM -> !scoresNothing(group, test);
            case MIN -> groups.values().stream().noneMatch(other -> !other.isSample() && scoresNothing(other, test));
            case PASS_FAIL ->
                groups.values().stream()
                        .noneMatch(other -> !other.isSample() && (hasFailed(other, test) || isBlocked(other, test)));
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
