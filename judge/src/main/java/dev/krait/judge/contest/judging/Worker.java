package dev.krait.judge.contest.judging;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.Execution;
import com.github.kagkarlsson.scheduler.task.Task;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.krait.judge.contest.Crew;
import dev.krait.judge.contest.JobQueue;
import dev.krait.judge.contest.Judgings;
import dev.krait.judge.contest.Store;
import dev.krait.judge.files.Workers;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes judgings from the queue, as many at once as it has jobs, until it is closed. */
public final class Worker implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(100);
    private static final int MISSED_HEARTBEATS = 5;
    /** db-scheduler looks for the dead after every second one. */
    private static final Duration HEARTBEAT = Crew.SILENCE.dividedBy(MISSED_HEARTBEATS);

    private static final Duration RETRY = Duration.ofMillis(500);
    private static final Logger LOG = LoggerFactory.getLogger(Worker.class);

    private final Store store;
    private final Crew.Member member;
    private final Benches benches;
    private final Pauses pauses = new Pauses();
    private final TurnTaker taker;
    private final Set<LiveTests> running = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService chores = Executors.newScheduledThreadPool(3, Workers::daemon);
    private final Scheduler scheduler;
    private final AtomicBoolean cutOff = new AtomicBoolean();
    private volatile boolean closing;

    /** The consumer sees each bench after a judging. */
    public Worker(Store store, Crew.Member member, Supplier<Bench> opener, Consumer<Bench> afterwards) {
        this.store = store;
        this.member = member;
        this.benches = new Benches(opener);
        this.taker = new TurnTaker(store, benches, pauses, afterwards);
        this.scheduler = store.queue()
                .scheduler(member.languages().stream().<Task<?>>map(this::task).toList())
                .schedulerName(new SchedulerName.Fixed(member.name()))
                .clock(store.sharedClock()::instant)
                .threads(member.jobs())
                .pollingInterval(POLL)
                .heartbeatInterval(HEARTBEAT)
                .missedHeartbeatsLimit(MISSED_HEARTBEATS)
                .shutdownMaxWait(Duration.ofSeconds(4))
                .build();
    }

    private Task<Void> task(String language) {
        return Tasks.custom(JobQueue.taskOf(language), Void.class)
                .onFailure((job, operations) -> operations.reschedule(job, soon()))
                .onDeadExecution((job, operations) -> operations.reschedule(job, job.getExecution().executionTime))
                .execute((instance, context) -> handle(context.getExecution(), language));
    }

    /** A job keeps its place in the queue by keeping its time. */
    private CompletionHandler<Void> handle(Execution job, String language) {
        if (!closing && isBetterLeft(job, language)) {
            return (complete, operations) -> {
                operations.reschedule(complete, job.executionTime);
                LockSupport.parkNanos(RETRY.toNanos());
            };
        }
        return !closing && take(job)
                ? new CompletionHandler.OnCompleteRemove<>()
                : (complete, operations) -> operations.reschedule(complete, closing ? job.executionTime : soon());
    }

    /** A broken worker fails quickly, and would use up the tries of every job while the sound ones were busy. */
    private boolean isBetterLeft(Execution job, String language) {
        return store.judgings().wasGivenBack(job, member.name()) && store.crew().hasStandIn(member, language);
    }

    private Instant soon() {
        return store.sharedClock().instant().plus(RETRY);
    }

    public void start() {
        store.crew().report(member);
        repeat(POLL, pauses::count);
        repeat(POLL, () -> running.forEach(LiveTests::store));
        repeat(HEARTBEAT, this::report);
        store.queue().onNewJobs(scheduler::triggerCheckForDueExecutions);
        scheduler.start();
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void repeat(Duration period, Runnable chore) {
        chores.scheduleWithFixedDelay(
                () -> bearing(chore), period.toMillis(), period.toMillis(), TimeUnit.MILLISECONDS);
    }

    private static void bearing(Runnable chore) {
        try {
            chore.run();
        } catch (JdbiException e) {
            LOG.debug("a chore failed", e);
        }
    }

    /** An outage is logged when it begins and when it ends. */
    private void report() {
        try {
            store.sharedClock().adjust();
            store.crew().report(member);
            if (cutOff.getAndSet(false)) {
                LOG.warn("the database answers again");
            }
        } catch (JdbiException e) {
            if (!closing && !cutOff.getAndSet(true)) {
                LOG.warn("the database does not answer: {}", e.getMessage());
            }
        }
    }

    /** Returns whether the job is done with. */
    private boolean take(Execution job) {
        Optional<Judgings.Turn> turn = store.judgings().begin(job, member.name());
        if (turn.isEmpty()) {
            return true;
        }
        LiveTests live = new LiveTests(store.judgings(), turn.get());
        running.add(live);
        try {
            if (taker.take(turn.get(), live)) {
                return true;
            }
            store.judgings().giveBack(turn.get(), true);
        } catch (CancellationException e) {
            store.judgings().giveBack(turn.get(), false);
        } catch (JdbiException e) {
            LOG.warn(
                    "submission {} will be judged again, as the database failed: {}",
                    turn.get().entry().id(),
                    e.getMessage());
            store.judgings().giveBack(turn.get(), true);
        } catch (RuntimeException | Error e) {
            LOG.error(
                    "the judging of submission {} broke off", turn.get().entry().id(), e);
            store.judgings().giveBack(turn.get(), true);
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
        benches.close();
        scheduler.stop();
        chores.shutdownNow();
        bearing(() -> store.crew().leave(member));
    }
}
