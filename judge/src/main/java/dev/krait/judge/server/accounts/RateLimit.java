package dev.krait.judge.server.accounts;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.server.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/** Allows each key so many events within a time that starts with its first one. */
final class RateLimit {
    private static final int MAX_KEYS = 100_000;

    private record Count(Instant until, int events) {}

    private final int limit;
    private final Duration window;
    private final InstantSource clock;
    private final String what;
    /** In the order in which they expire. */
    private final Map<String, Count> counts = new LinkedHashMap<>();

    RateLimit(int limit, Duration window, InstantSource clock, String what) {
        this.limit = limit;
        this.window = window;
        this.clock = clock;
        this.what = what;
    }

    synchronized void require(String key) {
        Count count = current(key);
        if (count.events() >= limit) {
            long minutes = Duration.between(clock.instant(), count.until())
                            .minusMillis(1)
                            .toMinutes()
                    + 1;
            throw new Refusal(
                    Refusal.Kind.TOO_MANY,
                    "Too many " + what + ". Try again in " + Quantities.count(minutes, "minute") + ".");
        }
    }

    synchronized void count(String key) {
        Count count = current(key);
        counts.put(key, new Count(count.until(), count.events() + 1));
    }

    private Count current(String key) {
        Instant now = clock.instant();
        Iterator<Count> oldest = counts.values().iterator();
        while (oldest.hasNext() && (!oldest.next().until().isAfter(now) || counts.size() > MAX_KEYS)) {
            oldest.remove();
        }
        return counts.getOrDefault(key, new Count(now.plus(window), 0));
    }
}
