package dev.krait.judge.tools.stress.shrink;

import dev.krait.judge.tools.stress.shrink.Document.Numeral;
import dev.krait.judge.tools.stress.shrink.Document.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Renumbers the indexes into a list, such as parents, queries and permutations, when items are removed. */
final class Indexes {
    private static final int MOST_GROUPS = 3;

    private final Document document;
    private final Numeral count;
    private final Sequence list;

    private Indexes(Document document, Numeral count, Sequence list) {
        this.document = document;
        this.count = count;
        this.list = list;
    }

    /** The list again, once for each guess at what points into it. */
    static List<Sequence> variants(Document document, Numeral count, Sequence list) {
        Indexes indexes = new Indexes(document, count, list);
        List<List<Numeral>> groups = indexes.pointers();
        List<Sequence> variants = new ArrayList<>();
        for (List<Numeral> group : groups) {
            if (group.size() == list.size()
                    && group.stream().map(Numeral::value).distinct().count() == group.size()) {
                variants.add(list.followedBy((removed, change) -> closeValues(group, change)));
            }
            variants.add(list.followedBy((removed, change) -> indexes.repoint(group, removed, change)));
        }
        if (groups.size() > 1) {
            variants.add(list.followedBy(
                    (removed, change) -> groups.forEach(group -> indexes.repoint(group, removed, change))));
        }
        return variants;
    }

    /** For each run of similar lines below the count, its numbers, or else its columns, that are small enough. */
    private List<List<Numeral>> pointers() {
        return document.runs().stream()
                .flatMap(run -> {
                    List<Document.Line> lines = document.lines(run).stream()
                            .filter(line -> line.span().start() > count.span().start())
                            .toList();
                    return lines.size() > 2
                            ? Stream.of(fittingColumns(lines))
                            : lines.stream()
                                    .map(line -> line.numbers().stream().allMatch(this::fits)
                                            ? line.numbers()
                                            : List.<Numeral>of());
                })
                .filter(group -> group.size() > 1 && group.stream().anyMatch(number -> number.value() > 1))
                .limit(MOST_GROUPS)
                .toList();
    }

    private List<Numeral> fittingColumns(List<Document.Line> lines) {
        List<Numeral> numbers =
                lines.stream().flatMap(line -> line.numbers().stream()).toList();
        Set<Integer> unfit = numbers.stream()
                .filter(number -> !fits(number))
                .map(Numeral::column)
                .collect(Collectors.toSet());
        return numbers.stream()
                .filter(number -> !unfit.contains(number.column()))
                .toList();
    }

    private boolean fits(Numeral number) {
        return number.value() >= 0 && number.value() <= count.value();
    }

    /** A permutation stays one, in the same order, if its values are renumbered without gaps. */
    private static void closeValues(List<Numeral> group, Change change) {
        long least = group.stream().mapToLong(Numeral::value).min().orElse(0);
        List<Numeral> kept = group.stream()
                .filter(number -> !change.removes(number.span().start()))
                .sorted(Comparator.comparingLong(Numeral::value))
                .toList();
        IntStream.range(0, kept.size()).forEach(rank -> change.set(kept.get(rank), least + rank));
    }

    /** What pointed at a removed item takes over that item's own pointer, or else points at the item before it. */
    private void repoint(List<Numeral> group, BitSet removed, Change change) {
        int first = group.stream().anyMatch(number -> number.value() == 0) ? 0 : 1;
        TreeMap<Integer, Numeral> byPosition = new TreeMap<>();
        group.forEach(number -> byPosition.put(number.span().start(), number));
        int[] place = new int[list.size() + 1];
        int kept = 0;
        for (int item = 0; item <= list.size(); item++) {
            kept += removed.get(item) ? 0 : 1;
            long target = removed.get(item) ? ownPointer(item, byPosition) - first : -1;
            place[item] = target >= 0 && target < item ? place[(int) target] : Math.max(0, kept - 1);
        }
        change.map(group, value -> first + place[(int) (value - first)]);
    }

    private long ownPointer(int item, SortedMap<Integer, Numeral> byPosition) {
        for (Span piece : list.item().apply(item)) {
            for (Numeral number : byPosition.subMap(piece.start(), piece.end()).values()) {
                return number.value();
            }
        }
        return -1;
    }
}
