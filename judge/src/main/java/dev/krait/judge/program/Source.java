package dev.krait.judge.program;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.files.Folders;
import dev.krait.judge.format.Example;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The files of one program, not yet read.
 *
 * @param place the file, folder or archive by which the user knows it
 * @param files by their names in the program
 * @param language an id that overrides what the extensions say
 * @param refusal why what was handed in cannot be built at all
 */
public record Source(
        Path place,
        Map<String, Path> files,
        Optional<String> language,
        Optional<String> entry,
        Optional<String> refusal) {

    public Source(Path place, Map<String, Path> files, Optional<String> language, Optional<String> entry) {
        this(place, files, language, entry, Optional.empty());
    }

    /** Stands for a hand-in that holds no program. It gets CE, with the reason. */
    public static Source refused(Path place, String reason) {
        return new Source(place, Map.of(), Optional.empty(), Optional.empty(), Optional.of(reason));
    }

    /** A file, or all the files of a folder. */
    public static Source at(Path place) {
        if (Files.isDirectory(place)) {
            return of(place, Folders.filesUnder(place));
        }
        Folders.requireFile(place);
        return new Source(place, Map.of(Folders.name(place), place), Optional.empty(), Optional.empty());
    }

    /** A folder that only wraps all the files is left out of their names. */
    private static Source of(Path folder, List<Path> files) {
        Path base = files.isEmpty() ? folder : requireNonNull(files.get(0).getParent());
        while (!base.equals(folder) && !isAbove(base, files)) {
            base = Objects.requireNonNullElse(base.getParent(), folder);
        }
        Map<String, Path> named = new TreeMap<>();
        for (Path file : files) {
            named.put(base.relativize(file).toString(), file);
        }
        return new Source(folder, named, Optional.empty(), Optional.empty());
    }

    private static boolean isAbove(Path folder, List<Path> files) {
        return files.stream().allMatch(file -> file.startsWith(folder));
    }

    public static Source of(Example example) {
        return at(example.path()).declaring(example.language(), example.entry());
    }

    public Source declaring(Optional<String> otherLanguage, Optional<String> otherEntry) {
        return new Source(place, files, otherLanguage, otherEntry, refusal);
    }

    long size() {
        return files.values().stream().mapToLong(file -> file.toFile().length()).sum();
    }
}
