package dev.krait.judge.core.input;

import java.util.Arrays;

/** A growing list of longs that boxes none. */
final class Longs {
    private long[] values = new long[8];
    private int size;

    /** Each value once, in ascending order. */
    static long[] distinct(long[] values) {
        long[] sorted = values.clone();
        Arrays.sort(sorted);
        int kept = 0;
        for (long value : sorted) {
            if (kept == 0 || sorted[kept - 1] != value) {
                sorted[kept++] = value;
            }
        }
        return Arrays.copyOf(sorted, kept);
    }

    static void sort(long[] values, boolean descending) {
        Arrays.sort(values);
        for (int i = 0, j = values.length - 1; descending && i < j; i++, j--) {
            long kept = values[i];
            values[i] = values[j];
            values[j] = kept;
        }
    }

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
