package dev.krait.judge.cli;

import dev.krait.judge.core.sandbox.Isolation;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that runs programs. */
abstract class SandboxCommand extends Subcommand {
    @Option(
            names = {"-j", "--jobs"},
            paramLabel = "N",
            order = 91,
            description = "Run N programs at once. The default, and the most, is one for each core.")
    int jobs = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--isolation",
            paramLabel = "MODE",
            order = 92,
            description = "namespaces, landlock or none. The default is the strongest that works.")
    @Nullable
    Isolation isolation;

    @Override
    void check() {
        requireRange("--jobs", jobs, 1, Integer.MAX_VALUE);
    }

    @Override
    int jobs() {
        return jobs;
    }

    @Override
    Optional<Isolation> isolation() {
        return Optional.ofNullable(isolation);
    }
}
