package dev.krait.judge.contest;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** This machine's clock, set by the database's. Machines that disagreed on the time would take each other for dead. */
public final class SharedClock extends Clock {
    private final Database database;
    private volatile Duration lead = Duration.ZERO;

    SharedClock(Database database) {
        this.database = database;
        adjust();
    }

    /** A reading that took long, as across a pause, says little and is passed over. */
    public void adjust() {
        long began = System.nanoTime();
        Duration measured = database.lead();
        if (Duration.ofNanos(System.nanoTime() - began).compareTo(Duration.ofMillis(500)) < 0) {
            lead = measured.abs().compareTo(Duration.ofSeconds(1)) < 0 ? Duration.ZERO : measured;
        }
    }

    @Override
    public Instant instant() {
        return Instant.now().plus(lead);
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        return Clock.offset(Clock.system(zone), lead);
    }
}
