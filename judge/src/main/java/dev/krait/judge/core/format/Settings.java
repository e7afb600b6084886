package dev.krait.judge.core.format;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.problem.Comparison;
import dev.krait.judge.core.problem.DisplaySettings;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.problem.Version;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The settings that apply at a place under {@code data/}. Each level overrides the one above it key by key.
 *
 * @param legacyGrader whether the groups are scored by the legacy format's grader
 * @param leadingArguments from a legacy problem.yaml; they come before the output validator's arguments for every test
 */
public record Settings(Problem problem, boolean legacyGrader, List<String> leadingArguments, TestSettings values) {
    public static final String GROUP_FILE = "test_group.yaml";
    public static final String LEGACY_GROUP_FILE = "testdata.yaml";
    static final List<String> SCORE_KEYS = List.of("max_score", "score_aggregation", "require_pass");

    private static final List<String> ARGUMENT_KEYS = List.of(
            "args",
            "input_validator_args",
            "output_validator_args",
            "input_visualizer_args",
            "output_visualizer_args",
            "full_feedback");
    private static final List<String> LEGACY_ARGUMENT_KEYS = List.of("input_validator_flags", "output_validator_flags");
    private static final List<String> GRADER_KEYS =
            List.of("on_reject", "grading", "grader_flags", "accept_score", "reject_score", "range");

    /** The settings that apply above {@code data/}. */
    public static Settings of(Problem problem) {
        Yaml own = problem.metadata().get("validator_flags");
        Yaml flags =
                own.or(new DomjudgeFiles(problem.folder()).validatorArguments().orElse(own));
        return new Settings(
                        problem,
                        hasLegacyGrader(problem),
                        flags.words(),
                        new TestSettings(List.of(), Map.of(), flags.words(), DisplaySettings.SECRET))
                .checked(flags);
    }

    /** The settings for a test that comes from elsewhere: those of the secret tests. */
    public static TestSettings ofSecretTests(Problem problem) {
        Path data = problem.dataFolder();
        return of(problem).in(data).in(data.resolve(TestGroup.SECRET)).values();
    }

    /** A late draft is laid out as 2025-09 is, and is recognised by the name of its groups' files. */
    private static boolean hasLegacyGrader(Problem problem) {
        Path secret = problem.dataFolder().resolve(TestGroup.SECRET);
        return problem.version() == Version.LEGACY
                || (problem.version() == Version.DRAFT
                        && Stream.concat(Stream.of(secret), Folders.list(secret).stream())
                                .noneMatch(folder -> Files.exists(folder.resolve(GROUP_FILE))));
    }

    /** Reads a settings file, of a group or a test. */
    public Yaml read(Path file) {
        return Yaml.read(file, problem.constants()::apply);
    }

    /** The settings file of a folder under {@code data/}. */
    Yaml fileOf(Path folder) {
        return read(pathOf(folder));
    }

    private Path pathOf(Path folder) {
        Path usual = folder.resolve(legacyGrader ? LEGACY_GROUP_FILE : GROUP_FILE);
        Path other = folder.resolve(legacyGrader ? GROUP_FILE : LEGACY_GROUP_FILE);
        return Files.exists(usual) || !Files.exists(other) ? usual : other;
    }

    /** Reports a settings file's unused keys, and refuses those that would change verdicts if they were ignored. */
    void checkKeys(Path file, Diagnostics diagnostics) {
        boolean legacyName = Folders.name(file).equals(LEGACY_GROUP_FILE);
        boolean group = legacyName || Folders.name(file).equals(GROUP_FILE);
        Path folder = requireNonNull(file.getParent());
        if (group && !file.equals(pathOf(folder))) {
            diagnostics.fault(file + ": is not read, as there is a " + Folders.name(pathOf(folder)) + " beside it");
            return;
        }
        if (group && legacyName != legacyGrader) {
            diagnostics.warn(
                    file + ": this version of the format calls it " + (legacyName ? GROUP_FILE : LEGACY_GROUP_FILE));
        }
        Yaml level = read(file);
        Set<String> known = new HashSet<>(ARGUMENT_KEYS);
        known.addAll(legacyName || legacyGrader ? LEGACY_ARGUMENT_KEYS : List.of());
        known.addAll(!group ? List.of("hint", "description") : legacyGrader && legacyName ? GRADER_KEYS : SCORE_KEYS);
        Path place = problem.dataFolder().relativize(folder);
        if (group && !legacyGrader && place.toString().matches("sample|secret(/[^/]+)?")) {
            known.addAll(List.of(StaticCaseReader.SCORE, StaticCaseReader.ARGUMENTS));
        }
        for (String key : level.entries().keySet()) {
            if (key.startsWith("static_validat") && !known.contains(key)) {
                throw level.get(key)
                        .error("is not how a static validator is set up; that takes " + StaticCaseReader.SCORE
                                + " in the " + GROUP_FILE + " of sample, secret or a group, in format "
                                + ProblemReader.VERSION);
            }
            boolean scores = key.equals("scoring") || SCORE_KEYS.contains(key) || GRADER_KEYS.contains(key);
            boolean applied = known.contains(key) && !(legacyGrader && SCORE_KEYS.contains(key));
            if (group && scores && !applied && (problem.scoring().partial() || changesVerdicts(level.get(key)))) {
                throw level.get(key)
                        .error("is from another version of the format than the package's, whose keys are "
                                + String.join(", ", legacyGrader ? GRADER_KEYS : SCORE_KEYS) + ", in "
                                + (legacyGrader ? LEGACY_GROUP_FILE : GROUP_FILE));
            }
        }
        diagnostics.unknownKeys(level, known);
    }

    private static boolean changesVerdicts(Yaml place) {
        return !place.isMap()
                && !Collections.disjoint(
                        place.words(), Set.of("custom", "always_accept", "accept_if_any_accepted", "ignore_sample"));
    }

    public Settings in(Path folder) {
        boolean samples = folder.equals(problem.dataFolder().resolve(TestGroup.SAMPLE));
        DisplaySettings shared = new DisplaySettings(true, "", values.display().visualizerArguments());
        return (samples ? display(shared) : this).with(fileOf(folder));
    }

    Settings display(DisplaySettings display) {
        return holding(values.with(display));
    }

    public Settings with(Yaml level) {
        if (!level.isPresent()) {
            return this;
        }
        Yaml input = level.get("input_validator_args").or(level.get("input_validator_flags"));
        Yaml output = level.get("output_validator_args").or(level.get("output_validator_flags"));
        DisplaySettings display = new DisplaySettings(
                level.get("full_feedback").flag(values.display().fullFeedback()),
                level.get("hint").text(""),
                level.get("output_visualizer_args")
                        .optional()
                        .map(this::words)
                        .orElse(values.display().visualizerArguments()));
        return holding(new TestSettings(
                        level.get("args").optional().map(this::words).orElse(values.arguments()),
                        input.optional().map(this::byValidator).orElse(values.inputValidatorArguments()),
                        output.optional().map(this::outputArguments).orElse(values.outputValidatorArguments()),
                        display))
                .checked(output);
    }

    private Settings holding(TestSettings other) {
        return new Settings(problem, legacyGrader, leadingArguments, other);
    }

    private List<String> words(Yaml place) {
        return place.words().stream().map(problem.constants()::apply).toList();
    }

    private List<String> outputArguments(Yaml place) {
        if (place.isMap() && problem.validation().programs().size() > 1) {
            throw place.error("picks one of several output validators, which Krait does not do");
        }
        if (place.isMap()) {
            place.refuseUnknownKeys(Set.of("name", "flags"));
        }
        return Stream.concat(leadingArguments.stream(), words(place.isMap() ? place.get("flags") : place).stream())
                .toList();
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
            if (problem.comparesByDefault()) {
                Comparison.of(values.outputValidatorArguments(), problem.version() != Version.CURRENT);
            }
            return this;
        } catch (IllegalArgumentException e) {
            throw place.error("is wrong: " + e.getMessage());
        }
    }
}
