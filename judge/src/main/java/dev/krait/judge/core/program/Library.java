package dev.krait.judge.core.program;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.language.Outline;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Folders from which a program takes the headers, modules and classes that it uses and lacks. Only code is ever taken,
 * so no test data can reach a run this way.
 */
public final class Library {
    /** A header need not have an extension, but then neither need an answer file. */
    private static final Pattern DIRECTIVE = Pattern.compile("(?m)^[ \\t]*+#[ \\t]*+(?:include|define|pragma)\\b");

    /** A generator is often called random.py, and is never the module that is meant. */
    private static final String NEVER_MEANT = "random.py";

    private final Languages languages;
    private final List<Path> folders;
    private final List<Path> closed;

    /** Nothing is taken from a closed path, unless one of the folders lies in it. */
    public Library(Languages languages, List<Path> folders, List<Path> closed) {
        this.languages = languages;
        this.folders = folders.stream().map(Folders::real).toList();
        this.closed = closed.stream()
                .map(Folders::real)
                .filter(path -> this.folders.stream().noneMatch(folder -> folder.startsWith(path)))
                .toList();
    }

    /** A single source, with the code that it uses from around it. */
    public static Source withNeighbours(Source single, Languages languages, List<Path> closed) {
        String name = single.files().keySet().iterator().next();
        Path folder = single.folder();
        List<Path> used = new Library(languages, List.of(folder), closed).usedBy(single.files(), Set.of());
        if (used.isEmpty()) {
            return single;
        }
        Path root = Source.commonFolder(folder, used);
        Map<String, Path> files = new TreeMap<>();
        used.forEach(file -> files.put(root.relativize(file).toString(), file));
        String entry = root.relativize(folder.resolve(name)).toString();
        files.put(entry, single.place());
        return new Source(single.place(), files, single.language(), Optional.of(entry));
    }

    /** The files that a program takes, by their paths within the folders. Its own files come before any here. */
    public Map<String, Path> neededBy(Map<String, Path> program) {
        Map<String, Path> needed = new TreeMap<>();
        for (Path file : folders.isEmpty() ? List.<Path>of() : usedBy(program, program.keySet())) {
            nameOf(file).ifPresent(name -> needed.putIfAbsent(name, file));
        }
        return needed;
    }

    private Optional<String> nameOf(Path file) {
        return folders.stream()
                .filter(file::startsWith)
                .max(Comparator.comparingInt(Path::getNameCount))
                .map(folder -> folder.relativize(file).toString());
    }

    private List<Path> usedBy(Map<String, Path> program, Collection<String> ownNames) {
        Set<Path> seen = new HashSet<>();
        program.values()
                .forEach(file -> seen.add(
                        Folders.real(file.toAbsolutePath().resolveSibling(".")).resolve(Folders.name(file))));
        List<Path> used = new ArrayList<>();
        List<Path> found = new ArrayList<>();
        program.forEach((name, file) ->
                languages.ofCode(name).ifPresent(language -> found.addAll(usedBy(file, language, folders))));
        for (int i = 0; i < found.size(); i++) {
            Path file = found.get(i);
            boolean replaced = nameOf(file)
                    .filter(name -> ownNames.stream().anyMatch(own -> ("/" + own).endsWith("/" + name)))
                    .isPresent();
            if (!replaced && seen.add(file)) {
                used.add(file);
                List<Path> searched = Stream.concat(
                                Stream.of(file.resolveSibling(".").normalize()), folders.stream())
                        .toList();
                found.addAll(usedBy(file, languageOf(file), searched));
                found.addAll(sourcesOf(file));
            }
        }
        return used;
    }

    private List<Path> usedBy(Path source, Language language, List<Path> searched) {
        if (!language.sources().includes()) {
            Outline user = Outline.read(language, source);
            Stream<Path> above = searched.stream()
                    .limit(user.strings().stream().anyMatch(text -> text.startsWith("../")) ? 1 : 0)
                    .map(folder -> folder.resolve("..").normalize());
            return Stream.concat(searched.stream(), above)
                    .flatMap(folder -> importedBy(user, folder, "", new HashSet<>()))
                    .toList();
        }
        return Outline.includesIn(Folders.beginning(source, Outline.MOST_BYTES)).stream()
                .flatMap(include -> searched.stream()
                        .map(folder -> folder.resolve(include.path()).normalize())
                        .filter(file -> !include.path().startsWith("/") && isOffered(file))
                        .limit(1))
                .toList();
    }

    /** Only the subfolders that an import names are searched. */
    private Stream<Path> importedBy(Outline user, Path folder, String prefix, Set<Path> visited) {
        if (!visited.add(Folders.real(folder)) || !Files.isReadable(folder)) {
            return Stream.empty();
        }
        return Folders.list(folder).stream().flatMap(entry -> {
            String name = Folders.name(entry);
            if (user.imports().contains(name) && Files.isDirectory(entry)) {
                return importedBy(user, entry, prefix + name + "/", visited);
            }
            return Stream.of(entry)
                    .filter(file -> user.language().isSource(name)
                            && !(prefix + name).equals(NEVER_MEANT)
                            && user.uses(prefix + name, () -> outline(file))
                            && isOffered(file));
        });
    }

    /** The header "list.h" needs the "list.c" beside it, unless that is a program of its own. */
    private List<Path> sourcesOf(Path header) {
        String name = Folders.name(header);
        return languages.all().stream()
                .filter(language -> language.sources().includes() && Languages.isHeader(name))
                .flatMap(language -> language.extensions().stream())
                .map(extension -> header.resolveSibling(Folders.stem(name) + "." + extension))
                .filter(file -> isOffered(file) && !outline(file).canStart())
                .toList();
    }

    /** A link is judged by the file that it leads to. */
    private boolean isOffered(Path file) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            return false;
        }
        Path real = Folders.real(file);
        String name = Folders.name(real);
        return closed.stream().noneMatch(real::startsWith)
                && (languages.ofCode(name).isPresent()
                        || (Folders.extension(name).isEmpty()
                                && DIRECTIVE
                                        .matcher(Folders.beginning(real, Outline.MOST_BYTES))
                                        .find()));
    }

    private Language languageOf(Path file) {
        return languages.ofCode(Folders.name(file)).orElseGet(languages::ofHeaders);
    }

    private Outline outline(Path file) {
        return Outline.read(languageOf(file), file);
    }
}
