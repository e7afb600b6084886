package dev.krait.judge.format;

import dev.krait.judge.files.Folders;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.files.Text;
import dev.krait.judge.files.Yaml;
import dev.krait.judge.problem.ProblemLimits;
import dev.krait.judge.problem.Timing;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the {@code limits} of problem.yaml. What a package leaves out gets the format's typical default. */
final class LimitsReader {
    private static final Set<String> KEYS = Set.of(
            "time_multipliers",
            "time_limit",
            "time_resolution",
            "memory",
            "output",
            "code",
            "compilation_time",
            "compilation_memory",
            "validation_time",
            "validation_memory",
            "validation_output",
            "validation_passes",
            "time_multiplier",
            "time_safety_margin");
    private static final Pattern DOMJUDGE_LIMIT =
            Pattern.compile("^\\s*timelimit\\s*=\\s*['\"]?([^'\"\\s]*)", Pattern.MULTILINE);
    private static final long MOST_OUTPUT_MIB = 1024;

    private LimitsReader() {}

    static List<String> unknownKeys(Yaml limits) {
        return limits.unknownKeys(KEYS);
    }

    /** From problem.yaml, or else from the files in which DOMjudge keeps it. */
    static Optional<Duration> timeLimit(Path folder, Yaml limits) {
        Yaml limit = limits.get("time_limit").or(Yaml.read(folder.resolve(".timelimit")));
        Path settings = folder.resolve("domjudge-problem.ini");
        if (!limit.isPresent() && Files.exists(settings)) {
            Matcher found = DOMJUDGE_LIMIT.matcher(Text.decode(Folders.read(settings, Quantities.MIB)));
            limit = Yaml.parse(settings.toString(), found.find() ? found.group(1) : "");
        }
        return limit.optional().map(place -> seconds(place, Duration.ZERO));
    }

    static ProblemLimits limits(Yaml limits, Optional<Duration> time) {
        ProblemLimits.Allowance usual = ProblemLimits.Allowance.DEFAULT;
        return new ProblemLimits(
                time.orElse(ProblemLimits.DEFAULT.time()),
                memory(limits.get("memory")),
                output(limits.get("output")),
                Math.min(
                        ProblemLimits.MOST_CODE,
                        limits.get("code").integer(1, Integer.MAX_VALUE, Integer.MAX_VALUE) * Quantities.KIB),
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
        return place.isPresent() ? Quantities.ofSeconds(place.number(0.001, ProblemLimits.MOST_SECONDS)) : otherwise;
    }

    private static long memory(Yaml place) {
        return place.integer(1, ProblemLimits.MOST_MIB, 2048) * Quantities.MIB;
    }

    private static long output(Yaml place) {
        return place.integer(1, MOST_OUTPUT_MIB, 8) * Quantities.MIB;
    }
}
