package dev.krait.judge.server.standings;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Csv;
import dev.krait.judge.server.contests.Contest;
import dev.krait.judge.server.contests.ContestProblem;
import dev.krait.judge.server.contests.ContestView;
import java.util.ArrayList;
import java.util.List;

/** A contest's standings, for a spreadsheet. */
public final class ResultsCsv {
    private ResultsCsv() {}

    public static byte[] of(ContestView view, Standings standings) {
        boolean icpc = view.contest().style() == Contest.Style.ICPC;
        List<String> header = new ArrayList<>(List.of("Rank", "Username", "Name"));
        header.addAll(icpc ? List.of("Solved", "Penalty", "Pending") : List.of("Score", "Pending"));
        for (ContestProblem problem : view.problems()) {
            header.addAll(List.of(problem.label() + (icpc ? " minute" : " score"), problem.label() + " tries"));
        }
        List<List<String>> rows = new ArrayList<>(List.of(header));
        for (Standings.Row row : standings.rows()) {
            List<Object> cells = new ArrayList<>(List.of(
                    row.rank(),
                    Csv.text(row.team().username()),
                    Csv.text(row.team().name())));
            cells.addAll(icpc ? List.of(row.solved(), row.penalty()) : List.of(points(row.score())));
            cells.add(row.cells().stream().mapToInt(Standings.Cell::pending).sum());
            for (Standings.Cell cell : row.cells()) {
                cells.add(
                        icpc
                                ? (cell.solved() ? Long.toString(cell.minute()) : "")
                                : cell.judged() > 0 ? points(cell.score()) : "");
                cells.add(cell.judged());
            }
            rows.add(cells.stream().map(Object::toString).toList());
        }
        return Csv.of(rows);
    }

    private static String points(double score) {
        return Quantities.number(score, 6);
    }
}
