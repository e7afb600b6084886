package dev.krait.judge.tools.stress.shrink;

import dev.krait.judge.tools.stress.shrink.Document.Block;
import dev.krait.judge.tools.stress.shrink.Document.Line;
import dev.krait.judge.tools.stress.shrink.Document.Numeral;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Shrinks tables that look like the edges of a graph: their first two columns are vertex numbers. One vertex is merged
 * into another, the higher numbers move down, and edges that have become loops or duplicates are removed.
 */
final class VertexMerging {
    private static final int ENDS = 2;

    private final Document document;
    private final Structure structure;
    private final Block table;
    private final List<Numeral> lineCounts;
    private final Numeral vertexCount;

    private VertexMerging(ShrinkState state, Block table, List<Numeral> lineCounts, Numeral vertexCount) {
        this.document = state.document();
        this.structure = state.structure();
        this.table = table;
        this.lineCounts = lineCounts;
        this.vertexCount = vertexCount;
    }

    /** Tries at most {@code most} lines of each table. Returns whether the text has changed. */
    static boolean run(ShrinkState state, int most) {
        boolean changed = false;
        int guess = 0;
        int line = 0;
        int failures = 0;
        List<VertexMerging> guesses = guesses(state);
        while (guess < guesses.size()) {
            VertexMerging merging = guesses.get(guess);
            if (failures >= Math.min(most, merging.table.size())) {
                guess++;
                failures = 0;
            } else if (merging.merges(line % merging.table.size()).anyMatch(state::attempt)) {
                changed = true;
                failures = 0;
                guesses = guesses(state);
            } else {
                failures++;
                line++;
            }
        }
        return changed;
    }

    private static List<VertexMerging> guesses(ShrinkState state) {
        List<VertexMerging> guesses = new ArrayList<>();
        Document document = state.document();
        state.structure().tables().forEach((table, counts) -> {
            List<Line> lines = document.lines(table);
            if (table.first() == 0
                    || lines.stream().anyMatch(line -> line.numbers().size() < ENDS)) {
                return;
            }
            long[] named = lines.stream()
                    .flatMap(line -> line.numbers().stream().limit(ENDS))
                    .mapToLong(Numeral::value)
                    .sorted()
                    .toArray();
            for (Numeral vertices :
                    document.lines().get(0).numbers().stream().limit(3).toList()) {
                List<Numeral> others = counts.stream()
                        .filter(count -> !count.equals(vertices))
                        .limit(1)
                        .toList();
                boolean counted = !counts.isEmpty() || vertices.value() == table.size() + 1;
                if (counted && named[0] >= 0 && named[named.length - 1] <= vertices.value()) {
                    guesses.add(new VertexMerging(state, table, others, vertices));
                }
            }
        });
        return guesses;
    }

    /** Merges the two ends of an edge, either way round, and removes a vertex that has no edge. */
    private Stream<Change> merges(int index) {
        List<Numeral> ends = document.lines().get(table.first() + index).numbers();
        long first = ends.get(0).value();
        long second = ends.get(1).value();
        Set<Long> named = document.lines(table).stream()
                .flatMap(line -> line.numbers().stream().limit(ENDS))
                .map(Numeral::value)
                .collect(Collectors.toSet());
        Stream<long[]> unused = LongStream.range(1, vertexCount.value())
                .filter(vertex -> !named.contains(vertex))
                .skip(index)
                .limit(1)
                .mapToObj(vertex -> new long[] {vertex, vertex + 1});
        return Stream.concat(unused, Stream.of(new long[] {first, second}, new long[] {second, first}))
                .flatMap(pair -> Stream.of(false, true).map(outsideToo -> merge(pair[0], pair[1], outsideToo)));
    }

    /** @param outsideToo other small numbers, such as a start and a goal, are vertices as well */
    private Change merge(long gone, long kept, boolean outsideToo) {
        LongUnaryOperator rename = vertex -> {
            long merged = vertex == gone ? kept : vertex;
            return merged > gone ? merged - 1 : merged;
        };
        Change change = new Change(document).shift(vertexCount, -1);
        Set<Set<Long>> seen = new HashSet<>();
        for (Line line : document.lines(table)) {
            List<Numeral> ends = line.numbers().subList(0, ENDS);
            Set<Long> renamed =
                    ends.stream().map(end -> rename.applyAsLong(end.value())).collect(Collectors.toSet());
            if (renamed.contains(rename.applyAsLong(gone)) && (renamed.size() == 1 || !seen.add(renamed))) {
                change.remove(line.span());
                lineCounts.forEach(count -> change.shift(count, -1));
            } else {
                change.map(ends, rename);
            }
        }
        // A list with an item for each vertex, such as their weights, loses that item.
        int item = (int)
                (document.lines(table).stream()
                                .flatMap(line -> line.numbers().stream().limit(ENDS))
                                .anyMatch(end -> end.value() == 0)
                        ? gone
                        : gone - 1);
        Set<Integer> listed = new HashSet<>();
        for (Sequence list : structure.countedBy(vertexCount)) {
            int start = list.item().apply(0).get(0).start();
            if (item >= 0 && item < list.size() && list.size() > 3 && !isInTable(start)) {
                list.item().apply(item).forEach(change::remove);
                IntStream.range(0, list.size())
                        .forEach(each ->
                                listed.add(list.item().apply(each).get(0).start()));
            }
        }
        document.numbers().stream()
                .filter(number -> outsideToo
                        && !isInTable(number.span().start())
                        && !listed.contains(number.span().start()))
                .filter(number -> !number.equals(vertexCount)
                        && !lineCounts.contains(number)
                        && number.value() <= vertexCount.value())
                .forEach(number -> change.set(number, rename.applyAsLong(number.value())));
        return change;
    }

    private boolean isInTable(int position) {
        return position >= document.lines().get(table.first()).span().start()
                && position < document.lines().get(table.end() - 1).span().end();
    }
}
