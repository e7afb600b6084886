package dev.krait.judge.stress.shrink;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Takes items out of lists: halves first, then ever smaller stretches. */
final class Removals {
    private Removals() {}

    /** Goes through every guessed list, cutting it into at most so many stretches. */
    static void run(Trials trials, int stretches, boolean doubtfulToo) {
        int index = 0;
        while (true) {
            List<Sequence> sequences = doubtfulToo
                    ? trials.structure().sequences()
                    : trials.structure().likelySequences();
            if (index >= sequences.size()) {
                return;
            }
            thin(trials, sequences.get(index++), stretches);
        }
    }

    private static void thin(Trials trials, Sequence sequence, int stretches) {
        Document base = trials.document();
        BitSet removed = new BitSet();
        int length = sequence.size();
        while (true) {
            int[] left = IntStream.range(0, sequence.size())
                    .filter(item -> !removed.get(item))
                    .toArray();
            if (left.length == 0 || (left.length + length - 1) / length > stretches) {
                return;
            }
            // From the end, since what comes later tends to depend on what comes earlier.
            for (int end = left.length; end > 0; end -= length) {
                BitSet more = (BitSet) removed.clone();
                Arrays.stream(left, Math.max(0, end - length), end).forEach(more::set);
                if (trials.attempt(sequence.without(base, more))) {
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
