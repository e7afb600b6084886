package dev.krait.judge.server.contests;

import dev.krait.judge.server.problems.Problems;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.mapper.reflect.ColumnName;

/**
 * A contest's times and rules.
 *
 * @param freeze how long before the end the scoreboard freezes; zero for never
 */
public record Contest(
        String id,
        String name,
        Style style,
        @ColumnName("start_at") Instant start,
        @ColumnName("length_ms") Duration length,
        @ColumnName("freeze_ms") Duration freeze,
        @ColumnName("thawed_at") Optional<Instant> thawed) {

    public static final Duration PENALTY = Duration.ofMinutes(20);

    /** How the standings are computed. */
    public enum Style {
        ICPC,
        POINTS
    }

    public boolean isPractice() {
        return id.equals(Problems.PRACTICE);
    }

    public Instant end() {
        return start.plus(length);
    }

    public boolean hasStarted(Instant time) {
        return isPractice() || !time.isBefore(start);
    }

    public boolean hasEnded(Instant time) {
        return !time.isBefore(end());
    }

    public boolean isRunning(Instant time) {
        return hasStarted(time) && !hasEnded(time);
    }

    public Optional<Instant> freezesAt() {
        return freeze.isZero() ? Optional.empty() : Optional.of(end().minus(freeze));
    }

    /** Whether the result of a submission made at that time is kept from other contestants. */
    public boolean hides(Instant time) {
        return thawed.isEmpty()
                && freezesAt().filter(from -> !time.isBefore(from)).isPresent();
    }
}
