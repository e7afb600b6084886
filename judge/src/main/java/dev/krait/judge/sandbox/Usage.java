package dev.krait.judge.sandbox;

import java.time.Duration;

/** What a run used, over all of its processes. Memory is the resident peak in bytes. */
public record Usage(Duration cpu, Duration wall, long memory) {
    public static final Usage NOTHING = new Usage(Duration.ZERO, Duration.ZERO, 0);
}
