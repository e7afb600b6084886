package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.problem.Comparison;
import dev.krait.judge.core.problem.ComparisonChoice;
import dev.krait.judge.core.problem.ComparisonMode;
import dev.krait.judge.core.problem.Overrides;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.Validation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how a solution is built and judged, in {@code grade}, {@code check} and {@code stress}. */
final class SolutionOptions {
    @Mixin
    BuildOptions build = new BuildOptions();

    @Option(
            names = "--compare",
            paramLabel = "MODE",
            order = 44,
            description =
                    "tokens, exact, lines, numbers, any-order or any-order-deep, in place of the problem's comparison.")
    @Nullable
    String compare;

    @Option(
            names = "--tolerance",
            paramLabel = "E",
            order = 45,
            description = "The absolute or relative error that a number may have, as 1e-6.")
    @Nullable
    String tolerance;

    @Option(
            names = "--ignore-prompts",
            order = 45,
            description = "Do not compare text that only asks for input, in the output or in the answer.")
    boolean ignorePrompts;

    @Option(
            names = "--checker",
            paramLabel = "C",
            order = 46,
            description =
                    "A testlib checker, in place of the comparison. It gets the input, output and answer files, and exits with 0 to accept.")
    @Nullable
    Path checker;

    @Option(
            names = "--interactor",
            paramLabel = "I",
            order = 47,
            description = "A testlib interactor, which talks to the solution.")
    @Nullable
    Path interactor;

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Option(
            names = "--time-factor",
            paramLabel = "LANG=F",
            order = 52,
            description = "Multiply the time limit for one language, as python3=3. Can be repeated.")
    List<String> timeFactors = new ArrayList<>();

    void check() {
        limits.check();
        if (choice().isStated() && (checker != null || interactor != null)) {
            throw new InputException(choice().option() + " cannot be used with "
                    + (checker != null ? "--checker" : "--interactor") + ", which takes the place of the comparison");
        }
    }

    Overrides overrides(Judge judge, boolean scorePerTest) {
        return limits.overrides(
                        factors(judge),
                        Validation.ofTestlib(Optional.ofNullable(checker), Optional.ofNullable(interactor)),
                        choice(),
                        scorePerTest)
                .preferring(build.language(judge));
    }

    /** Refuses an option's value if it is not the id of a language. */
    static String known(String option, String id, Judge judge) {
        List<String> ids = judge.languages().all().stream().map(Language::id).toList();
        if (!ids.contains(id)) {
            throw new InputException(
                    option + ": \"" + id + "\" is not one of the languages, which are " + String.join(", ", ids));
        }
        return id;
    }

    private ComparisonChoice choice() {
        return compare == null && tolerance == null && !ignorePrompts
                ? ComparisonChoice.NONE
                : new ComparisonChoice(
                        parsed("--compare", compare, ComparisonMode::named),
                        parsed("--tolerance", tolerance, Comparison::tolerance),
                        Optional.empty(),
                        ignorePrompts);
    }

    private static <T> Optional<T> parsed(String option, @Nullable String value, Function<String, T> parser) {
        try {
            return Optional.ofNullable(value).map(parser);
        } catch (IllegalArgumentException e) {
            throw new InputException(option + " " + e.getMessage());
        }
    }

    private Map<String, Double> factors(Judge judge) {
        Map<String, Double> factors = new HashMap<>();
        for (String given : timeFactors) {
            String[] parts = given.split("=", 2);
            if (parts.length < 2 || !Comparison.NUMBER.matcher(parts[1]).matches()) {
                throw new InputException("--time-factor takes LANG=F, such as python3=3, not \"" + given + "\"");
            }
            double factor = Double.parseDouble(parts[1]);
            Subcommand.requireRange("--time-factor", factor, ProblemLimits.LEAST_FACTOR, ProblemLimits.MOST_FACTOR);
            factors.put(known("--time-factor", parts[0], judge), factor);
        }
        return factors;
    }
}
