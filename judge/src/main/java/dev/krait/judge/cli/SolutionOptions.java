package dev.krait.judge.cli;

import dev.krait.judge.core.problem.Form;
import dev.krait.judge.core.problem.Overrides;
import dev.krait.judge.core.problem.Validation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how a solution is built and judged, in {@code grade}, {@code check} and {@code stress}. */
final class SolutionOptions {
    @Option(
            names = "--form",
            paramLabel = "FORM",
            order = 42,
            description = "class or program, in place of what the source suggests.")
    @Nullable
    Form form;

    @Option(
            names = "--include",
            paramLabel = "DIR",
            order = 43,
            description = "A folder of headers, modules or classes that programs may use. Can be repeated.")
    List<Path> libraries = new ArrayList<>();

    @Option(
            names = "--checker",
            paramLabel = "C",
            order = 45,
            description =
                    "A testlib checker, in place of the comparison. It gets the input, output and answer files, and exits with 0 to accept.")
    @Nullable
    Path checker;

    @Option(
            names = "--interactor",
            paramLabel = "I",
            order = 46,
            description = "A testlib interactor, which talks to the solution.")
    @Nullable
    Path interactor;

    @Mixin
    LimitOptions limits = new LimitOptions();

    Overrides overrides(boolean scorePerTest) {
        return limits.overrides(
                Validation.ofTestlib(Optional.ofNullable(checker), Optional.ofNullable(interactor)), scorePerTest);
    }
}
