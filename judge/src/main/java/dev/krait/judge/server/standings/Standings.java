package dev.krait.judge.server.standings;

import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.contests.Contest;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * A contest's teams, ranked. Those who tie share a rank, and are in order of name. A team's row is replaced, and a rank
 * is found, by binary search, so neither takes much longer with more teams.
 */
public final class Standings {
    private static final Comparator<Row> BY_SOLVES = Comparator.comparingInt(Row::solved)
            .reversed()
            .thenComparingLong(Row::penalty)
            .thenComparingLong(Row::lastSolve);
    private static final Comparator<Row> BY_POINTS =
            Comparator.comparingDouble(Row::score).reversed();

    private final Comparator<Row> merit;
    private final Comparator<Row> order;
    private final List<Row> unranked;

    /**
     * A team's result. Times are whole minutes from the start.
     *
     * @param cells in the order of the problems
     */
    public record Row(
            int rank, Account team, int solved, long penalty, long lastSolve, double score, List<Cell> cells) {}

    private Standings(Comparator<Row> merit, List<Row> rows) {
        this.merit = merit;
        this.order = merit.thenComparing(row -> row.team().name(), String.CASE_INSENSITIVE_ORDER)
                .thenComparingLong(row -> row.team().id());
        this.unranked = new ArrayList<>(rows);
    }

    static Standings of(Contest.Style style, Collection<Row> rows) {
        Standings standings = new Standings(style == Contest.Style.ICPC ? BY_SOLVES : BY_POINTS, List.copyOf(rows));
        standings.unranked.sort(standings.order);
        return standings;
    }

    /** A copy, in which each of the keys has given way to its value. */
    Standings replacing(Map<Row, Row> rows) {
        Standings copy = new Standings(merit, unranked);
        rows.forEach((before, after) -> {
            copy.unranked.remove(copy.indexOf(before));
            copy.unranked.add(-copy.indexOf(after) - 1, after);
        });
        return copy;
    }

    /** As {@link Collections#binarySearch}. */
    int indexOf(Row row) {
        return Collections.binarySearch(unranked, row, order);
    }

    public List<Row> rows() {
        return new AbstractList<>() {
            @Override
            public Row get(int index) {
                Row row = unranked.get(index);
                int ahead = -Collections.binarySearch(
                                unranked, row, (other, same) -> merit.compare(other, same) < 0 ? -1 : 1)
                        - 1;
                return new Row(
                        ahead + 1, row.team(), row.solved(), row.penalty(), row.lastSolve(), row.score(), row.cells());
            }

            @Override
            public int size() {
                return unranked.size();
            }
        };
    }
}
