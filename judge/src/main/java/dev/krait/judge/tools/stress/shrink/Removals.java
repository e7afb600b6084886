package dev.krait.judge.tools.stress.shrink;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Removes items from lists: halves first, then smaller and smaller chunks. */
final class Removals {
    private Removals() {}

    /** Goes through every guessed list, cutting it into at most {@code chunks} chunks. */
    static void run(ShrinkState state, int chunks, boolean doubtfulToo) {
        int index = 0;
        while (true) {
            List<Sequence> sequences = doubtfulToo
                    ? state.structure().sequences()
                    : state.structure().likelySequences();
            if (index >= sequences.size()) {
                return;
            }
            removeChunks(state, sequences.get(index++), chunks);
        }
    }

    private static void removeChunks(ShrinkState state, Sequence sequence, int chunks) {
        Document base = state.document();
        BitSet removed = new BitSet();
        int length = sequence.size();
        while (true) {
            int[] left = IntStream.range(0, sequence.size())
                    .filter(item -> !removed.get(item))
                    .toArray();
            if (left.length == 0 || (left.length + length - 1) / length > chunks) {
                return;
            }
            // From the end, since what comes later tends to depend on what comes earlier.
            for (int end = left.length; end > 0; end -= length) {
                BitSet more = (BitSet) removed.clone();
                Arrays.stream(left, Math.max(0, end - length), end).forEach(more::set);
                if (state.attempt(sequence.without(base, more))) {
                    removed.or(more);
                }
            }
            if (length == 1) {
                return;
            }
            length = (Math.min(length, sequence.size() - removed.cardinality() + 1) + 1) / 2;
        }
    }
}
