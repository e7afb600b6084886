package dev.krait.judge.tools.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.format.Settings;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.yaml.Yaml;
import dev.krait.judge.core.yaml.YamlWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Reads generators.yaml in the form that BAPCtools gives it, and names and numbers the tests as that tool does. */
final class DataSpecReader {
    private static final int MOST_ENTRIES = 20_000;
    private static final Pattern NAME = Pattern.compile("\\w[\\w.-]{0,200}");
    private static final List<String> GROUP_FILES = List.of(Settings.GROUP_FILE, Settings.LEGACY_GROUP_FILE);
    /** The last two told BAPCtools how to work, and never changed what it made. */
    private static final List<String> TOP_KEYS = List.of("generators", "version", "parallel", "gitignore_generated");

    private final Problem problem;
    private final Path file;
    private final Yaml root;
    private final TestSpecReader testReader;
    private final Map<String, TestSpec> tests = new TreeMap<>();
    private final Map<String, List<String>> pathsByKey = new HashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private FileSet groupFiles = FileSet.EMPTY;
    /** Until 2023 a group said "type: directory", each list was numbered by itself, and includes were paths. */
    private boolean oldFormat;

    private int entriesCounted;
    private int numberedTests;
    private int lastNumber;

    private record Child(String key, Yaml place) {
        boolean isFolder() {
            return !TestSpecReader.isTest(place);
        }
    }

    DataSpecReader(Problem problem) {
        this.problem = problem;
        this.file = fileOf(problem);
        Folders.requireFile(file);
        this.root = Yaml.read(file);
        this.testReader = new TestSpecReader(problem, root.get("generators"), warnings::add);
    }

    static Path fileOf(Problem problem) {
        return problem.folder().resolve("generators/generators.yaml");
    }

    DataSpec read() {
        Yaml data = root.get("data");
        if (!data.isMap()) {
            throw data.error("must be a map with keys such as sample and secret");
        }
        data.refuseUnknownKeys(TopFolder.names());
        oldFormat = data.entries().values().stream()
                .anyMatch(group -> group.isMap() && group.get("type").text("").equals("directory"));
        numberedTests = countNumbered(root, 0);
        readFolder("", root, new InheritedSettings(Optional.empty(), "", 1, Settings.of(problem)));
        Set<String> roots = new TreeSet<>(data.entries().keySet());
        groupFiles.names().stream().filter(name -> !name.contains("/")).forEach(roots::add);
        return new DataSpec(
                file,
                List.copyOf(tests.values()),
                groupFiles,
                roots,
                root.get("solution").optional().filter(path -> !path.text().isBlank()),
                oldFormat,
                List.copyOf(warnings));
    }

    /** A map's entries go in order of name, and a list's as they stand. */
    private List<Child> children(Yaml folder) {
        List<Child> children = new ArrayList<>();
        Yaml data = folder.get("data");
        for (Yaml item : data.items()) {
            if (data.isList() && item.entries().size() != 1) {
                throw item.error("must have one name in each item of its list; indent the item's keys under the name");
            }
            item.entries().forEach((key, place) -> children.add(new Child(key, place)));
        }
        if (folder.equals(root)) {
            children.sort(Comparator.comparing(child -> TopFolder.of(child.key())));
        } else if (!data.isList()) {
            children.sort(Comparator.comparing(Child::key));
        }
        return children;
    }

    private int countNumbered(Yaml folder, int depth) {
        int count = 0;
        for (Child child : children(folder)) {
            int size = Counts.of(child.place(), MOST_ENTRIES).values().size();
            countEntries(size, child.place());
            if (depth > Folders.DEEPEST) {
                throw child.place().error("exceeds the limit of " + Folders.DEEPEST + " nested groups");
            }
            if (child.isFolder()) {
                count += countNumbered(child.place(), depth + 1);
            } else if (folder.get("data").isList()) {
                count += size;
            }
        }
        return count;
    }

    private void countEntries(int entries, Yaml place) {
        entriesCounted += entries;
        if (entriesCounted > MOST_ENTRIES) {
            throw place.error("exceeds the limit of " + MOST_ENTRIES + " tests");
        }
    }

    private void readFolder(String path, Yaml folder, InheritedSettings outer) {
        String prefix = path.isEmpty() ? "" : path + "/";
        InheritedSettings inherited = readGroupKeys(prefix, folder, outer);
        for (Yaml key : folder.get("include").items()) {
            include(key, path, inherited);
        }
        boolean numbered = folder.get("data").isList();
        List<Child> children = children(folder);
        long folders = children.stream().filter(Child::isFolder).count();
        int folderNumber = 0;
        for (int i = 0; i < children.size(); i++) {
            Child child = children.get(i);
            String key = numbered && oldFormat ? numbered(i + 1, children.size(), child.key()) : child.key();
            if (child.isFolder() || (path.isEmpty() && !child.place().isPresent())) {
                String name =
                        checked(numbered && !oldFormat ? numbered(++folderNumber, folders, key) : key, child.place());
                readFolder(prefix + name, child.place(), inherited);
                remember(child.key(), prefix + name);
            } else if (path.isEmpty()) {
                throw child.place().error("must be a group, with its tests under data");
            } else {
                readTests(prefix, new Child(key, child.place()), numbered && !oldFormat, inherited);
            }
        }
    }

    private InheritedSettings readGroupKeys(String prefix, Yaml folder, InheritedSettings outer) {
        Set<String> known = new HashSet<>(InheritedSettings.KEYS);
        known.addAll(GROUP_FILES);
        known.addAll(List.of("data", "include"));
        known.addAll(prefix.isEmpty() ? TOP_KEYS : List.of());
        warnings.addAll(folder.unknownKeys(known));
        for (String name : GROUP_FILES) {
            if (!folder.get(name).entries().isEmpty()) {
                groupFiles = groupFiles.with(FileSet.of(
                        prefix + name, YamlWriter.write(folder.get(name)).getBytes(UTF_8)));
            }
        }
        return outer.within(folder, folder.get(GROUP_FILES.get(0)).or(folder.get(GROUP_FILES.get(1))), warnings::add);
    }

    private void readTests(String prefix, Child child, boolean numbered, InheritedSettings inherited) {
        Yaml place = child.place();
        Counts counts = Counts.of(place, MOST_ENTRIES);
        List<String> suffixes = counts.suffixes();
        for (int i = 0; i < suffixes.size(); i++) {
            String stem = numbered ? numbered(++lastNumber, numberedTests, child.key()) : child.key();
            String name = prefix + checked(stem + suffixes.get(i), place);
            add(
                    oldFormat && !place.isPresent()
                            ? testReader.inPlace(name, place, inherited)
                            : testReader.read(name, place, counts.values().get(i), inherited));
            remember(child.key(), name);
        }
    }

    private void add(TestSpec spec) {
        if (tests.put(spec.name(), spec) != null) {
            throw spec.place().error("makes a second test named " + spec.name());
        }
    }

    private void remember(String key, String path) {
        pathsByKey
                .computeIfAbsent(oldFormat ? path : key, unused -> new ArrayList<>())
                .add(path);
    }

    private void include(Yaml key, String folder, InheritedSettings inherited) {
        List<String> paths = pathsByKey.getOrDefault(key.text(), List.of());
        if (paths.size() != 1) {
            throw key.error("names \"" + key.text() + "\", which must be the " + (oldFormat ? "path" : "key")
                    + " of exactly one earlier test or group");
        }
        for (TestSpec spec : List.copyOf(tests.values())) {
            TestSpec moved = spec.movedTo(folder, inherited.settings());
            if ((spec.name().equals(paths.get(0)) || spec.isUnder(paths.get(0)))
                    && !moved.equals(tests.get(moved.name()))) {
                countEntries(1, key);
                add(moved);
            }
        }
    }

    private static String numbered(int number, long total, String key) {
        return String.format(Locale.ROOT, "%0" + Long.toString(total).length() + "d", number)
                + (key.isEmpty() ? "" : "-" + key);
    }

    private static String checked(String name, Yaml place) {
        if (!NAME.matcher(name).matches() || name.equals("test_group")) {
            throw place.error("is not a usable name: use letters, digits, \"_\", \".\" and \"-\"");
        }
        if (name.endsWith(".in")) {
            throw place.error("is not a usable name: leave out the .in");
        }
        return name;
    }
}
