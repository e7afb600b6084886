package dev.krait.judge.format;

import dev.krait.judge.files.Yaml;
import dev.krait.judge.problem.Comparison;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.TestSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The settings in force at a place under {@code data/}. Each level overrides the one above it key by key. */
public final class Settings {
    public static final String GROUP_FILE = "test_group.yaml";
    private static final String LEGACY_GROUP_FILE = "testdata.yaml";
    private static final Set<String> HARMLESS_GRADER_FLAGS =
            Set.of("first_error", "worst_error", "sum", "avg", "min", "max");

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
        return new Settings(problem, flags.words(), new TestSettings(List.of(), Map.of(), flags.words()))
                .checked(flags);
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
        return with(fileOf(folder));
    }

    public Settings with(Yaml level) {
        if (!level.isPresent()) {
            return this;
        }
        Yaml graderFlags = level.get("grader_flags");
        if (level.get("grading").text("").equals("custom")
                || !HARMLESS_GRADER_FLAGS.containsAll(graderFlags.words())
                || level.get("scoring").isPresent()) {
            throw level.error(
                    "asks for a way of grading that Krait does not have; see format " + ProblemReader.VERSION);
        }
        Yaml input = level.get("input_validator_args").or(level.get("input_validator_flags"));
        Yaml output = level.get("output_validator_args").or(level.get("output_validator_flags"));
        TestSettings merged = new TestSettings(
                level.get("args").optional().map(this::words).orElse(values.arguments()),
                input.optional().map(this::byValidator).orElse(values.inputValidatorArguments()),
                output.optional()
                        .map(place -> Stream.concat(leadingArguments.stream(), words(place).stream())
                                .toList())
                        .orElse(values.outputValidatorArguments()));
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
