package dev.krait.judge.core.input;

import java.util.function.LongBinaryOperator;

/**
 * The integers from {@code low} to {@code high}, with interval arithmetic. A result that overflows stops at the end of
 * the longs, and from there on counts as infinite.
 */
record Range(long low, long high) {
    static final Range ALL = new Range(Long.MIN_VALUE, Long.MAX_VALUE);

    static Range of(long value) {
        return new Range(value, value);
    }

    static Range atLeast(long low) {
        return new Range(low, Long.MAX_VALUE);
    }

    static Range atMost(long high) {
        return new Range(Long.MIN_VALUE, high);
    }

    boolean isEmpty() {
        return low > high;
    }

    boolean isSingle() {
        return low == high;
    }

    boolean contains(long value) {
        return low <= value && value <= high;
    }

    long nearest(long value) {
        return Math.max(low, Math.min(high, value));
    }

    Range and(Range other) {
        return new Range(Math.max(low, other.low), Math.min(high, other.high));
    }

    /** The common part, or all of this if there is none. */
    Range preferring(Range other) {
        Range both = and(other);
        return both.isEmpty() ? this : both;
    }

    /** Whether some value of this has the relation to some value of the other. */
    boolean may(Constraint.Relation relation, Range other) {
        return switch (relation) {
            case LESS -> low < other.high;
            case AT_MOST -> low <= other.high;
            case EQUAL -> low <= other.high && other.low <= high;
            case UNEQUAL -> !must(Constraint.Relation.EQUAL, other);
        };
    }

    /** Whether every value of this has the relation to every value of the other. */
    boolean must(Constraint.Relation relation, Range other) {
        return switch (relation) {
            case LESS -> high < other.low;
            case AT_MOST -> high <= other.low;
            case EQUAL -> isSingle() && other.isSingle() && low == other.low;
            case UNEQUAL -> !may(Constraint.Relation.EQUAL, other);
        };
    }

    Range plus(Range other) {
        return new Range(
                Math.min(low, other.low) == Long.MIN_VALUE ? Long.MIN_VALUE : add(low, other.low),
                Math.max(high, other.high) == Long.MAX_VALUE ? Long.MAX_VALUE : add(high, other.high));
    }

    Range times(Range other) {
        return corners(other, Range::multiply);
    }

    /** A range that holds every result of the operator. */
    Range apply(Expr.Operator operator, Range other) {
        boolean single = isSingle() && other.isSingle();
        return switch (operator) {
            case ADD -> plus(other);
            case SUBTRACT -> plus(new Range(negate(other.high), negate(other.low)));
            case MULTIPLY -> times(other);
            case DIVIDE -> other.contains(0) ? ALL : corners(other, Math::floorDiv);
            case REMAINDER ->
                other.low <= 0 ? ALL : single ? of(Math.floorMod(low, other.low)) : new Range(0, other.high - 1);
            case POWER -> other.low >= 0 && (low >= 0 || single) ? corners(other, Range::power) : ALL;
            case MIN -> corners(other, Math::min);
            case MAX -> corners(other, Math::max);
        };
    }

    private Range corners(Range other, LongBinaryOperator operator) {
        long a = operator.applyAsLong(low, other.low);
        long b = operator.applyAsLong(low, other.high);
        long c = operator.applyAsLong(high, other.low);
        long d = operator.applyAsLong(high, other.high);
        return new Range(Math.min(Math.min(a, b), Math.min(c, d)), Math.max(Math.max(a, b), Math.max(c, d)));
    }

    static long add(long a, long b) {
        long sum = a + b;
        return ((a ^ sum) & (b ^ sum)) >= 0 ? sum : a < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
    }

    static long multiply(long a, long b) {
        long product = a * b;
        return Math.multiplyHigh(a, b) == product >> 63 ? product : (a ^ b) < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
    }

    static long power(long base, long exponent) {
        long result = 1;
        for (long i = Math.min(exponent, Long.SIZE + exponent % 2); i > 0; i--) {
            result = multiply(result, base);
        }
        return result;
    }

    /** Rounds down, and cannot overflow. */
    static long middle(long a, long b) {
        return (a & b) + ((a ^ b) >> 1);
    }

    private static long negate(long value) {
        return value == Long.MAX_VALUE ? Long.MIN_VALUE : multiply(value, -1);
    }
}
