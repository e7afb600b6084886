package dev.krait.judge.server.queue;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.server.submissions.SubmissionFilter;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import org.jdbi.v3.core.mapper.Nested;

/** Judging submissions again, and what changed. */
public final class Rejudges {
    /** Behind every new submission. */
    private static final int PRIORITY = -Submitter.MAX_PENDING - 1;

    /** Without "is not null", PostgreSQL reads all judgings. */
    private static final String SUMMARY = """
            select r.id, r.description, r.started_at, count(*) as submissions,
                count(case when j.state in ('queued', 'running') then 1 end) as waiting,
                count(case when j.state = 'dropped' then 1 end) as overtaken,
                count(case when j.verdict <> p.verdict or j.score <> p.score then 1 end) as changed
            from rejudges r
            join judgings j on j.rejudge = r.id and j.rejudge is not null
            left join judgings p on p.id = j.previous
            where <condition> group by r.id, r.description, r.started_at order by r.id desc limit 100
            """;

    private static final String IN_CONTEST = "(:contest = '' or r.contest = :contest)";

    private final Database database;
    private final JobQueue queue;
    private final InstantSource clock;

    public record Rejudge(
            long id,
            String description,
            Instant startedAt,
            long submissions,
            long waiting,
            long overtaken,
            long changed) {}

    /** A submission whose verdict or score has changed. */
    public record Change(
            long submission,
            @Nested Account account,
            String contest,
            String problem,
            Verdict oldVerdict,
            double oldScore,
            Verdict verdict,
            double score) {}

    public Rejudges(Database database, JobQueue queue, InstantSource clock) {
        this.database = database;
        this.queue = queue;
        this.clock = clock;
    }

    /** Drops any judging in progress. Each verdict stands until its replacement is ready. Returns the rejudge's id. */
    public long start(SubmissionFilter filter) {
        long started = database.writeActivity(handle -> {
            long id = handle.select(
                            "insert into rejudges (description, started_at, contest) values (:description, :now, :contest) returning id")
                    .bindMethods(filter)
                    .bind("now", clock.millis())
                    .mapTo(long.class)
                    .one();
            // A submission has at most one open judging, so these are queued only after the others are dropped.
            String insert =
                    "insert into judgings (submission, state, rejudge, previous) select s.id, 'new', :rejudge, j.id"
                            + filter.sql() + " order by s.id";
            if (handle.createUpdate(insert)
                            .bindMethods(filter)
                            .bind("rejudge", id)
                            .execute()
                    == 0) {
                throw new InputException("No submission matches, so there is nothing to rejudge.");
            }
            handle.createUpdate("""
                    update judgings set state = 'dropped' where state in ('queued', 'running')
                    and submission in (select submission from judgings where rejudge = :id)
                    """).bind("id", id).execute();
            handle.createUpdate("update judgings set state = 'queued' where rejudge = :id")
                    .bind("id", id)
                    .execute();
            List<JobQueue.Job> jobs = handle.select("""
                    select :task || s.language as task, j.id,
                        :priority + case when j.previous is null then 1 else 0 end as priority
                    from judgings j join submissions s on s.id = j.submission where j.rejudge = :id order by j.id
                    """)
                    .bind("priority", PRIORITY)
                    .bind("task", JobQueue.taskOf(""))
                    .bind("id", id)
                    .mapTo(JobQueue.Job.class)
                    .list();
            queue.add(handle, jobs);
            return id;
        });
        queue.wake();
        return started;
    }

    /** Of one contest, or with an empty id, of all. */
    public List<Rejudge> latest(String contest) {
        return database.list(
                Rejudge.class,
                SUMMARY,
                sql -> sql.define("condition", IN_CONTEST).bind("contest", contest));
    }

    public Rejudge get(String contest, long id) {
        return database.find(
                        Rejudge.class,
                        SUMMARY,
                        sql -> sql.define("condition", IN_CONTEST + " and r.id = :id")
                                .bind("contest", contest)
                                .bind("id", id))
                .orElseThrow(() -> Refusal.notFound("rejudge"));
    }

    public List<Change> changes(Rejudge rejudge) {
        String query = "select " + Account.COLUMNS + """
                , j.submission, s.contest, s.problem, p.verdict as old_verdict, p.score as old_score, j.verdict, j.score
                from judgings j
                join judgings p on p.id = j.previous
                join submissions s on s.id = j.submission
                join accounts a on a.id = s.account
                where j.rejudge = :id and (j.verdict <> p.verdict or j.score <> p.score) order by s.id
                """;
        return database.list(Change.class, query, sql -> sql.bindMethods(rejudge));
    }
}
