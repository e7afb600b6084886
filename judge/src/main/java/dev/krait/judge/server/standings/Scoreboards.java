package dev.krait.judge.server.standings;

import dev.krait.judge.core.view.Audience;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.accounts.Role;
import dev.krait.judge.server.contests.AccessPolicy;
import dev.krait.judge.server.contests.Contest;
import dev.krait.judge.server.contests.ContestProblem;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.contests.Contests;
import dev.krait.judge.server.db.Database;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.Nested;

/** Computes standings from the database, and caches them until something is written. */
public final class Scoreboards {
    private final Database database;
    private final Map<String, Board> boards = new ConcurrentHashMap<>();

    private record Variant(List<String> problems, boolean frozen) {}

    record Change(long id, @Nested Standings.Try submission) {}

    private record Candidate(Account account, Instant created) {}

    /** One contest's submissions. Only those that have changed are read again, and concurrent callers share the work. */
    private final class Board {
        private final Map<Long, Standings.Try> tries = new TreeMap<>();
        private final Set<Long> submitters = new HashSet<>();
        private final Map<Variant, Standings> computed = new HashMap<>();
        private long revision = -1;

        synchronized Standings asOf(long wanted, Contest contest, Variant variant) {
            if (revision < wanted) {
                long now = database.revision();
                for (Change change : changes(contest, revision)) {
                    tries.put(change.id(), change.submission());
                    submitters.add(change.submission().account());
                }
                computed.clear();
                revision = now;
            }
            return computed.computeIfAbsent(variant, same -> compute(contest, variant));
        }

        /** The caller's copy of the contest may be older than the revision under which this is cached. */
        private Standings compute(Contest asked, Variant variant) {
            Contest contest =
                    database.read(handle -> Contests.find(handle, asked.id())).orElse(asked);
            List<Account> teams = database.read(Scoreboards::candidates).stream()
                    .filter(one -> AccessPolicy.isRanked(
                            one.account(),
                            contest,
                            one.created(),
                            submitters.contains(one.account().id())))
                    .map(Candidate::account)
                    .toList();
            List<Standings.Try> inOrder = new ArrayList<>(tries.values());
            inOrder.sort(Comparator.comparing(Standings.Try::time));
            return Standings.of(contest, variant.problems(), teams, inOrder, variant.frozen());
        }
    }

    public Scoreboards(Database database) {
        this.database = database;
    }

    /** As the viewer may see them. */
    public Standings of(ContestView view) {
        return of(view, AccessPolicy.audience(view.viewer()));
    }

    /** Only judges see through the freeze. */
    public Standings of(ContestView view, Audience audience) {
        Variant variant =
                new Variant(view.problems().stream().map(ContestProblem::id).toList(), audience != Audience.JUDGES);
        return boards.computeIfAbsent(view.id(), id -> new Board()).asOf(database.revision(), view.contest(), variant);
    }

    /** Every account is read after every write, so this avoids the cost of mapping by reflection. */
    private static List<Candidate> candidates(Handle handle) {
        return handle.select("select id, username, name, role, created_at from accounts where enabled")
                .map((row, context) -> new Candidate(
                        new Account(
                                row.getLong(1),
                                row.getString(2),
                                row.getString(3),
                                Role.valueOf(row.getString(4)),
                                true),
                        Instant.ofEpochMilli(row.getLong(5))))
                .list();
    }

    private List<Change> changes(Contest contest, long since) {
        String query = """
                select s.id, s.account, s.problem, s.submitted_at, j.verdict, j.score from submissions s
                left join judgings j on j.submission = s.id and j.state = 'current'
                where s.contest = :id and s.revision > :since
                """;
        return database.list(
                Change.class, query, sql -> sql.bindMethods(contest).bind("since", since));
    }
}
