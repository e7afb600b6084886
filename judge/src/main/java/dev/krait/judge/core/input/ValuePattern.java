package dev.krait.judge.core.input;

import java.util.Arrays;
import java.util.List;

/** How the values of an array are drawn. */
enum ValuePattern {
    RANDOM,
    LEAST,
    GREATEST,
    EQUAL,
    ASCENDING,
    DESCENDING,
    /** Two or three different values. */
    FEW,
    /** The ends of the range, zero, and their neighbours. */
    EXTREMES,
    /** The least and the greatest in turn. */
    ALTERNATING,
    /** Short numbers are as likely as long ones. */
    ANY_LENGTH,
    /** A short piece, repeated. */
    PERIODIC,
    PALINDROME,
    /** Another pattern for each variable, at random. */
    MIXED,
    /** The first variable is least, the second greatest, and so on. */
    LOW_HIGH,
    HIGH_LOW;

    private static final List<ValuePattern> TO_MIX = List.of(
            RANDOM,
            RANDOM,
            RANDOM,
            RANDOM,
            RANDOM,
            RANDOM,
            FEW,
            FEW,
            EXTREMES,
            EXTREMES,
            ANY_LENGTH,
            ANY_LENGTH,
            EQUAL,
            ASCENDING,
            DESCENDING,
            PERIODIC,
            PALINDROME,
            LEAST,
            GREATEST);

    /** The pattern for the variable that is so many places from the first. */
    ValuePattern forVariable(int index, Chance chance) {
        return switch (this) {
            case MIXED -> chance.pick(TO_MIX);
            case LOW_HIGH, HIGH_LOW -> (index % 2 == 0) == (this == LOW_HIGH) ? LEAST : GREATEST;
            default -> this;
        };
    }

    /** @param seed arrays with the same seed draw on the same few values */
    long[] draw(Range range, int count, long seed, Chance chance) {
        long[] values = new long[count];
        Chance fixed = new Chance(seed, 0);
        long[] few = new long[this == EQUAL ? 1 : 2 + fixed.below(2)];
        Arrays.setAll(few, unused -> fixed.within(range));
        for (int i = 0; i < count; i++) {
            values[i] = switch (this) {
                case EQUAL, FEW -> few[chance.below(few.length)];
                case ALTERNATING -> i % 2 == 0 ? range.low() : range.high();
                case PERIODIC -> i < few.length ? chance.within(range) : values[i - few.length];
                case PALINDROME -> 2 * i < count ? chance.within(range) : values[count - 1 - i];
                default -> drawOne(range, chance);
            };
        }
        if (this == ASCENDING || this == DESCENDING) {
            Longs.sort(values, this == DESCENDING);
        }
        return values;
    }

    long drawOne(Range range, Chance chance) {
        return switch (this) {
            case LEAST -> range.low();
            case GREATEST -> range.high();
            case EXTREMES, ALTERNATING -> {
                int kind = chance.below(5);
                long near = kind < 2 ? range.low() : kind < 4 ? range.high() : range.nearest(0);
                yield range.nearest(Range.add(near, chance.oneIn(2) ? 0 : chance.between(-1, 1)));
            }
            case ANY_LENGTH -> {
                long largest = Math.max(range.high(), Range.multiply(range.low(), -1));
                long limit = largest >> chance.below(Math.max(1, Long.SIZE - Long.numberOfLeadingZeros(largest)));
                yield chance.within(range.preferring(new Range(-limit, limit)));
            }
            default -> chance.within(range);
        };
    }
}
