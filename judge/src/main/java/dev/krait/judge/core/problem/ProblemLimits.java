package dev.krait.judge.core.problem;

import dev.krait.judge.core.base.Quantities;
import java.time.Duration;
import java.util.OptionalLong;

/** What a submission, its compiler and the problem's own programs may use. Sizes are bytes. */
public record ProblemLimits(
        Duration time, long memory, long output, OptionalLong code, Allowance compilation, Allowance validation) {
    public static final long MOST_CODE = 32 * Quantities.MIB;
    public static final double MOST_SECONDS = 3600;
    public static final long MOST_MIB = 1 << 20;

    /** The limits of a plain folder of tests. */
    public static final ProblemLimits DEFAULT = new ProblemLimits(
            Duration.ofSeconds(2),
            256 * Quantities.MIB,
            8 * Quantities.MIB,
            OptionalLong.empty(),
            Allowance.DEFAULT,
            Allowance.DEFAULT);

    public record Allowance(Duration time, long memory, long output) {
        public static final Allowance DEFAULT =
                new Allowance(Duration.ofSeconds(60), 2048 * Quantities.MIB, 8 * Quantities.MIB);
    }

    public ProblemLimits withTime(Duration other) {
        return new ProblemLimits(other, memory, output, code, compilation, validation);
    }

    public ProblemLimits withMemory(long other) {
        return new ProblemLimits(time, other, output, code, compilation, validation);
    }
}
