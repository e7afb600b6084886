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
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes judgings from the queue, as many at once as it has jobs, until it is closed. */
public final class Worker implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(100);
    private static final Duration HEARTBEAT = Duration.ofSeconds(2);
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
                .missedHeartbeatsLimit((int) Crew.SILENCE.dividedBy(HEARTBEAT))
                .shutdownMaxWait(Duration.ofSeconds(4))
                .build();
    }

    private Task<Void> task(String language) {
        return Tasks.custom(JobQueue.taskOf(language), Void.class)
                .onFailure((job, operations) -> operations.reschedule(job, soon()))
                .onDeadExecution((job, operations) -> operations.reschedule(job, job.getExecution().executionTime))
                .execute((instance, context) -> take(context.getExecution())
                        ? new CompletionHandler.OnCompleteRemove<>()
                        : (job, operations) -> operations.reschedule(job, soon()));
    }

    private Instant soon() {
        return store.sharedClock().instant().plus(RETRY);
    }

    public void start() {
        store.crew().report(member);
        repeat(POLL, pauses::count);
        repeat(POLL, () -> running.forEach(LiveTests::store));
        repeat(HEARTBEAT, () -> {
            store.sharedClock().adjust();
            store.crew().report(member);
        });
        store.queue().onNewJobs(scheduler::triggerCheckForDueExecutions);
        scheduler.start();
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void repeat(Duration period, Runnable chore) {
        chores.scheduleWithFixedDelay(
                () -> bearing(chore), period.toMillis(), period.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void bearing(Runnable chore) {
        try {
            chore.run();
        } catch (JdbiException e) {
            if (!closing) {
                LOG.warn("the database does not answer: {}", e.getMessage());
            }
        }
    }

    /** Returns whether the job is done with. */
    private boolean take(Execution job) {
        if (closing) {
            return false;
        }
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
