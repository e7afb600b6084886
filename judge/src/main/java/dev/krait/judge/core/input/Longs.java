package dev.krait.judge.core.input;

import java.util.Arrays;

/** A growing list of longs that boxes none. */
final class Longs {
    private long[] values = new long[8];
    private int size;

    int size() {
        return size;
    }

    long get(int index) {
        return values[index];
    }

    void set(int index, long value) {
        values[index] = value;
    }

    void add(long value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size * 2);
        }
        values[size++] = value;
    }

    /** Drops all but the first values. */
    void truncate(int kept) {
        size = kept;
    }

    long[] slice(int from, int to) {
        return Arrays.copyOfRange(values, from, to);
    }
}
