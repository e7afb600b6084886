package dev.krait.judge.report;

import dev.krait.judge.grade.Result;
import dev.krait.judge.problem.Form;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The table of contestants by problems that {@code grade} prints. */
public final class GradeTable {
    private GradeTable() {}

    public static void print(Screen screen, Grading grading) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.of(Stream.of("Contestant"), grading.problems().stream().map(Problem::name), Stream.of("Total"))
                .flatMap(cells -> cells)
                .toList());
        for (Grading.Row row : grading.rows()) {
            List<String> cells = new ArrayList<>(List.of(row.contestant().name()));
            for (Problem problem : grading.problems()) {
                int tries = row.tries(problem).size();
                cells.add(row.best(problem).map(GradeTable::cell).orElse("-")
                        + (tries > 1 ? " (best of " + tries + ")" : ""));
            }
            cells.add(GradeText.points(grading.total(row)));
            rows.add(cells);
        }
        screen.table(rows);

        List<Result> failures = grading.results().stream()
                .filter(result -> result.verdict() != Verdict.AC)
                .toList();
        if (!failures.isEmpty()) {
            screen.line("");
            screen.table(failures.stream()
                    .map(result -> List.of(
                            result.submission().source().place().toString(),
                            Screen.paint(result.verdict(), result.verdict().name()),
                            GradeText.gist(result)))
                    .toList());
        }
        if (!grading.skipped().isEmpty()) {
            screen.line("\nSkipped:");
            screen.table(grading.skipped().stream()
                    .map(file -> List.of("  " + file.source(), file.reason()))
                    .toList());
        }
    }

    private static String cell(Result result) {
        boolean isClass = result.form().filter(Form.CLASS::equals).isPresent();
        return Screen.paint(result.verdict(), String.format("%-3s", result.verdict())) + " "
                + GradeText.points(result.score()) + (isClass ? " (class)" : "");
    }
}
