package dev.krait.judge.core.format;

import dev.krait.judge.core.problem.Verdict;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a package requires of an example submission, on some of the tests.
 *
 * @param scope a pattern for tests and groups; empty for all
 * @param permitted none when only {@code overall} can meet the expectation
 * @param overall the verdicts of the whole submission that meet the expectation, whatever its tests get
 * @param score the least and the most, or empty
 */
public record Expectation(
        Optional<Glob> scope,
        Set<Verdict> permitted,
        Set<Verdict> required,
        Set<Verdict> overall,
        List<Double> score,
        String message,
        boolean boundsTime) {
    public static final Set<Verdict> ANY =
            Collections.unmodifiableSet(EnumSet.of(Verdict.AC, Verdict.WA, Verdict.TLE, Verdict.RTE));

    public boolean covers(String test) {
        return scope.map(glob -> glob.covers(test)).orElse(true);
    }

    /** The time limit must leave these runs a margin. */
    public boolean isLowerBound() {
        return boundsTime && !permitted.contains(Verdict.TLE);
    }

    /** The slowest of these runs must exceed the time limit by a margin. */
    public boolean isUpperBound() {
        return boundsTime && required.equals(Set.of(Verdict.TLE));
    }
}
