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
     * @param archived it is out of practice, and is not offered for other contests
     * @param served it comes from the folder that the server was started with
     * @param editable it has a krait.yaml
     */
    public record Summary(
            @Nested ProblemVersion version,
            List<String> contests,
            long submissions,
            long outdated,
            boolean archived,
            boolean served,
            boolean editable) {}

    public Problems(Database database) {
        this.database = database;
    }

    /**
     * Makes these the served problems. A new one joins practice, and one that is gone leaves it. An upload that
     * replaced a served problem stays current until the served files themselves change, and a deleted one stays away until then.
     */
    public void serve(List<ProblemVersion> versions) {
        database.change(handle -> {
            Map<String, String> before = handle.select("select id, served from problems where served is not null")
                    .map((row, context) -> Map.entry(row.getString("id"), row.getString("served")))
                    .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
            for (ProblemVersion version : versions) {
                String served = before.remove(version.problem());
                boolean deleted = handle.select("select ? in (select served from deleted_problems)", version.hash())
                        .mapTo(boolean.class)
                        .one();
                if (!version.hash().equals(served) && (served != null || !deleted)) {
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
        return database.list(Summary.class, """
                select v.*, p.submissions, p.archived, p.served is not null as served,
                    exists (select 1 from version_files where version = v.hash and name = 'krait.yaml') as editable,
                    (select string_agg(contest, ' ' order by contest) from contest_problems where problem = p.id) as contests,
                    (select count(*) from judgings where state = 'current' and version in (
                        select hash from versions where problem = p.id and hash <> p.version)) as outdated
                from problems p join versions v on v.hash = p.version order by p.archived, p.id
                """);
    }

    public void setArchived(String id, boolean archived) {
        database.change(handle -> {
            if (handle.execute("update problems set archived = ? where id = ?", archived, id) == 0) {
                throw Refusal.notFound("problem");
            }
        });
    }

    public void delete(String id) {
        database.change(handle -> {
            leavePractice(handle, id);
            String used = "select ? in (select problem from submissions union select problem from contest_problems)";
            if (handle.select(used, id).mapTo(boolean.class).one()) {
                throw new InputException(
                        id + " has submissions or is in a contest, so it is kept. Archive it instead.");
            }
            handle.execute(
                    "insert into deleted_problems select served from problems where id = ? and served is not null on conflict do nothing",
                    id);
            if (handle.execute("delete from problems where id = ?", id) == 0) {
                throw Refusal.notFound("problem");
            }
        });
    }
}
