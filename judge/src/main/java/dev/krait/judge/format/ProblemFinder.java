package dev.krait.judge.format;

import dev.krait.judge.files.Archives;
import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.language.Languages;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Tells what a path holds: a package, a plain folder of tests, an archive of either, or a folder of problems. */
public final class ProblemFinder {
    private static final Set<String> PARTS_OF_A_PROBLEM =
            Set.of("sample", "samples", "secret", "tests", "test", "data");

    private final Archives archives;
    private final Consumer<String> warnings;

    /** Where a problem lies, unpacked. */
    public record Location(String name, Path folder, boolean archived) {
        public boolean isPackage() {
            return ProblemFinder.isPackage(folder);
        }
    }

    public ProblemFinder(Archives archives, Consumer<String> warnings) {
        this.archives = archives;
        this.warnings = warnings;
    }

    public Location one(Path path) {
        Location location = open(path);
        if (!location.isPackage() && Folders.list(location.folder()).stream().anyMatch(ProblemFinder::isPackage)) {
            throw new InputException(path, "is a folder of problems; name one of them");
        }
        if (!isProblem(location.folder())) {
            throw notAProblem(path);
        }
        List<Path> entries = Folders.list(location.folder());
        List<String> parts =
                entries.stream().filter(Files::isDirectory).map(Folders::name).toList();
        if (!location.isPackage()
                && entries.stream().noneMatch(TestFiles::isInput)
                && parts.size() > 1
                && !PARTS_OF_A_PROBLEM.containsAll(parts)) {
            warnings.accept(
                    path + ": its folders are taken together as one problem; if each is a problem, name one of them");
        }
        return location;
    }

    public List<Location> all(Path path) {
        Location whole = open(path);
        List<Path> entries = Folders.list(whole.folder());
        if (whole.isPackage() || entries.stream().anyMatch(TestFiles::isInput)) {
            return List.of(whole);
        }
        Map<String, Location> found = new TreeMap<>();
        for (Path entry : entries) {
            if (Files.isDirectory(entry) || Archives.isArchive(entry)) {
                Location location = open(entry);
                if (!isProblem(location.folder())) {
                    warnings.accept(entry + ": left out, as it has neither a problem.yaml nor .in files");
                } else if (found.put(location.name(), location) != null) {
                    throw new InputException(entry, "a second problem named " + location.name());
                }
            }
        }
        if (found.isEmpty()) {
            throw notAProblem(path);
        }
        boolean parts = PARTS_OF_A_PROBLEM.containsAll(found.keySet())
                && found.values().stream().noneMatch(Location::isPackage);
        return parts ? List.of(whole) : List.copyOf(found.values());
    }

    private Location open(Path path) {
        if (Files.isDirectory(path)) {
            return new Location(Folders.name(path), path, false);
        }
        if (!Archives.isArchive(path)) {
            throw new InputException(
                    path, Files.exists(path) ? "a problem is a folder, a .zip or a .kpp" : "no such file or folder");
        }
        Path folder = archives.unpack(path);
        List<Path> entries = Folders.list(folder);
        boolean wrapped = entries.size() == 1 && Files.isDirectory(entries.get(0)) && !isPackage(folder);
        return new Location(Folders.name(folder), wrapped ? entries.get(0) : folder, true);
    }

    /** Whether a file that lies among a package's programs is a header or a note for them, and no program itself. */
    public static boolean isCompanion(Path file) {
        String name = Folders.name(file);
        return Files.isRegularFile(file) && (Languages.isHeader(name) || name.matches("(?i)readme.*|.*\\.(md|txt)"));
    }

    private static boolean isPackage(Path folder) {
        return Files.exists(folder.resolve("problem.yaml")) || Files.isDirectory(folder.resolve("data/secret"));
    }

    private static boolean isProblem(Path folder) {
        return isPackage(folder)
                || Folders.list(folder).stream().anyMatch(TestFiles::isInput)
                || Folders.filesUnder(folder).stream().anyMatch(TestFiles::isInput);
    }

    private static InputException notAProblem(Path path) {
        return new InputException(path, "holds no problem: there is neither a problem.yaml nor any .in file");
    }
}
