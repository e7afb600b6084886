package dev.krait.judge.core.format;

import dev.krait.judge.core.archive.Archives;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.problem.Definition;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells what a path holds: a package, a plain folder of tests, an archive of either, or a folder of problems. */
public final class ProblemFinder {
    public static final String POLYGON_FILE = "problem.xml";

    private static final Pattern POLYGON_TAG = Pattern.compile("<(?:judging|testset)\\b|short-name=");
    private static final Pattern PART = Pattern.compile("samples?|secret|tests?|data");
    private static final Pattern GROUP = Pattern.compile(
            "(?i)(samples?|secret|tests?|(test.?)?cases?|data|examples?|public|private|hidden|subtask|group|batch)[ _-]?\\d*");

    private static final Pattern LEGAL_NAME = Pattern.compile("\\w[\\w.-]{0,254}+(?:/\\w[\\w.-]{0,254}+)*+");
    private static final Pattern DEFINITION = Pattern.compile("(?i)krait\\.ya?ml(\\.txt|\\.ya?ml)?");

    private final Archives archives;
    private final Consumer<String> warnings;
    private final UnaryOperator<Location> converter;

    /** A problem's name and its unpacked folder. */
    public record Location(String name, Path folder, boolean archived) {
        public boolean isPackage() {
            return ProblemFinder.isPackage(folder);
        }

        /** Whether it has a krait.yaml. */
        public boolean isDefined() {
            return ProblemFinder.isDefined(folder);
        }

        /** Other programs call a file problem.xml too, so its tags or the tests beside it must be Polygon's. */
        public boolean isPolygon() {
            Path file = folder.resolve(POLYGON_FILE);
            return Files.isRegularFile(file)
                    && !isPackage()
                    && !isDefined()
                    && (POLYGON_TAG.matcher(Folders.beginning(file, 1 << 16)).find()
                            || Files.exists(folder.resolve("tests/01")));
        }

        /** Whether it is one problem, whatever tests it holds. */
        boolean isDeclared() {
            return isPackage()
                    || isDefined()
                    || isPolygon()
                    || ForeignPackage.Kind.of(folder).isPresent();
        }
    }

    /** What a folder or archive holds. The files of a package are not listed. */
    private record Contents(Path entry, Location location, List<String> files, Pairing pairing) {
        static Contents of(Path entry, Location location) {
            List<String> files = location.isDeclared() ? List.of() : TestFiles.namesUnder(location.folder());
            return new Contents(entry, location, files, new Pairing(files, true));
        }

        boolean hasInFiles() {
            return location.isDeclared() || files.stream().anyMatch(Pairing::isStandardInput);
        }

        boolean isStandard() {
            return location.isDeclared() || pairing.isStandard();
        }

        boolean hasPairs() {
            return pairing.size() > 0;
        }

        boolean isProblem() {
            return hasInFiles() || hasPairs() || hasOnlyUnitTests();
        }

        boolean hasOnlyUnitTests() {
            return TestFiles.mayHoldUnitTests(files) && UnitTestFiles.areAllTests(location.folder(), files);
        }

        /** Inputs alone count too: an interactive problem needs no answers. */
        boolean holdsTests() {
            return isProblem() || new Pairing(files, false).size() > 0;
        }
    }

    /** A finder that leaves Polygon packages as they are, in which form they cannot be read. */
    public ProblemFinder(Archives archives, Consumer<String> warnings) {
        this(archives, warnings, UnaryOperator.identity());
    }

    public ProblemFinder(Archives archives, Consumer<String> warnings, UnaryOperator<Location> converter) {
        this.converter = converter;
        this.archives = archives;
        this.warnings = warnings;
    }

    public Location one(Path path) {
        Location location = open(path);
        if (location.isDeclared()) {
            return converter.apply(location);
        }
        List<Path> entries = Folders.list(location.folder());
        if (entries.stream().anyMatch(entry -> new Location("", entry, false).isDeclared())) {
            throw new InputException(path, "is a folder of problems; name one of them");
        }
        if (entries.stream().noneMatch(TestFiles::isInput) && !isOneOfUnitTests(location.folder())) {
            if (!Contents.of(path, location).holdsTests()) {
                throw notAProblem(path);
            }
            warnIfSeveral(
                    path,
                    entries.stream()
                            .filter(Files::isDirectory)
                            .map(entry -> Contents.of(entry, open(entry)))
                            .toList());
        }
        return location;
    }

    private void warnIfSeveral(Path path, List<Contents> folders) {
        List<Contents> problems = folders.stream().filter(Contents::isProblem).toList();
        if (problems.size() > 1 && !areParts(problems)) {
            warnings.accept(
                    path + ": its folders are taken together as one problem; if each is a problem, name one of them");
        }
    }

    public List<Location> all(Path path) {
        return unconverted(path).stream().map(converter).toList();
    }

    private List<Location> unconverted(Path path) {
        Location whole = open(path);
        List<Path> entries = Folders.list(whole.folder());
        if (whole.isDeclared() || entries.stream().anyMatch(TestFiles::isInput)) {
            return List.of(whole);
        }
        List<Contents> children = entries.stream()
                .filter(entry -> Files.isDirectory(entry) || Archives.isArchive(entry))
                .map(entry -> Contents.of(entry, open(entry)))
                .toList();
        List<String> loose = entries.stream()
                .filter(entry -> !Files.isDirectory(entry))
                .map(Folders::name)
                .toList();
        if (children.stream().noneMatch(child -> child.location().isDeclared()) && isOneOfUnitTests(whole.folder())) {
            return List.of(whole);
        }
        // Where all that has .in files is in the standard form, that alone divides the folder into problems.
        List<Contents> found = children.stream().filter(Contents::hasInFiles).toList();
        boolean standard = !found.isEmpty() && found.stream().allMatch(Contents::isStandard);
        if (standard) {
            found = children.stream()
                    .filter(child -> child.hasInFiles() || child.hasOnlyUnitTests())
                    .toList();
        } else {
            if (children.stream().noneMatch(child -> child.location().isDeclared())
                    && hasPairsAcross(loose, children)) {
                warnIfSeveral(path, children);
                return List.of(whole);
            }
            found = children.stream().filter(Contents::isProblem).toList();
        }
        if (found.isEmpty() && !Contents.of(path, whole).holdsTests()) {
            throw notAProblem(path);
        }
        if (areParts(found)) {
            return List.of(whole);
        }
        Diagnostics.asWarnings(warnings)
                .leftOut(
                        whole.folder(),
                        "they are in no problem's folder",
                        loose.stream()
                                .filter(file ->
                                        !Archives.isArchive(whole.folder().resolve(file)))
                                .filter(file -> TestFiles.looksLikeTestData(whole.folder(), file))
                                .toList());
        return problems(children, Set.copyOf(found));
    }

    private static boolean isOneOfUnitTests(Path folder) {
        List<String> names = TestFiles.namesUnder(folder);
        return TestFiles.mayHoldUnitTests(names)
                && UnitTestFiles.areAllTests(folder, names)
                && UnitTestFiles.areOneProblem(UnitTestFiles.among(folder, names));
    }

    private List<Location> problems(List<Contents> children, Set<Contents> found) {
        Map<String, Location> problems = new TreeMap<>();
        for (Contents child : children) {
            Location location = child.location();
            if (!found.contains(child)) {
                warnings.accept(child.entry() + ": left out, as it has neither a problem.yaml nor .in files"
                        + (child.hasPairs()
                                ? ", unlike the problems beside it; name it by itself to use its tests"
                                : ""));
            } else if (problems.put(location.name(), location) != null) {
                throw new InputException(child.entry(), "a second problem named " + location.name());
            }
        }
        return List.copyOf(problems.values());
    }

    /** Whether tests lie directly in a folder, or have their files in different subfolders, such as in/ and out/. */
    private static boolean hasPairsAcross(List<String> loose, List<Contents> children) {
        Stream<String> unpaired = children.stream()
                .filter(child -> !child.hasPairs() && Files.isDirectory(child.entry()))
                .flatMap(child ->
                        child.files().stream().map(file -> child.location().name() + "/" + file));
        return new Pairing(Stream.concat(loose.stream(), unpaired).toList(), true).size() > 0;
    }

    /** Whether subfolders belong to one problem: by their names, or as each holds one test that is not standard. */
    private static boolean areParts(List<Contents> folders) {
        if (folders.stream().anyMatch(folder -> folder.location().isDeclared())) {
            return false;
        }
        boolean standard = folders.stream().allMatch(Contents::isStandard);
        return folders.stream().allMatch(folder -> {
            String name = folder.location().name();
            return PART.matcher(name).matches()
                    || (!standard
                            && Files.isDirectory(folder.entry())
                            && (GROUP.matcher(name).matches()
                                    || folder.pairing().size() == 1));
        });
    }

    /** A problem may be named by its krait.yaml or problem.xml, which stands for the folder. Any other path stays as it is. */
    public static Path placeOf(Path path) {
        String name = Folders.name(path);
        boolean named = (DEFINITION.matcher(name).matches() || name.equals(POLYGON_FILE)) && Files.isRegularFile(path);
        return named ? Objects.requireNonNullElse(path.getParent(), Path.of(".")) : path;
    }

    private Location open(Path given) {
        Path path = placeOf(given);
        if (Files.isDirectory(path)) {
            return located(Folders.name(path), path, false);
        }
        if (!Archives.isArchive(path)) {
            throw new InputException(
                    path, Files.exists(path) ? "a problem is a folder, a .zip or a .kpp" : "no such file or folder");
        }
        Path folder = archives.unpack(path);
        List<Path> entries = Folders.list(folder);
        boolean wrapped = entries.size() == 1 && Files.isDirectory(entries.get(0)) && !isPackage(folder);
        return located(Folders.name(folder), wrapped ? entries.get(0) : folder, true);
    }

    /** To ignore a misnamed krait.yaml would change verdicts, so it is refused unless the real one is beside it. */
    private Location located(String name, Path folder, boolean archived) {
        // Polygon's package of a contest.
        if (Files.isRegularFile(folder.resolve("contest.xml")) && Files.isDirectory(folder.resolve("problems"))) {
            return new Location(name, folder.resolve("problems"), archived);
        }
        for (Path file : Folders.list(folder)) {
            String found = Folders.name(file);
            if (!found.equals(Definition.FILE) && DEFINITION.matcher(found).matches()) {
                String complaint = "is not read; its name must be " + Definition.FILE;
                if (!isDefined(folder)) {
                    throw new InputException(file, complaint);
                }
                warnings.accept(file + ": " + complaint);
            }
        }
        return new Location(name, folder, archived);
    }

    /** Whether a file among a package's programs is a header or a note, and not a program. */
    public static boolean isCompanion(Path file) {
        String name = Folders.name(file);
        return Files.isRegularFile(file) && (Languages.isHeader(name) || name.matches("(?i)readme.*|.*\\.(md|txt)"));
    }

    /** Whether the format allows each name in a relative path. Its judges ignore other files. */
    public static boolean isLegalName(String path) {
        return LEGAL_NAME.matcher(path).matches();
    }

    /** A folder with a krait.yaml does not become a package by having its tests generated. */
    public static boolean isPackage(Path folder) {
        return Files.exists(folder.resolve("problem.yaml"))
                || (Files.isDirectory(folder.resolve("data/secret")) && !isDefined(folder));
    }

    public static boolean isDefined(Path folder) {
        return Files.exists(folder.resolve(Definition.FILE), LinkOption.NOFOLLOW_LINKS);
    }

    static InputException notAProblem(Path path) {
        return new InputException(
                path,
                "holds no problem: there is neither a problem.yaml nor any test, such as 1.in with 1.ans or a file of unit tests");
    }
}
