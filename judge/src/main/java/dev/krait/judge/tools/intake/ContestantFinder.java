package dev.krait.judge.tools.intake;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.archive.Archives;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.OutputFile;
import dev.krait.judge.core.grade.Contestant;
import dev.krait.judge.core.language.Languages;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the contestants in what a teacher gives: downloads of course systems, and folders or files named after them. */
final class ContestantFinder {
    private static final Set<String> PARTS_OF_A_PROJECT =
            Set.of("src", "lib", "include", "test", "tests", "bin", "out", "build", "target");

    private static final int MOST_WRAPPERS = 2;
    private static final Set<String> LISTINGS = Set.of("index.html", Gradescope.METADATA);

    private final int problems;
    private final Languages languages;
    private final FileNames names;
    private final Archives archives;
    private final SkipList skipped;
    private final Canvas canvas;
    private final Map<CourseSystem, List<Path>> downloaded = new LinkedHashMap<>();
    private final List<Upload> uploads = new ArrayList<>();
    private final List<Path> loose = new ArrayList<>();
    private final Map<Path, InputException> unopened = new LinkedHashMap<>();
    private boolean givenStudentsZips;

    ContestantFinder(int problems, Languages languages, FileNames names, Archives archives, SkipList skipped) {
        this.problems = problems;
        this.languages = languages;
        this.names = names;
        this.archives = archives;
        this.skipped = skipped;
        this.canvas = new Canvas(names, skipped);
        Stream.of(
                        new Moodle(skipped),
                        new Blackboard(skipped),
                        new Brightspace(skipped),
                        new Gradescope(skipped),
                        canvas)
                .forEach(system -> downloaded.put(system, new ArrayList<>()));
    }

    /** Loose files that have the same name are told apart by their folders. */
    List<Upload> uploads() {
        List<Upload> all = new ArrayList<>(uploads);
        // A zip that was given and does not open may be the whole download. Among students' zips, it is one more.
        unopened.forEach((zip, fault) -> {
            if (!givenStudentsZips) {
                throw fault;
            }
            all.add(Upload.ofFolder(stemOf(zip), zip));
        });
        downloaded.forEach((system, entries) -> all.addAll(system.uploads(entries)));
        CourseSystem.grouped(loose, this::ownerOf).forEach((name, files) -> {
            List<Path> homes =
                    files.stream().map(ContestantFinder::folderOf).distinct().toList();
            boolean namesDiffer = homes.stream().map(Folders::name).distinct().count() == homes.size();
            for (Path file : files) {
                String prefix =
                        homes.size() == 1 ? "" : (namesDiffer ? Folders.name(folderOf(file)) : folderOf(file)) + "/";
                all.add(Upload.ofFile(prefix + name, file));
            }
        });
        return all;
    }

    private String ownerOf(Path file) {
        String stem = stemOf(file);
        return languages.ofFile(Folders.name(file)).isEmpty()
                        && languages.ofFile(stem).isPresent()
                ? Folders.stem(stem)
                : stem;
    }

    private static String stemOf(Path file) {
        return Folders.stem(Folders.name(file));
    }

    private static Path folderOf(Path file) {
        return requireNonNull(file.toAbsolutePath().normalize().getParent());
    }

    /** A folder that is known to be one contestant's, unless it is a course system's download. */
    void addOwn(Path folder) {
        if (isDownload(folder)) {
            add(folder);
        } else {
            uploads.add(Upload.ofFolder(Folders.name(folder), folder));
        }
    }

    void add(Path path) {
        if (!Files.isDirectory(path)) {
            Folders.requireFile(path);
        }
        // A teacher's own name for a folder or zip may look like one of Canvas's.
        if (claimed(path, !holdsFiles(path) || Folders.name(path).matches(".*_\\d{3,}_\\d{5,}_.*"))) {
            return;
        }
        if (Files.isDirectory(path) ? isTeachers(path) : OutputFile.isReport(path)) {
            skipped.add(path, "not a contestant");
            return;
        }
        if (!holdsFiles(path)) {
            if (problems > 1 && isForAProblem(path)) {
                uploads.add(Upload.ofFile(Folders.name(folderOf(path)), path));
            } else {
                addLooseFile(path);
            }
            return;
        }
        Path folder;
        try {
            folder = Files.isDirectory(path) ? path : archives.unpackDownload(path);
        } catch (InputException e) {
            unopened.put(path, e);
            return;
        }
        givenStudentsZips |= !folder.equals(path) && !hasDownloadsNames(path);
        if (!isDownload(folder) && isOwnWork(folder)) {
            uploads.add(Upload.ofFolder(Folders.name(folder), path));
        } else {
            addAll(folder, 0);
        }
    }

    /** An archive gets a download's wider limits only if it has a course system's names in it. */
    private Path opened(Path path) {
        if (Files.isDirectory(path)) {
            return path;
        }
        return hasDownloadsNames(path)
                ? archives.unpackDownload(path)
                : archives.unpackUpload(path, Archives.Allowance.ofStudent());
    }

    private boolean hasDownloadsNames(Path archive) {
        return Archives.names(archive).stream()
                .flatMap(name -> Stream.of(name.split("/")).limit(MOST_WRAPPERS + 1))
                .distinct()
                .anyMatch(name -> downloaded.keySet().stream().anyMatch(system -> system.ownsName(name)));
    }

    private boolean claimed(Path entry, boolean mayBeCanvas) {
        if (LISTINGS.contains(Folders.name(entry))) {
            skipped.addRoutine(entry, "the course system's list of submissions");
            return true;
        }
        Optional<CourseSystem> owner = downloaded.keySet().stream()
                .filter(system -> system.owns(entry) && (mayBeCanvas || !system.equals(canvas)))
                .findFirst();
        owner.map(downloaded::get).ifPresent(entries -> entries.add(entry));
        return owner.isPresent();
    }

    /** Canvas's names are plain enough to occur by chance, so most of a folder's entries must be a course system's. */
    private boolean isDownload(Path folder) {
        List<Path> entries = workIn(folder);
        long owned = entries.stream()
                .filter(entry -> downloaded.keySet().stream().anyMatch(system -> system.owns(entry)))
                .count();
        return owned > 0 && 2 * owned >= entries.size();
    }

    /** One contestant's folder or checkout, as opposed to a folder of contestants. */
    private boolean isOwnWork(Path folder) {
        List<Path> entries = workIn(folder);
        boolean named = entries.stream().anyMatch(this::isForAProblem);
        boolean onlyOwnFolders = entries.stream()
                .filter(ContestantFinder::holdsFiles)
                .allMatch(entry -> isForAProblem(entry) || PARTS_OF_A_PROJECT.contains(Folders.name(entry)));
        boolean checkout = Files.exists(folder.resolve(".git"))
                && (named || entries.stream().anyMatch(entry -> Folders.isNamedLike(stemOf(entry), "main")));
        return areOutputs(entries)
                || Files.isDirectory(folder.resolve("src"))
                || (onlyOwnFolders && (checkout || (named && problems > 1)));
    }

    private boolean areOutputs(List<Path> entries) {
        return entries.stream().anyMatch(names::isOutput)
                && entries.stream().filter(ContestantFinder::holdsFiles).allMatch(names::isOutput);
    }

    private void addAll(Path folder, int depth) {
        boolean download = isDownload(folder);
        List<Path> visible = workIn(folder);
        for (Path entry : Folders.everythingIn(folder)) {
            if (claimed(entry, download)) {
                continue;
            }
            if (Folders.isLitter(entry)) {
                skipped.addLitter(entry);
            } else if (names.isJurys(entry)) {
                skipped.addJurys(entry);
            } else if (holdsFiles(entry) && (Archives.isArchive(entry) || !isTeachers(entry))) {
                if (depth < Folders.DEEPEST && holdsContestants(entry, visible.size() == 1, depth)) {
                    addAll(opened(entry), depth + 1);
                } else {
                    uploads.add(Upload.ofFolder(Files.isDirectory(entry) ? Folders.name(entry) : stemOf(entry), entry));
                }
            } else if (!Files.isRegularFile(entry) && !Files.isDirectory(entry)) {
                skipped.add(entry, "not a regular file");
            } else if (isTeachers(entry)
                    || (download && languages.ofFile(Folders.name(entry)).isEmpty())) {
                skipped.add(entry, "not a contestant");
            } else {
                addLooseFile(entry);
            }
        }
    }

    /** A download may lie in a folder, and zipping a folder of contestants puts that folder around them. */
    private boolean holdsContestants(Path entry, boolean alone, int depth) {
        try {
            return holdsDownload(entry, alone, depth) || (alone && depth == 0 && isAroundContestants(entry));
        } catch (InputException | JudgeException e) {
            // What cannot be opened is taken for a contestant, whose row gives the reason.
            return false;
        }
    }

    private boolean holdsDownload(Path entry, boolean alone, int depth) {
        Path folder = opened(entry);
        List<Path> inside = Folders.list(folder);
        if (!isDownload(folder)) {
            return depth < Folders.DEEPEST
                    && inside.size() == 1
                    && holdsFiles(inside.get(0))
                    && !Files.isSymbolicLink(inside.get(0))
                    && holdsDownload(inside.get(0), alone, depth + 1);
        }
        // A student's own "try_1_2_final.py" is no reason to take their folder for a download.
        List<Contestant> students =
                inside.stream().filter(canvas::owns).map(canvas::contestant).toList();
        return alone
                || students.isEmpty()
                || (students.stream().map(Contestant::name).distinct().count() > 1
                        && students.stream().map(Contestant::id).distinct().count() > 1);
    }

    private boolean isAroundContestants(Path entry) {
        List<Path> inside = workIn(entry);
        if (inside.isEmpty()
                || areOutputs(inside)
                || inside.stream()
                        .anyMatch(own -> isForAProblem(own) || PARTS_OF_A_PROJECT.contains(Folders.name(own)))) {
            return false;
        }
        return inside.stream().anyMatch(own -> Folders.list(own).stream().anyMatch(this::isForAProblem))
                || inside.stream()
                                .filter(own -> Files.exists(own.resolve(".git")))
                                .count()
                        > 1
                || (inside.size() > 1 && inside.stream().allMatch(ContestantFinder::holdsFiles))
                || Folders.name(entry).equals(Folders.name(folderOf(entry)));
    }

    /** The entries of a folder that may be contestants' work. */
    private static List<Path> workIn(Path folder) {
        return Folders.list(folder).stream().filter(entry -> !isTeachers(entry)).toList();
    }

    /** A README, a spreadsheet, or what an earlier grading wrote: a report, or a folder of feedback pages. */
    private static boolean isTeachers(Path entry) {
        if (Files.isDirectory(entry)) {
            List<Path> pages = Files.isReadable(entry) ? Folders.list(entry) : List.of();
            return !pages.isEmpty() && pages.stream().allMatch(OutputFile::isReport);
        }
        return Folders.isNamedLike(stemOf(entry), "readme")
                || Folders.isSpreadsheet(entry)
                || OutputFile.isReport(entry);
    }

    private static boolean holdsFiles(Path entry) {
        return Files.isDirectory(entry) || Archives.isArchive(entry);
    }

    private boolean isForAProblem(Path entry) {
        String name = Folders.name(entry);
        return !(Files.isDirectory(entry) ? names.ofFolder(name) : names.ofFile(name)).isEmpty();
    }

    private void addLooseFile(Path file) {
        if (problems == 1) {
            loose.add(file);
        } else {
            skipped.add(file, "not in a contestant's folder, as in <contestant>/<problem>.<extension>");
        }
    }
}
