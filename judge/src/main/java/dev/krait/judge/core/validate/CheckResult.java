package dev.krait.judge.core.validate;

import dev.krait.judge.core.files.FileSet;
import java.util.OptionalDouble;

/**
 * A comparison's or validator's decision on an output.
 *
 * @param message for judges
 * @param score the points that a validator gave outright
 * @param multiplier the share of the test's points that it gave
 * @param feedback what it left in its feedback folder
 */
public record CheckResult(
        boolean accepted,
        String message,
        String teamMessage,
        OptionalDouble score,
        OptionalDouble multiplier,
        FileSet feedback) {
    public static final CheckResult ACCEPTED = of(true, "", "");

    /** A difference from the answer, which a contestant may read wherever they may see the answer. */
    public static CheckResult rejected(String message) {
        return of(false, message, message);
    }

    public static CheckResult of(boolean accepted, String message, String teamMessage) {
        return new CheckResult(
                accepted, message, teamMessage, OptionalDouble.empty(), OptionalDouble.empty(), FileSet.EMPTY);
    }

    public boolean isScored() {
        return score.isPresent() || multiplier.isPresent();
    }
}
