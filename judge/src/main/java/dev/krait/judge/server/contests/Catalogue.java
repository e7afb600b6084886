package dev.krait.judge.server.contests;

import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.server.problems.ProblemVersion;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jdbi.v3.core.mapper.Nested;

/** Every contest with its settings and problems, in memory. Nearly every request needs its contest. */
public final class Catalogue {
    private final Map<String, ContestSettings> contests = new LinkedHashMap<>();
    private final Map<String, ProblemVersion> versions = new HashMap<>();
    private final Set<String> archived = new HashSet<>();
    private final Set<String> practised;

    record ContestRow(
            String id,
            String name,
            Contest.Style style,
            Instant startAt,
            Duration lengthMs,
            Duration freezeMs,
            Optional<Instant> thawedAt,
            boolean hidden) {}

    record ProblemRow(@Nested ProblemVersion version, boolean archived) {}

    /** A row of any table that lists something for a contest. */
    private record Listed<K, V>(String contest, K key, V value) {}

    public static Catalogue of(Database database) {
        return database.cached(Catalogue.class, Catalogue::new);
    }

    private Catalogue(Database database) {
        for (ProblemRow row : database.list(
                ProblemRow.class, "select v.*, p.archived from problems p join versions v on v.hash = p.version")) {
            versions.put(row.version().problem(), row.version());
            if (row.archived()) {
                archived.add(row.version().problem());
            }
        }
        // The role is only read here. AccessPolicy decides what follows from it.
        practised = Set.copyOf(database.list(String.class, """
                select problem from contest_problems l where contest = 'practice' and (
                    exists (select 1 from questions q where q.contest = l.contest and q.problem = l.problem and asker is not null)
                    or exists (select 1 from submissions s join accounts a on a.id = s.account
                        where s.problem = l.problem and s.contest = l.contest and a.role = 'CONTESTANT'))
                """));
        Map<String, Map<Integer, String>> problems =
                read(database, "ordinal, problem from contest_problems", Integer.class, String.class);
        Map<String, Map<Long, Long>> groups =
                read(database, "account_group, 0 from contest_groups", Long.class, Long.class);
        Map<String, Map<Long, Long>> assistants = read(database, "account, 0 from assistants", Long.class, Long.class);
        Map<String, Map<String, Double>> factors =
                read(database, "language, factor from time_factors", String.class, Double.class);
        Map<String, Map<Long, Instant>> extensions =
                read(database, "account, due_at from extensions", Long.class, Instant.class);
        Map<String, Homework> homework = database.list(HomeworkRow.class, "select * from homework").stream()
                .collect(Collectors.toMap(HomeworkRow::contest, HomeworkRow::rules));
        for (ContestRow row :
                database.list(ContestRow.class, "select * from contests order by id = 'practice', start_at desc, id")) {
            String id = row.id();
            Contest contest = new Contest(
                    id,
                    row.name(),
                    row.style(),
                    row.startAt(),
                    row.lengthMs(),
                    row.freezeMs(),
                    row.thawedAt(),
                    Optional.ofNullable(homework.get(id)),
                    homework.containsKey(id) ? extensions.getOrDefault(id, Map.of()) : Map.of());
            contests.put(
                    id,
                    new ContestSettings(
                            contest,
                            new TreeMap<>(problems.getOrDefault(id, Map.of())),
                            groups.getOrDefault(id, Map.of()).keySet(),
                            assistants.getOrDefault(id, Map.of()).keySet(),
                            factors.getOrDefault(id, Map.of()),
                            row.hidden()));
        }
    }

    record HomeworkRow(String contest, @Nested Homework rules) {}

    /** For each contest, the rows of a table as a map from the first of two columns to the second. */
    private static <K, V> Map<String, Map<K, V>> read(Database database, String columns, Class<K> key, Class<V> value) {
        return database.read(handle -> handle.select("select contest, " + columns)
                .map(row ->
                        new Listed<>(row.getColumn(1, String.class), row.getColumn(2, key), row.getColumn(3, value)))
                .collect(Collectors.groupingBy(Listed::contest, Collectors.toMap(Listed::key, Listed::value))));
    }

    /** The latest first, and practice last. */
    public Collection<ContestSettings> all() {
        return Collections.unmodifiableCollection(contests.values());
    }

    public ContestSettings get(String id) {
        return Optional.ofNullable(contests.get(id)).orElseThrow(() -> Refusal.notFound("contest"));
    }

    public ProblemVersion version(String problem) {
        return Optional.ofNullable(versions.get(problem)).orElseThrow(() -> Refusal.notFound("problem"));
    }

    boolean isArchived(String problem) {
        return archived.contains(problem);
    }

    /** Whether contestants had worked on the problem in practice when anything was last set up, such as a contest with it. */
    boolean wasPractised(String problem) {
        return practised.contains(problem);
    }
}
