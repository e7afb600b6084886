package dev.krait.judge.server.standings;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.contests.Contest;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.mapper.reflect.ColumnName;
import org.jspecify.annotations.Nullable;

/** A contest's teams, ranked. Those who tie share a rank, and are in order of name. */
public record Standings(List<Row> rows) {
    private static final double PRECISION = 1e6;

    private static final Comparator<Row> BY_SOLVES = Comparator.comparingInt(Row::solved)
            .reversed()
            .thenComparingLong(Row::penalty)
            .thenComparingLong(Row::lastSolve);
    private static final Comparator<Row> BY_POINTS =
            Comparator.comparingDouble(Row::score).reversed();

    /** A submission, as far as the standings need it. The verdict is null until it is judged. */
    public record Try(
            long account,
            String problem,
            @ColumnName("submitted_at") Instant time,
            @Nullable Verdict verdict,
            double score) {}

    /**
     * A team's result. Times are whole minutes from the start.
     *
     * @param cells in the order of the problems
     */
    public record Row(
            int rank, Account team, int solved, long penalty, long lastSolve, double score, List<Cell> cells) {}

    /**
     * How a team stands on one problem.
     *
     * @param judged the tries that count: none that got CE, and under ICPC rules none after the first AC
     * @param pending those that are not judged yet, got JE, or are hidden by the freeze
     * @param minute of the first AC; with points, of the first try that reached the best score
     */
    public record Cell(int judged, int pending, boolean solved, long minute, double score) {
        private static final Cell UNTRIED = new Cell(0, 0, false, 0, 0);

        public long penalty() {
            return solved ? minute + (judged - 1) * Contest.PENALTY.toMinutes() : 0;
        }

        private Cell after(Try next, Contest contest, boolean frozen) {
            boolean icpc = contest.style() == Contest.Style.ICPC;
            Verdict verdict = frozen && contest.hides(next.time()) ? null : next.verdict();
            if ((icpc && solved) || verdict == Verdict.CE) {
                return this;
            }
            if (verdict == null || verdict == Verdict.JE) {
                return new Cell(judged, pending + 1, solved, minute, score);
            }
            boolean accepted = verdict == Verdict.AC;
            // Unlike in Result.worstFirst, being accepted breaks no tie: the minute is when the score was first
            // reached.
            boolean better = icpc ? accepted : judged == 0 || next.score() > score;
            if (!better) {
                return new Cell(judged + 1, pending, solved || accepted, minute, score);
            }
            long reached = Duration.between(contest.start(), next.time()).toMinutes();
            return new Cell(judged + 1, pending, solved || accepted, Math.max(0, reached), next.score());
        }
    }

    /** The tries are in order of time. With {@code frozen}, those that the freeze hides are pending whatever they got. */
    public static Standings of(
            Contest contest, List<String> problems, List<Account> teams, List<Try> tries, boolean frozen) {
        Map<String, Integer> columns = new HashMap<>();
        problems.forEach(problem -> columns.put(problem, columns.size()));
        Map<Long, List<Cell>> cells = new HashMap<>();
        teams.forEach(
                team -> cells.put(team.id(), new ArrayList<>(Collections.nCopies(problems.size(), Cell.UNTRIED))));
        for (Try next : tries) {
            List<Cell> own = cells.get(next.account());
            Integer column = columns.get(next.problem());
            if (own != null && column != null && contest.isRunning(next.time())) {
                own.set(column, own.get(column).after(next, contest, frozen));
            }
        }
        Comparator<Row> order = contest.style() == Contest.Style.ICPC ? BY_SOLVES : BY_POINTS;
        List<Row> ranked = new ArrayList<>();
        teams.stream()
                .map(team -> unranked(team, requireNonNull(cells.get(team.id()))))
                .sorted(order.thenComparing(row -> row.team().name(), String.CASE_INSENSITIVE_ORDER)
                        .thenComparing(row -> row.team().id()))
                .forEachOrdered(row -> {
                    Row above = ranked.isEmpty() ? null : ranked.get(ranked.size() - 1);
                    int rank = above != null && order.compare(above, row) == 0 ? above.rank() : ranked.size() + 1;
                    ranked.add(new Row(
                            rank, row.team(), row.solved(), row.penalty(), row.lastSolve(), row.score(), row.cells()));
                });
        return new Standings(ranked);
    }

    /** Sums are rounded, so that the order in which fractions were added breaks no tie. */
    private static Row unranked(Account team, List<Cell> cells) {
        int solved = 0;
        long penalty = 0;
        long last = 0;
        double score = 0;
        for (Cell cell : cells) {
            solved += cell.solved() ? 1 : 0;
            penalty += cell.penalty();
            last = Math.max(last, cell.solved() ? cell.minute() : 0);
            score += cell.score();
        }
        return new Row(0, team, solved, penalty, last, Math.rint(score * PRECISION) / PRECISION + 0.0, cells);
    }
}
