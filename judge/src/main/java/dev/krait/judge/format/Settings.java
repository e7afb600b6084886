package dev.krait.judge.format;

import dev.krait.judge.files.Folders;
import dev.krait.judge.files.Yaml;
import dev.krait.judge.problem.Comparison;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.Showing;
import dev.krait.judge.problem.TestGroup;
import dev.krait.judge.problem.TestSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The settings in force at a place under {@code data/}. Each level overrides the one above it key by key. */
public final class Settings {
    public static final String GROUP_FILE = "test_group.yaml";
    private static final String LEGACY_GROUP_FILE = "testdata.yaml";
    private static final Set<String> ARGUMENT_KEYS = Set.of(
            "args",
            "input_validator_args",
            "output_validator_args",
            "input_visualizer_args",
            "output_visualizer_args",
            "full_feedback");
    public static final List<String> SCORE_KEYS = List.of("max_score", "score_aggregation", "require_pass");
    private static final Set<String> HARMLESS_GRADING =
            Set.of("default", "first_error", "worst_error", "sum", "avg", "min", "max");

    private final Problem problem;
    /** Legacy packages give arguments in problem.yaml that come before those of every test. */
    private final List<String> leadingArguments;

    private final TestSettings values;

    private Settings(Problem problem, List<String> leadingArguments, TestSettings values) {
        this.problem = problem;
        this.leadingArguments = leadingArguments;
        this.values = values;
    }

    /** Those in force above {@code data/}. */
    public static Settings of(Problem problem) {
        Yaml flags = Yaml.read(problem.folder().resolve("problem.yaml")).get("validator_flags");
        return new Settings(
                        problem, flags.words(), new TestSettings(List.of(), Map.of(), flags.words(), Showing.SECRET))
                .checked(flags);
    }

    /** A settings file in which only the keys can be trusted. A constant's braces would be read as a map. */
    public static Yaml readForKeys(Path file) {
        return Yaml.read(file, text -> text.replaceAll("\\{\\{[\\w.]+}}", "0"));
    }

    /** A message for each key that the format does not know in the settings of a group or a test. */
    public static List<String> unknownKeys(Path file) {
        Set<String> known = new HashSet<>(ARGUMENT_KEYS);
        boolean group = Folders.name(file).equals(GROUP_FILE);
        known.addAll(group ? SCORE_KEYS : List.of("hint", "description"));
        known.addAll(group ? List.of("static_validation_score", "static_validator_args") : List.of());
        return Folders.name(file).equals(LEGACY_GROUP_FILE)
                ? List.of()
                : readForKeys(file).unknownKeys(known);
    }

    public TestSettings values() {
        return values;
    }

    /** The settings file of a folder under {@code data/}. */
    public Yaml fileOf(Path folder) {
        String name = Files.exists(folder.resolve(GROUP_FILE)) || !Files.exists(folder.resolve(LEGACY_GROUP_FILE))
                ? GROUP_FILE
                : LEGACY_GROUP_FILE;
        return Yaml.read(folder.resolve(name), problem.constants()::apply);
    }

    public Settings in(Path folder) {
        boolean samples = folder.equals(problem.folder().resolve("data").resolve(TestGroup.SAMPLE));
        Showing shared = new Showing(true, "", values.showing().visualizerArguments());
        return (samples ? new Settings(problem, leadingArguments, values.with(shared)) : this).with(fileOf(folder));
    }

    public Settings with(Yaml level) {
        if (!level.isPresent()) {
            return this;
        }
        Stream.of(level.get("grading"), level.get("grader_flags"), level.get("scoring"))
                .filter(place -> place.isMap() || !HARMLESS_GRADING.containsAll(place.words()))
                .findFirst()
                .ifPresent(place -> {
                    throw place.error("is from before format " + ProblemReader.VERSION
                            + ", and Krait cannot honour it; use max_score and score_aggregation in " + GROUP_FILE);
                });
        Yaml input = level.get("input_validator_args").or(level.get("input_validator_flags"));
        Yaml output = level.get("output_validator_args").or(level.get("output_validator_flags"));
        TestSettings merged = new TestSettings(
                level.get("args").optional().map(this::words).orElse(values.arguments()),
                input.optional().map(this::byValidator).orElse(values.inputValidatorArguments()),
                output.optional()
                        .map(place -> Stream.concat(leadingArguments.stream(), words(place).stream())
                                .toList())
                        .orElse(values.outputValidatorArguments()),
                new Showing(
                        level.get("full_feedback").flag(values.showing().fullFeedback()),
                        level.get("hint").text(""),
                        level.get("output_visualizer_args")
                                .optional()
                                .map(this::words)
                                .orElse(values.showing().visualizerArguments())));
        return new Settings(problem, leadingArguments, merged).checked(output);
    }

    private List<String> words(Yaml place) {
        return place.words().stream().map(problem.constants()::apply).toList();
    }

    private Map<String, List<String>> byValidator(Yaml place) {
        if (!place.isMap()) {
            return Map.of(TestSettings.EVERY_VALIDATOR, words(place));
        }
        if (place.entries().keySet().equals(Set.of("name", "flags"))) {
            return Map.of(place.get("name").text(), words(place.get("flags")));
        }
        return place.entries().entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, entry -> words(entry.getValue())));
    }

    private Settings checked(Yaml place) {
        try {
            if (problem.outputValidator().isEmpty()) {
                Comparison.of(values.outputValidatorArguments());
            }
            return this;
        } catch (IllegalArgumentException e) {
            throw place.error("is wrong: " + e.getMessage());
        }
    }
}
