package dev.krait.judge.cli;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.grade.Journal;
import dev.krait.judge.core.sandbox.Isolation;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What every command has. The options that only some have are asked for here, and have their defaults. */
@Command(sortOptions = false, abbreviateSynopsis = true)
abstract class Subcommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 99,
            description = "Show this help.")
    boolean help;

    @Spec
    @Nullable
    CommandSpec parsed;

    private @Nullable PathArguments pathArguments;

    /** Returns the exit status. */
    abstract int run(Judge judge, Console console);

    PathArguments paths() {
        if (pathArguments == null) {
            pathArguments = new PathArguments(requireNonNull(parsed));
        }
        return pathArguments;
    }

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

    Journal.Mode journal() {
        return Journal.Mode.OFF;
    }

    boolean jsonTakesStandardOutput() {
        return false;
    }

    Optional<Path> jsonFile() {
        return Optional.empty();
    }
}
