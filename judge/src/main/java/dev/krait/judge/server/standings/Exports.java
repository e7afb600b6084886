package dev.krait.judge.server.standings;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Csv;
import dev.krait.judge.core.grade.Contestant;
import dev.krait.judge.core.gradebook.Gradebook;
import dev.krait.judge.server.Times;
import dev.krait.judge.server.contests.Contest;
import dev.krait.judge.server.contests.ContestProblem;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.submissions.SourceArchive;
import dev.krait.judge.server.submissions.Submissions;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** A contest's results, for use elsewhere. The rows are the judges', with no freeze. */
public record Exports(ContestView view, List<Standings.Row> rows) {
    /** Homework also has each student's due date, and for each problem the lateness and the adjustment. */
    public byte[] csv() {
        boolean icpc = view.contest().style() == Contest.Style.ICPC;
        boolean homework = view.contest().homework().isPresent();
        List<String> header = new ArrayList<>(List.of("Rank", "Username", "Name"));
        header.addAll(icpc ? List.of("Solved", "Penalty", "Pending") : List.of("Score", "Pending"));
        header.addAll(homework ? List.of("Due") : List.of());
        for (ContestProblem problem : view.problems()) {
            Stream.concat(
                            Stream.of(icpc ? "minute" : "score", "tries"),
                            homework ? Stream.of("late", "adjustment", "comment") : Stream.empty())
                    .forEach(column -> header.add(problem.label() + " " + column));
        }
        List<List<String>> lines = new ArrayList<>(List.of(header));
        for (Standings.Row row : rows) {
            List<Object> cells = new ArrayList<>(List.of(
                    row.rank(),
                    Csv.text(row.team().username()),
                    Csv.text(row.team().name())));
            cells.addAll(icpc ? List.of(row.solved(), row.penalty()) : List.of(points(row.score())));
            cells.add(pending(row));
            cells.addAll(
                    homework
                            ? List.of(Times.moment(
                                    view.contest().dueFor(row.team().id())))
                            : List.of());
            for (Cell cell : row.cells()) {
                cells.add(
                        icpc
                                ? (cell.solved() ? Long.toString(cell.minute()) : "")
                                : cell.hasScore() ? points(cell.score()) : "");
                cells.add(cell.judged());
                if (homework) {
                    cells.add(cell.late() ? "late" : "");
                    cells.add(cell.adjustment().map(one -> points(one.points())).orElse(""));
                    cells.add(cell.adjustment()
                            .map(one -> Csv.text(one.comment()))
                            .orElse(""));
                }
            }
            lines.add(cells.stream().map(Object::toString).toList());
        }
        return Csv.of(lines);
    }

    private static int pending(Standings.Row row) {
        return row.cells().stream().mapToInt(Cell::pending).sum();
    }

    private static String points(double score) {
        return Quantities.number(score, 6);
    }

    /** A student is found by the username, as an id, login or email address, or else by the name. */
    public Gradebook.Filled fill(Gradebook gradebook) {
        double fullMarks = gradebook.fullMarks(view.problems().stream()
                .mapToDouble(problem -> problem.version().maxScore().orElse(Double.POSITIVE_INFINITY)));
        List<Gradebook.Grade> grades = rows.stream()
                .filter(row -> row.cells().stream().anyMatch(cell -> cell.submission() > 0 || cell.hasScore()))
                .map(row -> new Gradebook.Grade(
                        Stream.of(row.team().username(), row.team().name())
                                .map(Contestant::named)
                                .filter(gradebook::lists)
                                .findFirst()
                                .orElse(Contestant.named(row.team().username())),
                        pending(row) > 0 ? OptionalDouble.empty() : OptionalDouble.of(row.score()),
                        false))
                .toList();
        return gradebook.fill(grades, fullMarks);
    }

    /** The submission that counts for each team and problem, under username/problem/, as {@code krait grade} reads them. */
    public void writeSources(Submissions submissions, OutputStream output) throws IOException {
        try (SourceArchive archive = new SourceArchive(output)) {
            for (Standings.Row row : rows) {
                for (int i = 0; i < row.cells().size(); i++) {
                    long id = row.cells().get(i).submission();
                    if (id > 0) {
                        String folder = row.team().username() + "/"
                                + view.problems().get(i).id() + "/";
                        archive.add(folder, submissions.files(id), view.now());
                    }
                }
            }
        }
    }
}
