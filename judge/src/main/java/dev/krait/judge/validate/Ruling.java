package dev.krait.judge.validate;

import dev.krait.judge.files.FileSet;
import java.util.OptionalDouble;

/**
 * A comparison's or validator's decision on an output.
 *
 * @param message for judges
 * @param score the points that a validator gave outright
 * @param multiplier the share of the test's points that it gave
 * @param feedback what it left in its feedback folder
 */
public record Ruling(
        boolean accepted,
        String message,
        String teamMessage,
        OptionalDouble score,
        OptionalDouble multiplier,
        FileSet feedback) {
    static final Ruling ACCEPTED = of(true, "", "");

    /** A difference from the answer, which a contestant may read wherever they may see the answer. */
    static Ruling rejected(String message) {
        return of(false, message, message);
    }

    static Ruling of(boolean accepted, String message, String teamMessage) {
        return new Ruling(
                accepted, message, teamMessage, OptionalDouble.empty(), OptionalDouble.empty(), FileSet.EMPTY);
    }

    public boolean isScored() {
        return score.isPresent() || multiplier.isPresent();
    }
}
