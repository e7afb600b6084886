package dev.krait.judge.problem;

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

    /** The validation is not applied here: it decides how the tests are read. */
    public Problem applyTo(Problem problem) {
        Problem scored = scorePerTest ? problem.scoredPerTest() : problem;
        Problem timed = timeLimit.map(scored::withTimeLimit).orElse(scored);
        return memoryLimit
                .map(bytes -> timed.withLimits(timed.limits().withMemory(bytes)))
                .orElse(timed);
    }
}
