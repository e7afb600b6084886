package dev.krait.judge.tools.stress.infer;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A layout, with the values that it finds in all the inputs. */
record Reading(Layout layout, List<Column> columns) {
    /** Empty unless every input fits, and every field has some value. */
    static Optional<Reading> of(Layout layout, List<List<List<String>>> inputs) {
        List<Column> columns = new ArrayList<>();
        addColumns(layout, List.of(), List.of(), columns);
        Cursor.Listener collect =
                (field, token, row) -> columns.get(field).cells.add(new Column.Cell(token, row));
        boolean fits = inputs.stream().allMatch(lines -> new Cursor(lines, collect).readsWhole(layout))
                && columns.stream().noneMatch(column -> column.cells.isEmpty());
        return fits ? Optional.of(new Reading(layout, columns)) : Optional.empty();
    }

    private static void addColumns(
            Layout layout, List<Layout.Repeat> repeats, List<Column> outer, List<Column> columns) {
        List<Column> earlier = new ArrayList<>(outer);
        for (Layout.Part part : layout.parts()) {
            if (part instanceof Layout.Repeat repeat) {
                addColumns(
                        repeat.body(),
                        Stream.concat(repeats.stream(), Stream.of(repeat)).toList(),
                        earlier,
                        columns);
                continue;
            }
            for (int i = 0; i < part.width(); i++) {
                Column column = new Column(columns.size(), part, repeats, List.copyOf(earlier));
                columns.add(column);
                if (part instanceof Layout.Line && column.array().isEmpty()) {
                    earlier.add(column);
                }
            }
        }
    }

    /** The columns whose number, or whose strings' length, this one gives. */
    List<Column> countedBy(Column counter) {
        return columns.stream()
                .filter(column -> Stream.concat(
                                        column.array().stream(),
                                        column.repeats.stream().map(Layout.Repeat::count))
                                .anyMatch(count -> count.fields().contains(counter.field))
                        || (column.kind() == Column.Kind.STRING
                                && column.lengthColumn().equals(Optional.of(counter))))
                .toList();
    }

    /** Whether it is alone on the first line, and counts cases that have counts or several lines of their own. */
    boolean countsCases(Column column) {
        return column.field == 0
                && layout.parts().size() == 2
                && column.line.width() == 1
                && layout.parts().get(1) instanceof Layout.Repeat cases
                && cases.count().equals(Count.of(0, 0))
                && cases.body().parts().size() > 1;
    }

    /** The layout's own cost, plus what speaks against it in the values. The lowest is the best guess. */
    double cost() {
        double cost = layout.cost();
        Set<Count> used = new HashSet<>();
        for (Column column : columns) {
            cost += column.mixesNumbersAndWords() ? 2.5 : 0;
            cost -= column.kind() == Column.Kind.STRING && column.lengthColumn().isPresent() ? 0.3 : 0;
            if (column.count().isPresent() && (column.array().isPresent() || startsRow(column))) {
                Count count = column.count().get();
                // Of equal numbers, each counts one thing, in the order in which they come.
                cost += used.add(count) ? 0 : 0.15;
                cost += 0.001 * count.fields().stream().mapToInt(field -> field).sum() * (1 + 1.0 / used.size());
                cost += doubt(column, count);
            }
        }
        return cost;
    }

    private static boolean startsRow(Column column) {
        return column.repeats
                        .get(column.repeats.size() - 1)
                        .body()
                        .parts()
                        .get(0)
                        .equals(column.line)
                && column.earlier.stream().noneMatch(other -> other.line.equals(column.line));
    }

    /** What speaks against a count. Rows that always have two or three numbers are more often points or edges than a matrix. */
    private double doubt(Column column, Count count) {
        IntSummaryStatistics sizes =
                column.lists().stream().mapToInt(List::size).summaryStatistics();
        boolean plain = count.cost() == 0;
        if (column.array().isEmpty()) {
            return doubtOfRows(column, count, sizes.getMax());
        }
        if (!plain && column.line.width() > 1 && column.repeats.isEmpty()) {
            return 1;
        }
        if (sizes.getMin() != sizes.getMax()) {
            return 0;
        }
        boolean sameInEachRow = count.fields().stream()
                .allMatch(field -> columns.get(field).repeats.size() < column.repeats.size());
        if (!sameInEachRow) {
            // A count that is the same in several rows may be just another value.
            return column.repeats.isEmpty() ? 0 : 0.5;
        }
        return sizes.getMax() == 2 ? 0.6 : sizes.getMax() == 3 && startsWithEdges(column) ? 1.6 : 0;
    }

    /** Any two lines that look alike are a repeat of some count, but a tree is no such accident. */
    private double doubtOfRows(Column first, Count count, int mostRows) {
        if (mostRows <= 2) {
            return count.cost() > 0 ? 1 : 0;
        }
        Optional<Edges> edges =
                first.line.width() > 1 ? Edges.at(first, columns.get(first.field + 1)) : Optional.empty();
        return edges.map(found -> found.isTree() ? -1.5 : found.areAsManyAsVertices() ? 0.2 : 0)
                .orElse(0.0);
    }

    private static boolean startsWithEdges(Column column) {
        return column.kind() == Column.Kind.INTEGER
                && column.earlierIntegers().stream()
                        .anyMatch(vertices -> column.lists().stream()
                                .allMatch(row ->
                                        row.get(0).value() != row.get(1).value()
                                                && row.stream()
                                                        .limit(2)
                                                        .allMatch(end -> end.value() >= 0
                                                                && end.value() <= end.valueOf(vertices))));
    }
}
