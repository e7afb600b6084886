package dev.krait.judge.tools.stress;

import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.tools.stress.infer.Guess;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A failure as it was found, and as it was shrunk.
 *
 * @param guess at the input's layout, where the problem gives none
 */
public record Finding(
        Submission submission,
        Failure original,
        Optional<Shrinking.Summary> shrinking,
        Legality legality,
        Optional<Guess> guess) {
    /** How it is known that the inputs are legal. */
    public enum Legality {
        VALIDATED,
        /** Only a guess, or nothing, vouches for the shrunk input, and there is no generator's input to show beside it. */
        UNCHECKED,
        /** The original is the user's own, and is reported. The shrunk one is shown beside it. */
        ORIGINAL_ONLY,
        /** As before, but the user asked for the shrunk one to be reported. */
        AT_OWN_RISK;

        boolean isOwnGenerator() {
            return this == ORIGINAL_ONLY || this == AT_OWN_RISK;
        }
    }

    public Failure smallest() {
        return shrinking.map(Shrinking.Summary::smallest).orElse(original);
    }

    /** The one that is saved as failing.in, and that scripts are given. */
    public Failure reported() {
        return legality == Legality.ORIGINAL_ONLY ? original : smallest();
    }

    /** Where only the original is sure to be legal and the two differ, the one that is not reported. */
    public Optional<Failure> companion() {
        boolean both = legality.isOwnGenerator()
                && !Arrays.equals(
                        Guess.tidy(original.input()), Guess.tidy(smallest().input()));
        return Optional.of(legality == Legality.ORIGINAL_ONLY ? smallest() : original)
                .filter(other -> both);
    }

    /** The same, with the result of the reported failure changed. */
    Finding withReported(UnaryOperator<TestResult> change) {
        Failure changed = new Failure(change.apply(reported().result()), original.reference());
        if (legality == Legality.ORIGINAL_ONLY || shrinking.isEmpty()) {
            return new Finding(submission, changed, shrinking, legality, guess);
        }
        Shrinking.Summary shrunk = shrinking.get();
        return new Finding(
                submission,
                original,
                Optional.of(new Shrinking.Summary(changed, shrunk.candidates(), shrunk.time(), shrunk.ending())),
                legality,
                guess);
    }
}
