package dev.krait.judge.contest;

import dev.krait.judge.files.InputException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** Which edition of each problem is the current one. */
public final class Problems {
    private final Database database;

    /**
     * A problem as the admin sees it.
     *
     * @param outdated how many verdicts were given on an earlier edition
     */
    public record Listed(Edition edition, List<String> contests, long submissions, long outdated) {}

    Problems(Database database) {
        this.database = database;
    }

    /**
     * Makes these the served problems. One that is new joins practice, and one that is gone leaves it. An upload that
     * replaced a served problem stands until the served files themselves change.
     */
    public void serve(List<Edition> editions) {
        database.change(handle -> {
            Map<String, String> before = new HashMap<>();
            Rows.all(
                            handle,
                            row -> Map.entry(row.getString(1), row.getString(2)),
                            "select id, served from problems where served is not null")
                    .forEach(known -> before.put(known.getKey(), known.getValue()));
            for (Edition edition : editions) {
                String served = before.remove(edition.problem());
                if (!edition.hash().equals(served)) {
                    point(handle, edition);
                    handle.execute("update problems set served = edition where id = ?", edition.problem());
                }
                if (served == null) {
                    joinPractice(handle, edition);
                }
            }
            for (String gone : before.keySet()) {
                handle.execute("update problems set served = null where id = ?", gone);
                handle.execute(
                        "delete from contest_problems where contest = ? and problem = ?", Contest.PRACTICE, gone);
            }
        });
    }

    /** Adds or replaces all of them at once. Returns the ids of those that were there before. */
    public Set<String> publish(List<Edition> editions, boolean inPractice) {
        return database.write(handle -> {
            Set<String> replaced = new HashSet<>();
            for (Edition edition : editions) {
                if (current(handle, edition.problem()).isPresent()) {
                    replaced.add(edition.problem());
                }
                point(handle, edition);
                if (inPractice) {
                    joinPractice(handle, edition);
                }
            }
            return replaced;
        });
    }

    private static void point(Handle handle, Edition edition) {
        handle.execute(
                "insert into problems (id, edition) values (?, ?) on conflict (id) do update set edition = excluded.edition",
                edition.problem(),
                edition.hash());
    }

    private static void joinPractice(Handle handle, Edition edition) {
        long last = Rows.number(
                handle, "select coalesce(max(ordinal), -1) from contest_problems where contest = ?", Contest.PRACTICE);
        handle.execute(
                "insert into contest_problems values (?, ?, ?) on conflict do nothing",
                Contest.PRACTICE,
                edition.problem(),
                last + 1);
    }

    public Optional<Edition> current(String id) {
        return database.read(handle -> current(handle, id));
    }

    static Optional<Edition> current(Handle handle, String id) {
        return Rows.first(
                handle,
                Edition::read,
                "select e.* from problems p join editions e on e.hash = p.edition where p.id = ?",
                id);
    }

    /** The current one of each, by id. */
    public List<Edition> editions() {
        return database.read(handle -> Rows.all(
                handle,
                Edition::read,
                "select e.* from problems p join editions e on e.hash = p.edition order by p.id"));
    }

    public List<Listed> all() {
        return database.read(handle -> {
            Map<String, List<String>> contests = Rows.all(
                            handle,
                            row -> Map.entry(row.getString(1), row.getString(2)),
                            "select problem, contest from contest_problems order by contest")
                    .stream()
                    .collect(Collectors.groupingBy(
                            Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
            return Rows.all(
                    handle,
                    row -> new Listed(
                            Edition.read(row),
                            contests.getOrDefault(row.getString("problem"), List.of()),
                            row.getLong("submissions"),
                            row.getLong("outdated")),
                    """
                    select e.*, c.submissions, c.outdated
                    from problems p
                    join editions e on e.hash = p.edition
                    left join (
                        select s.problem, count(*) as submissions, count(nullif(j.edition, q.edition)) as outdated
                        from submissions s
                        join problems q on q.id = s.problem
                        left join judgings j on j.submission = s.id and j.state = 'current'
                        group by s.problem) c on c.problem = p.id
                    order by p.id
                    """);
        });
    }

    public void delete(String id) {
        database.change(handle -> {
            handle.execute("delete from contest_problems where contest = ? and problem = ?", Contest.PRACTICE, id);
            if (Rows.number(handle, "select count(*) from submissions where problem = ?", id)
                            + Rows.number(handle, "select count(*) from contest_problems where problem = ?", id)
                    > 0) {
                throw new InputException(id + " has submissions or is in a contest, so it is kept.");
            }
            if (handle.execute("delete from problems where id = ?", id) == 0) {
                throw Refusal.notFound("problem");
            }
        });
    }
}
