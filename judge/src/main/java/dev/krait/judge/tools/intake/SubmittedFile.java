package dev.krait.judge.tools.intake;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.language.Outline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One file of an upload.
 *
 * @param folders those around it within the upload, the outermost first
 * @param name the one that it has in a program
 * @param language none if it is no source, or has a fault
 * @param reader reads its outline once, when that first matters
 */
record SubmittedFile(
        List<Folder> folders,
        String name,
        Path path,
        Optional<Language> language,
        Optional<String> fault,
        Supplier<Outline> reader) {
    private static final Pattern TEST_FRAMEWORK = Pattern.compile(
            "(?m)^[ \\t]*+(?:import\\s++(?:static\\s++)?(?:org\\.junit|junit|org\\.testng|kotlin\\.test)\\b|#include\\s*+[<\"](?:gtest|catch2)/)");

    /** A folder, or an archive that was opened. */
    record Folder(String name, Path place, boolean archive) {}

    boolean isSource() {
        return language.isPresent();
    }

    boolean isCode() {
        return isSource() || Languages.isHeader(name);
    }

    /** Its name from the upload's root. */
    String fullName() {
        return nameFrom(0);
    }

    String nameFrom(int depth) {
        return folders.stream().skip(depth).map(folder -> folder.name() + "/").collect(Collectors.joining()) + name;
    }

    /** How many folders hold both files. */
    int nearness(SubmittedFile other) {
        int shared = 0;
        while (shared < Math.min(folders.size(), other.folders.size())
                && folders.get(shared).equals(other.folders.get(shared))) {
            shared++;
        }
        return shared;
    }

    Outline outline() {
        return reader.get();
    }

    static boolean areWholeProgram(List<SubmittedFile> files) {
        return Outline.areWholeProgram(files.stream()
                .filter(SubmittedFile::isCode)
                .map(SubmittedFile::outline)
                .toList());
    }

    /** Then it cannot be built here. */
    boolean needsTestFramework() {
        return TEST_FRAMEWORK
                .matcher(Folders.beginning(path, Outline.MOST_BYTES))
                .find();
    }

    /** Such sources are linked into one program, which can have only one main. */
    boolean isLinked() {
        return language.filter(own -> own.sources().includes()).isPresent();
    }

    boolean uses(SubmittedFile other) {
        Outline own = outline();
        String stem = Folders.stem(other.name);
        if (other.language.isEmpty()) {
            return other.fault.isEmpty()
                    && ((own.names(other.name) && (isCode() || own.uses(other.name, other.reader)))
                            || (other.name.endsWith(".json") && own.imports().contains(stem)));
        }
        if (!own.language().canUse(other.language.get())) {
            return false;
        }
        boolean linked = other.isLinked()
                && (!isSource() || language.equals(other.language))
                && (own.includesHeaderOf(other.name)
                        || (isSource() && own.words().contains(stem)))
                && !other.outline().canStart();
        return linked || own.uses(other.fullName(), other.reader);
    }

    /** The files, with all that they use of the others. Of several with one name, the nearest is meant. */
    static List<SubmittedFile> withUsed(List<SubmittedFile> files, List<SubmittedFile> others) {
        List<SubmittedFile> all = new ArrayList<>(files);
        Set<Path> taken = files.stream().map(SubmittedFile::path).collect(Collectors.toCollection(HashSet::new));
        // In a large project nearly every file is taken already, and need not be compared with each of the others.
        Set<String> open = others.stream()
                .filter(other -> !taken.contains(other.path()))
                .map(SubmittedFile::key)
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
                    .filter(other -> !key(other).equals(key(user)) && user.uses(other))
                    .forEach(other -> nearest.merge(key(other), other, BinaryOperator.maxBy(preference)));
            nearest.values().stream().filter(used -> taken.add(used.path())).forEach(all::add);
        }
        return all;
    }

    private static String key(SubmittedFile file) {
        return Outline.standsForItsFolder(file.name()) ? file.fullName() : file.name();
    }
}
