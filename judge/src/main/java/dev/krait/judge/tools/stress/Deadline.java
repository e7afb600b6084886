package dev.krait.judge.tools.stress;

import java.time.Duration;

/** A moment after which no new work starts. */
public final class Deadline {
    private final long start = System.nanoTime();
    private final Duration allowed;

    public Deadline(Duration allowed) {
        this.allowed = allowed;
    }

    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }

    public boolean hasPassed() {
        return hasPassed(1);
    }

    public boolean hasPassed(double share) {
        return elapsed().toNanos() >= share * allowed.toNanos();
    }
}
