package dev.krait.judge.cli;

import dev.krait.judge.problem.Validation;
import dev.krait.judge.problem.Validator;
import dev.krait.judge.program.Source;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that bring a testlib checker or interactor to a problem. */
final class ValidatorOptions {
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

    /** Empty when neither is given. */
    Optional<Validation> validation() {
        return checker == null && interactor == null
                ? Optional.empty()
                : Optional.of(new Validation(
                        testlib(interactor), testlib(checker).stream().toList(), 1, false));
    }

    private static Optional<Validator> testlib(@Nullable Path path) {
        return Optional.ofNullable(path)
                .map(Source::at)
                .map(source -> new Validator(source.place(), Validator.Convention.TESTLIB));
    }
}
