package dev.krait.judge.generate;

import dev.krait.judge.files.Folders;
import dev.krait.judge.files.Yaml;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.program.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads one test's entry in generators.yaml. */
final class RecipeReader {
    private static final Set<String> KEYS = Stream.concat(
                    Recipe.EXTENSIONS.stream(),
                    Stream.of("generate", "copy", "count", "solution", "random_salt", "retries", "match"))
            .collect(Collectors.toSet());
    private static final Pattern WORD = Pattern.compile("(?:[^\\s\"']++|\"[^\"]*+\"|'[^']*+')++");
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");

    private final Problem problem;
    private final Path folder;
    private final Yaml namedGenerators;
    private final Map<String, Source> generators = new HashMap<>();

    RecipeReader(Problem problem, Yaml namedGenerators) {
        this.problem = problem;
        this.folder = problem.folder().resolve("generators");
        this.namedGenerators = namedGenerators;
    }

    Recipe read(String name, Yaml place, long count, PlanReader.Scope outer) {
        if (!place.isMap()) {
            return generated(name, place, place, count, outer, Optional.empty(), Map.of());
        }
        place.refuseUnknownKeys(KEYS);
        Map<String, String> typed = new TreeMap<>();
        for (String extension : Recipe.EXTENSIONS) {
            place.get(extension).optional().ifPresent(value -> {
                String text = extension.equals("yaml") && value.isMap() ? value.dump() : value.text();
                typed.put(extension, text.isEmpty() || text.endsWith("\n") ? text : text + "\n");
            });
        }
        PlanReader.Scope scope =
                outer.within(place, place.get("yaml").isMap() ? place.get("yaml") : Yaml.parse(name, ""));
        Optional<Path> copy = place.get("copy").optional().map(path -> folder.resolve(path.fileName()));
        if (place.get("generate").isPresent()) {
            return generated(name, place, place.get("generate"), count, scope, copy, typed);
        }
        return new Recipe(name, place, Optional.empty(), 0, 1, copy, typed, scope.solution(), scope.settings());
    }

    private Recipe generated(
            String name,
            Yaml place,
            Yaml command,
            long count,
            PlanReader.Scope scope,
            Optional<Path> copy,
            Map<String, String> typed) {
        String text = problem.constants().apply(command.text("")).replace("{count}", Long.toString(count));
        List<String> words = WORD.matcher(text)
                .results()
                .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
                .toList();
        if (words.isEmpty() || !WORD.matcher(text).replaceAll("").isBlank()) {
            throw command.error(
                    words.isEmpty()
                            ? "needs a generator's command, or one of generate, copy and in"
                            : "has a quote that is not closed");
        }
        Source generator = generators.computeIfAbsent(words.get(0), program -> generator(program, command));
        Invocation invocation = new Invocation(text, generator, words.subList(1, words.size()));
        long seed = Invocation.seed(scope.salt(), count, text);
        return new Recipe(
                name,
                place,
                Optional.of(invocation),
                seed,
                scope.tries(),
                copy,
                typed,
                scope.solution(),
                scope.settings());
    }

    private Source generator(String program, Yaml command) {
        List<Yaml> parts = namedGenerators.get(program).items();
        if (!parts.isEmpty()) {
            Map<String, Path> files = new TreeMap<>();
            parts.forEach(
                    part -> files.put(Folders.name(Path.of(part.text())), existing(folder.resolve(part.text()), part)));
            return new Source(
                    folder.resolve(parts.get(0).text()),
                    files,
                    Optional.empty(),
                    Optional.of(Folders.name(Path.of(parts.get(0).text()))));
        }
        return Source.at(existing(
                program.startsWith("/") ? problem.folder().resolve(program.substring(1)) : folder.resolve(program),
                command));
    }

    private static Path existing(Path path, Yaml place) {
        if (!Files.exists(path)) {
            throw place.error("names " + path + ", which does not exist");
        }
        return path;
    }
}
