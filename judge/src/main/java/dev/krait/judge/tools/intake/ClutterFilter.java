package dev.krait.judge.tools.intake;

import dev.krait.judge.core.files.Folders;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Takes out of a project what is not the program: build output and the author's own tests. */
final class ClutterFilter {
    private static final Pattern OUTPUT = Pattern.compile(
            "out|target|bin|build|dist|obj|x64|Debug|Release|nbproject|cmake-build-.*|docs?|javadoc|htmlcov");
    private static final Pattern TESTS = Pattern.compile("(?i)tests?|__tests__");
    private static final Pattern TEST_FILE =
            Pattern.compile("(?i:tests?_.*|tests?|conftest|.*[._-](?:tests?|spec))|.+Test(?:s|er)?");
    private static final String TEST = "the author's own tests";

    private final FileNames names;
    private final SkipList skipped;

    ClutterFilter(FileNames names, SkipList skipped) {
        this.names = names;
        this.skipped = skipped;
    }

    /** What is in a problem's own folder is filtered separately. */
    List<SubmittedFile> without(List<SubmittedFile> files) {
        Map<Optional<SubmittedFile.Folder>, List<SubmittedFile>> projects = files.stream()
                .collect(Collectors.groupingBy(
                        file -> file.folders().stream()
                                .takeWhile(folder -> !isClutter(folder))
                                .filter(folder -> !names.of(folder).isEmpty())
                                .findFirst(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return projects.values().stream()
                .flatMap(project -> tidied(project).stream())
                .toList();
    }

    /** Names alone do not decide: a student's package may well be called "test", and hold the program. */
    private List<SubmittedFile> tidied(List<SubmittedFile> files) {
        List<SubmittedFile> usable = new ArrayList<>();
        for (SubmittedFile file : files) {
            if (file.name().equals("module-info.java")) {
                skipped.addRoutine(file.path(), "a module declaration, which is not needed");
            } else if (files.size() > 1 && file.isSource() && file.needsTestFramework()) {
                skipped.addRoutine(file.path(), TEST);
            } else {
                usable.add(file);
            }
        }
        List<SubmittedFile> plain =
                usable.stream().filter(file -> !looksLikeClutter(file)).toList();
        if (plain.size() == usable.size()) {
            return usable;
        }
        List<SubmittedFile> sources =
                plain.stream().filter(SubmittedFile::isSource).toList();
        boolean complete = SubmittedFile.areWholeProgram(sources);
        Set<String> taken = sources.stream().map(SubmittedFile::name).collect(Collectors.toSet());
        List<SubmittedFile> needed = usable.stream()
                .filter(file -> !looksLikeClutter(file)
                        || (file.isSource()
                                && !taken.contains(file.name())
                                && (sources.isEmpty()
                                        || !names.ofFile(file.name()).isEmpty()
                                        || (!complete && isProgram(file, sources)))))
                .toList();
        Set<SubmittedFile> kept = new HashSet<>(SubmittedFile.withUsed(needed, usable));
        Set<SubmittedFile.Folder> inUse =
                kept.stream().flatMap(file -> file.folders().stream()).collect(Collectors.toSet());
        usable.stream().filter(file -> !kept.contains(file)).forEach(file -> skip(file, inUse));
        return usable.stream().filter(kept::contains).toList();
    }

    /** It reads the input, or starts the source that does. */
    private boolean isProgram(SubmittedFile file, List<SubmittedFile> sources) {
        return file.outline().readsInput()
                || (file.outline().canStart()
                        && sources.stream().anyMatch(source -> source.outline().readsInput() && file.uses(source)));
    }

    private boolean looksLikeClutter(SubmittedFile file) {
        return clutterAround(file).isPresent()
                || (file.isSource()
                        && TEST_FILE.matcher(Folders.stem(file.name())).matches()
                        && names.ofFile(file.name()).isEmpty());
    }

    private Optional<SubmittedFile.Folder> clutterAround(SubmittedFile file) {
        return file.folders().stream().filter(this::isClutter).findFirst();
    }

    private boolean isClutter(SubmittedFile.Folder folder) {
        return (OUTPUT.matcher(folder.name()).matches()
                        || TESTS.matcher(folder.name()).matches())
                && names.of(folder).isEmpty();
    }

    private void skip(SubmittedFile file, Set<SubmittedFile.Folder> inUse) {
        Optional<SubmittedFile.Folder> folder = clutterAround(file);
        skipped.addRoutine(
                folder.filter(found -> !inUse.contains(found))
                        .map(SubmittedFile.Folder::place)
                        .orElse(file.path()),
                folder.filter(found -> OUTPUT.matcher(found.name()).matches()).isPresent() ? "build output" : TEST);
    }
}
