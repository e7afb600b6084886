package dev.krait.judge.core.format;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.base.Spelling;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the files that a key of krait.yaml names, by their own names, by their folders or by patterns. */
final class NamedFiles {
    private static final long MOST_BYTES = 256 * Quantities.MIB;

    private final Path folder;
    private final List<String> names;

    /** The file krait.yaml and the programs that it names are never among them. */
    NamedFiles(Problem problem) {
        this.folder = problem.folder();
        List<Path> jurys = problem.definition().stream()
                .flatMap(
                        definition -> Stream.concat(Stream.of(definition.file()), definition.programs().all().stream()))
                .map(Path::normalize)
                .toList();
        this.names = TestFiles.namesUnder(folder).stream()
                .filter(name -> jurys.stream().noneMatch(folder.resolve(name).normalize()::startsWith))
                .toList();
    }

    List<String> all() {
        return names;
    }

    /** One name, or a list of them. */
    static List<Yaml> entries(Yaml place) {
        return place.isScalar() ? List.of(place) : place.items();
    }

    List<String> namedBy(Yaml place) {
        return entries(place).stream()
                .flatMap(entry -> matching(entry).stream())
                .distinct()
                .toList();
    }

    List<String> matching(Yaml entry) {
        String text = entry.text().replace('\\', '/').replaceFirst("^\\./", "");
        Glob glob = Glob.of(text.matches("\\.?") ? "*" : text, entry);
        List<String> found = names.stream().filter(glob::covers).toList();
        if (found.isEmpty()) {
            throw entry.error(
                    "names " + text + ", which is not among the problem's files" + Spelling.suggestion(text, names));
        }
        return found;
    }

    FileSet read(Collection<String> wanted) {
        Map<String, Path> paths = new TreeMap<>();
        for (String name : wanted) {
            TestFiles.requireInside(folder.resolve(name), List.of(Folders.real(folder)));
            paths.put(name, folder.resolve(name));
        }
        return FileSet.read(paths, MOST_BYTES);
    }
}
