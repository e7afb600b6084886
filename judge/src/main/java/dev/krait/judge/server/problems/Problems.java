package dev.krait.judge.server.problems;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.db.Database;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.Nested;

/** Which version of each problem is the current one, and which problems are in practice. */
public final class Problems {
    /** The id of the contest that is always open. */
    public static final String PRACTICE = "practice";

    private static final String CURRENT = "select v.* from problems p join versions v on v.hash = p.version ";

    private final Database database;

    /**
     * A problem in the admin's list.
     *
     * @param outdated how many verdicts were given on an earlier version
     */
    public record Summary(@Nested ProblemVersion version, List<String> contests, long submissions, long outdated) {}

    public Problems(Database database) {
        this.database = database;
    }

    /**
     * Makes these the served problems. A new one joins practice, and one that is gone leaves it. An upload that
     * replaced a served problem stays current until the served files themselves change.
     */
    public void serve(List<ProblemVersion> versions) {
        database.change(handle -> {
            Map<String, String> before = handle.select("select id, served from problems where served is not null")
                    .map((row, context) -> Map.entry(row.getString("id"), row.getString("served")))
                    .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
            for (ProblemVersion version : versions) {
                String served = before.remove(version.problem());
                if (!version.hash().equals(served)) {
                    makeCurrent(handle, version, served == null);
                    handle.execute("update problems set served = version where id = ?", version.problem());
                }
            }
            for (String gone : before.keySet()) {
                handle.execute("update problems set served = null where id = ?", gone);
                leavePractice(handle, gone);
            }
        });
    }

    /** Adds or replaces all of them at once. Returns the ids of those that were replaced. */
    public Set<String> publish(List<ProblemVersion> versions, boolean inPractice) {
        return database.write(handle -> {
            Set<String> replaced = new HashSet<>();
            for (ProblemVersion version : versions) {
                current(handle, version.problem()).ifPresent(earlier -> replaced.add(earlier.problem()));
                makeCurrent(handle, version, inPractice);
            }
            return replaced;
        });
    }

    private static void makeCurrent(Handle handle, ProblemVersion version, boolean joinPractice) {
        handle.createUpdate("""
                insert into problems (id, version) values (:problem, :hash)
                on conflict (id) do update set version = excluded.version
                """).bindMethods(version).execute();
        if (joinPractice) {
            handle.execute("""
                    insert into contest_problems (contest, problem, ordinal)
                    select 'practice', ?, coalesce(max(ordinal) + 1, 0) from contest_problems where contest = 'practice'
                    on conflict do nothing
                    """, version.problem());
        }
    }

    private static void leavePractice(Handle handle, String id) {
        handle.execute("delete from contest_problems where contest = 'practice' and problem = ?", id);
    }

    public Optional<ProblemVersion> current(String id) {
        return database.read(handle -> current(handle, id));
    }

    public static Optional<ProblemVersion> current(Handle handle, String id) {
        return handle.select(CURRENT + "where p.id = ?", id)
                .mapTo(ProblemVersion.class)
                .findOne();
    }

    /** The current version of each problem, in order of id. */
    public List<ProblemVersion> versions() {
        return database.read(handle -> handle.select(CURRENT + "order by p.id")
                .mapTo(ProblemVersion.class)
                .list());
    }

    public List<Summary> summaries() {
        return database.read(handle -> handle.select("""
                select v.*, c.submissions, c.outdated,
                    (select string_agg(contest, ' ' order by contest) from contest_problems where problem = p.id) as contests
                from problems p
                join versions v on v.hash = p.version
                left join (
                    select s.problem, count(*) as submissions, count(nullif(j.version, q.version)) as outdated
                    from submissions s
                    join problems q on q.id = s.problem
                    left join judgings j on j.submission = s.id and j.state = 'current'
                    group by s.problem) c on c.problem = p.id
                order by p.id
                """).mapTo(Summary.class).list());
    }

    public void delete(String id) {
        database.change(handle -> {
            leavePractice(handle, id);
            String used = "select ? in (select problem from submissions union select problem from contest_problems)";
            if (handle.select(used, id).mapTo(boolean.class).one()) {
                throw new InputException(id + " has submissions or is in a contest, so it is kept.");
            }
            if (handle.execute("delete from problems where id = ?", id) == 0) {
                throw Refusal.notFound("problem");
            }
        });
    }
}
