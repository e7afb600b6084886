package dev.krait.judge.server.db;

import dev.krait.judge.core.files.Excerpts;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs that the database fails once, and not for each of the requests and jobs that meet the failure. */
public final class Outage {
    /** A full disk lets some writes through, so an outage is over only after this long without a failure. */
    private static final Duration QUIET = Duration.ofSeconds(30);

    private static final Duration FIRST_PAUSE = Duration.ofSeconds(1);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(15);
    private static final Logger LOG = LoggerFactory.getLogger(Outage.class);

    private Optional<Instant> began = Optional.empty();
    private Instant retryAt = Instant.MIN;

    /** The longer the outage has lasted, the longer the pause before the next try. */
    public synchronized void report(Throwable failure) {
        Instant now = Instant.now();
        if (began.isEmpty()) {
            began = Optional.of(now);
            LOG.warn("the database fails, and is tried again after pauses: {}", reason(failure));
        }
        Duration lasted = Duration.between(began.orElseThrow(), now);
        retryAt = now.plus(Collections.min(List.of(FIRST_PAUSE.plus(lasted.dividedBy(2)), LONGEST_PAUSE)));
    }

    private static String reason(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause == null || failure instanceof SQLException
                ? Excerpts.line(String.valueOf(failure.getMessage()))
                : reason(cause);
    }

    /** Whether it is too soon after a failure to take up work. Polling this also logs the end of an outage. */
    public synchronized boolean callsForPause() {
        Instant now = Instant.now();
        if (began.isPresent() && now.isAfter(retryAt.plus(QUIET))) {
            began = Optional.empty();
            LOG.warn("the database works again");
        }
        return now.isBefore(retryAt);
    }
}
