package dev.krait.judge.core.problem;

import dev.krait.judge.core.base.Quantities;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;

/**
 * What a submission, its compiler and the problem's own programs may use. Sizes are bytes.
 *
 * @param time before any factor; a run's limit is {@link #timeFor}
 * @param timeFactors by language id
 */
public record ProblemLimits(
        Duration time,
        Map<String, Double> timeFactors,
        long memory,
        long output,
        OptionalLong code,
        Allowance compilation,
        Allowance validation) {
    public static final long MOST_CODE = 32 * Quantities.MIB;
    public static final double MOST_SECONDS = 3600;
    public static final long MOST_MIB = 1 << 20;
    public static final double LEAST_FACTOR = 0.01;
    public static final double MOST_FACTOR = 100;

    /** The limits of a plain folder of tests. */
    public static final ProblemLimits DEFAULT = new ProblemLimits(
            Duration.ofSeconds(2),
            Map.of(),
            256 * Quantities.MIB,
            8 * Quantities.MIB,
            OptionalLong.empty(),
            Allowance.DEFAULT,
            Allowance.DEFAULT);

    public record Allowance(Duration time, long memory, long output) {
        public static final Allowance DEFAULT =
                new Allowance(Duration.ofSeconds(60), 2048 * Quantities.MIB, 8 * Quantities.MIB);
    }

    /** The limit on CPU time for a submission in a language. */
    public Duration timeFor(String language) {
        Double factor = timeFactors.get(language);
        return factor == null ? time : Quantities.ofSeconds(Quantities.seconds(time) * factor);
    }

    /** The other languages keep their factors. */
    public ProblemLimits withTimeFactors(Map<String, Double> others) {
        Map<String, Double> all = new TreeMap<>(timeFactors);
        all.putAll(others);
        return new ProblemLimits(time, Collections.unmodifiableMap(all), memory, output, code, compilation, validation);
    }

    public ProblemLimits withTime(Duration other) {
        return new ProblemLimits(other, timeFactors, memory, output, code, compilation, validation);
    }

    public ProblemLimits withOutput(long other) {
        return new ProblemLimits(time, timeFactors, memory, other, code, compilation, validation);
    }

    public ProblemLimits withMemory(long other) {
        return new ProblemLimits(time, timeFactors, other, output, code, compilation, validation);
    }
}
