package dev.krait.judge.server.queue;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.Execution;
import com.github.kagkarlsson.scheduler.task.Task;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.server.Repeater;
import dev.krait.judge.server.contests.Contests;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.server.problems.ProblemCache;
import dev.krait.judge.server.submissions.Submissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes judgings from the queue, as many at once as it has jobs, until it is closed. */
public final class Worker implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(100);
    private static final int MISSED_HEARTBEATS = 5;
    /** db-scheduler looks for dead workers at every second heartbeat. */
    private static final Duration HEARTBEAT = WorkerRegistry.HEARTBEAT_TIMEOUT.dividedBy(MISSED_HEARTBEATS);

    private static final Duration RETRY = Duration.ofMillis(500);
    private static final Duration MAKE_ROOM_EVERY = Duration.ofMillis(250);
    private static final Logger LOG = LoggerFactory.getLogger(Worker.class);

    private final Database database;
    private final JobQueue queue;
    private final Judgings judgings;
    private final WorkerRegistry registry;
    private final WorkerRegistry.WorkerInfo info;
    private final JudgePool judges;
    private final PauseDetector pauses = new PauseDetector();
    private final AttemptRunner runner;
    private final TrialRunner trials;
    private final Turns turns;
    private final ExecutorService threads;
    private final Set<LiveTests> running = ConcurrentHashMap.newKeySet();
    private final Repeater repeater = new Repeater(5);
    private final Scheduler scheduler;

    private volatile boolean closing;

    /** {@code precompile} is called after each judging, with the ids of the languages that lacked a precompiled header. */
    public Worker(
            Database database,
            JobQueue queue,
            ProblemCache cache,
            WorkerRegistry.WorkerInfo info,
            Judge judge,
            Consumer<Set<String>> precompile) {
        this.database = database;
        this.queue = queue;
        this.judgings = new Judgings(database);
        this.registry = new WorkerRegistry(database);
        this.info = info;
        this.judges = new JudgePool(judge);
        this.turns = new Turns(info.jobs(), judges);
        this.threads = Executors.newFixedThreadPool(info.jobs(), this::thread);
        Contests contests = new Contests(database, database::now);
        this.runner = new AttemptRunner(
                judgings, new Submissions(database, contests), contests, cache, turns, pauses, precompile);
        this.trials = new TrialRunner(database, cache, turns);
        this.scheduler = queue.scheduler(
                        info.taken().stream().flatMap(this::tasks).toList())
                .executorService(threads)
                .schedulerName(new SchedulerName.Fixed(info.name()))
                .clock(database::now)
                .threads(info.jobs())
                .pollingInterval(POLL)
                .heartbeatInterval(HEARTBEAT)
                .missedHeartbeatsLimit(MISSED_HEARTBEATS)
                .shutdownMaxWait(Duration.ofSeconds(4))
                .build();
    }

    /** What db-scheduler's own statements throw, as on a full disk, ends up here. */
    private Thread thread(Runnable work) {
        Thread thread = Parallel.daemon(work);
        thread.setUncaughtExceptionHandler((same, failure) -> database.outage().report(failure));
        return thread;
    }

    private Stream<Task<?>> tasks(String language) {
        return Stream.of(
                task(JobQueue.taskOf(language), job -> handle(job, language)),
                task(Runs.taskOf(language), job -> completion(job, !closing && trials.run(JobQueue.idOf(job)))));
    }

    private Task<Void> task(String name, Function<Execution, CompletionHandler<Void>> handler) {
        return Tasks.custom(name, Void.class)
                .onFailure((job, operations) -> {
                    job.getCause().filter(JdbiException.class::isInstance).ifPresent(database.outage()::report);
                    operations.reschedule(job, soon());
                })
                .onDeadExecution((job, operations) -> operations.reschedule(job, job.getExecution().executionTime))
                .execute((instance, context) -> handler.apply(context.getExecution()));
    }

    /** A job keeps its place in the queue by keeping its time. */
    private CompletionHandler<Void> handle(Execution job, String language) {
        if (!closing && shouldLeaveToOthers(job, language)) {
            return (complete, operations) -> {
                operations.reschedule(complete, job.executionTime);
                LockSupport.parkNanos(RETRY.toNanos());
            };
        }
        return completion(job, !closing && runJob(job));
    }

    private CompletionHandler<Void> completion(Execution job, boolean done) {
        return done
                ? new CompletionHandler.OnCompleteRemove<>()
                : (complete, operations) -> operations.reschedule(complete, closing ? job.executionTime : soon());
    }

    /** A broken worker fails quickly, and would use up the tries of every job while the healthy ones were busy. */
    private boolean shouldLeaveToOthers(Execution job, String language) {
        return judgings.wasRequeuedBy(job, info.name())
                && !registry.judging(language).stream().allMatch(info.name()::equals);
    }

    private Instant soon() {
        return database.now().plus(RETRY);
    }

    public void start() {
        registry.heartbeat(info);
        repeater.every(POLL, pauses::count);
        repeater.every(POLL, () -> running.forEach(LiveTests::store));
        repeater.every(HEARTBEAT, this::heartbeat);
        repeater.every(POLL, this::pauseInOutage);
        repeater.every(MAKE_ROOM_EVERY, () -> turns.makeRoom(() -> queue.promoteUnserved(info.taken())));
        queue.onNewJobs(scheduler::triggerCheckForDueExecutions);
        scheduler.start();
    }

    private void heartbeat() {
        try {
            database.syncClock();
            registry.heartbeat(info);
        } catch (JdbiException e) {
            if (!closing) {
                database.outage().report(e);
            }
        }
    }

    private void pauseInOutage() {
        if (closing || database.outage().callsForPause()) {
            scheduler.pause();
        } else {
            scheduler.resume();
        }
    }

    /** Returns whether the job is done with. */
    private boolean runJob(Execution job) {
        Optional<Judgings.Attempt> attempt = judgings.begin(job, info.name());
        if (attempt.isEmpty()) {
            return true;
        }
        LiveTests live = new LiveTests(judgings, attempt.get());
        running.add(live);
        try {
            if (runner.run(attempt.get(), live)) {
                return true;
            }
            judgings.requeue(attempt.get(), true);
        } catch (CancellationException e) {
            judgings.requeue(attempt.get(), false);
        } catch (JdbiException e) {
            database.outage().report(e);
            judgings.requeue(attempt.get(), true);
        } catch (RuntimeException | Error e) {
            LOG.error(
                    "the judging of submission {} failed",
                    attempt.get().submission().id(),
                    e);
            judgings.requeue(attempt.get(), true);
        } finally {
            running.remove(live);
        }
        return false;
    }

    /** What is being judged goes back to the queue. */
    @Override
    public void close() {
        closing = true;
        scheduler.pause();
        judges.close();
        scheduler.stop();
        repeater.close();
        try {
            registry.unregister(info);
        } catch (JdbiException e) {
            LOG.debug("cannot unregister this worker", e);
        }
    }
}
