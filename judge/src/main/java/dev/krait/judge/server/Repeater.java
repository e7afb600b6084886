package dev.krait.judge.server;

import dev.krait.judge.core.base.Parallel;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/** Runs periodic tasks until it is closed. A task that fails, as when the database is down, still runs again. */
public final class Repeater implements AutoCloseable {
    private final ScheduledExecutorService timer;

    /** With a thread for each task, a slow one delays no other. */
    public Repeater(int threads) {
        timer = Executors.newScheduledThreadPool(threads, Parallel::daemon);
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    public void every(Duration period, Runnable task) {
        timer.scheduleWithFixedDelay(() -> runLoggingFailure(task), 0, period.toMillis(), TimeUnit.MILLISECONDS);
    }

    private static void runLoggingFailure(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException e) {
            LoggerFactory.getLogger(Repeater.class).debug("a periodic task failed", e);
        }
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }
}
