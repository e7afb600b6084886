package dev.krait.judge.server.contests;

import dev.krait.judge.core.view.Words;
import dev.krait.judge.server.Times;
import java.time.Duration;
import java.time.Instant;
import org.jdbi.v3.core.mapper.reflect.ColumnName;

/**
 * The rules that make a contest homework. It is due at the contest's end.
 *
 * @param latePeriod how long after its due date work is still taken
 * @param latePenalty the percentage that is taken off a late submission's score
 * @param perDay the penalty is taken for each day of lateness that has begun
 * @param maxTries on each problem; 0 for no limit
 */
public record Homework(
        @ColumnName("late_ms") Duration latePeriod,
        double latePenalty,
        boolean perDay,
        Counting counting,
        int maxTries,
        boolean publicBoard) {
    public static final Homework USUAL = new Homework(Duration.ZERO, 0, false, Counting.BEST, 0, false);

    /** Which of a student's submissions to a problem gives the score. */
    public enum Counting {
        BEST,
        LAST
    }

    /** The percentage that is taken off a submission made at that time. */
    public double penalty(Instant due, Instant time) {
        if (time.isBefore(due)) {
            return 0;
        }
        return Math.min(100, latePenalty * (perDay ? Duration.between(due, time).toDays() + 1 : 1));
    }

    public String describeLateness() {
        return latePeriod.isZero()
                ? "not taken"
                : "taken for " + Times.hours(latePeriod) + " h, with " + Words.points(latePenalty) + "% off"
                        + (perDay ? " for each day begun" : "");
    }
}
