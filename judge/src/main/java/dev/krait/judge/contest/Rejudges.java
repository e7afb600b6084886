package dev.krait.judge.contest;

import dev.krait.judge.files.InputException;
import dev.krait.judge.problem.Verdict;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Judging submissions again, and what came of it. */
public final class Rejudges {
    /** Behind every new submission. */
    private static final int PRIORITY = -Submissions.MOST_PENDING - 1;

    private static final String SUMMARY = """
            select r.id, r.description, r.started_at, count(*) as total,
                count(case when j.state in ('queued', 'running') then 1 end) as waiting,
                count(case when j.state = 'dropped' then 1 end) as overtaken,
                count(case when j.verdict <> p.verdict or j.score <> p.score then 1 end) as changed
            from rejudges r
            join judgings j on j.rejudge = r.id
            left join judgings p on p.id = j.previous
            where r.id = ? or ? group by r.id, r.description, r.started_at order by r.id desc limit 100
            """;

    private final Database database;
    private final JobQueue queue;
    private final Clock clock;

    public record Rejudge(
            long id,
            String description,
            Instant started,
            long submissions,
            long waiting,
            long overtaken,
            long changed) {}

    /** A submission whose verdict or score is not what it was. */
    public record Change(
            long submission,
            Account account,
            String contest,
            String problem,
            Verdict before,
            double scoreBefore,
            Verdict after,
            double scoreAfter) {}

    Rejudges(Database database, JobQueue queue, Clock clock) {
        this.database = database;
        this.queue = queue;
        this.clock = clock;
    }

    /** A judging that is under way is dropped. Each verdict stands until its successor is there. Returns the id. */
    public long start(Selection selection) {
        List<Object> arguments = new ArrayList<>();
        String selected = Entry.TABLES + selection.where(arguments);
        long started = database.write(handle -> {
            long id = Rows.number(
                    handle,
                    "insert into rejudges (description, started_at) values (?, ?) returning id",
                    selection.describe(),
                    clock.millis());
            arguments.add(0, id);
            // They are not open yet, since those that they overtake still are.
            if (handle.execute(
                            "insert into judgings (submission, state, rejudge, previous) select s.id, 'new', ?, j.id"
                                    + selected + " order by s.id",
                            arguments.toArray())
                    == 0) {
                throw new InputException("No submission matches, so there is nothing to rejudge.");
            }
            handle.execute(
                    "update judgings set state = 'dropped' where state in ('queued', 'running') and submission in (select submission from judgings where rejudge = ?)",
                    id);
            handle.execute("update judgings set state = 'queued' where rejudge = ?", id);
            queue.add(
                    handle,
                    Rows.all(
                            handle,
                            row -> new JobQueue.Job(
                                    row.getLong("id"),
                                    row.getString("language"),
                                    Rows.has(row, "previous") ? PRIORITY : PRIORITY + 1),
                            "select j.id, j.previous, s.language from judgings j join submissions s on s.id = j.submission where j.rejudge = ? order by j.id",
                            id));
            return id;
        });
        queue.wake();
        return started;
    }

    public List<Rejudge> latest() {
        return database.read(handle -> Rows.all(handle, Rejudges::read, SUMMARY, 0, true));
    }

    public Rejudge get(long id) {
        return database.read(handle -> Rows.first(handle, Rejudges::read, SUMMARY, id, false))
                .orElseThrow(() -> Refusal.notFound("rejudge"));
    }

    private static Rejudge read(ResultSet row) throws SQLException {
        return new Rejudge(
                row.getLong("id"),
                row.getString("description"),
                Rows.time(row, "started_at"),
                row.getLong("total"),
                row.getLong("waiting"),
                row.getLong("overtaken"),
                row.getLong("changed"));
    }

    public List<Change> changes(Rejudge rejudge) {
        return database.read(handle -> Rows.all(
                handle,
                row -> new Change(
                        row.getLong("id"),
                        Account.read(row),
                        row.getString("contest"),
                        row.getString("problem"),
                        Verdict.valueOf(row.getString("old_verdict")),
                        row.getDouble("old_score"),
                        Verdict.valueOf(row.getString("verdict")),
                        row.getDouble("score")),
                "select " + Account.COLUMNS + """
                , s.id, s.contest, s.problem, p.verdict as old_verdict, p.score as old_score, j.verdict, j.score
                from judgings j
                join judgings p on p.id = j.previous
                join submissions s on s.id = j.submission
                join accounts a on a.id = s.account
                where j.rejudge = ? and (j.verdict <> p.verdict or j.score <> p.score) order by s.id
                """,
                rejudge.id()));
    }
}
