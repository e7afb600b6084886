package dev.krait.judge.grade;

import dev.krait.judge.problem.Aggregation;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.Scoring;
import dev.krait.judge.problem.TestCase;
import dev.krait.judge.problem.TestGroup;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Which tests matter under the rules of 2025-09, where only failures make others pointless. */
final class GroupRelevance implements Relevance {
    private final Scoring scoring;
    private final Map<String, TestGroup> groups = new HashMap<>();
    private final Map<String, Integer> firstFailures = new HashMap<>();

    GroupRelevance(Problem problem) {
        this.scoring = problem.scoring();
        problem.groups().forEach(group -> groups.put(group.name(), group));
    }

    @Override
    public void record(TestGroup group, int index, TestResult result) {
        if (!result.passed()) {
            firstFailures.merge(group.name(), index, Math::min);
        }
    }

    @Override
    public boolean matters(TestGroup group, int index, TestCase test) {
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
