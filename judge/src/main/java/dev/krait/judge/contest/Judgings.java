package dev.krait.judge.contest;

import com.github.kagkarlsson.scheduler.task.Execution;
import dev.krait.judge.problem.Verdict;
import dev.krait.judge.report.page.Audience;
import dev.krait.judge.report.page.ResultView;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** What workers write. Each write holds only if the worker still has the job and no rejudge has overtaken it. */
public final class Judgings {
    private final Database database;
    private final Clock clock;

    /**
     * A worker's turn at a judging, on the edition that was current when it began.
     *
     * @param tries how many turns there have been, this one included
     */
    public record Turn(Execution job, long judging, int tries, Entry entry, Edition edition) {}

    /** What a turn came to. The score is as the standings count it. */
    public record Outcome(Verdict verdict, double score, Duration cpu, Map<Audience, ResultView> reports) {}

    Judgings(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Whether this worker has had the last turn at it, and came to no result. */
    public boolean wasGivenBack(Execution job, String worker) {
        return database.read(handle -> Rows.number(
                        handle,
                        "select count(*) from judgings where id = ? and state = 'queued' and tries > 0 and worker = ?",
                        idOf(job),
                        worker))
                > 0;
    }

    private static long idOf(Execution job) {
        return Long.parseLong(job.taskInstance.getId());
    }

    /** None if there is nothing left to do. */
    public Optional<Turn> begin(Execution job, String worker) {
        long id = idOf(job);
        return database.write(handle -> {
            if (!JobQueue.holds(handle, job)) {
                return Optional.empty();
            }
            Optional<Entry> entry = Rows.first(
                            handle,
                            row -> row.getLong(1),
                            "select submission from judgings where id = ? and state in ('queued', 'running')",
                            id)
                    .flatMap(submission -> Submissions.find(handle, submission));
            if (entry.isEmpty()) {
                // Its worker may have died between the verdict and the picture.
                handle.execute("update judgings set drawing = false where id = ?", id);
                return Optional.empty();
            }
            Edition edition = Problems.current(handle, entry.get().problem()).orElseThrow();
            long tries = Rows.number(handle, """
                    update judgings set state = 'running', tries = tries + 1, worker = ?, edition = ?, started_at = ?, progress = ''
                    where id = ? returning tries
                    """, worker, edition.hash(), clock.millis(), id);
            return Optional.of(new Turn(job, id, (int) tries, entry.get(), edition));
        });
    }

    /** Returns false once the turn has been lost. */
    public boolean progress(Turn turn, List<Verdict> tests) {
        return database.note(
                        "update judgings set progress = ? where id = ? and state = 'running' and tries = ?",
                        tests.stream().map(Verdict::name).collect(Collectors.joining(" ")),
                        turn.judging(),
                        turn.tries())
                == 1;
    }

    /** Gives the turn up. Unless it counts, as after a worker was told to stop, it is as if it had not been. */
    public void giveBack(Turn turn, boolean counts) {
        database.change(handle -> {
            if (JobQueue.holds(handle, turn.job())) {
                handle.execute(
                        "update judgings set state = 'queued', started_at = null, progress = '', tries = tries - ? where id = ? and state = 'running'",
                        counts ? 0 : 1,
                        turn.judging());
            }
        });
    }

    /** Makes the outcome the submission's one current verdict, and says whether it did. */
    public boolean finish(Turn turn, Outcome outcome, boolean drawing) {
        Map<Audience, byte[]> reports = encode(outcome);
        return database.write(handle -> {
            if (!JobQueue.holds(handle, turn.job())
                    || Rows.number(
                                    handle,
                                    "select count(*) from judgings where id = ? and state = 'running'",
                                    turn.judging())
                            == 0) {
                return false;
            }
            handle.execute(
                    "update judgings set state = 'replaced' where submission = ? and state = 'current'",
                    turn.entry().id());
            handle.execute(
                    """
                    update judgings set state = 'current', ended_at = ?, verdict = ?, score = ?, cpu_ms = ?, drawing = ?, progress = ''
                    where id = ?
                    """,
                    clock.millis(),
                    outcome.verdict().name(),
                    outcome.score(),
                    outcome.cpu().toMillis(),
                    drawing,
                    turn.judging());
            store(handle, turn, reports);
            Scoreboards.noteChange(handle, turn.entry().id());
            return true;
        });
    }

    /** Replaces the reports of a turn that has finished with ones that have their pictures. */
    public void illustrate(Turn turn, Outcome outcome) {
        Map<Audience, byte[]> reports = encode(outcome);
        database.change(handle -> {
            handle.execute("update judgings set drawing = false where id = ?", turn.judging());
            store(handle, turn, reports);
        });
    }

    private static Map<Audience, byte[]> encode(Outcome outcome) {
        return outcome.reports().entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, report -> Reports.encode(report.getValue())));
    }

    private static void store(Handle handle, Turn turn, Map<Audience, byte[]> reports) {
        reports.forEach((audience, bytes) -> handle.execute(
                "insert into reports values (?, ?, ?) on conflict (judging, audience) do update set bytes = excluded.bytes",
                turn.judging(),
                audience.name(),
                bytes));
    }
}
