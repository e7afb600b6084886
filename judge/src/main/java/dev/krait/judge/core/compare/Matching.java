package dev.krait.judge.core.compare;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.problem.Comparison;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * Gives each item a partner of its own, where numbers may be slightly off. Sorting both sides does not do that, as
 * such numbers can sort either way. So sorting only proposes pairs, and augmenting paths settle the rest.
 */
final class Matching {
    private static final Comparator<Item> ORDER =
            Comparator.comparing(Item::key).thenComparingDouble(Item::rank);
    private static final int NONE = -1;

    private final List<Item> items;
    private final List<Item> others;
    private final BiPredicate<Item, Item> fits;
    private final double tolerance;

    /** The index in {@code others} for each item, and the reverse. */
    private final int[] partner;

    private final int[] taker;
    private final BitSet free = new BitSet();
    private final BitSet unvisited = new BitSet();

    private Matching(List<Item> items, List<Item> others, BiPredicate<Item, Item> fits, Comparison settings) {
        this.items = items;
        this.others = others.stream().sorted(ORDER).toList();
        this.fits = fits;
        this.tolerance = settings.absoluteTolerance()
                .orElse(BigDecimal.ZERO)
                .max(settings.relativeTolerance().orElse(BigDecimal.ZERO))
                .doubleValue();
        this.partner = new int[items.size()];
        this.taker = new int[others.size()];
        Arrays.fill(partner, NONE);
        free.set(0, others.size());
        unvisited.set(0, others.size());
    }

    /** The index of an item of the output that is left over when as many as possible have a partner. */
    static OptionalInt firstExtra(List<Item> expected, List<Item> got, Comparison settings) {
        return new Matching(got, expected, (item, other) -> other.accepts(item, settings), settings).firstLeftOver();
    }

    /** The same, for an item of the answer. */
    static OptionalInt firstMissing(List<Item> expected, List<Item> got, Comparison settings) {
        return new Matching(expected, got, (item, other) -> item.accepts(other, settings), settings).firstLeftOver();
    }

    private OptionalInt firstLeftOver() {
        pairInOrder();
        return IntStream.range(0, items.size())
                .filter(item -> partner[item] == NONE && !augment(item))
                .findFirst();
    }

    private void pairInOrder() {
        List<Integer> sorted = IntStream.range(0, items.size())
                .boxed()
                .sorted(Comparator.comparing(items::get, ORDER))
                .toList();
        for (int i = 0, other = 0; i < sorted.size() && other < others.size(); ) {
            Item item = items.get(sorted.get(i));
            if (fits.test(item, others.get(other))) {
                pair(sorted.get(i++), other++);
            } else if (ORDER.compare(item, others.get(other)) < 0) {
                i++;
            } else {
                other++;
            }
        }
    }

    private void pair(int item, int other) {
        partner[item] = other;
        taker[other] = item;
        free.clear(other);
    }

    /** Searches breadth first for a chain of items that can each move on to another partner, the last to a free one. */
    private boolean augment(int first) {
        Map<Integer, Integer> wantedBy = new HashMap<>();
        Deque<Integer> waiting = new ArrayDeque<>(List.of(first));
        while (!waiting.isEmpty()) {
            int item = waiting.pop();
            OptionalInt vacant = candidates(item, free).findFirst();
            if (vacant.isPresent()) {
                wantedBy.put(vacant.getAsInt(), item);
                for (int other = vacant.getAsInt(); other != NONE; ) {
                    int mover = requireNonNull(wantedBy.get(other));
                    int left = partner[mover];
                    pair(mover, other);
                    other = left;
                }
                wantedBy.keySet().forEach(unvisited::set);
                return true;
            }
            for (int taken : candidates(item, unvisited).toArray()) {
                unvisited.clear(taken);
                wantedBy.put(taken, item);
                waiting.add(taker[taken]);
            }
        }
        return false;
    }

    /** Those of a set that fit an item. Only those near it in rank can. */
    private IntStream candidates(int index, BitSet among) {
        Item item = items.get(index);
        int from = firstFrom(item.key(), item.rank() - item.reach(tolerance));
        int to = firstFrom(item.key(), item.rank() + item.reach(tolerance));
        return IntStream.iterate(
                        among.nextSetBit(from), other -> other >= 0 && other < to, other -> among.nextSetBit(other + 1))
                .filter(other -> fits.test(item, others.get(other)));
    }

    /** Where an item of this key and rank would stand among the others. */
    private int firstFrom(String key, double rank) {
        int low = 0;
        int high = others.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            int order = others.get(middle).key().compareTo(key);
            if (order < 0 || (order == 0 && others.get(middle).rank() < rank)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
