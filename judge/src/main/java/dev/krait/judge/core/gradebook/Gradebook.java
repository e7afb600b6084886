package dev.krait.judge.core.gradebook;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.grade.Contestant;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A teacher's export from Moodle, Canvas or Blackboard, with one column to fill in. */
public final class Gradebook {
    public static final long MOST_BYTES = 16 * Quantities.MIB;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', ':');
    private static final String EXCUSED = "EX";

    private final Path file;
    private final Sheet sheet;
    private final Export export;
    private final Export.Column column;
    private final double points;
    private final Map<String, List<String>> diagnostics = new LinkedHashMap<>();

    /**
     * What one contestant has earned.
     *
     * @param score empty while the judge has not settled it
     * @param late to be remarked on, as nothing was taken off for it
     */
    public record Grade(Contestant contestant, OptionalDouble score, boolean late) {}

    /**
     * A gradebook with its column filled in.
     *
     * @param summary how many grades were written, and where
     * @param remarks each is a heading, with the people whom it concerns on the lines below
     */
    public record Filled(byte[] bytes, String summary, List<String> remarks) {}

    private Gradebook(Path file, Sheet sheet, Export export, Optional<String> wanted, String howToChoose) {
        this.file = file;
        this.sheet = sheet;
        this.export = export;
        if (export.students().isEmpty()) {
            throw new InputException(file, "lists no students");
        }
        this.column = choose(wanted, howToChoose);
        if (column.calculated()) {
            throw new InputException(
                    file, "the column " + quoted(column) + " is calculated from others, and takes no grades");
        }
        this.points = column.points()
                .orElseThrow(() -> new InputException(
                        file, "the column " + quoted(column) + " has no maximum in points to scale the scores to"));
    }

    /**
     * Refuses a file that could not be filled in. With no column named, there must be only one to choose.
     *
     * @param howToChoose for the message, as in "give --column"
     */
    public static Gradebook read(Path file, Optional<String> column, String howToChoose) {
        byte[] bytes = Folders.read(file, MOST_BYTES);
        if (Folders.beginning(file, 4).matches("PK\3\4|\u00d0\u00cf\21\u00e0")) {
            throw new InputException(file, "is a workbook; export the gradebook as CSV or tab-separated text");
        }
        for (char separator : SEPARATORS) {
            Sheet sheet = new Sheet(bytes, separator);
            Optional<Export> export = ExportReader.read(sheet);
            if (export.isPresent()) {
                return new Gradebook(file, sheet, export.get(), column, howToChoose);
            }
        }
        throw new InputException(
                file,
                "not a Moodle grading worksheet, a Canvas gradebook or a Blackboard one. From Moodle, take the"
                        + " assignment's \"Download grading worksheet\": the course's grade export has neither the"
                        + " download's ids nor the points");
    }

    private Export.Column choose(Optional<String> wanted, String howToChoose) {
        List<Export.Column> open =
                export.columns().stream().filter(found -> !found.calculated()).toList();
        List<Export.Column> found = wanted.map(this::named).orElse(open);
        if (found.size() == 1) {
            return found.get(0);
        }
        if (found.isEmpty() && open.isEmpty()) {
            throw new InputException(file, "has no column for an assignment; make it in the course, and export again");
        }
        String fault = wanted.map(name -> (found.isEmpty() ? "has no column of grades" : "has several columns")
                        + " named \"" + name + "\"")
                .orElse("has several columns of grades");
        throw new InputException(
                file,
                (found.isEmpty() ? open : found)
                        .stream()
                                .map(Gradebook::quoted)
                                .collect(Collectors.joining(", ", fault + "; " + howToChoose + " one of ", "")));
    }

    private List<Export.Column> named(String wanted) {
        return Stream.<BiPredicate<String, String>>of(String::equals, String::equalsIgnoreCase, Gradebook::hasSameWords)
                .map(alike -> export.columns().stream()
                        .filter(found -> found.names().stream().anyMatch(name -> alike.test(name, wanted.strip())))
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** "Lab 1.1" is not "Lab 11". */
    private static boolean hasSameWords(String name, String other) {
        return Folders.isNamedLike(
                name.replaceAll("(?<=\\d)\\D(?=\\d)", "x"), other.replaceAll("(?<=\\d)\\D(?=\\d)", "x"));
    }

    private static String quoted(Export.Column column) {
        return "\"" + Excerpts.line(column.header()) + "\"";
    }

    /** The score that earns all of the column's points. Refuses problems that have none. */
    public double fullMarks(DoubleStream maxScores) {
        double sum = maxScores.sum();
        if (sum <= 0 || Double.isInfinite(sum)) {
            throw new InputException(file, "cannot be filled in, as the problems have no maximum score to scale from");
        }
        return sum;
    }

    /** Whether any student fits a contestant who has no id. */
    public boolean lists(Contestant contestant) {
        return !new Roster(export, List.of()).find(contestant).students().isEmpty();
    }

    /** The remarks say whose cells were left as they were. */
    public Filled fill(List<Grade> grades, double fullMarks) {
        Map<Export.Student, List<Grade>> matches = match(grades);
        int filled = 0;
        for (Export.Student student : export.students()) {
            List<Grade> rows = matches.getOrDefault(student, List.of());
            String who = label(student);
            if (rows.isEmpty()) {
                remark("No submission matched, so left as they were", who);
            } else if (rows.size() > 1) {
                remark(
                        "Several contestants matched, so left as they were",
                        who + ": "
                                + rows.stream()
                                        .map(row -> row.contestant().label())
                                        .collect(Collectors.joining(", ")));
            } else if (rows.get(0).score().isEmpty()) {
                remark("The judge failed (JE) or has not finished, so left as they were", who);
            } else if (sheet.get(student.row(), column.index()).equals(EXCUSED)) {
                remark("Excused, so left as they were", who);
            } else {
                set(student, who, rows.get(0).score().orElseThrow() * points / fullMarks);
                filled++;
                if (rows.get(0).late()) {
                    remark("Late, with nothing taken off", who);
                }
            }
        }
        return new Filled(
                sheet.toBytes(),
                filled + " of " + Quantities.count(export.students().size(), "student") + " filled in under "
                        + quoted(column) + ", out of " + Quantities.number(points, 2),
                diagnostics.entrySet().stream()
                        .map(remark -> remark.getKey() + ":\n  " + String.join("\n  ", remark.getValue()))
                        .toList());
    }

    /** Remarks on every contestant whose match is missing or in doubt. */
    private Map<Export.Student, List<Grade>> match(List<Grade> rows) {
        Roster roster = new Roster(export, rows.stream().map(Grade::contestant).toList());
        Map<Export.Student, List<Grade>> matches = new HashMap<>();
        for (Grade row : rows) {
            Roster.Match match = roster.find(row.contestant());
            String who = row.contestant().label();
            String pair =
                    match.students().stream().map(Gradebook::label).collect(Collectors.joining("; ", who + ": ", ""));
            if (match.students().isEmpty()) {
                remark("Submitted, but did not match a student in the gradebook", who);
            } else if (match.certainty() == Roster.Certainty.CONTRADICTED) {
                remark("The id matches but the name does not, so no grade was written", pair);
            } else if (match.certainty() == Roster.Certainty.AMBIGUOUS) {
                remark("The name fits several students or teams, so no grade was written", pair);
            } else {
                match.students()
                        .forEach(student -> matches.computeIfAbsent(student, key -> new ArrayList<>())
                                .add(row));
                if (match.certainty() == Roster.Certainty.UNCONFIRMED) {
                    remark("Matched by id, but the name does not confirm it; check these", pair);
                }
            }
        }
        return matches;
    }

    private static String label(Export.Student student) {
        return new Contestant(student.name(), Optional.of(student.id())).label().strip();
    }

    private void set(Export.Student student, String who, double grade) {
        String before = sheet.get(student.row(), column.index());
        String written = Quantities.number(grade, 2);
        if (before.matches("\\d+(?:[.,]\\d+)?")
                && Double.parseDouble(before.replace(',', '.')) != Double.parseDouble(written)) {
            remark("An earlier grade was replaced", who + ": " + before + " by " + written);
        }
        sheet.setNumber(student.row(), column.index(), export.decimalComma() ? written.replace('.', ',') : written);
    }

    private void remark(String heading, String who) {
        diagnostics.computeIfAbsent(heading, key -> new ArrayList<>()).add(Excerpts.line(who));
    }
}
