package dev.krait.judge.contest;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * A contest's times and rules.
 *
 * @param freeze how long before the end the scoreboard freezes; zero for never
 */
public record Contest(
        String id,
        String name,
        Style style,
        Instant start,
        Duration length,
        Duration freeze,
        Optional<Instant> thawed) {
    public static final String PRACTICE = "practice";
    public static final Duration PENALTY = Duration.ofMinutes(20);

    /** How the standings are reckoned. */
    public enum Style {
        ICPC,
        POINTS
    }

    static Contest read(ResultSet row) throws SQLException {
        return new Contest(
                row.getString("id"),
                row.getString("name"),
                Style.valueOf(row.getString("style")),
                Rows.time(row, "start_at"),
                Rows.duration(row, "length_ms"),
                Rows.duration(row, "freeze_ms"),
                Rows.timeIfAny(row, "thawed_at"));
    }

    public boolean isPractice() {
        return id.equals(PRACTICE);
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
