package dev.krait.judge.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that ends in a report, which it can give as JSON. */
abstract class ReportingCommand extends SandboxCommand {
    private static final String STANDARD_OUTPUT = "-";

    @Option(
            names = "--json",
            paramLabel = "FILE",
            order = 90,
            description = "Write a JSON report; - is standard output.")
    @Nullable
    Path json;

    @Override
    boolean jsonTakesStandardOutput() {
        return json != null && json.toString().equals(STANDARD_OUTPUT);
    }

    @Override
    Optional<Path> jsonFile() {
        return jsonTakesStandardOutput() ? Optional.empty() : Optional.ofNullable(json);
    }
}
