package dev.krait.judge.core.format;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.problem.Constants;
import dev.krait.judge.core.problem.Version;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A package's problem.yaml, in any version. */
public final class Metadata {
    private static final Set<String> COMMON_KEYS = Set.of(
            "problem_format_version",
            "type",
            "name",
            "uuid",
            "source",
            "license",
            "rights_owner",
            "limits",
            "keywords");
    private static final Set<String> KEYS =
            Set.of("version", "credits", "embargo_until", "languages", "allow_file_writing", "constants");
    private static final Set<String> LEGACY_KEYS =
            Set.of("author", "source_url", "validation", "validator_flags", "grading");
    private static final String SUBMIT_ANSWER = "submit-answer";
    private static final Set<String> TYPES = Set.of("pass-fail", "scoring", "interactive", "multi-pass", SUBMIT_ANSWER);
    private static final Set<String> VALIDATIONS =
            Set.of("default", "custom", "score", "scoring", "interactive", "multi-pass");
    private static final Pattern PLAIN_TITLE = Pattern.compile("%%\\s*plainproblemname:\\s*(.*\\S)");
    private static final Pattern TITLE = Pattern.compile("\\\\problemname\\s*\\{([^{}]+)}");

    private final Path folder;
    private final Yaml file;

    public Metadata(Path folder) {
        this.folder = folder;
        this.file = Yaml.read(folder.resolve("problem.yaml"));
    }

    Yaml contents() {
        return file;
    }

    public Yaml get(String key) {
        return file.get(key);
    }

    public Version version() {
        Yaml version = get("problem_format_version");
        return switch (version.text("legacy")) {
            case "legacy", "legacy-icpc" -> Version.LEGACY;
            case "2023-07-draft", "2023-07" -> Version.DRAFT;
            case ProblemReader.VERSION, "2025-09-draft", "draft" -> Version.CURRENT;
            default ->
                throw version.error("is " + version.text() + ", which this Krait does not know; it reads legacy, "
                        + "legacy-icpc, 2023-07-draft and " + ProblemReader.VERSION);
        };
    }

    /** A key from another version is reported, but still applied. */
    void reportUnknownKeys(Diagnostics diagnostics) {
        Set<String> known = new HashSet<>(COMMON_KEYS);
        known.addAll(version() == Version.LEGACY ? LEGACY_KEYS : KEYS);
        diagnostics.unknownKeys(file, known);
    }

    /** The words of {@code type} and of the legacy {@code validation} together. */
    Set<String> kinds() {
        Set<String> kinds = new HashSet<>(words(get("type"), TYPES));
        if (kinds.contains("pass-fail") && kinds.contains("scoring")) {
            throw get("type").error("must not be both pass-fail and scoring");
        }
        // Drafts of the format called a validator that gives scores "scoring".
        words(get("validation"), VALIDATIONS).forEach(word -> kinds.add(word.equals("scoring") ? "score" : word));
        if (kinds.contains(SUBMIT_ANSWER) && (kinds.contains("interactive") || kinds.contains("multi-pass"))) {
            throw get("type").error("must not be submit-answer and also interactive or multi-pass");
        }
        return kinds;
    }

    boolean takesOutputs() {
        return kinds().contains(SUBMIT_ANSWER);
    }

    /** Drafts of the format also wrote the kinds as a map of flags. */
    private static List<String> words(Yaml place, Set<String> known) {
        List<String> words = place.isMap()
                ? place.entries().keySet().stream()
                        .filter(key -> place.get(key).flag(false))
                        .toList()
                : place.words();
        for (String word : words) {
            if (!known.contains(word)) {
                throw place.error("has \"" + word + "\", which is none of: " + String.join(", ", new TreeSet<>(known)));
            }
        }
        return words;
    }

    /** A legacy package may have its names in its statements alone. */
    List<String> titles() {
        Yaml name = get("name");
        Stream<String> given = name.isMap()
                ? Stream.concat(name.get("en").optional().stream(), name.entries().values().stream())
                        .map(Yaml::text)
                : name.texts().stream();
        Stream<String> stated = Folders.list(folder.resolve("problem_statement")).stream()
                .filter(path -> Folders.name(path).matches("problem\\..*tex") && Files.isRegularFile(path))
                .sorted(Comparator.comparing(path -> !Folders.name(path).matches("problem(\\.en)?\\.tex")))
                .map(path -> Text.decode(Folders.read(path, Yaml.MOST_BYTES)))
                .flatMap(text -> titleIn(text).stream());
        return Stream.concat(given, stated).distinct().toList();
    }

    /** The title that a statement in LaTeX gives itself. */
    public static Optional<String> titleIn(String statement) {
        return Stream.of(PLAIN_TITLE, TITLE)
                .flatMap(title -> title.matcher(statement).results())
                .findFirst()
                .map(found -> found.group(1).strip());
    }

    Constants constants() {
        Map<String, String> values = new HashMap<>();
        get("constants").entries().forEach((name, constant) -> {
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
