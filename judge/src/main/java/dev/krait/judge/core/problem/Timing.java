package dev.krait.judge.core.problem;

import java.time.Duration;

/**
 * How the time limit relates to the example submissions.
 *
 * @param stated false when the limit is to be derived from them
 * @param acceptedMargin the limit is at least this many times the slowest solution that must pass
 * @param exceededMargin a solution that must time out takes at least this many times the limit
 */
public record Timing(boolean stated, double acceptedMargin, double exceededMargin, Duration resolution) {
    public static final Timing DEFAULT = new Timing(true, 2, 1.5, Duration.ofSeconds(1));

    /** The smallest multiple of the resolution that leaves the margin. */
    public Duration limitFor(Duration slowest) {
        return resolution.multipliedBy(
                Math.max(1, (long) Math.ceil(slowest.toNanos() * acceptedMargin / resolution.toNanos())));
    }
}
