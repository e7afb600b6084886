package dev.krait.judge.core.input;

import java.util.List;

/** Seeded random numbers by the SplitMix64 method, written out so that no JDK can change what a seed gives. */
final class Chance {
    private static final long STEP = 0x9e3779b97f4a7c15L;

    private long state;

    /** @param stream gives unrelated numbers for the same seed */
    Chance(long seed, long stream) {
        state = mix(mix(seed + STEP) + stream);
    }

    static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }

    /** Both ends are included, and may be any longs. */
    long between(long low, long high) {
        state += STEP;
        long bits = mix(state);
        long count = high - low + 1;
        // The upper half of an unsigned product.
        long offset = Math.multiplyHigh(bits, count) + ((bits >> 63) & count) + ((count >> 63) & bits);
        return count == 0 ? bits : low + offset;
    }

    long within(Range range) {
        return between(range.low(), range.high());
    }

    int below(int count) {
        return (int) between(0, count - 1L);
    }

    boolean oneIn(int count) {
        return below(count) == 0;
    }

    <T> T pick(List<T> items) {
        return items.get(below(items.size()));
    }

    long[] shuffle(long[] values) {
        for (int i = values.length - 1; i > 0; i--) {
            int other = below(i + 1);
            long kept = values[i];
            values[i] = values[other];
            values[other] = kept;
        }
        return values;
    }
}
