package dev.krait.judge.server.standings;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.contests.Allowances;
import dev.krait.judge.server.contests.Contest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Adds up one team's submissions, under a contest's rules. */
final class Tally {
    private static final double PRECISION = 1e6;

    private final Contest contest;
    private final Map<String, Integer> columns = new HashMap<>();
    private final Map<Long, List<Allowances.Adjustment>> adjustments;
    private final boolean frozen;

    /** With {@code frozen}, the tries that the freeze hides are pending whatever they got. */
    Tally(Contest contest, List<String> problems, List<Allowances.Adjustment> adjustments, boolean frozen) {
        this.contest = contest;
        problems.forEach(problem -> columns.put(problem, columns.size()));
        this.adjustments = adjustments.stream()
                .filter(adjustment -> columns.containsKey(adjustment.problem()))
                .collect(Collectors.groupingBy(Allowances.Adjustment::account));
        this.frozen = frozen;
    }

    Contest.Style style() {
        return contest.style();
    }

    /** It has no rank yet. */
    Standings.Row row(Account team, Collection<Try> tries) {
        List<Cell> cells = new ArrayList<>(Collections.nCopies(columns.size(), Cell.UNTRIED));
        List<Try> inOrder = new ArrayList<>(tries);
        inOrder.sort(Comparator.comparing(Try::time).thenComparingLong(Try::id));
        for (Try next : inOrder) {
            Integer column = columns.get(next.problem());
            if (column != null && !next.ignored() && contest.isOpenTo(team.id(), next.time())) {
                cells.set(column, cells.get(column).after(next, contest, frozen));
            }
        }
        for (Allowances.Adjustment adjustment : adjustments.getOrDefault(team.id(), List.of())) {
            int column = requireNonNull(columns.get(adjustment.problem()));
            cells.set(column, cells.get(column).adjusted(adjustment));
        }
        return sum(team, cells);
    }

    /** Sums are rounded, so that the order in which fractions were added breaks no tie. */
    private static Standings.Row sum(Account team, List<Cell> cells) {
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
        return new Standings.Row(0, team, solved, penalty, last, Math.rint(score * PRECISION) / PRECISION + 0.0, cells);
    }
}
