package dev.krait.judge.tools.stress.infer;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One field of a layout, with all that the inputs hold in it. */
final class Column {
    private static final Pattern INTEGER = Pattern.compile("0|-?[1-9]\\d{0,17}|-?[1-8]\\d{18}");
    private static final Pattern DECIMAL = Pattern.compile("(?!-0(\\.0*)?$)-?(0|[1-9]\\d{0,8})(\\.\\d{1,9})?");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+(\\.\\d*)?");

    enum Kind {
        INTEGER,
        DECIMAL,
        STRING
    }

    record Cell(String token, Row row) {
        long value() {
            return Long.parseLong(token);
        }

        long valueOf(Column single) {
            return Long.parseLong(row.token(single.field));
        }

        int length() {
            return token.codePointCount(0, token.length());
        }
    }

    final int field;
    final Layout.Part line;
    /** The repeats around it, the outermost first. */
    final List<Layout.Repeat> repeats;
    /** The earlier single tokens of its own row and those around. */
    final List<Column> earlier;

    final List<Cell> cells = new ArrayList<>();
    private @Nullable Kind kind;

    Column(int field, Layout.Part line, List<Layout.Repeat> repeats, List<Column> earlier) {
        this.field = field;
        this.line = line;
        this.repeats = repeats;
        this.earlier = earlier;
    }

    static boolean isNumber(String token) {
        return NUMBER.matcher(token).matches();
    }

    /** Its length, if it is an array. */
    Optional<Count> array() {
        return line instanceof Layout.Line tokens && field == tokens.first() + tokens.singles()
                ? tokens.array()
                : Optional.empty();
    }

    /** What counts its values: the array's length, or else the innermost repeat. */
    Optional<Count> count() {
        return array().or(() -> repeats.stream().map(Layout.Repeat::count).reduce((outer, inner) -> inner));
    }

    int depth() {
        return repeats.size() + (array().isPresent() ? 1 : 0);
    }

    /** The values of each array, or of each repeat. */
    Collection<List<Cell>> lists() {
        Function<Cell, Row> holder =
                array().isPresent() ? Cell::row : cell -> cell.row().outer();
        return cells.stream()
                .collect(Collectors.groupingBy(holder, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    Kind kind() {
        if (kind == null) {
            kind = all(INTEGER)
                    ? (hasDigitStrings() ? Kind.STRING : Kind.INTEGER)
                    : all(DECIMAL) ? Kind.DECIMAL : Kind.STRING;
        }
        return kind;
    }

    private boolean all(Pattern form) {
        return cells.stream().allMatch(cell -> form.matcher(cell.token()).matches());
    }

    /** As 101 after a 3. One short number may have that length by chance. */
    private boolean hasDigitStrings() {
        int longest = lengths().getMax();
        boolean binary = cells.stream().allMatch(cell -> cell.token().matches("[01]+"));
        return array().isEmpty()
                && line.width() == 1
                && (longest > 3
                        || (longest > 1 && binary && cells.size() > 1)
                        || (longest > 2 && (binary || cells.size() > 2)))
                && lengthColumn().isPresent();
    }

    /** The field that gives the length of each token. Of a grid's two sizes, it is the one that does not count the rows. */
    Optional<Column> lengthColumn() {
        boolean mayBeKeyword =
                line.width() > 1 && lengths().getMin() == lengths().getMax();
        return earlier.stream()
                .filter(other -> !mayBeKeyword || other.line.equals(line))
                .filter(other -> cells.stream().allMatch(cell -> cell.row().count(other.field) == cell.length()))
                .max(Comparator.comparing((Column other) -> other.repeats.size())
                        .thenComparing(other -> !count().equals(Optional.of(Count.of(other.field, 0)))));
    }

    IntSummaryStatistics lengths() {
        return cells.stream().mapToInt(Cell::length).summaryStatistics();
    }

    LongSummaryStatistics values() {
        return cells.stream().mapToLong(Cell::value).summaryStatistics();
    }

    boolean mixesNumbersAndWords() {
        return cells.stream().map(cell -> isNumber(cell.token())).distinct().count() > 1;
    }

    List<Column> earlierIntegers() {
        return earlier.stream().filter(other -> other.kind() == Kind.INTEGER).toList();
    }

    /** The smallest gap between a value and the other field's. It is negative if some value is the greater. */
    double roomUnder(Column other) {
        return cells.stream()
                .mapToDouble(cell -> (double) cell.valueOf(other) - cell.value())
                .min()
                .orElse(-1);
    }
}
