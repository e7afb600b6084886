package dev.krait.judge.tools.generate;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.program.Library;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Finds the files of the generator that a command names. */
final class GeneratorSources {
    private final Path problem;
    private final Path folder;
    private final Yaml named;
    private final Map<String, Source> found = new HashMap<>();

    /** @param named the top-level map from a generator's name to its files, the one to start first */
    GeneratorSources(Path problem, Yaml named) {
        this.problem = problem;
        this.folder = problem.resolve("generators");
        this.named = named;
    }

    Source find(String program, Yaml command) {
        return found.computeIfAbsent(program, unused -> {
            Source source = locate(program, command);
            // BAPCtools' header turns a validator into a generator by the names of the folders that it is run from.
            return source.files().containsKey("validation.h")
                            && source.files().keySet().stream().noneMatch(name -> name.endsWith(".py"))
                    ? source.declaring(
                            Optional.empty(), Optional.of("generators/" + Folders.name(Path.of(program)) + "/"))
                    : source;
        });
    }

    private Source locate(String program, Yaml command) {
        List<Yaml> parts = named.get(program).items();
        if (!parts.isEmpty()) {
            return gathered(
                    parts.stream().map(part -> existing(part.text(), part)).toList());
        }
        Path path = existing(program, command);
        // BAPCtools starts a script through a link, so Python finds the modules beside it without their being listed.
        return program.endsWith(".py") && Files.isRegularFile(path)
                ? Library.withNeighbours(Source.at(path), Languages.builtIn(), List.of())
                : Source.at(path);
    }

    private Path existing(String name, Yaml place) {
        if (name.indexOf('\0') >= 0) {
            throw place.error("has a NUL in a file's name");
        }
        Path path = name.startsWith("/") ? problem.resolve(name.substring(1)) : folder.resolve(name);
        if (!Files.exists(path)) {
            throw place.error("names " + path + ", which does not exist");
        }
        return path;
    }

    /** The parts lie side by side, wherever they came from. */
    private static Source gathered(List<Path> parts) {
        Map<String, Path> files = new TreeMap<>();
        for (Path part : parts) {
            if (Files.isDirectory(part)) {
                Folders.filesUnder(part)
                        .forEach(file -> files.put(Folders.name(part) + "/" + part.relativize(file), file));
            } else {
                files.put(Folders.name(part), part);
            }
        }
        return new Source(parts.get(0), files, Optional.empty(), Optional.of(Folders.name(parts.get(0))));
    }
}
