package dev.krait.judge.contest;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The workers that have made themselves known, and the work that waits for them. */
public final class Crew {
    /** A worker that is silent for this long is taken for dead. */
    public static final Duration SILENCE = Duration.ofSeconds(10);

    private final Database database;
    private final Clock clock;

    public record Member(String name, List<String> languages, int jobs, String isolation) {}

    public record Sighting(Member member, Instant seen, boolean alive) {}

    /** The open judgings in one language. */
    public record Backlog(String language, long queued, long running) {}

    Crew(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    public void report(Member member) {
        database.note(
                """
                insert into workers values (?, ?, ?, ?, ?) on conflict (name) do update
                set languages = excluded.languages, jobs = excluded.jobs, isolation = excluded.isolation, seen_at = excluded.seen_at
                """,
                member.name(),
                String.join(" ", member.languages()),
                member.jobs(),
                member.isolation(),
                clock.millis());
    }

    /** Those that died over a day ago are forgotten with it. */
    public void leave(Member member) {
        database.note(
                "delete from workers where name = ? or seen_at < ?",
                member.name(),
                clock.millis() - Duration.ofDays(1).toMillis());
    }

    public List<Sighting> all() {
        Instant limit = clock.instant().minus(SILENCE);
        return database.read(handle -> Rows.all(
                handle,
                row -> new Sighting(
                        new Member(
                                row.getString("name"),
                                Rows.words(row, "languages"),
                                row.getInt("jobs"),
                                row.getString("isolation")),
                        Rows.time(row, "seen_at"),
                        Rows.time(row, "seen_at").isAfter(limit)),
                "select * from workers order by name"));
    }

    /** Whether a living worker other than this one takes the language. */
    public boolean hasStandIn(Member member, String language) {
        return all().stream()
                .filter(Sighting::alive)
                .map(Sighting::member)
                .anyMatch(other ->
                        !other.name().equals(member.name()) && other.languages().contains(language));
    }

    /** The ids of those that some living worker takes. */
    public Set<String> languages() {
        return all().stream()
                .filter(Sighting::alive)
                .flatMap(sighting -> sighting.member().languages().stream())
                .collect(Collectors.toSet());
    }

    public List<Backlog> backlog() {
        return database.read(
                handle -> Rows.all(handle, row -> new Backlog(row.getString(1), row.getLong(2), row.getLong(3)), """
                select s.language, count(case when j.state = 'queued' then 1 end), count(case when j.state = 'running' then 1 end)
                from judgings j join submissions s on s.id = j.submission
                where j.state in ('queued', 'running') group by s.language order by s.language
                """));
    }
}
