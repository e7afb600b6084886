package dev.krait.judge.contest;

import dev.krait.judge.problem.Verdict;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jdbi.v3.core.Handle;

/** Standings from the database, each kept until something is written. */
public final class Scoreboards {
    private final Database database;
    private final Map<List<Object>, Kept> kept = new ConcurrentHashMap<>();

    /** Those who ask at once share one reckoning. */
    private final class Kept {
        private long revision = -1;
        private List<String> problems = List.of();
        private Standings standings = new Standings(List.of());

        synchronized Standings asOf(long wanted, Contest contest, List<String> shown, boolean frozen) {
            if (revision < wanted || !problems.equals(shown)) {
                long now = database.revision();
                standings = database.read(handle -> {
                    Contest current = Contests.find(handle, contest.id()).orElse(contest);
                    return Standings.of(current, shown, teams(handle, current), tries(handle, current), frozen);
                });
                revision = now;
                problems = shown;
            }
            return standings;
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
        return kept.computeIfAbsent(List.of(view.id(), view.viewer().admin(), frozen), key -> new Kept())
                .asOf(
                        database.revision(),
                        view.contest(),
                        view.problems().stream().map(ContestProblem::id).toList(),
                        frozen);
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

    private static List<Standings.Try> tries(Handle handle, Contest contest) {
        List<Standings.Try> tries = new ArrayList<>(Rows.all(handle, Scoreboards::read, """
                select s.account, s.problem, s.submitted_at, j.verdict, j.score from submissions s
                left join judgings j on j.submission = s.id and j.state = 'current'
                where s.contest = ? order by s.id
                """, contest.id()));
        tries.sort(Comparator.comparing(Standings.Try::time));
        return tries;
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
