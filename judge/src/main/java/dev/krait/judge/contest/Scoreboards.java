package dev.krait.judge.contest;

import dev.krait.judge.problem.Verdict;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jdbi.v3.core.Handle;

/** Standings from the database, each kept until something is written. */
public final class Scoreboards {
    private final Database database;
    private final Map<String, Board> boards = new ConcurrentHashMap<>();

    private record Variant(List<String> problems, boolean frozen) {}

    /** One contest's tries, of which only those that have changed are read again. Those who ask at once share the work. */
    private final class Board {
        private final Map<Long, Standings.Try> tries = new TreeMap<>();
        private final Map<Variant, Standings> reckoned = new HashMap<>();
        private long revision = -1;

        synchronized Standings asOf(long wanted, Contest contest, Variant variant) {
            if (revision < wanted) {
                long now = database.revision();
                database.read(handle -> changes(handle, contest, revision))
                        .forEach(change -> tries.put(change.getKey(), change.getValue()));
                reckoned.clear();
                revision = now;
            }
            return reckoned.computeIfAbsent(variant, same -> reckon(contest, variant));
        }

        /** The caller's copy of the contest may be older than the revision under which this is kept. */
        private Standings reckon(Contest asked, Variant variant) {
            Contest contest =
                    database.read(handle -> Contests.find(handle, asked.id())).orElse(asked);
            List<Standings.Try> inOrder = new ArrayList<>(tries.values());
            inOrder.sort(Comparator.comparing(Standings.Try::time));
            return Standings.of(
                    contest,
                    variant.problems(),
                    database.read(handle -> teams(handle, contest)),
                    inOrder,
                    variant.frozen());
        }
    }

    Scoreboards(Database database) {
        this.database = database;
    }

    /** An admin sees through the freeze. */
    public Standings of(ContestView view) {
        return of(view, !view.viewer().admin());
    }

    /** As contestants see them. */
    public Standings frozen(ContestView view) {
        return of(view, true);
    }

    private Standings of(ContestView view, boolean frozen) {
        Variant variant =
                new Variant(view.problems().stream().map(ContestProblem::id).toList(), frozen);
        return boards.computeIfAbsent(view.id(), id -> new Board()).asOf(database.revision(), view.contest(), variant);
    }

    /** To call in the transaction that stores a submission or gives it a verdict. */
    static void noteChange(Handle handle, long submission) {
        handle.execute("update submissions set revision = (select revision from site) where id = ?", submission);
    }

    /** Every contestant whose account was there before the end. An admin is ranked only in practice, once they submit. */
    private static List<Account> teams(Handle handle, Contest contest) {
        return Rows.all(
                handle,
                Account::read,
                "select " + Account.COLUMNS + """
                 from accounts a where a.enabled and (
                    (not a.admin and a.created_at < ?)
                    or ((not a.admin or ?) and exists (select 1 from submissions s where s.account = a.id and s.contest = ?)))
                """,
                contest.end().toEpochMilli(),
                contest.isPractice(),
                contest.id());
    }

    private static List<Map.Entry<Long, Standings.Try>> changes(Handle handle, Contest contest, long since) {
        return Rows.all(handle, row -> Map.entry(row.getLong(6), read(row)), """
                select s.account, s.problem, s.submitted_at, j.verdict, j.score, s.id from submissions s
                left join judgings j on j.submission = s.id and j.state = 'current'
                where s.contest = ? and s.revision > ?
                """, contest.id(), since);
    }

    private static Standings.Try read(ResultSet row) throws SQLException {
        String verdict = row.getString(4);
        return new Standings.Try(
                row.getLong(1),
                row.getString(2),
                Instant.ofEpochMilli(row.getLong(3)),
                verdict == null ? null : Verdict.valueOf(verdict),
                row.getDouble(5));
    }
}
