package dev.krait.judge.stress.shrink;

import dev.krait.judge.stress.shrink.Document.Numeral;
import dev.krait.judge.stress.shrink.Document.Span;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * A guess that some parts of a document form a list, from which items can be taken if its counts follow.
 *
 * @param item the pieces of text that make up an item
 * @param weight roughly how much text the list covers
 */
record Sequence(int size, IntFunction<List<Span>> item, List<Numeral> counts, long weight) {
    Change without(Document document, BitSet items) {
        Change change = new Change(document);
        items.stream().forEach(index -> item.apply(index).forEach(change::remove));
        counts.forEach(count -> change.shift(count, -items.cardinality()));
        return change;
    }

    Change without(Document document, int from, int to) {
        BitSet items = new BitSet();
        items.set(from, to);
        return without(document, items);
    }

    Sequence counted(List<Numeral> others) {
        return new Sequence(size, item, others, weight);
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
}
