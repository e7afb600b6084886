package dev.krait.judge.core.sandbox;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** What a run used, over all of its processes. Memory is the resident peak in bytes. */
public record Usage(Duration cpu, Duration wall, long memory) {
    public static final Usage NOTHING = new Usage(Duration.ZERO, Duration.ZERO, 0);

    /** The larger of each figure. */
    public Usage max(Usage other) {
        return new Usage(
                Collections.max(List.of(cpu, other.cpu)),
                Collections.max(List.of(wall, other.wall)),
                Math.max(memory, other.memory));
    }
}
