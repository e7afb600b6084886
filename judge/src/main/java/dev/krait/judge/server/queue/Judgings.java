package dev.krait.judge.server.queue;

import com.github.kagkarlsson.scheduler.task.Execution;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.server.problems.ProblemVersion;
import dev.krait.judge.server.problems.Problems;
import dev.krait.judge.server.submissions.Failures;
import dev.krait.judge.server.submissions.Results;
import dev.krait.judge.server.submissions.StoredResult;
import dev.krait.judge.server.submissions.StoredSubmission;
import dev.krait.judge.server.submissions.Submissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;

/** What workers write. A write takes effect only if the worker still has the job and no rejudge has overtaken it. */
public final class Judgings {
    private final Database database;

    /**
     * A worker's attempt at a judging, on the problem version that was current when it began.
     *
     * @param tries how many attempts there have been, this one included
     * @param rejudge it is part of one
     */
    public record Attempt(
            Execution job,
            long judging,
            int tries,
            StoredSubmission submission,
            ProblemVersion version,
            boolean rejudge) {}

    record Begun(int tries, boolean rejudge) {}

    public Judgings(Database database) {
        this.database = database;
    }

    /** Whether this worker made the last attempt, and got no result. */
    boolean wasRequeuedBy(Execution job, String worker) {
        String query = "select worker from judgings where id = :id and state = 'queued' and tries > 0";
        return database.list(String.class, query, sql -> sql.bind("id", JobQueue.idOf(job)))
                .contains(worker);
    }

    /** Empty if there is nothing left to do. */
    public Optional<Attempt> begin(Execution job, String worker) {
        long id = JobQueue.idOf(job);
        return database.writeActivity(handle -> {
            if (!JobQueue.holds(handle, job)) {
                return Optional.empty();
            }
            Optional<StoredSubmission> submission = handle.select(
                            "select submission from judgings where id = :id and state in ('queued', 'running')")
                    .bind("id", id)
                    .mapTo(long.class)
                    .findOne()
                    .flatMap(found -> Submissions.find(handle, found));
            if (submission.isEmpty()) {
                // Its worker may have died between the verdict and the picture.
                endDrawing(handle, id);
                return Optional.empty();
            }
            ProblemVersion version =
                    Problems.current(handle, submission.get().problem()).orElseThrow();
            Begun begun = handle.select("""
                    update judgings set state = 'running', tries = tries + 1, progress = '',
                        worker = :worker, version = :version, started_at = :now
                    where id = :id returning tries, rejudge is not null as rejudge
                    """)
                    .bindMap(Map.of("worker", worker, "version", version.hash(), "now", database.now(), "id", id))
                    .mapTo(Begun.class)
                    .one();
            return Optional.of(new Attempt(job, id, begun.tries(), submission.get(), version, begun.rejudge()));
        });
    }

    /** Returns false if the worker has lost the job. */
    boolean progress(Attempt attempt, List<Verdict> tests) {
        String verdicts = tests.stream().map(Verdict::name).collect(Collectors.joining(" "));
        String update =
                "update judgings set progress = :verdicts where id = :judging and state = 'running' and tries = :tries";
        return database.update(update, sql -> sql.bindMethods(attempt).bind("verdicts", verdicts)) == 1;
    }

    /** Puts the judging back in the queue. An attempt that does not count, as after a stop, is not held against it. */
    void requeue(Attempt attempt, boolean counts) {
        database.changeActivity(handle -> {
            if (counts
                    ? JobQueue.holds(handle, attempt.job())
                    : JobQueue.holds(handle, attempt.job(), JobQueue.YIELDED_PRIORITY)) {
                handle.createUpdate("""
                        update judgings set state = 'queued', started_at = null, progress = '', tries = tries - :refund
                        where id = :judging and state = 'running'
                        """)
                        .bindMethods(attempt)
                        .bind("refund", counts ? 0 : 1)
                        .execute();
            }
        });
    }

    /** Makes the result the submission's one current verdict, and returns whether it did. */
    public boolean finish(Attempt attempt, StoredResult result, boolean drawing) {
        return database.writeActivity(handle -> {
            Query running = handle.select("select state = 'running' from judgings where id = :judging");
            if (!JobQueue.holds(handle, attempt.job())
                    || !running.bindMethods(attempt).mapTo(boolean.class).one()) {
                return false;
            }
            handle.createUpdate("update judgings set state = 'replaced' where submission = :id and state = 'current'")
                    .bindMethods(attempt.submission())
                    .execute();
            handle.createUpdate("""
                    update judgings set state = 'current', progress = '', ended_at = :now,
                        verdict = :verdict, score = :standingsScore, cpu_ms = :slowestTest, drawing = :drawing
                    where id = :id
                    """)
                    .bindMethods(result)
                    .bindMap(Map.of("now", database.now(), "drawing", drawing, "id", attempt.judging()))
                    .execute();
            Results.insert(handle, attempt.judging(), result);
            Submissions.markChanged(handle, attempt.submission().id());
            return true;
        });
    }

    /** Adds the pictures to the result of a finished attempt. */
    void addPictures(Attempt attempt, StoredResult illustrated) {
        database.changeActivity(handle -> {
            endDrawing(handle, attempt.judging());
            Failures.replace(handle, attempt.judging(), illustrated.failures());
        });
    }

    private static void endDrawing(Handle handle, long judging) {
        handle.createUpdate("update judgings set drawing = false where id = :id")
                .bind("id", judging)
                .execute();
    }
}
