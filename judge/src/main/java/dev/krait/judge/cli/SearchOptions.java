package dev.krait.judge.cli;

import dev.krait.judge.tools.stress.StressTool;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands that try new inputs: {@code stress}, {@code strengthen} and {@code check --shrink}. */
final class SearchOptions {
    @Option(
            names = "--reference",
            paramLabel = "R",
            order = 11,
            description = "A right solution, in place of the problem's.")
    @Nullable
    Path reference;

    @Option(
            names = "--validator",
            paramLabel = "V",
            order = 12,
            description = "An input validator, in place of the problem's. It exits with 42 for a valid input.")
    @Nullable
    Path validator;

    @Option(
            names = "--seed",
            paramLabel = "S",
            order = 20,
            description = "The same seed gives the same inputs. The default is a new one, but 0 in check.")
    @Nullable
    Long seed;

    /** Apart from the rest, since {@code check} draws no inputs. */
    static final class Generator {
        @Option(
                names = "--generator",
                paramLabel = "G",
                order = 10,
                description = "A program that prints an input, given a seed as its argument.")
        @Nullable
        Path path;
    }

    boolean isAnyGiven() {
        return reference != null || validator != null || seed != null;
    }

    StressTool.Options with(
            @Nullable Path generator,
            SolutionOptions solution,
            long chosenSeed,
            Duration shrinkTime,
            boolean shrinkUnvalidated) {
        return new StressTool.Options(
                Optional.ofNullable(generator),
                Optional.ofNullable(reference),
                Optional.ofNullable(validator),
                Optional.ofNullable(solution.build.form),
                solution.build.libraries,
                chosenSeed,
                shrinkTime,
                shrinkUnvalidated);
    }
}
