package dev.krait.judge.tools.author.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.format.Settings;
import dev.krait.judge.core.problem.Aggregation;
import dev.krait.judge.core.problem.DisplaySettings;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.problem.Version;
import dev.krait.judge.core.yaml.Yaml;
import dev.krait.judge.core.yaml.YamlWriter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Rebuilds {@code data/} from the tests and groups as Krait has read them. */
final class DataLayout {

    private static final List<String> COMPANIONS = List.of(
            "out",
            "interaction",
            "in.statement",
            "ans.statement",
            "in.download",
            "ans.download",
            "files",
            "png",
            "jpg",
            "jpeg",
            "svg");

    private final Problem problem;
    private final Bundle bundle;
    private final Notes notes;

    private final Map<String, String> moves = new HashMap<>();
    private final Map<String, Content> written = new HashMap<>();

    DataLayout(Problem problem, Bundle bundle, Notes notes) {
        this.problem = problem;
        this.bundle = bundle;
        this.notes = notes;
    }

    /** @param checks the groups that test the validators */
    void write(List<TestGroup> checks) {
        if (bundle.has("static_validator")) {
            throw new InputException(
                    problem.folder().resolve("static_validator"),
                    "can be exported only from a package whose data/ is as 2025-09 has it");
        }
        bundle.namesAt("data").stream()
                .filter(name -> name.matches("(?!.*\\.files/).*/(test_group|testdata)\\.yaml"))
                .forEach(bundle::remove);
        List<TestGroup> nested = problem.groups().stream()
                .filter(group -> group.name().contains("/"))
                .toList();
        Map<String, String> renamed = legalNames(
                TestGroup.SECRET, nested.stream().map(TestGroup::name).toList());
        UnaryOperator<String> newName = name -> renamed.getOrDefault(name, name);
        if (!nested.isEmpty()) {
            put(
                    "secret/" + Settings.GROUP_FILE,
                    scoreKeys(problem.scoring().maxScore(), problem.scoring().aggregation(), List.of()));
        }
        for (TestGroup group : problem.groups()) {
            boolean scored = problem.scoring().partial() && !group.isSample();
            List<String> required = group.required().stream().map(newName).toList();
            writeGroup(
                    group,
                    newName.apply(group.name()),
                    scored ? scoreKeys(group.maxScore(), group.aggregation(), required) : Map.of());
        }
        checks.forEach(group -> writeGroup(group, group.name(), Map.of()));
        bundle.move(moves);
        written.forEach((name, content) -> bundle.put("data/" + name, content));
    }

    private static Map<String, Object> scoreKeys(double most, Aggregation aggregation, List<String> required) {
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("max_score", Double.isInfinite(most) ? "unbounded" : most);
        keys.put(
                "score_aggregation", aggregation.name().toLowerCase(Locale.ROOT).replace('_', '-'));
        if (!required.isEmpty()) {
            keys.put("require_pass", required);
        }
        return keys;
    }

    /** The group's file has the settings of its first test, and any other test says where it differs. */
    private void writeGroup(TestGroup group, String folder, Map<String, Object> scoreKeys) {
        Map<String, Object> usual =
                settingKeys(TestSettings.NONE.with(group.isSample() ? DisplaySettings.SHARED : DisplaySettings.SECRET));
        Map<String, Object> shared = settingKeys(group.tests().get(0).settings());
        Map<String, Object> keys = new LinkedHashMap<>(scoreKeys);
        keys.putAll(differences(shared, usual));
        put(folder + "/" + Settings.GROUP_FILE, keys);
        Map<String, String> names = legalNames(
                group.name(), group.tests().stream().map(TestCase::name).toList());
        for (TestCase test : group.tests()) {
            String name = folder
                    + requireNonNull(names.get(test.name()))
                            .substring(group.name().length());
            writeTest(test, name, differences(settingKeys(test.settings()), shared));
        }
    }

    private void writeTest(TestCase test, String name, Map<String, Object> keys) {
        String old = "data/" + test.name() + ".";
        if (!test.settings().display().hint().isEmpty()) {
            keys.put("hint", test.settings().display().hint());
        }
        Yaml own = Yaml.parse(
                problem.dataFolder().resolve(test.name()) + ".yaml",
                problem.constants().apply(text(old + "yaml")));
        Stream.of("description", "input_visualizer_args")
                .forEach(key -> own.get(key).optional().ifPresent(value -> keys.put(key, value)));
        if (!text(old + "desc").isEmpty()) {
            keys.put("description", text(old + "desc").strip());
        }
        // The older versions never showed the files of an interactive sample, and 2025-09 offers them.
        if (problem.version() != Version.CURRENT && bundle.has(old + "interaction")) {
            Stream.of("in.download", "ans.download")
                    .filter(extension -> !bundle.has(old + extension))
                    .forEach(extension -> written.put(name + "." + extension, Content.empty()));
        }
        Stream.of("in", "ans", "yaml", "hint", "desc").forEach(extension -> bundle.remove(old + extension));
        COMPANIONS.forEach(extension -> moves.put(old + extension, "data/" + name + "." + extension));
        put(name + ".yaml", keys);
        written.put(name + ".in", test.input());
        if (!name.startsWith("invalid_input/")) {
            written.put(name + ".ans", test.answer());
        }
    }

    private String text(String name) {
        return bundle.get(name).map(content -> Text.read(content.bytes())).orElse("");
    }

    private void put(String name, Map<String, Object> keys) {
        if (!keys.isEmpty()) {
            written.put(name, new Content.Held(YamlWriter.write(keys).getBytes(UTF_8)));
        }
    }

    private static Map<String, Object> settingKeys(TestSettings settings) {
        Map<String, List<String>> byValidator = settings.inputValidatorArguments();
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("args", settings.arguments());
        keys.put(
                "input_validator_args",
                byValidator.isEmpty() || byValidator.containsKey(TestSettings.EVERY_VALIDATOR)
                        ? byValidator.getOrDefault(TestSettings.EVERY_VALIDATOR, List.of())
                        : new TreeMap<>(byValidator));
        keys.put("output_validator_args", settings.outputValidatorArguments());
        keys.put("output_visualizer_args", settings.display().visualizerArguments());
        keys.put("full_feedback", settings.display().fullFeedback());
        return keys;
    }

    private static Map<String, Object> differences(Map<String, Object> keys, Map<String, Object> inherited) {
        Map<String, Object> own = new LinkedHashMap<>(keys);
        own.entrySet().removeAll(inherited.entrySet());
        return own;
    }

    /** The format runs tests in order of name, and ignores a name with other characters. */
    private Map<String, String> legalNames(String folder, List<String> names) {
        Set<String> all = Set.copyOf(names);
        boolean fit = names.equals(names.stream().sorted().toList())
                && names.stream()
                        .allMatch(name -> ProblemFinder.isLegalName(name)
                                && !name.matches(".*(/test_group|\\.files/.*)")
                                && !all.contains(name.substring(0, name.lastIndexOf('/'))));
        if (!fit) {
            notes.change("data/" + folder + ": the names are numbered, so that the order stays and none is ignored");
        }
        String number = "%0" + Integer.toString(names.size()).length() + "d-";
        Map<String, String> legal = new HashMap<>();
        for (String name : names) {
            String own = name.substring(folder.length() + 1).replaceAll("[^\\w.-]", "_");
            legal.put(name, fit ? name : folder + "/" + String.format(Locale.ROOT, number, legal.size() + 1) + own);
        }
        return legal;
    }
}
