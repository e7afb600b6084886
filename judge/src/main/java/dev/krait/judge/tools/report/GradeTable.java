package dev.krait.judge.tools.report;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.format.Diagnostics;
import dev.krait.judge.core.grade.Contestant;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.problem.Form;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.view.Words;
import dev.krait.judge.tools.grading.Grading;
import dev.krait.judge.tools.grading.NearPass;
import dev.krait.judge.tools.intake.Choices;
import dev.krait.judge.tools.intake.Skipped;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The table of contestants by problems that {@code grade} prints. */
public final class GradeTable {
    private static final int MOST_ROUTINE = 10;

    private GradeTable() {}

    public static void print(Screen screen, Grading grading) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.of(Stream.of("Contestant"), grading.problems().stream().map(Problem::name), Stream.of("Total"))
                .flatMap(cells -> cells)
                .toList());
        for (Grading.Row row : grading.rows()) {
            List<String> cells = new ArrayList<>(List.of(row.contestant().label()));
            for (Problem problem : grading.problems()) {
                int tries = row.tries(problem).size();
                cells.add(row.best(problem).map(GradeTable::cell).orElse("-")
                        + (tries > 1 ? " (best of " + tries + ")" : ""));
            }
            cells.add(Words.points(grading.total(row)) + (row.late() ? " (late)" : ""));
            rows.add(cells);
        }
        screen.table(rows);
        grading.problems().forEach(problem -> GradeText.generated(problem).ifPresent(note -> screen.line("\n" + note)));

        grading.results().stream()
                .flatMap(result -> GradeText.scaledLimit(result)
                        .map(limit -> "On " + Excerpts.line(result.problem().name()) + ", " + limit + ".")
                        .stream())
                .distinct()
                .forEach(note -> screen.line("\n" + note));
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
                    .distinct()
                    .toList());
        }
        List<List<String>> choices = grading.results().stream()
                .map(result -> result.submission().source())
                .flatMap(source -> Choices.ofBest(source).map(text -> List.of("  " + source.place(), text)).stream())
                .toList();
        if (!choices.isEmpty()) {
            screen.line("\nSeveral programs:");
            screen.table(choices);
        }
        if (!grading.skipped().isEmpty()) {
            screen.line("\nSkipped:");
            screen.table(skipped(grading.skipped()));
        }
    }

    public static void print(Screen screen, List<NearPass> nearPasses) {
        if (!nearPasses.isEmpty()) {
            screen.line("");
        }
        for (NearPass near : nearPasses) {
            List<String> names =
                    near.contestants().stream().map(Contestant::label).toList();
            screen.line(Excerpts.line(Quantities.count(names.size(), "student") + " with WA on "
                    + near.problem().name() + " would pass with " + near.option() + ": "
                    + Diagnostics.some(names, MOST_ROUTINE)));
        }
    }

    /** A large class's receipts and build folders would bury the files that need a look. */
    private static List<List<String>> skipped(List<Skipped> files) {
        Map<String, Long> routine = files.stream()
                .filter(Skipped::routine)
                .collect(Collectors.groupingBy(Skipped::reason, TreeMap::new, Collectors.counting()));
        routine.values().removeIf(count -> count <= MOST_ROUTINE);
        return Stream.concat(
                        files.stream()
                                .filter(file -> !routine.containsKey(file.reason()))
                                .map(file -> List.of("  " + file.source(), file.reason())),
                        routine.entrySet().stream()
                                .map(kind ->
                                        List.of("  " + kind.getValue() + " more, which --json lists", kind.getKey())))
                .toList();
    }

    private static String cell(Result result) {
        boolean isClass = result.form().filter(Form.CLASS::equals).isPresent();
        return Screen.paint(result.verdict(), String.format("%-3s", result.verdict())) + " "
                + Words.points(result.score()) + (isClass ? " (class)" : "");
    }
}
