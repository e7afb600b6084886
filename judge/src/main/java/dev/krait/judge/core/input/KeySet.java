package dev.krait.judge.core.input;

import java.util.Arrays;
import java.util.List;

/** A set of keys, each a short run of longs. It boxes none, since an input may have millions. */
final class KeySet {
    private final Longs words = new Longs();

    /** Where each key ends among the words, after a first 0. */
    private final Longs ends = new Longs();

    /** Open addressing: the upper half of a slot is the key's hash, and the lower half its number plus one. */
    private long[] slots = new long[8];

    KeySet() {
        ends.add(0);
    }

    /** Adds a word to the key that is being built. */
    KeySet append(long word) {
        words.add(word);
        return this;
    }

    /** Adds all that these parts hold in a row to the key that is being built. */
    KeySet append(List<Part> parts, Values values, int row) {
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            if (part instanceof Variable variable) {
                append(values.get(variable, row));
            } else if (part instanceof Scope scope) {
                append(values.get(scope.length(), row));
                for (int inner = values.start(scope, row); inner < values.end(scope, row); inner++) {
                    append(scope.parts, values, inner);
                }
            } else {
                append(((Part.Tuple) part).parts(), values, row);
            }
        }
        return this;
    }

    /** Adds the key that has been built. False if it was there already. */
    boolean add() {
        int start = (int) ends.get(ends.size() - 1);
        long hash = 0;
        for (int i = start; i < words.size(); i++) {
            hash = Chance.mix(hash + words.get(i) + 1);
        }
        int slot = home(hash);
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            if (slots[slot] >>> 32 == hash >>> 32 && isBuilt((int) slots[slot], start)) {
                words.truncate(start);
                return false;
            }
        }
        slots[slot] = (hash >>> 32 << 32) | ends.size();
        ends.add(words.size());
        if (ends.size() * 2 > slots.length) {
            grow();
        }
        return true;
    }

    /** Whether the key that ends at this entry is the one being built. */
    private boolean isBuilt(int entry, int start) {
        return Arrays.equals(
                words.slice((int) ends.get(entry - 1), (int) ends.get(entry)), words.slice(start, words.size()));
    }

    private int home(long hash) {
        return (int) (hash >>> (Long.numberOfLeadingZeros(slots.length) + 1));
    }

    private void grow() {
        long[] old = slots;
        slots = new long[old.length * 2];
        for (long entry : old) {
            if (entry != 0) {
                int slot = home(entry);
                while (slots[slot] != 0) {
                    slot = (slot + 1) & (slots.length - 1);
                }
                slots[slot] = entry;
            }
        }
    }
}
