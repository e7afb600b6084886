package dev.krait.judge.tools.stress.shrink;

import dev.krait.judge.tools.stress.shrink.Document.Numeral;
import dev.krait.judge.tools.stress.shrink.Document.Span;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * A guess that some parts of a document form a list, whose items can be removed if its counts are lowered to match.
 *
 * @param item the pieces of text that make up an item
 * @param weight roughly how much text the list covers
 * @param alsoChange what else must change, given the items that are removed
 */
record Sequence(
        int size,
        IntFunction<List<Span>> item,
        List<Numeral> counts,
        long weight,
        BiConsumer<BitSet, Change> alsoChange) {
    Sequence(int size, IntFunction<List<Span>> item, List<Numeral> counts, long weight) {
        this(size, item, counts, weight, (removed, change) -> {});
    }

    Change without(Document document, BitSet items) {
        Change change = new Change(document);
        items.stream().forEach(index -> item.apply(index).forEach(change::remove));
        alsoChange.accept(items, change);
        counts.forEach(count -> change.shift(count, -items.cardinality()));
        return change;
    }

    Change without(Document document, int index) {
        BitSet items = new BitSet();
        items.set(index);
        return without(document, items);
    }

    Sequence counted(List<Numeral> others) {
        return new Sequence(size, item, others, weight, alsoChange);
    }

    Sequence followedBy(BiConsumer<BitSet, Change> other) {
        return new Sequence(size, item, counts, weight, other);
    }

    /** Lists of one length, whose items go together: the rows and columns of a square, say. */
    Sequence beside(Sequence other) {
        return new Sequence(
                size,
                index -> Stream.concat(item.apply(index).stream(), other.item.apply(index).stream())
                        .toList(),
                counts,
                weight + other.weight);
    }

    /** A list that has nothing for the first item, such as the parents in a tree, made as long as the others. */
    Sequence padded() {
        return new Sequence(size + 1, index -> item.apply(Math.max(0, index - 1)), counts, weight);
    }
}
