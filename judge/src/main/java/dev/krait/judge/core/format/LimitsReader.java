package dev.krait.judge.core.format;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.Timing;
import dev.krait.judge.core.yaml.Yaml;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** Reads the {@code limits} of problem.yaml. What a package leaves out gets the format's typical default. */
public final class LimitsReader {
    /** The limits that are a plain amount, and are written alike in every version of the format. */
    public static final List<String> AMOUNTS = List.of(
            "memory",
            "output",
            "code",
            "compilation_time",
            "compilation_memory",
            "validation_time",
            "validation_memory",
            "validation_output");

    public static final long DEFAULT_MEMORY_MIB = 2048;

    private static final Set<String> OTHER_KEYS = Set.of(
            "time_multipliers",
            "time_limit",
            "time_resolution",
            "validation_passes",
            "time_multiplier",
            "time_safety_margin");

    public static final long MOST_OUTPUT_MIB = 1024;

    private LimitsReader() {}

    static void reportUnknownKeys(Yaml limits, Diagnostics diagnostics) {
        Set<String> known = new HashSet<>(AMOUNTS);
        known.addAll(OTHER_KEYS);
        diagnostics.unknownKeys(limits, known);
        diagnostics.unknownKeys(limits.get("time_multipliers"), Set.of("ac_to_time_limit", "time_limit_to_tle"));
    }

    /** From problem.yaml, or else from the files in which DOMjudge keeps it. */
    static Optional<Duration> timeLimit(Yaml limits, DomjudgeFiles domjudge, Diagnostics diagnostics) {
        Optional<Duration> limit =
                limits.get("time_limit").optional().or(domjudge::timeLimit).map(LimitsReader::seconds);
        domjudge.timeLimit()
                .filter(other -> !limit.orElseThrow().equals(seconds(other)))
                .ifPresent(other -> diagnostics.warn(other.describe("is not used, as problem.yaml has a time_limit")));
        return limit;
    }

    static Duration seconds(Yaml place) {
        return Quantities.ofSeconds(place.number(0.001, ProblemLimits.MOST_SECONDS));
    }

    static ProblemLimits limits(Yaml limits, Optional<Duration> time) {
        ProblemLimits.Allowance usual = ProblemLimits.Allowance.DEFAULT;
        return new ProblemLimits(
                time.orElse(ProblemLimits.DEFAULT.time()),
                Map.of(),
                memory(limits.get("memory")),
                output(limits.get("output")),
                code(limits.get("code")),
                new ProblemLimits.Allowance(
                        seconds(limits.get("compilation_time"), usual.time()),
                        memory(limits.get("compilation_memory")),
                        usual.output()),
                new ProblemLimits.Allowance(
                        seconds(limits.get("validation_time"), usual.time()),
                        memory(limits.get("validation_memory")),
                        output(limits.get("validation_output"))));
    }

    static Timing timing(Yaml limits, boolean stated, boolean legacy) {
        Yaml multipliers = limits.get("time_multipliers");
        return new Timing(
                stated,
                multipliers
                        .get("ac_to_time_limit")
                        .or(limits.get("time_multiplier"))
                        .number(1, 1000, legacy ? 5 : Timing.DEFAULT.acceptedMargin()),
                multipliers
                        .get("time_limit_to_tle")
                        .or(limits.get("time_safety_margin"))
                        .number(1, 1000, legacy ? 2 : Timing.DEFAULT.exceededMargin()),
                seconds(limits.get("time_resolution"), Timing.DEFAULT.resolution()));
    }

    private static Duration seconds(Yaml place, Duration otherwise) {
        return place.isPresent() ? seconds(place) : otherwise;
    }

    private static OptionalLong code(Yaml place) {
        return place.isPresent()
                ? OptionalLong.of(
                        Math.min(ProblemLimits.MOST_CODE, place.integer(1, Integer.MAX_VALUE, 1) * Quantities.KIB))
                : OptionalLong.empty();
    }

    private static long memory(Yaml place) {
        return place.integer(1, ProblemLimits.MOST_MIB, DEFAULT_MEMORY_MIB) * Quantities.MIB;
    }

    private static long output(Yaml place) {
        return place.integer(1, MOST_OUTPUT_MIB, 8) * Quantities.MIB;
    }
}
