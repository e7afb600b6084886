package dev.krait.judge.intake;

import dev.krait.judge.files.Folders;
import dev.krait.judge.language.Languages;
import dev.krait.judge.language.Outline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells from the text of one upload's files which belong together. A file is read only once it matters. */
final class FileReferences {
    private static final Pattern TEST_FRAMEWORK = Pattern.compile(
            "(?m)^[ \\t]*+(?:import\\s++(?:static\\s++)?(?:org\\.junit|junit|org\\.testng|kotlin\\.test)\\b|#include\\s*+[<\"](?:gtest|catch2)/)");

    private final Languages languages;
    private final Map<Path, Outline> outlines = new HashMap<>();

    FileReferences(Languages languages) {
        this.languages = languages;
    }

    boolean readsInput(SubmittedFile file) {
        return of(file).readsInput();
    }

    boolean canStart(SubmittedFile file) {
        return of(file).canStart();
    }

    /** Whether they make a program that can start, and reads its input. */
    boolean isWhole(List<SubmittedFile> sources) {
        return sources.stream().anyMatch(this::readsInput) && sources.stream().anyMatch(this::canStart);
    }

    /** Then it cannot be built here. */
    boolean needsTestFramework(SubmittedFile file) {
        return TEST_FRAMEWORK
                .matcher(Folders.beginning(file.path(), Outline.MOST_BYTES))
                .find();
    }

    /** The files, with all that they use of the others. Of several with one name, the nearest is meant. */
    List<SubmittedFile> withUsed(List<SubmittedFile> files, List<SubmittedFile> others) {
        List<SubmittedFile> all = new ArrayList<>(files);
        Set<Path> taken = files.stream().map(SubmittedFile::path).collect(Collectors.toCollection(HashSet::new));
        // In a large project nearly every file is taken already, and need not be compared with each of the others.
        Set<String> open = others.stream()
                .filter(other -> !taken.contains(other.path()))
                .map(FileReferences::key)
                .collect(Collectors.toSet());
        List<SubmittedFile> candidates =
                others.stream().filter(other -> open.contains(key(other))).toList();
        for (int i = 0; i < all.size(); i++) {
            SubmittedFile user = all.get(i);
            if (!user.isCode() && !Folders.extension(user.name()).isEmpty()) {
                continue;
            }
            Map<String, SubmittedFile> nearest = new TreeMap<>();
            Comparator<SubmittedFile> preference = Comparator.comparing(
                            (SubmittedFile file) -> taken.contains(file.path()))
                    .thenComparingInt(user::nearness);
            candidates.stream()
                    .filter(other -> !key(other).equals(key(user)) && uses(user, other))
                    .forEach(other -> nearest.merge(key(other), other, BinaryOperator.maxBy(preference)));
            nearest.values().stream().filter(used -> taken.add(used.path())).forEach(all::add);
        }
        return all;
    }

    private static String key(SubmittedFile file) {
        return Outline.standsForItsFolder(file.name()) ? file.fullName() : file.name();
    }

    boolean uses(SubmittedFile user, SubmittedFile other) {
        Outline own = of(user);
        String stem = Folders.stem(other.name());
        if (other.language().isEmpty()) {
            return other.fault().isEmpty()
                    && ((own.names(other.name()) && (user.isCode() || own.uses(other.name(), () -> of(other))))
                            || (other.name().endsWith(".json") && own.imports().contains(stem)));
        }
        if (!own.language().canUse(other.language().get())) {
            return false;
        }
        boolean linked = isLinked(other)
                && user.language().map(other.language().get()::equals).orElse(true)
                && (own.includesHeaderOf(other.name())
                        || (user.isSource() && own.words().contains(stem)))
                && !canStart(other);
        return linked || own.uses(other.fullName(), () -> of(other));
    }

    /** Such files are linked into one program, which can have only one main. */
    boolean isLinked(SubmittedFile file) {
        return file.language().orElseGet(languages::ofHeaders).sources().includes();
    }

    /** A file that is no source is read as a header. */
    Outline of(SubmittedFile file) {
        return outlines.computeIfAbsent(
                file.path(), path -> Outline.read(file.language().orElseGet(languages::ofHeaders), path));
    }
}
