package dev.krait.judge.tools.stress.infer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the layouts that fit some inputs, cheapest first. A draft grows by one part at a time, and each part must fit
 * all the inputs. A draft may also be of just the first of several cases, and is then tried on the others.
 */
final class LayoutSearch {
    /** Bounds the time, at about a second. It counts tokens read and parts tried, so the result is always the same. */
    private static final long MOST_WORK = 4_000_000;

    /** Layouts that cost this much more than the cheapest are still ranked, by the values that they read. */
    private static final double MARGIN = 3;

    /** Of the drafts that have read the same lines, only the cheapest few grow further. */
    private static final int MOST_AT_A_PLACE = 8;

    private static final double MOST_COST = 30;
    private static final int MOST_FOUND = 40;
    private static final int MOST_SINGLES = 8;
    private static final int MOST_BEFORE_ARRAY = 3;
    private static final int MOST_COUNTERS = 8;
    private static final int MOST_LINES_IN_ROW = 3;

    private final List<List<List<String>>> inputs;
    private final PriorityQueue<Draft> drafts = new PriorityQueue<>(Comparator.comparingDouble(Draft::cost));
    private long work;

    /** @param ofCase whether its first line is a count of cases, and the rest one case */
    private record Draft(Layout layout, boolean ofCase, List<Cursor> cursors, double cost) {
        Layout whole() {
            List<Layout.Part> parts = layout.parts();
            return ofCase
                    ? Layout.of(
                            parts.get(0), new Layout.Repeat(Count.of(0, 0), new Layout(parts.subList(1, parts.size()))))
                    : layout;
        }

        List<Object> place() {
            return List.of(ofCase, cursors.stream().map(Cursor::linesLeft).toList());
        }

        List<Integer> counters() {
            return layout.singles().stream()
                    .skip(ofCase ? 1 : 0)
                    .limit(MOST_COUNTERS)
                    .toList();
        }
    }

    LayoutSearch(List<List<List<String>>> inputs) {
        this.inputs = inputs;
    }

    Set<Layout> run() {
        drafts.add(new Draft(Layout.EMPTY, false, start(), 0));
        grow(new Draft(Layout.EMPTY, true, start(), 0.7), new Layout.Line(0, 1, Optional.empty()));
        Set<Layout> found = new LinkedHashSet<>();
        Map<List<Object>, Integer> grown = new HashMap<>();
        double limit = MOST_COST;
        while (!drafts.isEmpty() && drafts.element().cost() <= limit && work < MOST_WORK && found.size() < MOST_FOUND) {
            Draft draft = drafts.remove();
            if (isComplete(draft)) {
                found.add(draft.whole());
                limit = Math.min(limit, draft.cost() + MARGIN);
            } else if (grown.merge(draft.place(), 1, Integer::sum) <= MOST_AT_A_PLACE) {
                nextParts(draft).forEach(part -> grow(draft, part));
            }
        }
        return found;
    }

    private List<Cursor> start() {
        return inputs.stream()
                .map(lines -> new Cursor(lines, (field, token, row) -> work++))
                .toList();
    }

    private boolean isComplete(Draft draft) {
        return draft.ofCase()
                ? draft.layout().parts().size() > 1
                        && start().stream().allMatch(cursor -> cursor.readsWhole(draft.whole()))
                : draft.cursors().stream().allMatch(cursor -> cursor.linesLeft() == 0);
    }

    private void grow(Draft draft, Layout.Part part) {
        List<Cursor> moved = new ArrayList<>();
        for (Cursor cursor : draft.cursors()) {
            Optional<Cursor> next = after(cursor, part);
            if (next.isEmpty()) {
                return;
            }
            moved.add(next.get());
        }
        // The first case may have none of what the others have, but that is a poor reason to add a part.
        boolean idle = linesLeft(moved) == linesLeft(draft.cursors());
        if (!idle || draft.ofCase()) {
            double cost = draft.cost() + part.cost() + (idle ? 1 : 0);
            drafts.add(new Draft(draft.layout().then(part), draft.ofCase(), moved, cost));
        }
    }

    private Optional<Cursor> after(Cursor cursor, Layout.Part part) {
        work += 2;
        return cursor.after(part);
    }

    private static int linesLeft(List<Cursor> cursors) {
        return cursors.stream().mapToInt(Cursor::linesLeft).sum();
    }

    private Set<Layout.Part> nextParts(Draft draft) {
        int field = draft.layout().width();
        Cursor longest = Collections.max(draft.cursors(), Comparator.comparingInt(Cursor::linesLeft));
        Set<Layout.Part> parts = new LinkedHashSet<>(lines(longest, field, draft.counters()));
        List<Count> counts = new ArrayList<>(Count.over(draft.counters()));
        if (!draft.ofCase()) {
            counts.add(Count.constant(longest.linesLeft()));
            counts.add(Count.constant((int) IntStream.range(0, longest.linesLeft())
                    .takeWhile(ahead -> longest.width(ahead) == longest.width(0))
                    .count()));
        }
        Map<Cursor, List<Layout>> bodies = new HashMap<>();
        for (Count count : counts) {
            if (draft.cursors().stream()
                    .allMatch(cursor -> count.in(cursor.row()) >= 0 && count.in(cursor.row()) <= cursor.linesLeft())) {
                Cursor lead =
                        Collections.max(draft.cursors(), Comparator.comparingLong(cursor -> count.in(cursor.row())));
                List<Layout> fitting = count.in(lead.row()) == 0
                        ? unseenRows(field)
                        : bodies.computeIfAbsent(lead, key -> rows(lead, Layout.EMPTY, field, draft.counters()));
                fitting.forEach(body -> parts.add(new Layout.Repeat(count, body)));
            }
        }
        return parts;
    }

    private static List<Layout> unseenRows(int field) {
        return IntStream.rangeClosed(1, MOST_BEFORE_ARRAY)
                .mapToObj(singles -> Layout.of(new Layout.Line(field, singles, Optional.empty())))
                .toList();
    }

    /** The ways in which the next few lines could be the first row of a repeat. */
    private List<Layout> rows(Cursor cursor, Layout begun, int field, List<Integer> outer) {
        List<Integer> counters =
                Stream.concat(outer.stream(), begun.singles().stream()).toList();
        List<Layout> rows = new ArrayList<>();
        for (Layout.Part line : lines(cursor, field + begun.width(), counters)) {
            Cursor next = after(cursor, line).orElseThrow();
            if (next.linesLeft() < cursor.linesLeft()) {
                Layout row = begun.then(line);
                rows.add(row);
                if (row.parts().size() < MOST_LINES_IN_ROW && row.cost() <= MOST_BEFORE_ARRAY) {
                    rows.addAll(rows(next, row, field, outer));
                }
            }
        }
        return rows;
    }

    /** The ways in which the next line could be read. */
    private List<Layout.Part> lines(Cursor cursor, int field, List<Integer> counters) {
        int width = cursor.width(0);
        List<Layout.Part> lines = new ArrayList<>(List.of(new Layout.Text(field)));
        if (width > 0 && width <= MOST_SINGLES) {
            lines.add(new Layout.Line(field, width, Optional.empty()));
        }
        if (width > MOST_BEFORE_ARRAY) {
            lines.add(new Layout.Line(field, 0, Optional.of(Count.constant(width))));
        }
        for (int singles = 0; singles <= Math.min(width, MOST_BEFORE_ARRAY); singles++) {
            // An array that shares its line is counted on that line, unless it just has a label in front.
            Stream<Integer> own = IntStream.range(field, field + singles).boxed();
            for (Count count : Count.over(Stream.concat(singles <= 1 ? counters.stream() : Stream.empty(), own)
                    .toList())) {
                lines.add(new Layout.Line(field, singles, Optional.of(count)));
            }
        }
        return lines.stream().filter(line -> after(cursor, line).isPresent()).toList();
    }
}
