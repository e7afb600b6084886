package dev.krait.judge.core.problem;

import dev.krait.judge.core.files.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The programs that check a submission's output. With no interactor and no checker, the default comparison does.
 *
 * @param interactor talks to the submission while it runs
 * @param checkers must all accept the output; after an interactor, the output is what that wrote for them
 * @param passes the most times that a submission runs on one test
 * @param mustScore an output that is accepted without a score is the validator's fault
 * @param choice applies only to the default comparison
 */
public record Validation(
        Optional<Validator> interactor,
        List<Validator> checkers,
        int passes,
        boolean mustScore,
        ComparisonChoice choice) {
    public static final Validation DEFAULT = new Validation(Optional.empty(), List.of(), 1, false);

    public Validation(Optional<Validator> interactor, List<Validator> checkers, int passes, boolean mustScore) {
        this(interactor, checkers, passes, mustScore, ComparisonChoice.NONE);
    }

    /** By testlib programs that the user names. Empty when there is neither. */
    public static Optional<Validation> ofTestlib(Optional<Path> checker, Optional<Path> interactor) {
        Function<Path, Validator> testlib = path -> {
            if (!Files.isDirectory(path)) {
                Folders.requireFile(path);
            }
            return new Validator(path, Validator.Convention.TESTLIB);
        };
        return checker.or(() -> interactor)
                .map(any -> new Validation(
                        interactor.map(testlib), checker.map(testlib).stream().toList(), 1, false));
    }

    /** The same, but for what a choice states. One that cannot apply is an {@link IllegalArgumentException}. */
    public Validation with(ComparisonChoice wanted) {
        if (wanted.isStated() && !programs().isEmpty()) {
            throw new IllegalArgumentException("cannot be used, as the output is judged by "
                    + programs().get(0).path());
        }
        ComparisonChoice merged = wanted.over(choice);
        ComparisonMode mode = merged.mode().orElse(ComparisonMode.TOKENS);
        if (merged.signature().isPresent() && (mode == ComparisonMode.LINES || mode == ComparisonMode.NUMBERS)) {
            throw new IllegalArgumentException(
                    "cannot be " + mode + ", as a function's result is compared as a value and not as text");
        }
        return new Validation(interactor, checkers, passes, mustScore, merged);
    }

    /** The settings of the default comparison, for a problem that uses it. */
    public Comparison comparisonFor(TestCase test) {
        return choice.over(Comparison.of(test.settings().outputValidatorArguments()));
    }

    public boolean interactive() {
        return interactor.isPresent();
    }

    public ProblemType type() {
        return interactive() ? ProblemType.INTERACTIVE : passes > 1 ? ProblemType.MULTI_PASS : ProblemType.BATCH;
    }

    public List<Validator> programs() {
        return Stream.concat(interactor.stream(), checkers.stream()).toList();
    }
}
