package dev.krait.judge.server.contests;

import dev.krait.judge.server.problems.Problems;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/**
 * A contest's times and rules.
 *
 * @param freeze how long before the end the scoreboard freezes; zero for never
 * @param extensions later due dates of homework, by account
 */
public record Contest(
        String id,
        String name,
        Style style,
        Instant start,
        Duration length,
        Duration freeze,
        Optional<Instant> thawed,
        Optional<Homework> homework,
        Map<Long, Instant> extensions) {

    public static final Duration PENALTY = Duration.ofMinutes(20);

    /** How the standings are computed. */
    public enum Style {
        ICPC,
        POINTS
    }

    /** One that is not homework. */
    public Contest(
            String id,
            String name,
            Style style,
            Instant start,
            Duration length,
            Duration freeze,
            Optional<Instant> thawed) {
        this(id, name, style, start, length, freeze, thawed, Optional.empty(), Map.of());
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

    /** The end, unless the account has an extension beyond it. */
    public Instant dueFor(long account) {
        Instant extended = extensions.get(account);
        return extended != null && extended.isAfter(end()) ? extended : end();
    }

    /** From when the account's submissions are no longer taken. */
    public Instant closesFor(long account) {
        return dueFor(account).plus(latePeriod());
    }

    /** From when nobody's are. */
    public Instant closes() {
        return extensions.keySet().stream()
                .map(this::closesFor)
                .max(Comparator.naturalOrder())
                .orElse(end().plus(latePeriod()));
    }

    private Duration latePeriod() {
        return homework.map(Homework::latePeriod).orElse(Duration.ZERO);
    }

    public boolean hasEnded(Instant time) {
        return !time.isBefore(closes());
    }

    public boolean isRunning(Instant time) {
        return hasStarted(time) && !hasEnded(time);
    }

    public boolean isOpenTo(long account, Instant time) {
        return hasStarted(time) && time.isBefore(closesFor(account));
    }

    /** The percentage that is taken off the score of the account's submission at that time. */
    public double latePenalty(long account, Instant time) {
        return homework.map(rules -> rules.penalty(dueFor(account), time)).orElse(0.0);
    }

    Contest withFreeze(Duration other, Optional<Instant> thaw) {
        return new Contest(id, name, style, start, length, other, thaw, homework, extensions);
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
