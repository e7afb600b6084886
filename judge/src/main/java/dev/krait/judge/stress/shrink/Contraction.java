package dev.krait.judge.stress.shrink;

import dev.krait.judge.stress.shrink.Document.Block;
import dev.krait.judge.stress.shrink.Document.Line;
import dev.krait.judge.stress.shrink.Document.Numeral;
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
 * Shrinks tables whose first two columns name things by number, as the edges of a graph name vertices. One thing is
 * merged into another, the higher numbers move down, and the lines that have become loops or repeats go.
 */
final class Contraction {
    private static final int ENDS = 2;

    private final Document document;
    private final Structure structure;
    private final Block table;
    private final List<Numeral> lineCounts;
    private final Numeral thingCount;

    private Contraction(Trials trials, Block table, List<Numeral> lineCounts, Numeral thingCount) {
        this.document = trials.document();
        this.structure = trials.structure();
        this.table = table;
        this.lineCounts = lineCounts;
        this.thingCount = thingCount;
    }

    /** Tries at most so many lines of each table. Returns whether the text has changed. */
    static boolean run(Trials trials, int most) {
        boolean changed = false;
        int guess = 0;
        int line = 0;
        int failures = 0;
        List<Contraction> guesses = guesses(trials);
        while (guess < guesses.size()) {
            Contraction contraction = guesses.get(guess);
            if (failures >= Math.min(most, contraction.table.size())) {
                guess++;
                failures = 0;
            } else if (contraction.merges(line % contraction.table.size()).anyMatch(trials::attempt)) {
                changed = true;
                failures = 0;
                guesses = guesses(trials);
            } else {
                failures++;
                line++;
            }
        }
        return changed;
    }

    private static List<Contraction> guesses(Trials trials) {
        List<Contraction> guesses = new ArrayList<>();
        Document document = trials.document();
        trials.structure().tables().forEach((table, counts) -> {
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
            for (Numeral things :
                    document.lines().get(0).numbers().stream().limit(3).toList()) {
                List<Numeral> others = counts.stream()
                        .filter(count -> !count.equals(things))
                        .limit(1)
                        .toList();
                boolean counted = !counts.isEmpty() || things.value() == table.size() + 1;
                if (counted && named[0] >= 0 && named[named.length - 1] <= things.value()) {
                    guesses.add(new Contraction(trials, table, others, things));
                }
            }
        });
        return guesses;
    }

    /** Merges the two things that a line names, either way round; and drops a thing that no line names. */
    private Stream<Change> merges(int index) {
        List<Numeral> ends = document.lines().get(table.first() + index).numbers();
        long first = ends.get(0).value();
        long second = ends.get(1).value();
        Set<Long> named = document.lines(table).stream()
                .flatMap(line -> line.numbers().stream().limit(ENDS))
                .map(Numeral::value)
                .collect(Collectors.toSet());
        Stream<long[]> unused = LongStream.range(1, thingCount.value())
                .filter(thing -> !named.contains(thing))
                .skip(index)
                .limit(1)
                .mapToObj(thing -> new long[] {thing, thing + 1});
        return Stream.concat(unused, Stream.of(new long[] {first, second}, new long[] {second, first}))
                .flatMap(pair -> Stream.of(false, true).map(outsideToo -> merge(pair[0], pair[1], outsideToo)));
    }

    /** @param outsideToo other small numbers, such as a start and a goal, name things as well */
    private Change merge(long gone, long kept, boolean outsideToo) {
        LongUnaryOperator rename = thing -> {
            long merged = thing == gone ? kept : thing;
            return merged > gone ? merged - 1 : merged;
        };
        Change change = new Change(document).shift(thingCount, -1);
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
        // A list with an item for each thing, such as the vertices' weights, loses that item.
        int item = (int)
                (document.lines(table).stream()
                                .flatMap(line -> line.numbers().stream().limit(ENDS))
                                .anyMatch(end -> end.value() == 0)
                        ? gone
                        : gone - 1);
        Set<Integer> listed = new HashSet<>();
        for (Sequence list : structure.countedBy(thingCount)) {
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
                .filter(number -> !number.equals(thingCount)
                        && !lineCounts.contains(number)
                        && number.value() <= thingCount.value())
                .forEach(number -> change.set(number, rename.applyAsLong(number.value())));
        return change;
    }

    private boolean isInTable(int position) {
        return position >= document.lines().get(table.first()).span().start()
                && position < document.lines().get(table.end() - 1).span().end();
    }
}
