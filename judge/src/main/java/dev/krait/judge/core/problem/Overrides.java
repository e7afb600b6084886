package dev.krait.judge.core.problem;

import dev.krait.judge.core.base.InputException;
import java.time.Duration;
import java.util.Optional;

/**
 * What the user wants in place of a problem's own settings.
 *
 * @param memoryLimit in bytes
 * @param validation a checker or interactor
 * @param scorePerTest equal points for each test, on a problem with no scores of its own
 */
public record Overrides(
        Optional<Duration> timeLimit,
        Optional<Long> memoryLimit,
        Optional<Validation> validation,
        boolean scorePerTest) {
    public static final Overrides NONE = new Overrides(Optional.empty(), Optional.empty(), Optional.empty(), false);

    public Problem applyTo(Problem problem) {
        // A checker alone would turn an interactive or multi-pass problem into one whose programs read the secret
        // input.
        if (validation.filter(own -> own.type().answersAreOutputs()).isPresent()
                && !problem.type().answersAreOutputs()) {
            throw new InputException(
                    problem.folder(),
                    "is interactive or multi-pass, so --checker cannot take the place of its validator");
        }
        Problem checked = validation.map(problem::withValidation).orElse(problem);
        Problem scored = scorePerTest ? checked.scoredPerTest() : checked;
        Problem timed = timeLimit.map(scored::withTimeLimit).orElse(scored);
        return memoryLimit
                .map(bytes -> timed.withLimits(timed.limits().withMemory(bytes)))
                .orElse(timed);
    }
}
