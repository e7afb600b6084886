package dev.krait.judge.cli;

import dev.krait.judge.files.Quantities;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.ProblemLimits;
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

    Problem apply(Problem problem) {
        Problem timed = seconds == null ? problem : problem.withTimeLimit(Quantities.ofSeconds(seconds));
        return mebibytes == null ? timed : timed.withLimits(timed.limits().withMemory(mebibytes * Quantities.MIB));
    }
}
