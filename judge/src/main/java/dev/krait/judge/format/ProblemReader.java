package dev.krait.judge.format;

import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.Scratch;
import dev.krait.judge.files.Yaml;
import dev.krait.judge.problem.Aggregation;
import dev.krait.judge.problem.Constants;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.Scoring;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads what grading needs of a problem, and refuses what Krait could not judge rightly. */
public final class ProblemReader {
    public static final String VERSION = "2025-09";
    private static final Set<String> READABLE_VERSIONS =
            Set.of(VERSION, "2025-09-draft", "2023-07", "2023-07-draft", "draft", "legacy", "legacy-icpc");
    private static final Set<String> KEYS = Set.of(
            "problem_format_version",
            "type",
            "name",
            "uuid",
            "version",
            "credits",
            "source",
            "license",
            "rights_owner",
            "embargo_until",
            "limits",
            "keywords",
            "languages",
            "allow_file_writing",
            "constants");
    private static final Set<String> LEGACY_KEYS = Set.of(
            "problem_format_version",
            "type",
            "name",
            "uuid",
            "author",
            "source",
            "source_url",
            "license",
            "rights_owner",
            "limits",
            "validation",
            "validator_flags",
            "grading",
            "keywords");
    private static final Set<String> UNSUPPORTED_TYPES = Set.of("interactive", "multi-pass", "submit-answer");

    private final Scratch scratch;
    private final Consumer<String> warnings;

    public ProblemReader(Scratch scratch, Consumer<String> warnings) {
        this.scratch = scratch;
        this.warnings = warnings;
    }

    public Problem read(ProblemFinder.Location location) {
        Path folder = location.folder();
        TestFiles files = new TestFiles(scratch, warnings);
        Problem problem;
        if (location.isPackage()) {
            problem = new GroupReader(readWithoutTests(location), files).read();
        } else {
            for (String part : List.of("output_validator", "output_validators", "problem.yml", Settings.GROUP_FILE)) {
                if (Files.exists(folder.resolve(part))) {
                    throw new InputException(
                            folder.resolve(part),
                            "would be ignored: only a package can have it, with a problem.yaml and its tests in data/secret");
                }
            }
            problem = Problem.plain(location.name(), folder, files.plain(folder));
        }
        files.warnOfRepairs();
        return problem;
    }

    /** For making tests, which a package need not have yet. */
    public Problem readWithoutTests(ProblemFinder.Location location) {
        Path folder = location.folder();
        Yaml metadata = Yaml.read(folder.resolve("problem.yaml"));
        if (Files.exists(folder.resolve("problem.yml"))) {
            warnings.accept(folder.resolve("problem.yml") + ": is not read; its name must end in .yaml");
        }
        Yaml version = metadata.get("problem_format_version");
        if (!READABLE_VERSIONS.contains(version.text("legacy"))) {
            throw version.error("is " + version.text() + ", which this Krait does not know; it reads " + VERSION);
        }
        boolean legacy = isLegacy(metadata);
        unknownKeys(metadata).forEach(warnings);
        Yaml limits = metadata.get("limits");
        LimitsReader.unknownKeys(limits).forEach(warnings);
        Optional<Duration> time = LimitsReader.timeLimit(folder, limits);
        Constants constants = constants(metadata.get("constants"));
        Scoring scoring = isScoring(folder, metadata, legacy)
                ? new Scoring(true, Aggregation.SUM, Scoring.FULL_MARKS)
                : Scoring.PASS_FAIL;
        return new Problem(
                location.name(),
                titles(metadata.get("name")),
                folder,
                LimitsReader.limits(limits, time),
                LimitsReader.timing(limits, time.isPresent(), legacy),
                scoring,
                List.of(),
                outputValidator(folder, metadata.get("validation"), legacy),
                RulesReader.read(folder, metadata, constants),
                constants);
    }

    private static List<String> titles(Yaml name) {
        return name.isMap()
                ? Stream.concat(name.get("en").optional().stream(), name.entries().values().stream())
                        .map(Yaml::text)
                        .distinct()
                        .toList()
                : name.texts();
    }

    public static boolean isLegacy(Yaml metadata) {
        return metadata.get("problem_format_version").text("legacy").startsWith("legacy");
    }

    public static List<String> unknownKeys(Yaml metadata) {
        return metadata.unknownKeys(isLegacy(metadata) ? LEGACY_KEYS : KEYS);
    }

    private static boolean isScoring(Path folder, Yaml metadata, boolean legacy) {
        Yaml type = metadata.get("type");
        for (Yaml place : List.of(type, metadata.get("validation"))) {
            for (String word : kinds(place)) {
                if (UNSUPPORTED_TYPES.contains(word)) {
                    throw place.error("is " + word + ", a kind of problem that Krait does not judge");
                }
            }
        }
        if (!Set.of("pass-fail", "scoring").containsAll(type.words())
                || type.words().size() > 1) {
            throw type.error("must be pass-fail or scoring");
        }
        if (Files.exists(folder.resolve("static_validator"))) {
            throw new InputException(folder.resolve("static_validator"), "Krait does not run static validators");
        }
        boolean scoring = type.words().contains("scoring");
        if (scoring && legacy) {
            throw type.error("is scoring, which Krait judges only with problem_format_version: " + VERSION);
        }
        return scoring;
    }

    /** Drafts of the format wrote the kinds of validation as a map of flags. */
    private static List<String> kinds(Yaml place) {
        return place.isMap()
                ? place.entries().keySet().stream()
                        .filter(key -> place.get(key).flag(false))
                        .toList()
                : place.words();
    }

    private static Optional<Path> outputValidator(Path folder, Yaml validation, boolean legacy) {
        if (Files.exists(folder.resolve("output_validator"))) {
            List<Path> inside = Folders.list(folder.resolve("output_validator"));
            boolean nested = inside.size() == 1 && Files.isDirectory(inside.get(0));
            return Optional.of(nested ? inside.get(0) : folder.resolve("output_validator"));
        }
        Path several = folder.resolve("output_validators");
        List<Path> validators = Folders.list(several);
        if (!kinds(validation).contains("custom") && (legacy || validators.isEmpty())) {
            return Optional.empty();
        }
        if (validators.size() != 1) {
            throw new InputException(several, "must hold exactly one program, and holds " + validators.size());
        }
        return Optional.of(validators.get(0));
    }

    private static Constants constants(Yaml place) {
        Map<String, String> values = new HashMap<>();
        place.entries().forEach((name, constant) -> {
            String value = (constant.isMap() ? constant.get("value") : constant).text();
            values.put(name, value);
            values.put(name + ".value", value);
            if (constant.isMap()) {
                constant.entries().forEach((variant, text) -> values.put(name + "." + variant, text.text()));
            }
        });
        return new Constants(values);
    }
}
