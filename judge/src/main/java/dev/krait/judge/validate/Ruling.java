package dev.krait.judge.validate;

import java.util.OptionalDouble;

/**
 * What a comparison or validator made of an output.
 *
 * @param score the points that a validator gave outright
 * @param multiplier the share of the test's points that it gave
 */
public record Ruling(boolean accepted, String message, OptionalDouble score, OptionalDouble multiplier) {
    static final Ruling ACCEPTED = new Ruling(true, "", OptionalDouble.empty(), OptionalDouble.empty());

    static Ruling rejected(String message) {
        return new Ruling(false, message, OptionalDouble.empty(), OptionalDouble.empty());
    }
}
