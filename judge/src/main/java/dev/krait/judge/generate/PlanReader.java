package dev.krait.judge.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.Folders;
import dev.krait.judge.files.Yaml;
import dev.krait.judge.format.Settings;
import dev.krait.judge.problem.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Reads generators.yaml in the form that BAPCtools gives it, and names and numbers the tests as that tool does. */
final class PlanReader {
    private static final int MOST_ENTRIES = 20_000;
    private static final Set<String> ROOTS =
            Set.of("sample", "secret", "invalid_input", "invalid_answer", "invalid_output", "valid_output");
    private static final Pattern NAME = Pattern.compile("\\w[\\w.-]{0,200}");
    private static final Pattern RANGE = Pattern.compile("(-?\\d{1,9})\\.\\.=(-?\\d{1,9})");

    private final Problem problem;
    private final Path file;
    private final Yaml root;
    private final RecipeReader recipeReader;
    private final Map<String, Recipe> recipes = new TreeMap<>();
    private final Map<String, List<String>> pathsByKey = new HashMap<>();
    private FileSet groupFiles = FileSet.EMPTY;
    private int visited;
    private int numberedTests;
    private int lastNumber;

    /** What a folder hands down to all that is in it. */
    record Scope(Optional<Yaml> solution, String salt, int tries, Settings settings) {
        Scope within(Yaml level, Yaml settingsFile) {
            return new Scope(
                    level.entries().containsKey("solution")
                            ? level.get("solution")
                                    .optional()
                                    .filter(path -> !path.text().isBlank())
                            : solution,
                    level.get("random_salt").text(salt),
                    (int) level.get("retries").integer(1, 1000, tries),
                    settings.with(settingsFile));
        }
    }

    private record Child(String key, Yaml place) {
        boolean isFolder() {
            return place.isMap() && Stream.of("generate", "copy", "in").noneMatch(place.entries()::containsKey);
        }
    }

    PlanReader(Problem problem) {
        this.problem = problem;
        this.file = fileOf(problem);
        Folders.requireFile(file);
        this.root = Yaml.read(file);
        this.recipeReader = new RecipeReader(problem, root.get("generators"));
    }

    static Path fileOf(Problem problem) {
        return problem.folder().resolve("generators/generators.yaml");
    }

    Plan read() {
        Yaml data = root.get("data");
        if (!data.isMap()) {
            throw data.error("must be a map with keys such as sample and secret");
        }
        data.refuseUnknownKeys(ROOTS);
        numberedTests = countNumbered(root, 0);
        Scope top = new Scope(Optional.empty(), "", 1, Settings.of(problem));
        readFolder("", root, top);
        Set<String> roots = new TreeSet<>(data.entries().keySet());
        groupFiles.names().stream().filter(name -> !name.contains("/")).forEach(roots::add);
        return new Plan(
                file,
                List.copyOf(recipes.values()),
                groupFiles,
                roots,
                top.within(root, groupFile(root)).solution());
    }

    /** A map's entries go in order of name, with the samples first; a list's go as they stand. */
    private List<Child> children(Yaml folder) {
        List<Child> children = new ArrayList<>();
        Yaml data = folder.get("data");
        for (Yaml item : data.items()) {
            if (data.isList() && item.entries().size() != 1) {
                throw item.error("must have one name in each item of its list; indent the item's keys under the name");
            }
            item.entries().forEach((key, place) -> children.add(new Child(key, place)));
        }
        if (!data.isList()) {
            boolean top = folder.equals(root);
            children.sort(
                    Comparator.comparing((Child child) -> top && !child.key().startsWith("s"))
                            .thenComparing(Child::key));
        }
        return children;
    }

    private int countNumbered(Yaml folder, int depth) {
        int count = 0;
        for (Child child : children(folder)) {
            visited += child.isFolder() ? 1 : counts(child.place()).size();
            if (visited > MOST_ENTRIES || depth > Folders.DEEPEST) {
                throw child.place()
                        .error("passes the limit of " + MOST_ENTRIES + " tests, or of " + Folders.DEEPEST
                                + " nested groups");
            }
            if (child.isFolder()) {
                count += countNumbered(child.place(), depth + 1);
            } else if (folder.get("data").isList()) {
                count += counts(child.place()).size();
            }
        }
        return count;
    }

    private static Yaml groupFile(Yaml folder) {
        return folder.get(Settings.GROUP_FILE).or(folder.get("testdata.yaml"));
    }

    private void readFolder(String path, Yaml folder, Scope outer) {
        String prefix = path.isEmpty() ? "" : path + "/";
        Scope scope = outer.within(folder, groupFile(folder));
        for (String name : List.of(Settings.GROUP_FILE, "testdata.yaml")) {
            if (folder.entries().containsKey(name)) {
                groupFiles = groupFiles.with(
                        FileSet.of(prefix + name, folder.get(name).dump().getBytes(UTF_8)));
            }
        }
        folder.get("include").items().forEach(key -> include(key, path, scope));
        boolean numbered = folder.get("data").isList();
        List<Child> children = children(folder);
        long folders = children.stream().filter(Child::isFolder).count();
        int folderNumber = 0;
        for (Child child : children) {
            if (child.isFolder() || (path.isEmpty() && !child.place().isPresent())) {
                String name = prefix
                        + checked(
                                numbered ? numbered(++folderNumber, folders, child.key()) : child.key(), child.place());
                readFolder(name, child.place(), scope);
                remember(child.key(), name);
            } else if (path.isEmpty()) {
                throw child.place().error("must be a group, with its tests under data");
            } else {
                readTests(prefix, child, numbered, scope);
            }
        }
    }

    private void readTests(String prefix, Child child, boolean numbered, Scope scope) {
        Yaml place = child.place();
        List<Long> counts = counts(place);
        boolean consecutive = Collections.max(counts) - Collections.min(counts) == counts.size() - 1;
        int width = consecutive
                ? counts.stream()
                        .mapToInt(count -> count.toString().length())
                        .max()
                        .orElse(1)
                : 1;
        for (long count : counts) {
            String name = numbered ? numbered(++lastNumber, numberedTests, child.key()) : child.key();
            if (place.isMap() && place.get("count").isPresent()) {
                name += String.format(Locale.ROOT, "-%0" + width + "d", count);
            }
            add(recipeReader.read(prefix + checked(name, place), place, count, scope));
            remember(child.key(), prefix + name);
        }
    }

    private void add(Recipe recipe) {
        if (recipes.put(recipe.name(), recipe) != null) {
            throw recipe.place().error("makes a second test named " + recipe.name());
        }
    }

    private void remember(String key, String path) {
        pathsByKey.computeIfAbsent(key, unused -> new ArrayList<>()).add(path);
    }

    private void include(Yaml key, String folder, Scope scope) {
        List<String> paths = pathsByKey.getOrDefault(key.text(), List.of());
        if (paths.size() != 1) {
            throw key.error("names \"" + key.text() + "\", which must be the key of exactly one earlier test or group");
        }
        for (Recipe recipe : List.copyOf(recipes.values())) {
            Recipe moved = recipe.movedTo(folder, scope.settings());
            if ((recipe.name().equals(paths.get(0)) || recipe.isUnder(paths.get(0)))
                    && !moved.equals(recipes.get(moved.name()))) {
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
            throw place.error("is not a usable name: take letters, digits, \"_\", \".\" and \"-\"");
        }
        return name;
    }

    private static List<Long> counts(Yaml test) {
        if (!test.isMap() || !test.get("count").isPresent()) {
            return List.of(1L);
        }
        Yaml count = test.get("count");
        if (count.isList() && !count.items().isEmpty()) {
            return count.items().stream()
                    .map(item -> item.integer(Integer.MIN_VALUE, Integer.MAX_VALUE))
                    .toList();
        }
        Matcher range = RANGE.matcher(count.text());
        long first = range.matches() ? Long.parseLong(range.group(1)) : 1;
        long last = range.matches() ? Long.parseLong(range.group(2)) : count.integer(1, MOST_ENTRIES);
        if (last < first || last - first >= MOST_ENTRIES) {
            throw count.error("must give from 1 to " + MOST_ENTRIES + " tests");
        }
        return LongStream.rangeClosed(first, last).boxed().toList();
    }
}
