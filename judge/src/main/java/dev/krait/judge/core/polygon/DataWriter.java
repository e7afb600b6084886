package dev.krait.judge.core.polygon;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.format.Settings;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.program.Scripts;
import dev.krait.judge.core.program.Source;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Writes {@code data/}, and a generators.yaml from which {@code krait generate} writes the same. */
final class DataWriter {
    private static final String GENERATORS = "generators/";

    private final ConvertedPackage target;
    private final MissingData data;
    private final TestFolders folders;
    private final PolygonStatements statements;
    private final boolean interactive;
    private final Map<String, Object> plan = new LinkedHashMap<>();
    private final Map<String, List<String>> generators = new TreeMap<>();
    private final Set<List<String>> commands = new HashSet<>();

    /** The files that have been written, by the test's name and then by extension. */
    private final Map<String, Map<String, Content>> files = new ConcurrentHashMap<>();

    DataWriter(
            ConvertedPackage target,
            MissingData data,
            TestFolders folders,
            PolygonStatements statements,
            boolean interactive) {
        this.target = target;
        this.data = data;
        this.folders = folders;
        this.statements = statements;
        this.interactive = interactive;
    }

    /** Returns the size of the largest answer. */
    long write(Optional<Source> main, int jobs) {
        long largest = 0;
        for (TestFolders.Folder folder : folders.folders()) {
            List<Long> sizes = Parallel.map(jobs, folder.tests(), test -> writeFiles(folder, test));
            largest = Math.max(
                    largest, sizes.stream().mapToLong(Long::longValue).max().orElse(0));
            writeSettings(folder);
        }
        Map<String, Object> top = new LinkedHashMap<>();
        main.ifPresent(source -> top.put("solution", "/" + target.folder().relativize(source.place())));
        if (!generators.isEmpty()) {
            top.put("generators", generators);
        }
        top.putAll(plan);
        target.putYaml(GENERATORS + "generators.yaml", top);
        return largest;
    }

    /** A test that is in two folders is made once. */
    private long writeFiles(TestFolders.Folder folder, PolygonTest test) {
        String stem = "data/" + folder.name() + "/" + test.name();
        Map<String, Content> earlier = files.get(test.name());
        Content input = new Content.Stored(
                target.put(stem + ".in", earlier != null ? requireNonNull(earlier.get("in")) : data.input(test)));
        Content answer = new Content.Stored(target.put(
                stem + ".ans", earlier != null ? requireNonNull(earlier.get("ans")) : data.answer(test, input)));
        files.put(test.name(), Map.of("in", input, "ans", answer));
        return answer.size();
    }

    /** What all the tests of a folder have in common goes into its test_group.yaml. */
    private void writeSettings(TestFolders.Folder folder) {
        List<Map<String, Object>> settings =
                folder.tests().stream().map(this::settingsOf).toList();
        Map<String, Object> shared = new LinkedHashMap<>(settings.isEmpty() ? Map.of() : settings.get(0));
        shared.remove("description");
        settings.forEach(own -> shared.entrySet().retainAll(own.entrySet()));
        Map<String, Object> group = new LinkedHashMap<>(folder.scoring());
        group.putAll(shared);
        target.putYaml("data/" + folder.name() + "/" + Settings.GROUP_FILE, group);
        Map<String, Object> entry = plan;
        for (String step : folder.name().split("/", -1)) {
            entry = inside(inside(entry, "data"), step);
        }
        if (!group.isEmpty()) {
            entry.put(Settings.GROUP_FILE, group);
        }
        for (int i = 0; i < settings.size(); i++) {
            PolygonTest test = folder.tests().get(i);
            Map<String, Object> own = settings.get(i);
            own.keySet().removeAll(shared.keySet());
            target.putYaml("data/" + folder.name() + "/" + test.name() + ".yaml", own);
            Map<String, Object> recipe = inside(inside(entry, "data"), test.name());
            describe(folder, test, i + 1, recipe);
            if (!own.isEmpty()) {
                recipe.put("yaml", own);
            }
        }
    }

    @SuppressWarnings("unchecked")
    private static Map<String, Object> inside(Map<String, Object> map, String key) {
        return (Map<String, Object>) map.computeIfAbsent(key, unused -> new LinkedHashMap<>());
    }

    private Map<String, Object> settingsOf(PolygonTest test) {
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put(
                "input_validator_args",
                test.group().isEmpty()
                        ? List.of("--testset", "tests")
                        : List.of("--testset", "tests", "--group", test.group()));
        if (!folders.validatorArguments(test).isEmpty()) {
            settings.put("output_validator_args", folders.validatorArguments(test));
        }
        if (!test.xml().get("description").isEmpty()) {
            settings.put("description", test.xml().get("description"));
        }
        return settings;
    }

    /** A test keeps its command if that prints it. Whatever a command and the solution do not give is copied. */
    private void describe(TestFolders.Folder folder, PolygonTest test, int position, Map<String, Object> recipe) {
        Map<String, Content> copied = new TreeMap<>(requireNonNull(files.get(test.name())));
        if (folder.name().equals(TestGroup.SAMPLE)) {
            for (String extension : List.of("in", "ans")) {
                statements
                        .example(position, extension.equals("in") ? "" : ".a")
                        .map(data::cleaned)
                        .filter(shown -> interactive || !isSame(shown, requireNonNull(copied.get(extension))))
                        .ifPresent(shown -> {
                            copied.put(extension + ".statement", shown);
                            target.put("data/sample/" + test.name() + "." + extension + ".statement", shown);
                        });
            }
        }
        Optional<Source> generator =
                data.generatorOf(test).filter(any -> test.generatedFile().isEmpty());
        if (generator.isPresent() && commands.add(test.command())) {
            recipe.put("generate", commandOf(test, generator.get()));
            copied.remove("in");
        } else if (generator.isEmpty() && !test.command().isEmpty()) {
            target.lose("the commands of " + test.command().get(0)
                    + ", which writes several tests or has no source; its tests are kept as files");
        }
        if (!interactive) {
            copied.remove("ans");
        }
        String manual = "manual/" + folder.name() + "/" + test.name();
        copied.forEach((extension, content) -> target.put(GENERATORS + manual + "." + extension, content));
        if (!copied.isEmpty()) {
            recipe.put("copy", manual);
        }
    }

    private static boolean isSame(Content shown, Content real) {
        return Math.abs(shown.size() - real.size()) < Quantities.KIB
                && Text.decode(shown.bytes())
                        .strip()
                        .equals(Text.decode(real.bytes()).strip());
    }

    private String commandOf(PolygonTest test, Source generator) {
        String entry = generator.entry().orElseThrow();
        String name = Folders.stem(entry);
        generators.computeIfAbsent(name, unused -> {
            target.putProgram("generators", FileSet.read(generator.files(), ProblemLimits.MOST_CODE));
            return Stream.concat(Stream.of(entry), generator.files().keySet().stream())
                    .distinct()
                    .toList();
        });
        return Scripts.quoted(
                Stream.concat(Stream.of(name), test.command().stream().skip(1)).toList());
    }
}
