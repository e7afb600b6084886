package dev.krait.judge.core.format;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.problem.Comparison;
import dev.krait.judge.core.problem.ComparisonChoice;
import dev.krait.judge.core.problem.ComparisonMode;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Overrides;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.Validation;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads the keys of krait.yaml that say how an output is judged, and under which limits. */
public final class JudgingKeys {
    private JudgingKeys() {}

    /** The problem with the file's keys in place of its own settings. */
    static Problem applyTo(Problem problem) {
        Definition definition = problem.definition().orElseThrow();
        Yaml file = definition.yaml();
        Optional<Path> checker = definition.programs().checker();
        if (checker.isPresent() && !problem.type().answersAreOutputs()) {
            throw file.get("checker")
                    .error("cannot take the place of an interactive or multi-pass problem's validator");
        }
        Map<String, Double> factors = new TreeMap<>();
        file.get("time_factor")
                .entries()
                .forEach((language, factor) ->
                        factors.put(language, factor.number(ProblemLimits.LEAST_FACTOR, ProblemLimits.MOST_FACTOR)));
        Problem limited = new Overrides(
                        file.get("time_limit").optional().map(LimitsReader::seconds),
                        factors,
                        file.get("memory_limit")
                                .optional()
                                .map(size -> size.integer(1, ProblemLimits.MOST_MIB) * Quantities.MIB),
                        Validation.ofTestlib(checker, Optional.empty()),
                        ComparisonChoice.NONE,
                        false)
                .applyTo(problem);
        ComparisonChoice choice = new ComparisonChoice(
                parsed(file.get("compare"), ComparisonMode::named),
                parsed(file.get("tolerance"), Comparison::tolerance),
                definition.signature(),
                file.get("ignore_prompts").flag(false));
        try {
            return limited.withValidation(limited.validation().with(choice));
        } catch (IllegalArgumentException e) {
            throw file.get("compare")
                    .or(file.get("tolerance"))
                    .or(file.get("ignore_prompts"))
                    .error(String.valueOf(e.getMessage()));
        }
    }

    private static <T> Optional<T> parsed(Yaml place, Function<String, T> parser) {
        try {
            return place.optional().map(Yaml::text).map(parser);
        } catch (IllegalArgumentException e) {
            throw place.error(String.valueOf(e.getMessage()));
        }
    }

    /** Refuses a factor for an unknown language, which would otherwise have no effect. */
    public static void checkLanguages(Definition definition, Languages languages) {
        definition
                .yaml()
                .get("time_factor")
                .refuseUnknownKeys(languages.all().stream().map(Language::id).collect(Collectors.toSet()));
    }
}
