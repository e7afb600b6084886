package dev.krait.judge.web;

import dev.krait.judge.contest.Edition;
import dev.krait.judge.contest.Reports;
import dev.krait.judge.contest.Shelf;
import dev.krait.judge.files.Workers;
import dev.krait.judge.web.http.Site;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/**
 * Unpacks the problems and writes the statements of contests that are running or about to. That can take seconds, and at
 * a start everyone asks at once.
 */
final class Warmer implements AutoCloseable {
    private static final Duration PERIOD = Duration.ofSeconds(5);
    private static final Duration AHEAD = Duration.ofMinutes(10);

    private final Site site;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(Workers::daemon);

    @SuppressWarnings("FutureReturnValueIgnored")
    Warmer(Site site) {
        this.site = site;
        timer.execute(Reports::preload);
        timer.scheduleWithFixedDelay(this::warm, 0, PERIOD.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void warm() {
        try {
            for (Edition edition : site.store().contests().problemsDueWithin(AHEAD)) {
                try (Shelf.Copy copy = site.store().shelf().borrow(edition)) {
                    site.statement(copy);
                }
            }
        } catch (RuntimeException e) {
            // Whoever asks for the problem meets it again, and is told.
            LoggerFactory.getLogger(Warmer.class).debug("cannot prepare a statement", e);
        }
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }
}
