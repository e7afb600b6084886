package dev.krait.judge.server.queue;

import dev.krait.judge.core.problem.SubmissionRules;
import dev.krait.judge.server.db.Database;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.mapper.Nested;

/** The workers that have registered, and the work that waits for them. */
public final class WorkerRegistry {
    /** A worker that sends no heartbeat for this long is considered dead. */
    public static final Duration HEARTBEAT_TIMEOUT = Duration.ofSeconds(10);

    private final Database database;

    /** A worker's name, the ids of its languages, and how many submissions it judges at once. */
    public record WorkerInfo(String name, List<String> languages, int jobs, String isolation) {
        /** Outputs need no toolchain, so every worker takes them. */
        List<String> taken() {
            return Stream.concat(languages.stream(), Stream.of(SubmissionRules.OUTPUTS))
                    .toList();
        }
    }

    public record Status(@Nested WorkerInfo info, Instant seenAt, boolean alive) {}

    /** The open judgings in one language. */
    public record Backlog(String language, long queued, long running) {}

    public WorkerRegistry(Database database) {
        this.database = database;
    }

    void heartbeat(WorkerInfo info) {
        database.update(
                """
                insert into workers (name, languages, jobs, isolation, seen_at) values (:name, :ids, :jobs, :isolation, :now)
                on conflict (name) do update set languages = :ids, jobs = :jobs, isolation = :isolation, seen_at = :now
                """,
                sql -> sql.bindMethods(info)
                        .bind("ids", String.join(" ", info.languages()))
                        .bind("now", database.now()));
    }

    /** Also forgets the workers that died over a day ago. */
    void unregister(WorkerInfo info) {
        database.update(
                "delete from workers where name = :name or seen_at < :limit",
                sql -> sql.bindMethods(info).bind("limit", database.now().minus(Duration.ofDays(1))));
    }

    public List<Status> all() {
        String query = "select *, seen_at > :limit as alive from workers order by name";
        return database.list(
                Status.class, query, sql -> sql.bind("limit", database.now().minus(HEARTBEAT_TIMEOUT)));
    }

    /** The names of the live workers that judge a language. */
    public List<String> judging(String language) {
        return all().stream()
                .filter(worker -> worker.alive() && worker.info().taken().contains(language))
                .map(worker -> worker.info().name())
                .toList();
    }

    public List<Backlog> backlog() {
        return database.list(Backlog.class, """
                select s.language,
                    count(nullif(j.state, 'running')) as queued, count(nullif(j.state, 'queued')) as running
                from judgings j join submissions s on s.id = j.submission
                where j.state in ('queued', 'running') group by s.language order by s.language
                """);
    }
}
