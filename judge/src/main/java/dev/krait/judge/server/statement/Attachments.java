package dev.krait.judge.server.statement;

import dev.krait.judge.core.driver.Drivers;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Version;
import dev.krait.judge.core.signature.Signature;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Reads {@code attachments/}: files to download, and starting code in {@code templates/<language>/}. */
final class Attachments {
    private final Downloads downloads;
    private final List<String> names = new ArrayList<>();
    private final Map<String, Statement.Template> templates = new TreeMap<>();

    Attachments(Problem problem, Languages languages, Downloads downloads) {
        this.downloads = downloads;
        problem.definition()
                .flatMap(Definition::signature)
                .ifPresent(signature -> addStarterCode(signature, languages));
        for (Path entry : downloads.list(downloads.root().resolve("attachments"))) {
            if (!Files.isDirectory(entry)) {
                downloads.attempt(() -> downloads.requirePublic(entry)).ifPresent(this::attach);
            } else if (Folders.name(entry).equals("templates")) {
                readTemplates(entry, problem.rules().languages(), languages);
            } else if (problem.version() == Version.LEGACY) {
                filesUnder(entry).forEach(this::attach);
            } else {
                downloads.warn(entry + ": left out, as the only folder that attachments may have is templates; zip it");
            }
        }
    }

    List<String> names() {
        return List.copyOf(names);
    }

    Map<String, Statement.Template> templates() {
        return Collections.unmodifiableMap(templates);
    }

    /** The problem's own templates are read later, and replace these. */
    private void addStarterCode(Signature signature, Languages languages) {
        Drivers.starterCode(signature)
                .forEach((id, code) -> languages
                        .find(id)
                        .ifPresent(language -> templates.put(
                                id,
                                new Statement.Template(
                                        "solution." + language.extensions().get(0), code))));
    }

    /** An editor holds one file, so any other is offered as an attachment. */
    private void readTemplates(Path folder, Set<String> allowed, Languages languages) {
        List<Path> files = filesUnder(folder);
        Set<Path> loaded = new HashSet<>();
        for (Language language : languages.all()) {
            Path own = folder.resolve(language.id());
            Path source = Files.isDirectory(own) ? own : folder.resolve("default");
            Optional<Path> main = mainFile(
                    files.stream().filter(file -> file.startsWith(source)).toList(), language, languages);
            main.ifPresent(loaded::add);
            main.filter(file -> allowed.isEmpty() || allowed.contains(language.id()))
                    .flatMap(file ->
                            downloads.attempt(() -> new Statement.Template(Folders.name(file), Downloads.text(file))))
                    .ifPresent(template -> templates.put(language.id(), template));
        }
        files.stream().filter(file -> !loaded.contains(file)).forEach(this::attach);
    }

    /** The language's usual entry, or else its first source, or else a lone file that is in no other language. */
    private static Optional<Path> mainFile(List<Path> files, Language language, Languages languages) {
        return files.stream()
                .filter(file -> language.isSource(Folders.name(file))
                        || (files.size() == 1
                                && languages.ofFile(Folders.name(file)).isEmpty()))
                .min(Comparator.comparing(file -> !language.sources().entries().contains(Folders.name(file))
                        && !Folders.stem(Folders.name(file)).equalsIgnoreCase("main")));
    }

    private List<Path> filesUnder(Path folder) {
        return downloads.attempt(() -> Folders.filesUnder(folder)).orElse(List.of()).stream()
                .flatMap(file -> downloads.attempt(() -> downloads.requirePublic(file)).stream())
                .toList();
    }

    private void attach(Path file) {
        names.add(downloads.offer(file));
    }
}
