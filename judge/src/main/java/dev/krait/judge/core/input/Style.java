package dev.krait.judge.core.input;

import java.util.List;

/**
 * What an input should be like, as far as its constraints allow.
 *
 * @param growth how far a size may lie above its least
 * @param spread how far a value may lie from zero, or from the end of its range that is nearest to zero
 * @param bounds those that it should reach
 */
record Style(long growth, Sizes sizes, ValuePattern pattern, long spread, Shape shape, List<Bound> bounds) {
    static final long UNLIMITED = Long.MAX_VALUE;

    enum Sizes {
        RANDOM,
        /** As large as they may be. Test cases share a bound on their sum evenly. */
        FULL,
        /** As {@link #FULL}, with as few test cases as there may be. */
        ONE_CASE,
        /** The last test case is as large as it may be, and the others as small. */
        ONE_LARGE_CASE
    }

    /** Of a tree, or of the tree that holds a graph together. */
    enum Shape {
        RANDOM,
        PATH,
        STAR,
        BALANCED,
        /** Long, with short branches. */
        DEEP
    }

    static Style random(long growth, long spread) {
        return new Style(growth, Sizes.RANDOM, ValuePattern.MIXED, spread, Shape.RANDOM, List.of());
    }

    static Style large(ValuePattern pattern) {
        return new Style(UNLIMITED, Sizes.ONE_CASE, pattern, UNLIMITED, Shape.RANDOM, List.of());
    }

    Style with(Sizes other) {
        return new Style(growth, other, pattern, spread, shape, bounds);
    }

    Style with(ValuePattern other) {
        return new Style(growth, sizes, other, spread, shape, bounds);
    }

    Style with(Shape other) {
        return new Style(growth, sizes, pattern, spread, other, bounds);
    }

    Style reaching(List<Bound> others) {
        return new Style(growth, sizes, pattern, spread, shape, others);
    }
}
