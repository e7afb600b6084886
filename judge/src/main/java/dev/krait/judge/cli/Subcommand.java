package dev.krait.judge.cli;

import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.sandbox.Isolation;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What every command has. */
@Command(sortOptions = false, abbreviateSynopsis = true)
abstract class Subcommand {
    private static final String STANDARD_OUTPUT = "-";

    @Option(
            names = "--json",
            paramLabel = "FILE",
            order = 90,
            description = "Write a JSON report; - is standard output.")
    @Nullable
    Path json;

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

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 99,
            description = "Show this help.")
    boolean help;

    /** Returns the exit status. */
    abstract int run(Workbench workbench);

    /** Refuses bad options before any work is done. */
    void check() {
        requireRange("--jobs", jobs, 1, Integer.MAX_VALUE);
        jsonFile().ifPresent(file -> Folders.requireWritable(file, false));
    }

    static void requireRange(String option, @Nullable Number value, double least, double most) {
        if (value != null && !(value.doubleValue() >= least && value.doubleValue() <= most)) {
            throw new InputException(option + " must be from " + Quantities.number(least, 3) + " to "
                    + Quantities.number(most, 3) + ", not " + value);
        }
    }

    boolean jsonTakesStandardOutput() {
        return json != null && json.toString().equals(STANDARD_OUTPUT);
    }

    Optional<Path> jsonFile() {
        return jsonTakesStandardOutput() ? Optional.empty() : Optional.ofNullable(json);
    }
}
