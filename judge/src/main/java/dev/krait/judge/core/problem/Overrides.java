package dev.krait.judge.core.problem;

import dev.krait.judge.core.base.InputException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/**
 * What the user wants in place of a problem's own settings.
 *
 * @param timeFactors by language id
 * @param memoryLimit in bytes
 * @param validation a checker or interactor
 * @param scorePerTest equal points for each test, on a problem with no scores of its own
 * @param language the id of the one to take where several share an extension
 */
public record Overrides(
        Optional<Duration> timeLimit,
        Map<String, Double> timeFactors,
        Optional<Long> memoryLimit,
        Optional<Validation> validation,
        ComparisonChoice comparison,
        boolean scorePerTest,
        Optional<String> language) {
    public static final Overrides NONE =
            new Overrides(Optional.empty(), Map.of(), Optional.empty(), Optional.empty(), ComparisonChoice.NONE, false);

    public Overrides(
            Optional<Duration> timeLimit,
            Map<String, Double> timeFactors,
            Optional<Long> memoryLimit,
            Optional<Validation> validation,
            ComparisonChoice comparison,
            boolean scorePerTest) {
        this(timeLimit, timeFactors, memoryLimit, validation, comparison, scorePerTest, Optional.empty());
    }

    public Overrides preferring(Optional<String> other) {
        return new Overrides(timeLimit, timeFactors, memoryLimit, validation, comparison, scorePerTest, other);
    }

    public Problem applyTo(Problem problem) {
        // A checker alone would turn an interactive or multi-pass problem into one whose programs read the secret
        // input.
        if (validation.filter(own -> own.type().answersAreOutputs()).isPresent()
                && !problem.type().answersAreOutputs()) {
            throw new InputException(
                    problem.folder(),
                    problem.type() == ProblemType.UNIT_TESTS
                            ? "has unit tests, to which --checker does not apply"
                            : "is interactive or multi-pass, so --checker cannot take the place of its validator");
        }
        Problem checked = problem.withValidation(validationOf(problem))
                .withRules(language.map(problem.rules()::preferring).orElse(problem.rules()));
        Problem scored = scorePerTest ? checked.scoredPerTest() : checked;
        Problem timed = timeLimit.map(scored::withTimeLimit).orElse(scored);
        ProblemLimits limits = timed.limits().withTimeFactors(timeFactors);
        return timed.withLimits(limits.withMemory(memoryLimit.orElse(limits.memory())));
    }

    private Validation validationOf(Problem problem) {
        try {
            return validation.orElse(problem.validation()).with(comparison);
        } catch (IllegalArgumentException e) {
            throw new InputException(problem.folder(), comparison.option() + " " + e.getMessage());
        }
    }
}
