package dev.krait.judge.server.web;

import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.server.contests.Contests;
import dev.krait.judge.server.problems.Statements;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/**
 * Unpacks the problems and renders the statements of contests that are running or about to. That can take seconds, and at
 * a start everyone asks at once.
 */
final class StatementWarmer implements AutoCloseable {
    private static final Duration PERIOD = Duration.ofSeconds(5);
    private static final Duration AHEAD = Duration.ofMinutes(10);

    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(Parallel::daemon);

    @SuppressWarnings("FutureReturnValueIgnored")
    StatementWarmer(Contests contests, Statements statements) {
        timer.scheduleWithFixedDelay(() -> warm(contests, statements), 0, PERIOD.toMillis(), TimeUnit.MILLISECONDS);
    }

    private static void warm(Contests contests, Statements statements) {
        try {
            contests.problemsDueWithin(AHEAD).forEach(statements::get);
        } catch (RuntimeException e) {
            // Whoever asks for the problem gets the error again.
            LoggerFactory.getLogger(StatementWarmer.class).debug("cannot prepare a statement", e);
        }
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }
}
