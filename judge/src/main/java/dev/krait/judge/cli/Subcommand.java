package dev.krait.judge.cli;

import dev.krait.judge.files.InputException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.sandbox.Isolation;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What every command has. The options that only some have are asked for here, and have their defaults. */
@Command(sortOptions = false, abbreviateSynopsis = true)
abstract class Subcommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 99,
            description = "Show this help.")
    boolean help;

    /** Returns the exit status. */
    abstract int run(Workbench workbench);

    /** Refuses bad options before any work is done. */
    void check() {}

    static void requireRange(String option, @Nullable Number value, double least, double most) {
        if (value != null && !(value.doubleValue() >= least && value.doubleValue() <= most)) {
            throw new InputException(option + " must be from " + Quantities.number(least, 3) + " to "
                    + Quantities.number(most, 3) + ", not " + value);
        }
    }

    int jobs() {
        return 1;
    }

    Optional<Isolation> isolation() {
        return Optional.empty();
    }

    boolean jsonTakesStandardOutput() {
        return false;
    }

    Optional<Path> jsonFile() {
        return Optional.empty();
    }
}
