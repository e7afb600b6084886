package dev.krait.judge.contest.judging;

import java.time.Duration;

/** Notices when this process has stood still, as when its machine was suspended. It must be asked often. */
final class Pauses {
    private static final Duration NOTICED = Duration.ofSeconds(1);

    private long last = System.nanoTime();
    private int count;

    /** How many there have been. */
    synchronized int count() {
        long now = System.nanoTime();
        count += now - last > NOTICED.toNanos() ? 1 : 0;
        last = now;
        return count;
    }
}
