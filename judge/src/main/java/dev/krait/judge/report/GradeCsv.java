package dev.krait.judge.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.grade.Result;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.Verdict;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** A row for each contestant, for a spreadsheet. */
public final class GradeCsv {
    private static final int LONGEST_NOTE = 200;
    /** Where Excel's separator is the semicolon, it starts a new cell after each, in quotes or not. */
    private static final Pattern FORMULA =
            Pattern.compile("(?:^|(?<=;))(?=[\\p{Z}\"]{0,200}+[-=+@\\uff0d\\uff1d\\uff0b\\uff20])");

    private GradeCsv() {}

    /** The operator rewrites paths as the user knows them. */
    public static byte[] of(Grading grading, UnaryOperator<String> paths) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // Without the mark, Excel does not take the file for UTF-8.
        bytes.writeBytes("\uFEFF".getBytes(UTF_8));
        try (CsvGenerator csv = new CsvFactory().createGenerator(bytes)) {
            csv.enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING);
            csv.setSchema(CsvSchema.emptySchema().withLineSeparator("\r\n"));
            write(csv, header(grading));
            for (Grading.Row row : grading.rows()) {
                write(csv, cells(grading, row, paths));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void write(CsvGenerator csv, List<String> cells) throws IOException {
        csv.writeArray(cells.toArray(String[]::new), 0, cells.size());
    }

    private static List<String> header(Grading grading) {
        List<String> cells = new ArrayList<>(List.of("Contestant", "Id"));
        for (Problem problem : grading.problems()) {
            cells.add(text(problem.name() + " verdict"));
            cells.add(text(problem.name() + " score"));
        }
        cells.addAll(List.of("Total", "Late", "Notes"));
        return cells;
    }

    private static List<String> cells(Grading grading, Grading.Row row, UnaryOperator<String> paths) {
        List<String> cells = new ArrayList<>(List.of(
                text(row.contestant().name()), text(row.contestant().id().orElse(""))));
        List<String> notes = new ArrayList<>();
        for (Problem problem : grading.problems()) {
            Optional<Result> best = row.best(problem);
            cells.add(best.map(result -> result.verdict().name()).orElse(""));
            cells.add(best.filter(result -> result.verdict() != Verdict.JE)
                    .map(result -> Quantities.number(result.score(), 2))
                    .orElse(""));
            best.filter(result -> result.verdict() != Verdict.AC)
                    .map(result -> paths.apply(GradeText.gist(result)))
                    .ifPresent(note -> notes.add(problem.name() + ": " + shortened(note)));
        }
        cells.add(grading.isSettled(row) ? Quantities.number(grading.total(row), 2) : "");
        cells.add(row.late() ? "late" : "");
        cells.add(text(String.join(" | ", notes)));
        return cells;
    }

    private static String shortened(String note) {
        return note.codePointCount(0, note.length()) <= LONGEST_NOTE
                ? note
                : note.substring(0, note.offsetByCodePoints(0, LONGEST_NOTE)) + "...";
    }

    /** On one line, with an apostrophe before whatever could start a formula. */
    private static String text(String text) {
        return FORMULA.matcher(text.replaceAll("\\p{Cc}", " ")).replaceAll("'");
    }
}
