package dev.krait.judge.tools.author.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.format.LimitsReader;
import dev.krait.judge.core.format.Metadata;
import dev.krait.judge.core.format.ProblemReader;
import dev.krait.judge.core.format.StatementName;
import dev.krait.judge.core.problem.FileWriting;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.ProblemType;
import dev.krait.judge.core.problem.Timing;
import dev.krait.judge.core.problem.Version;
import dev.krait.judge.core.yaml.Yaml;
import dev.krait.judge.core.yaml.YamlWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;

/** Writes problem.yaml, and the statements that its names go with. */
final class ProblemFile {
    private static final String NAME = "problem.yaml";

    private final Problem problem;
    private final Bundle bundle;
    private final Notes notes;
    private final Yaml old;
    private final Map<String, Object> keys = new LinkedHashMap<>();

    ProblemFile(Problem problem, Bundle bundle, Notes notes) {
        this.problem = problem;
        this.bundle = bundle;
        this.notes = notes;
        this.old = problem.metadata();
    }

    void write() {
        moveStatements();
        keys.put("problem_format_version", ProblemReader.VERSION);
        putType();
        keys.put("name", name());
        keys.put("uuid", old.get("uuid").isPresent() ? old.get("uuid") : derivedUuid());
        keep("version", "credits");
        List<String> authors = Pattern.compile(",|\\band\\b")
                .splitAsStream(String.join(",", old.get("author").texts()))
                .map(String::strip)
                .filter(author -> !author.isEmpty())
                .toList();
        if (!authors.isEmpty()) {
            keys.putIfAbsent("credits", Map.of("authors", authors));
        }
        keep("source");
        if (old.get("source").isScalar() && old.get("source_url").isPresent()) {
            keys.put("source", new TreeMap<>(Map.of("name", old.get("source"), "url", old.get("source_url"))));
        }
        keep("license", "rights_owner", "embargo_until");
        keys.put("limits", limits());
        old.get("keywords").optional().ifPresent(words -> keys.put("keywords", words.isList() ? words : words.words()));
        keep("languages", "allow_file_writing", "constants");
        if (problem.rules().writing() == FileWriting.ALLOWED) {
            keys.put("allow_file_writing", true);
        }
        String text = YamlWriter.write(keys);
        if (!Yaml.parse(NAME, text).saysTheSameAs(old)) {
            bundle.put(NAME, text);
            notes.change(NAME + ": is written as " + ProblemReader.VERSION + ", with a time limit of "
                    + Quantities.time(problem.limits().time()));
        }
        bundle.remove("domjudge-problem.ini");
    }

    private void keep(String... names) {
        for (String name : names) {
            old.get(name).optional().ifPresent(value -> keys.put(name, value));
        }
    }

    private void putType() {
        List<String> types = new ArrayList<>(List.of(problem.scoring().partial() ? "scoring" : "pass-fail"));
        types.addAll(problem.validation().interactive() ? List.of("interactive") : List.of());
        types.addAll(problem.validation().passes() > 1 ? List.of("multi-pass") : List.of());
        types.addAll(problem.type() == ProblemType.SUBMIT_ANSWER ? List.of("submit-answer") : List.of());
        if (problem.version() == Version.CURRENT
                && !old.get("type").isMap()
                && !old.get("validation").isPresent()) {
            keep("type");
        } else {
            keys.put("type", types.size() == 1 ? types.get(0) : types);
        }
    }

    private void moveStatements() {
        if (!bundle.has("statement") && bundle.has("problem_statement")) {
            bundle.move(Map.of("problem_statement", "statement"));
            notes.change("statement: was problem_statement");
        }
        for (String name : bundle.namesAt("statement")) {
            String usual = name.replaceFirst("^(statement/problem)\\.(md|tex|pdf)$", "$1.en.$2")
                    .replaceFirst("^statement/(solution(\\.[\\w-]+)?\\.(md|tex|pdf))$", "solution/$1");
            if (bundle.get(usual).isEmpty()) {
                bundle.move(Map.of(name, usual));
            }
        }
    }

    /** The format requires a name in exactly the languages of the statements. */
    private Object name() {
        Map<String, String> titles = new TreeMap<>();
        Set<String> kinds = new HashSet<>();
        String given = problem.titles().stream().findFirst().orElse(problem.name());
        for (String file : bundle.namesAt("statement")) {
            StatementName.of(file.replaceFirst("^statement/", ""))
                    .filter(StatementName::standard)
                    .ifPresent(name -> name.language().ifPresent(language -> {
                        kinds.add(name.type());
                        titles.put(
                                language,
                                name.type().equals("tex") ? titleIn(file).orElse(given) : given);
                    }));
        }
        if (kinds.isEmpty()) {
            notes.caveat("there is no statement, which the format requires");
        } else if (kinds.equals(Set.of("md"))) {
            notes.caveat("the statement is in Markdown alone, and BAPCtools takes only LaTeX statements");
        }
        if (old.get("name").isMap()) {
            return old.get("name");
        }
        if (titles.size() == 1) {
            titles.replaceAll((language, title) -> given);
        }
        return Set.of("en").containsAll(titles.keySet()) ? given : titles;
    }

    private Optional<String> titleIn(String statement) {
        return Metadata.titleIn(Text.decode(bundle.get(statement).orElseThrow().bytes()));
    }

    /** The same at every export, so that a judge can tell that it is the same problem. */
    private String derivedUuid() {
        Digest digest = new Digest()
                .add(List.of(problem.name()))
                .add(problem.titles())
                .add(problem.tests().get(0).input().bytes());
        return UUID.nameUUIDFromBytes(digest.hex().getBytes(UTF_8)).toString();
    }

    private Map<String, Object> limits() {
        Yaml given = old.get("limits");
        Timing timing = problem.timing();
        Duration time = problem.limits().time();
        Map<String, Object> limits = new LinkedHashMap<>();
        given.get("time_multipliers").optional().ifPresent(value -> limits.put("time_multipliers", value));
        boolean usualMargins = timing.acceptedMargin() == Timing.DEFAULT.acceptedMargin()
                && timing.exceededMargin() == Timing.DEFAULT.exceededMargin();
        if (!usualMargins && (limits.isEmpty() || problem.version() == Version.LEGACY)) {
            limits.put(
                    "time_multipliers",
                    new TreeMap<>(Map.of(
                            "ac_to_time_limit", timing.acceptedMargin(),
                            "time_limit_to_tle", timing.exceededMargin())));
        }
        limits.put("time_limit", Quantities.seconds(time));
        // The limit must be a multiple of the resolution.
        Duration step = timing.resolution();
        if (time.toNanos() % step.toNanos() != 0) {
            step = Duration.ofMillis(100);
            while (time.toNanos() % step.toNanos() != 0) {
                step = step.dividedBy(10);
            }
        }
        if (!step.equals(Timing.DEFAULT.resolution())
                || given.get("time_resolution").isPresent()) {
            limits.put("time_resolution", Quantities.seconds(step));
        }
        LimitsReader.AMOUNTS.forEach(key -> given.get(key).optional().ifPresent(value -> limits.put(key, value)));
        if (problem.limits().memory() != LimitsReader.DEFAULT_MEMORY_MIB * Quantities.MIB
                || limits.containsKey("memory")) {
            limits.put("memory", problem.limits().memory() / Quantities.MIB);
        }
        if (problem.limits().output() > ProblemLimits.DEFAULT.output()) {
            limits.put("output", (problem.limits().output() + Quantities.MIB - 1) / Quantities.MIB);
        }
        if (problem.validation().passes() > 1) {
            given.get("validation_passes").optional().ifPresent(value -> limits.put("validation_passes", value));
        }
        return limits;
    }
}
