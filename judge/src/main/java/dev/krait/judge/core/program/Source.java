package dev.krait.judge.core.program;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.format.Example;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The files of one program, not yet read.
 *
 * @param place the file, folder or archive by which the user knows it
 * @param files by their names in the program
 * @param language an id that overrides what the extensions say
 * @param refusal why it cannot be built at all: a {@link BuildException} gives CE, and a {@link JudgeException} JE
 * @param library the files that it takes from a {@link Library}, by their names in the program
 * @param rivals the files that start the other programs which were submitted with it, the likeliest first
 */
public record Source(
        Path place,
        Map<String, Path> files,
        Optional<String> language,
        Optional<String> entry,
        Optional<RuntimeException> refusal,
        Map<String, Path> library,
        List<String> rivals) {

    public Source(Path place, Map<String, Path> files, Optional<String> language, Optional<String> entry) {
        this(place, files, language, entry, Optional.empty(), Map.of(), List.of());
    }

    /** Stands for an upload that holds no program. It gets CE, with the reason. */
    public static Source refused(Path place, String reason) {
        return refused(place, new BuildException(reason));
    }

    public static Source refused(Path place, RuntimeException cause) {
        return new Source(place, Map.of(), Optional.empty(), Optional.empty(), Optional.of(cause), Map.of(), List.of());
    }

    /** A file, or all the files of a folder. A folder that only wraps all the files is left out of their names. */
    public static Source at(Path place) {
        if (!Files.isDirectory(place)) {
            Folders.requireFile(place);
            return new Source(place, Map.of(Folders.name(place), place), Optional.empty(), Optional.empty());
        }
        List<Path> files = Folders.filesUnder(place);
        Map<String, Path> named = new TreeMap<>();
        if (!files.isEmpty()) {
            Path base =
                    commonFolder(requireNonNull(files.get(0).toAbsolutePath().getParent()), files);
            files.forEach(
                    file -> named.put(base.relativize(file.toAbsolutePath()).toString(), file));
        }
        return new Source(place, named, Optional.empty(), Optional.empty());
    }

    /** The folder, or the nearest one above it, that holds all the files. */
    static Path commonFolder(Path folder, List<Path> files) {
        return files.stream().allMatch(file -> file.toAbsolutePath().startsWith(folder))
                ? folder
                : commonFolder(requireNonNull(folder.getParent()), files);
    }

    public static Source of(Example example) {
        return at(example.path()).declaring(example.language(), example.entry());
    }

    public Source declaring(Optional<String> otherLanguage, Optional<String> otherEntry) {
        return new Source(place, files, otherLanguage, otherEntry, refusal, library, rivals);
    }

    public Source using(Library folders) {
        return new Source(place, files, language, entry, refusal, folders.neededBy(files), rivals);
    }

    public Source chosenOver(List<String> others) {
        return new Source(place, files, language, entry, refusal, library, others);
    }

    /** The real folder that holds its place. */
    Path folder() {
        return Folders.real(place.toAbsolutePath().resolveSibling("."));
    }

    boolean hasScript() {
        return files.containsKey("build") || files.containsKey("run");
    }

    long size() {
        return files.values().stream().mapToLong(file -> file.toFile().length()).sum();
    }
}
