package dev.krait.judge.server.queue;

import java.time.Duration;

/** Notices when this process was paused, as when its machine was suspended. It must be polled often. */
final class PauseDetector {
    private static final Duration NOTICED = Duration.ofSeconds(1);

    private long last = System.nanoTime();
    private int count;

    /** The number of pauses so far. */
    synchronized int count() {
        long now = System.nanoTime();
        count += now - last > NOTICED.toNanos() ? 1 : 0;
        last = now;
        return count;
    }
}
