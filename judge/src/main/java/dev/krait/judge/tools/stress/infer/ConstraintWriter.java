package dev.krait.judge.tools.stress.infer;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Names the columns of a reading, and writes constraints that all their values meet. */
final class ConstraintWriter {
    private static final long MODEST_SIZE = 8;
    private static final long MODEST_CASES = 3;
    private static final long MODEST_VALUE = 10;

    /** A generator whose sizes start at most here was probably written to start at the least that is legal. */
    private static final long DELIBERATE_SIZE = 3;

    /** With fewer values than this, an order between two columns may well be chance. */
    private static final int FEWEST_FOR_AN_ORDER = 5;

    private final Reading reading;
    private final Guess.Ranges ranges;
    private final Map<Column, Edges> edges = new HashMap<>();
    private final Map<Column, String> names = new HashMap<>();
    private final List<String> lines = new ArrayList<>();
    /** What more than a range or an alphabet was seen. */
    private final List<String> properties = new ArrayList<>();

    ConstraintWriter(Reading reading, Guess.Ranges ranges) {
        this.reading = reading;
        this.ranges = ranges;
        List<Column> columns = reading.columns();
        for (int i = 1; i < columns.size(); i++) {
            if (!edges.containsKey(columns.get(i - 1)) && !isSize(columns.get(i - 1)) && !isSize(columns.get(i))) {
                Edges.at(columns.get(i - 1), columns.get(i))
                        .filter(found -> !mayCountCases(found))
                        .ifPresent(found -> List.of(found.from(), found.to()).forEach(end -> edges.put(end, found)));
            }
        }
        columns.forEach(column -> names.put(column, freeName(usualNames(column))));
        for (Column column : columns) {
            switch (column.kind()) {
                case INTEGER -> integer(column);
                case DECIMAL -> decimal(column);
                case STRING -> lines.addAll(Strings.constraints(column, element(column), this::name, ranges.floor()));
            }
            if (ranges == Guess.Ranges.CAUTIOUS && !edges.containsKey(column)) {
                hints(column);
            }
        }
    }

    /** What holds in all the samples and is often promised, though it may well be chance. */
    private void hints(Column column) {
        if (column.kind() == Column.Kind.INTEGER && !isSize(column) && column.cells.size() > 1) {
            column.earlierIntegers().stream()
                    .filter(other -> other.depth() < column.depth() && !reading.countsCases(other) && !isSize(other))
                    .filter(other -> column.roomUnder(other) >= 0
                            && column.values().getMax() > other.values().getMin())
                    .map(other -> under(column, other))
                    .filter(bound -> lines.stream().noneMatch(line -> line.endsWith(bound)))
                    .forEach(properties::add);
        }
        if (!isListed(column)
                || column.array().isPresent()
                || column.cells.size() < FEWEST_FOR_AN_ORDER
                || isSize(column)) {
            return;
        }
        // Points, and the words of a list, are often all different.
        List<Column> row = reading.columns().stream()
                .filter(other -> other.line.equals(column.line))
                .toList();
        boolean isKey = row.size() == 1
                ? column.kind() == Column.Kind.STRING && column.lengthColumn().isEmpty()
                : row.size() <= 3;
        if (isKey
                && column.equals(row.get(row.size() - 1))
                && column.lists().stream()
                        .allMatch(list -> list.size()
                                == list.stream()
                                        .map(cell -> List.of(
                                                cell.token(),
                                                row.stream()
                                                        .map(other -> cell.row().token(other.field))
                                                        .toList()))
                                        .distinct()
                                        .count())) {
            properties.add("distinct(" + row.stream().map(this::name).collect(Collectors.joining(", ")) + ")");
        }
    }

    /** Whether it has many values in one case. */
    private boolean isListed(Column column) {
        return column.depth() > (reading.countsCases(reading.columns().get(0)) ? 1 : 0);
    }

    /** N rows of pairs, with nothing else, are more often points or cases than edges. */
    private boolean mayCountCases(Edges found) {
        return found.vertices().line.width() == 1 && found.areAsManyAsVertices();
    }

    List<String> layout() {
        return reading.layout().text(field -> name(reading.columns().get(field)));
    }

    List<String> constraints(boolean withProperties) {
        return withProperties
                ? Stream.concat(lines.stream(), properties.stream()).toList()
                : lines;
    }

    private String usualNames(Column column) {
        if (column.kind() == Column.Kind.STRING) {
            return "SWGDE";
        }
        if (edges.containsKey(column)) {
            return areRanges(edges.get(column)) ? "LRIJ" : "UVIJ";
        }
        return column.array().isPresent()
                ? "ABCDE"
                : reading.countsCases(column) ? "T" : isSize(column) ? "NMQKP" : "XYZWHGF";
    }

    private String freeName(String letters) {
        return Stream.concat(
                        letters.chars().mapToObj(Character::toString),
                        IntStream.iterate(2, number -> number + 1).mapToObj(number -> letters.substring(0, 1) + number))
                .filter(name -> !names.containsValue(name))
                .findFirst()
                .orElseThrow();
    }

    private String name(Column column) {
        return requireNonNull(names.get(column));
    }

    private String element(Column column) {
        return name(column) + (column.array().isPresent() ? "[i]" : "");
    }

    private boolean isSize(Column column) {
        return !reading.countedBy(column).isEmpty()
                || edges.values().stream().anyMatch(found -> found.vertices().equals(column));
    }

    /** They are in order, and N is the length of something. */
    private boolean areRanges(Edges found) {
        return found.all(rise -> rise >= 0)
                && !found.isTree()
                && (!found.isSimple()
                        || reading.countedBy(found.vertices()).stream()
                                .anyMatch(counted -> !counted.line.equals(found.from().line)));
    }

    private void integer(Column column) {
        LongSummaryStatistics seen = column.values();
        Edges ends = edges.get(column);
        if (ends != null) {
            lines.add(ends.first() + " <= " + name(column) + (ends.first() == 0 ? " < " : " <= ")
                    + name(ends.vertices()));
            if (column.equals(ends.to())) {
                graph(ends);
            }
            return;
        }
        boolean listed = isListed(column);
        if (isSize(column)) {
            size(column, seen);
        } else if (listed && new Orders(column).arePermutations()) {
            lines.add("1 <= " + element(column) + " <= "
                    + column.count()
                            .orElseThrow()
                            .text(field -> name(reading.columns().get(field))));
            properties.add("permutation(" + name(column) + ")");
            return;
        } else {
            value(column, seen, listed);
        }
        column.earlierIntegers().stream()
                .filter(other -> other.field == column.field - 1
                        && other.line.equals(column.line)
                        && column.array().isEmpty())
                .forEach(other -> order(other, column));
        if (listed) {
            list(column, seen.getMin());
        }
    }

    private void size(Column column, LongSummaryStatistics seen) {
        boolean cases = reading.countsCases(column);
        // One vertex has no edge, and is often not allowed.
        boolean needsTwo =
                edges.values().stream().anyMatch(found -> found.vertices().equals(column) && !areRanges(found))
                        || reading.countedBy(column).stream()
                                .anyMatch(counted -> counted.count().equals(Optional.of(Count.of(column.field, -1))));
        if (ranges == Guess.Ranges.SEEN) {
            boolean mayBeCases =
                    cases || (column.field == 0 && seen.getMin() == seen.getMax() && column.line.width() == 1);
            range(
                    column,
                    mayBeCases ? Math.min(1, seen.getMin()) : seen.getMin() <= DELIBERATE_SIZE ? seen.getMin() : 2,
                    seen.getMax());
        } else {
            range(
                    column,
                    Math.min(seen.getMin(), cases ? 1 : needsTwo ? 2 : ranges.floor()),
                    Math.max(seen.getMax(), cases ? MODEST_CASES : MODEST_SIZE));
        }
    }

    private void value(Column column, LongSummaryStatistics seen, boolean listed) {
        long least = seen.getMin();
        long most = seen.getMax();
        // Flags and kinds of query have few values, and a lone 1 at the start may be a count of cases.
        boolean closed = (least >= 0 && seen.getCount() >= 2 * (most - least + 1) && seen.getCount() > 2 && most <= 4)
                || (least == most && seen.getCount() > 2)
                || (column.field == 0
                        && most == 1
                        && column.line.width() == 1
                        && reading.columns().size() > 1);
        Optional<Column> top = closed ? Optional.empty() : ceiling(column, listed);
        if (ranges == Guess.Ranges.SEEN || closed) {
            range(column, least, most);
        } else if (least < 0) {
            long far = Math.max(-least, most);
            // A -1 that keeps coming, with nothing below it, stands for "none".
            boolean marker = least == -1
                    && column.cells.stream().filter(cell -> cell.value() < 0).count() > 2;
            range(column, marker ? least : -far, most < 0 ? most : far);
        } else if (top.isPresent() && column.roomUnder(top.get()) <= 1) {
            lines.add(Math.min(least, listed ? 1 : ranges.floor()) + " <= " + under(column, top.get()));
            return;
        } else {
            // Values that all lie far from 1, as years do, may have to.
            range(
                    column,
                    least > MODEST_VALUE && seen.getCount() > 2 && least > most / MODEST_VALUE
                            ? least
                            : Math.min(least, ranges.floor()),
                    ranges == Guess.Ranges.CAUTIOUS && seen.getCount() > 1 && least < most
                            ? most
                            : Math.max(most, MODEST_VALUE));
        }
        top.ifPresent(other -> lines.add(under(column, other)));
    }

    private String under(Column column, Column top) {
        return element(column)
                + (column.values().getMin() == 0 && column.roomUnder(top) > 0 ? " < " : " <= ")
                + name(top);
    }

    /** The size that no value exceeds, as K is at most N and an index is too. */
    private Optional<Column> ceiling(Column column, boolean listed) {
        return column.earlierIntegers().stream()
                .filter(other -> isSize(other)
                        || (listed && other.depth() < column.depth() && column.cells.size() >= FEWEST_FOR_AN_ORDER))
                .filter(other -> !reading.countsCases(other) && column.values().getMin() >= 0)
                .filter(other -> column.roomUnder(other) >= 0 && (!listed || column.roomUnder(other) <= 1))
                // Values that count up to the length of their own list are just an easy example.
                .filter(other -> !listed
                        || !column.count().equals(Optional.of(Count.of(other.field, 0)))
                        || column.cells.size() > 2 * FEWEST_FOR_AN_ORDER)
                .findFirst();
    }

    /** Where one column is always far below the other, they are just different things. */
    private void order(Column left, Column right) {
        boolean overlap = left.values().getMax() > right.values().getMin()
                && right.values().getMax() > left.values().getMin();
        if (ranges == Guess.Ranges.CAUTIOUS
                ? right.cells.size() < 2
                : right.cells.size() < FEWEST_FOR_AN_ORDER || !overlap) {
            return;
        }
        if (right.cells.stream().allMatch(cell -> cell.valueOf(left) <= cell.value())) {
            boolean strict = right.cells.stream().allMatch(cell -> cell.valueOf(left) < cell.value());
            properties.add(name(left) + (strict ? " < " : " <= ") + name(right));
        } else if (right.roomUnder(left) >= 0 && (isSize(right) || !isSize(left))) {
            properties.add(name(right) + " <= " + name(left));
        }
    }

    private void list(Column column, long least) {
        Orders orders = new Orders(column);
        if (orders.areSorted(ranges)) {
            properties.add("sorted(" + name(column) + ")");
        }
        if (orders.areDistinct(ranges)) {
            properties.add("distinct(" + name(column) + ")");
        }
        if (column.array().filter(count -> count.offset() < 0).isPresent()
                && (least == 0 || least == 1)
                && orders.areParents(least)) {
            properties.add(element(column) + " <= i" + (least == 0 ? "" : " + 1"));
        }
    }

    private void graph(Edges found) {
        String from = name(found.from());
        String to = name(found.to());
        String arguments = "(" + name(found.vertices()) + ", " + from + ", " + to + ")";
        boolean rising = found.all(rise -> rise > 0)
                && (ranges == Guess.Ranges.CAUTIOUS || found.to().cells.size() >= 4 * FEWEST_FOR_AN_ORDER);
        if (found.isTree()) {
            properties.add("tree" + arguments);
        } else if (areRanges(found)) {
            properties.add(from + (rising ? " < " : " <= ") + to);
        } else if (found.isSimple()) {
            properties.add("simple" + arguments);
            if (rising) {
                properties.add(from + " < " + to);
            }
            if (found.isConnected()) {
                properties.add("connected" + arguments);
            }
        } else if (found.all(rise -> rise != 0)) {
            properties.add(from + " != " + to);
        }
    }

    private void decimal(Column column) {
        List<BigDecimal> seen = column.cells.stream()
                .map(cell -> new BigDecimal(cell.token()))
                .sorted()
                .toList();
        int decimals = seen.stream().mapToInt(BigDecimal::scale).max().orElseThrow();
        lines.add("decimals(" + name(column) + ", " + decimals + ")");
        lines.add(seen.get(0).setScale(decimals, RoundingMode.UNNECESSARY).toPlainString() + " <= " + element(column)
                + " <= "
                + seen.get(seen.size() - 1)
                        .setScale(decimals, RoundingMode.UNNECESSARY)
                        .toPlainString());
    }

    private void range(Column column, long least, long most) {
        lines.add(
                least == most
                        ? element(column) + " == " + number(most)
                        : number(least) + " <= " + element(column) + " <= " + number(most));
    }

    /** A bound such as 105 would be refused, as a 10^5 that lost its exponent. */
    static String number(long value) {
        String digits = Long.toString(value);
        return digits.matches("-?(10[2-9]|101\\d|2[1-6]\\d)")
                ? digits + ".0"
                : digits.replaceFirst("^(-?)10{9}$", "$110^9");
    }
}
