package dev.krait.judge.cli;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.problem.ComparisonChoice;
import dev.krait.judge.core.problem.Overrides;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.Validation;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that override a problem's limits. */
final class LimitOptions {
    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            order = 50,
            description = "CPU time for each test, in place of the problem's.")
    @Nullable
    Double seconds;

    @Option(
            names = "--memory-limit",
            paramLabel = "MIB",
            order = 51,
            description = "Memory for each test, in place of the problem's.")
    @Nullable
    Long mebibytes;

    void check() {
        Subcommand.requireRange("--time-limit", seconds, 0.001, ProblemLimits.MOST_SECONDS);
        Subcommand.requireRange("--memory-limit", mebibytes, 1, ProblemLimits.MOST_MIB);
    }

    Overrides overrides(
            Map<String, Double> timeFactors,
            Optional<Validation> validation,
            ComparisonChoice comparison,
            boolean scorePerTest) {
        return new Overrides(
                Optional.ofNullable(seconds).map(Quantities::ofSeconds),
                timeFactors,
                Optional.ofNullable(mebibytes).map(size -> size * Quantities.MIB),
                validation,
                comparison,
                scorePerTest);
    }

    Overrides overrides() {
        return overrides(Map.of(), Optional.empty(), ComparisonChoice.NONE, false);
    }
}
