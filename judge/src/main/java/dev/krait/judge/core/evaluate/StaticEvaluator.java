package dev.krait.judge.core.evaluate;

import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.validate.StaticValidator;
import java.util.Optional;

/** Has the static validator judge a problem's static cases, and leaves its tests to another evaluator. */
public record StaticEvaluator(StaticValidator validator, Evaluator tests) implements Evaluator {
    @Override
    public Evaluation evaluate(Attempt attempt) {
        return validator
                .check(attempt.test(), attempt.program())
                .map(checked -> new Evaluation(RunResult.withoutRunning(new byte[0]), Optional.of(checked)))
                .orElseGet(() -> tests.evaluate(attempt));
    }
}
