package dev.krait.judge.core.gradebook;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells the three systems' exports by their headers. Where those are translated, it goes by the columns' order. */
final class ExportReader {
    private static final int MOST_TITLE_ROWS = 10;
    private static final Pattern NUMBER = Pattern.compile("\\d[\\d.,\\p{Z}']*");
    private static final Pattern DECIMAL = Pattern.compile("\\d+([.,])\\d{1,5}");
    private static final Pattern PARTICIPANT = Pattern.compile("(?s)(\\p{L}\\D*)(\\d+)");
    private static final Pattern CANVAS_COLUMN = Pattern.compile("(?s)(.*) \\((\\d+)\\)");
    /** Such as "Homework 1 [Total Pts: 100 Score] |1234"; a total has "up to 100". */
    private static final Pattern BLACKBOARD_COLUMN = Pattern.compile(
            "(?s)(?<title>.*)\\[[^\\[\\]:]*:(?<limit>[^\\d\\]]*)(?<points>\\d[\\d.,]*)(?<kind>[^\\]]*)]\\s*(?:\\|(?<id>\\d+))?");

    private final Sheet sheet;
    private final int top;
    private final List<String> headers;

    private ExportReader(Sheet sheet, int top) {
        this.sheet = sheet;
        this.top = top;
        this.headers = sheet.row(top);
    }

    static Optional<Export> read(Sheet sheet) {
        return IntStream.range(0, Math.min(sheet.height(), MOST_TITLE_ROWS))
                .mapToObj(top -> new ExportReader(sheet, top))
                .filter(reader -> reader.headers.stream()
                                .filter(header -> !header.isEmpty())
                                .count()
                        > 2)
                .flatMap(reader -> reader.blackboard().or(reader::canvas).or(reader::moodle).stream())
                .findFirst();
    }

    private Optional<Export> blackboard() {
        List<Export.Column> columns = new ArrayList<>();
        for (int i = 0; i < headers.size(); i++) {
            Matcher header = BLACKBOARD_COLUMN.matcher(headers.get(i));
            if (header.matches()) {
                boolean inPoints = !header.group("kind").matches("\\s*(?:Letter|Text|Percentage|Complete).*");
                columns.add(new Export.Column(
                        i,
                        List.of(
                                headers.get(i),
                                header.group("title").strip(),
                                Objects.requireNonNullElse(header.group("id"), "")),
                        inPoints
                                ? number(header.group("points").replaceAll(",(?=\\d{3})", ""))
                                : OptionalDouble.empty(),
                        !header.group("limit").isBlank()));
            }
        }
        int id = column("Username").orElse(2);
        if (columns.isEmpty() || (column("Username").isEmpty() && columns.get(0).index() <= id)) {
            return Optional.empty();
        }
        return Optional.of(
                export(Export.Kind.BLACKBOARD, students(id, cell -> cell, "First Name|Last Name", 1, 0), columns));
    }

    /** Between the header and the students come rows with no id: how grades are posted, and the points possible. */
    private Optional<Export> canvas() {
        OptionalInt found = column("ID");
        if (found.isEmpty() || column("Student|LastName|SIS Login ID").isEmpty()) {
            return Optional.empty();
        }
        int id = found.getAsInt();
        List<Export.Column> columns = new ArrayList<>();
        for (int i = 0; i < headers.size(); i++) {
            Matcher header = CANVAS_COLUMN.matcher(headers.get(i));
            int index = i;
            String points = IntStream.range(top + 1, sheet.height())
                    .takeWhile(row -> sheet.get(row, id).isEmpty())
                    .filter(row -> !cells(row, "Student|LastName", 0).isEmpty())
                    .mapToObj(row -> sheet.get(row, index))
                    .findFirst()
                    .orElse("");
            if (header.matches() || number(points).isPresent()) {
                List<String> names = header.matches()
                        ? List.of(headers.get(i), header.group(1), header.group(2))
                        : List.of(headers.get(i));
                columns.add(new Export.Column(i, names, number(points), points.startsWith("(")));
            }
        }
        List<Export.Student> students =
                students(id, cell -> cell.replaceFirst("\\.0+$", ""), "Student|FirstName|LastName", 0);
        return Optional.of(export(Export.Kind.CANVAS, students, columns));
    }

    /** The grading worksheet: "Participant 123" comes first, and the grade lies just before the maximum or the scale. */
    private Optional<Export> moodle() {
        int id = column("Identifier").orElse(0);
        List<Integer> rows = rowsWith(id)
                .filter(row -> PARTICIPANT.matcher(sheet.get(row, id)).matches())
                .boxed()
                .toList();
        boolean english = column("Identifier").isPresent();
        if (!english
                && (rows.isEmpty()
                        || rowsWith(id).count() > rows.size()
                        || PARTICIPANT.matcher(headers.get(id)).matches())) {
            return Optional.empty();
        }
        OptionalInt maximum = IntStream.concat(
                        column("Maximum grade|Scale|Bestwertung|Note maximale|Calificaci.n m.xima").stream(),
                        IntStream.range(2, headers.size())
                                .map(i -> headers.size() + 1 - i)
                                .filter(i -> isMaximum(i, rows)))
                .findFirst();
        if (maximum.isEmpty() || maximum.getAsInt() == 0) {
            return Optional.empty();
        }
        int grade = column("Grade").orElse(maximum.getAsInt() - 1);
        OptionalInt team = column("Group|Gruppe|Groupe|Grupo|Gruppo|Groep|Grup|Grupp|Grupa|Skupina|Ryhm.|Группа");
        // The team lies between the name and the grade, among columns that depend on the site's settings.
        List<Integer> teamColumns = (team.isPresent() || english ? team.stream() : IntStream.range(id + 2, grade))
                .boxed()
                .toList();
        // Under anonymous marking the status follows the id, and there is no name.
        boolean named = column("Full name").isPresent() || column("Status").orElse(-1) != id + 1;
        List<Export.Student> students = rows.stream()
                .map(row -> new Export.Student(
                        row,
                        named ? cells(row, "Full name|First name|Last name", id + 1) : "",
                        sheet.get(row, id).replaceFirst("\\D+", ""),
                        aliases(row, "Participant", sheet.get(row, id).replaceFirst("\\d+$", "")),
                        teamColumns.stream()
                                .map(column -> sheet.get(row, column))
                                .toList()))
                .toList();
        OptionalDouble points =
                rows.isEmpty() ? OptionalDouble.empty() : number(sheet.get(rows.get(0), maximum.getAsInt()));
        return Optional.of(export(
                team.isPresent() ? Export.Kind.MOODLE_TEAMS : Export.Kind.MOODLE,
                students,
                List.of(new Export.Column(grade, List.of(headers.get(grade)), points, false))));
    }

    /** One number throughout, after a column of grades and before one that says whether they can be changed. */
    private boolean isMaximum(int column, List<Integer> rows) {
        List<String> values =
                rows.stream().map(row -> sheet.get(row, column)).distinct().toList();
        return values.size() == 1
                && column + 3 <= headers.size()
                && number(values.get(0)).isPresent()
                && rows.stream()
                        .allMatch(row -> sheet.get(row, column - 1).matches("-?[\\d.,]*")
                                && sheet.get(row, column + 1).matches("\\D+"));
    }

    private List<Export.Student> students(int idColumn, UnaryOperator<String> id, String nameHeaders, int... usual) {
        return rowsWith(idColumn)
                .mapToObj(row -> new Export.Student(
                        row,
                        cells(row, nameHeaders, usual),
                        id.apply(sheet.get(row, idColumn)),
                        aliases(row),
                        List.of()))
                .toList();
    }

    private Export export(Export.Kind kind, List<Export.Student> students, List<Export.Column> columns) {
        // Moodle's maximum follows its grade.
        Optional<String> mark = columns.stream()
                .flatMap(column -> IntStream.range(top + 1, sheet.height())
                        .boxed()
                        .flatMap(row -> Stream.of(sheet.get(row, column.index()), sheet.get(row, column.index() + 1))))
                .map(DECIMAL::matcher)
                .filter(Matcher::matches)
                .map(number -> number.group(1))
                .findFirst();
        return new Export(kind, students, columns, mark.map(","::equals).orElse(sheet.separator() == ';'));
    }

    private IntStream columns(String pattern) {
        Pattern wanted = Pattern.compile(pattern, Pattern.CASE_INSENSITIVE);
        return IntStream.range(0, headers.size())
                .filter(i -> wanted.matcher(headers.get(i)).matches());
    }

    private OptionalInt column(String pattern) {
        return columns(pattern).findFirst();
    }

    private IntStream rowsWith(int column) {
        return IntStream.range(top + 1, sheet.height())
                .filter(row -> !sheet.get(row, column).isEmpty());
    }

    /** The cells under some headers, or else in the usual columns, as one text. */
    private String cells(int row, String pattern, int... usual) {
        return (column(pattern).isPresent() ? columns(pattern) : IntStream.of(usual))
                .mapToObj(column -> sheet.get(row, column))
                .collect(Collectors.joining(" "))
                .strip();
    }

    private List<String> aliases(int row, String... anonymousNames) {
        return Stream.concat(
                        columns("Username|ID number|Student ID|SIS (?:User|Login) ID|E-?mail.*")
                                .mapToObj(column -> sheet.get(row, column)),
                        Stream.of(anonymousNames))
                .flatMap(alias -> Stream.of(alias, alias.replaceFirst("@.*", "")))
                .toList();
    }

    /** A number above zero. Of its points and commas, the last is the decimal mark. */
    private static OptionalDouble number(String text) {
        if (!NUMBER.matcher(text).matches()) {
            return OptionalDouble.empty();
        }
        double value = Double.parseDouble(
                text.replaceAll("[\\p{Z}']|[.,](?=.*[.,])", "").replace(',', '.'));
        return value > 0 && Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
    }
}
