package dev.krait.judge.program;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.files.Folders;
import dev.krait.judge.format.Example;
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
 * @param refusal why what was handed in cannot be built at all
 * @param hostAtFault the refusal is not the contestant's fault
 * @param library the files that it takes from a {@link Library}, by their names in the program
 * @param rivals the files that start the other programs which were handed in with it, the likeliest first
 */
public record Source(
        Path place,
        Map<String, Path> files,
        Optional<String> language,
        Optional<String> entry,
        Optional<String> refusal,
        boolean hostAtFault,
        Map<String, Path> library,
        List<String> rivals) {

    public Source(Path place, Map<String, Path> files, Optional<String> language, Optional<String> entry) {
        this(place, files, language, entry, Optional.empty(), false, Map.of(), List.of());
    }

    /** Stands for a hand-in that holds no program. It gets CE, with the reason. */
    public static Source refused(Path place, String reason) {
        return without(place, reason, false);
    }

    /** Stands for a hand-in that the host could not open. It gets JE, with the reason. */
    public static Source failed(Path place, String reason) {
        return without(place, reason, true);
    }

    private static Source without(Path place, String reason, boolean hostAtFault) {
        return new Source(
                place,
                Map.of(),
                Optional.empty(),
                Optional.empty(),
                Optional.of(reason),
                hostAtFault,
                Map.of(),
                List.of());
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
        List<Path> absolute = files.stream().map(Path::toAbsolutePath).toList();
        Map<String, Path> named = new TreeMap<>();
        if (!files.isEmpty()) {
            Path base = commonFolder(requireNonNull(absolute.get(0).getParent()), absolute);
            files.forEach(
                    file -> named.put(base.relativize(file.toAbsolutePath()).toString(), file));
        }
        return new Source(folder, named, Optional.empty(), Optional.empty());
    }

    /** The folder, or the nearest one above it, that holds all the files. */
    static Path commonFolder(Path folder, List<Path> files) {
        return files.stream().allMatch(file -> file.startsWith(folder))
                ? folder
                : commonFolder(requireNonNull(folder.getParent()), files);
    }

    public static Source of(Example example) {
        return at(example.path()).declaring(example.language(), example.entry());
    }

    public Source declaring(Optional<String> otherLanguage, Optional<String> otherEntry) {
        return new Source(place, files, otherLanguage, otherEntry, refusal, hostAtFault, library, rivals);
    }

    public Source using(Library folders) {
        return new Source(place, files, language, entry, refusal, hostAtFault, folders.neededBy(files), rivals);
    }

    public Source chosenOver(List<String> others) {
        return new Source(place, files, language, entry, refusal, hostAtFault, library, others);
    }

    boolean hasScript() {
        return files.containsKey("build") || files.containsKey("run");
    }

    long size() {
        return files.values().stream().mapToLong(file -> file.toFile().length()).sum();
    }
}
