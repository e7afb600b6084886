package dev.krait.judge.problem;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The programs that check a submission's output. With no interactor and no checker, the default comparison does.
 *
 * @param interactor talks to the submission while it runs
 * @param checkers must all accept the output; after an interactor, the output is what that wrote for them
 * @param passes the most times that a submission runs on one test
 * @param mustScore an output that is accepted without a score is the validator's fault
 */
public record Validation(Optional<Validator> interactor, List<Validator> checkers, int passes, boolean mustScore) {
    public static final Validation DEFAULT = new Validation(Optional.empty(), List.of(), 1, false);

    public boolean interactive() {
        return interactor.isPresent();
    }

    /** Whether a submission reads the input file once and prints an output, so that running a solver gives an answer. */
    public boolean isBatch() {
        return !interactive() && passes == 1;
    }

    public List<Validator> programs() {
        return Stream.concat(interactor.stream(), checkers.stream()).toList();
    }
}
