package dev.krait.judge.tools.report;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Csv;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.tools.grading.Grading;
import dev.krait.judge.tools.intake.Choices;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A row for each contestant, for a spreadsheet. */
public final class GradeCsv {
    private static final int LONGEST_NOTE = 200;

    private GradeCsv() {}

    /** The operator rewrites paths as the user knows them. */
    public static byte[] of(Grading grading, UnaryOperator<String> paths) {
        return Csv.of(Stream.concat(
                        Stream.of(header(grading)), grading.rows().stream().map(row -> cells(grading, row, paths)))
                .toList());
    }

    private static List<String> header(Grading grading) {
        List<String> cells = new ArrayList<>(List.of("Contestant", "Id"));
        for (Problem problem : grading.problems()) {
            cells.add(Csv.text(problem.name() + " verdict"));
            cells.add(Csv.text(problem.name() + " score"));
        }
        cells.addAll(List.of("Total", "Late", "Notes"));
        return cells;
    }

    private static List<String> cells(Grading grading, Grading.Row row, UnaryOperator<String> paths) {
        List<String> cells = new ArrayList<>(List.of(
                Csv.text(row.contestant().name()),
                Csv.text(row.contestant().id().orElse(""))));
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
            best.flatMap(result -> Choices.ofBest(result.submission().source()))
                    .ifPresent(note -> notes.add(problem.name() + ": " + note));
        }
        cells.add(grading.isSettled(row) ? Quantities.number(grading.total(row), 2) : "");
        cells.add(row.late() ? "late" : "");
        cells.add(Csv.text(String.join(" | ", notes)));
        return cells;
    }

    private static String shortened(String note) {
        return note.codePointCount(0, note.length()) <= LONGEST_NOTE
                ? note
                : note.substring(0, note.offsetByCodePoints(0, LONGEST_NOTE)) + "...";
    }
}
