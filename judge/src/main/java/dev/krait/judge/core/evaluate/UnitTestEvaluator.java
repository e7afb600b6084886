package dev.krait.judge.core.evaluate;

import dev.krait.judge.core.base.Once;
import dev.krait.judge.core.program.TestRunner;
import dev.krait.judge.core.sandbox.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Judges a problem's unit tests, and leaves its other tests to another evaluator. The first test that is asked for runs
 * the whole of its part, in the framework's own order. Tests share a process until one of them breaks it.
 */
final class UnitTestEvaluator implements Evaluator {
    private final Evaluator others;
    private final Limits limits;
    private final Once<TestRunner, Map<String, Evaluation>> parts = new Once<>();

    UnitTestEvaluator(Evaluator others, Limits limits) {
        this.others = others;
        this.limits = limits;
    }

    @Override
    public Evaluation evaluate(Attempt attempt) {
        for (TestRunner runner : attempt.program().testRunners()) {
            if (runner.part().has(attempt.test())) {
                return Objects.requireNonNull(
                        parts.get(runner, () -> run(runner)).get(attempt.test().name()));
            }
        }
        return others.evaluate(attempt);
    }

    /** Each process settles at least one test. */
    private Map<String, Evaluation> run(TestRunner runner) {
        Map<String, Evaluation> results = new HashMap<>();
        List<String> left = new ArrayList<>(runner.part().selectors().keySet());
        while (!left.isEmpty()) {
            results.putAll(new UnitTestProcess(runner, List.copyOf(left), limits).run());
            left.removeAll(results.keySet());
        }
        return results;
    }
}
