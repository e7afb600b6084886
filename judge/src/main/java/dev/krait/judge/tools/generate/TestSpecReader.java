package dev.krait.judge.tools.generate;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.format.Settings;
import dev.krait.judge.core.generate.Invocation;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.yaml.Yaml;
import dev.krait.judge.core.yaml.YamlWriter;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads one test's entry in generators.yaml. */
final class TestSpecReader {
    /** An entry with one of these is a test, and any other map is a group. */
    private static final Set<String> OWN_KEYS = Stream.concat(
                    TestSpec.TEXTS.stream(), Stream.of("generate", "input", "copy", "count", "match"))
            .collect(Collectors.toSet());

    private static final Set<String> KEYS = Stream.of(OWN_KEYS, InheritedSettings.KEYS, TestSpec.PICTURES)
            .flatMap(Collection::stream)
            .collect(Collectors.toSet());

    private final Problem problem;
    private final GeneratorSources generators;
    private final Consumer<String> warnings;

    TestSpecReader(Problem problem, Yaml namedGenerators, Consumer<String> warnings) {
        this.problem = problem;
        this.generators = new GeneratorSources(problem.folder(), namedGenerators);
        this.warnings = warnings;
    }

    static boolean isTest(Yaml entry) {
        return !entry.isMap() || !Collections.disjoint(entry.entries().keySet(), OWN_KEYS);
    }

    /** A test whose files are in {@code data/} already, which is what an empty entry once meant. */
    TestSpec inPlace(String name, Yaml place, InheritedSettings inherited) {
        Optional<Path> own = Optional.of(problem.dataFolder().resolve(name));
        TestSpec.Rule rule = new TestSpec.Rule(Optional.empty(), 0, own, Map.of(), Map.of());
        return new TestSpec(
                name, TopFolder.of(name), place, rule, List.of(), inherited.solution(), inherited.settings());
    }

    TestSpec read(String name, Yaml place, long count, InheritedSettings outer) {
        Yaml keys = place.isMap() ? place : Yaml.NOTHING;
        for (String key : List.of("data", "include", Settings.GROUP_FILE)) {
            if (keys.entries().containsKey(key)) {
                throw keys.get(key).error("is for a group, but " + name + " has the keys of a test");
            }
        }
        keys.unknownKeys(KEYS).forEach(warnings);
        InheritedSettings inherited =
                outer.within(keys, keys.get("yaml").isMap() ? keys.get("yaml") : Yaml.NOTHING, warnings);

        Yaml shorthand = place.isMap() ? keys.get("input") : place;
        boolean copies = shorthand.text("").endsWith(".in");
        Optional<Path> copy = copies
                ? Optional.of(source(Folders.stem(shorthand.text()), shorthand))
                : keys.get("copy").optional().map(path -> source(path.text(), path));
        Yaml command = copies ? keys.get("generate") : keys.get("generate").or(shorthand);
        Optional<Invocation> invocation = command.optional()
                .map(given -> invocation(given, keys.get("count").optional().map(unused -> count), inherited.tries()));
        long seed = invocation
                .filter(Invocation::isSeeded)
                .map(seeded -> Invocation.seed(inherited.salt(), count, seeded.text()))
                .orElse(0L);
        TestSpec.Rule rule = new TestSpec.Rule(invocation, seed, copy, typed(keys), links(keys));
        return new TestSpec(
                name,
                TopFolder.of(name),
                place,
                rule,
                ExpectedPattern.read(keys.get("match"), warnings),
                inherited.solution(),
                inherited.settings());
    }

    private Path source(String name, Yaml place) {
        Path root = problem.folder().toAbsolutePath().normalize();
        if (name.indexOf('\0') >= 0
                || !root.resolve("generators").resolve(name).normalize().startsWith(root)) {
            throw place.error("must be a path from generators/ to a file in the package, not \"" + name + "\"");
        }
        return problem.folder().resolve("generators").resolve(name);
    }

    private static Map<String, String> typed(Yaml keys) {
        Map<String, String> typed = new TreeMap<>();
        for (String extension : TestSpec.EXTENSIONS) {
            Yaml value = keys.get(extension);
            if (value.isPresent() && !(value.isMap() && TestSpec.SAMPLE_OVERRIDES.contains(extension))) {
                String text = extension.equals("yaml") && value.isMap() ? YamlWriter.write(value) : value.text();
                typed.put(extension, text.isEmpty() || text.endsWith("\n") ? text : text + "\n");
            }
        }
        return typed;
    }

    private static Map<String, String> links(Yaml keys) {
        Map<String, String> links = new TreeMap<>();
        for (String extension : TestSpec.SAMPLE_OVERRIDES) {
            if (keys.get(extension).isMap()) {
                keys.get(extension).refuseUnknownKeys(Set.of("link"));
                Yaml link = keys.get(extension).get("link");
                String kind = Folders.stem(extension);
                if (!link.text().matches(kind + "(\\.statement|\\.download)?")
                        || keys.get(link.text()).isMap()) {
                    throw link.error("must be " + kind + ", " + kind + ".statement or " + kind
                            + ".download, and not one that is a link itself");
                }
                links.put(extension, link.text());
            }
        }
        return links;
    }

    private Invocation invocation(Yaml command, Optional<Long> count, int tries) {
        String typed = problem.constants().apply(command.text());
        if (count.isEmpty() && typed.contains("{count}")) {
            warnings.accept(command.describe("has {count}, which stays as it is, since the test has no count"));
        }
        String text =
                count.map(value -> typed.replace("{count}", value.toString())).orElse(typed);
        List<String> words = ShellWords.split(text, command);
        if (words.isEmpty()) {
            throw command.error("needs a generator's command");
        }
        return new Invocation(text, generators.find(words.get(0), command), words.subList(1, words.size()), tries);
    }
}
