package dev.krait.judge.intake;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.krait.judge.files.Archives;
import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.files.Text;
import dev.krait.judge.grade.Submission;
import dev.krait.judge.language.Languages;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.program.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Sorts folders and archives of contestants' files into submissions. Every file is in one, or is listed as skipped. */
public final class Intake {
    private static final Set<String> PARTS_OF_A_PROJECT =
            Set.of("src", "lib", "include", "test", "tests", "bin", "out", "build", "target");

    private final List<Problem> problems;
    private final Languages languages;
    private final Archives archives;
    private final List<Submission> submissions = new ArrayList<>();
    private final List<Path> loose = new ArrayList<>();
    private final Set<Path> added = new HashSet<>();
    private final HandedIn files = new HandedIn();

    public Intake(List<Problem> problems, Languages languages, Archives archives) {
        this.problems = problems;
        this.languages = languages;
        this.archives = archives;
    }

    /** By contestant, then by problem. Loose files of one name in different folders are told apart by those. */
    public List<Submission> submissions() {
        Map<String, Set<Path>> homes = new HashMap<>();
        loose.forEach(file ->
                homes.computeIfAbsent(stemOf(file), name -> new HashSet<>()).add(folderOf(file)));
        Stream<Submission> named = loose.stream().map(file -> {
            Set<Path> others = homes.getOrDefault(stemOf(file), Set.of());
            boolean told = others.stream().map(Folders::name).distinct().count() == others.size();
            String prefix = others.size() == 1 ? "" : (told ? Folders.name(folderOf(file)) : folderOf(file)) + "/";
            return new Submission(prefix + stemOf(file), problems.get(0), Source.of(file, file, List.of(file)));
        });
        return Stream.concat(submissions.stream(), named)
                .sorted(Comparator.comparing((Submission submission) ->
                                submission.contestant().name())
                        .thenComparing(submission -> submission.problem().name()))
                .toList();
    }

    public List<Skipped> skipped() {
        return files.skipped();
    }

    private static String stemOf(Path file) {
        return Folders.stem(Folders.name(file));
    }

    private static Path folderOf(Path file) {
        return requireNonNull(file.toAbsolutePath().normalize().getParent());
    }

    /** One solution: a file, or a folder or archive of sources. */
    public Source solution(Path path) {
        if (!Archives.isArchive(path) && !Files.isDirectory(path)) {
            return Source.at(path);
        }
        Path folder = Files.isDirectory(path) ? path : archives.unpack(path);
        return Source.of(path, folder, files.filesIn(folder, Folders.real(folder), 0));
    }

    /** A folder or archive of contestants, one contestant's own folder, or one loose file. */
    public void add(Path path) {
        if (!added.add(Folders.real(path))) {
            return;
        }
        if (!Archives.isArchive(path) && !Files.isDirectory(path)) {
            Folders.requireFile(path);
            problemOf(path)
                    .filter(problem -> problems.size() > 1)
                    .ifPresentOrElse(
                            problem -> submissions.add(
                                    new Submission(Folders.name(folderOf(path)), problem, Source.at(path))),
                            () -> addLooseFile(path));
            return;
        }
        Path folder = Files.isDirectory(path) ? path : archives.unpack(path);
        List<Path> entries = Folders.list(folder);
        if (problems.size() > 1
                && entries.stream().anyMatch(this::isForAProblem)
                && entries.stream().filter(this::holdsFiles).allMatch(this::isForAProblem)) {
            addFolder(Folders.name(folder), path, folder);
        } else {
            unwrapped(folder).forEach(this::addContestant);
        }
    }

    /** Zipping a folder of contestants puts that folder around them, and it is still there after unzipping. */
    private List<Path> unwrapped(Path folder) {
        List<Path> entries =
                Folders.list(folder).stream().filter(entry -> !isReadme(entry)).toList();
        List<Path> inside = entries.size() == 1 ? Folders.list(entries.get(0)) : List.of();
        boolean ownWork = inside.stream()
                .anyMatch(entry -> isForAProblem(entry) || PARTS_OF_A_PROJECT.contains(Folders.name(entry)));
        if (inside.isEmpty() || ownWork) {
            return Folders.everythingIn(folder);
        }
        boolean contestants =
                inside.stream().anyMatch(entry -> Folders.list(entry).stream().anyMatch(this::isForAProblem))
                        || (inside.size() > 1 && inside.stream().allMatch(this::holdsFiles))
                        || Folders.name(entries.get(0)).equals(Folders.name(folder));
        return contestants
                ? Stream.concat(
                                Folders.everythingIn(folder).stream().filter(entry -> !entries.contains(entry)),
                                Folders.everythingIn(entries.get(0)).stream())
                        .toList()
                : Folders.everythingIn(folder);
    }

    private static boolean isReadme(Path entry) {
        return !Files.isDirectory(entry) && Folders.isNamedLike(stemOf(entry), "readme");
    }

    private boolean holdsFiles(Path entry) {
        return Files.isDirectory(entry) || Archives.isArchive(entry);
    }

    private boolean isForAProblem(Path entry) {
        return problemOf(entry).isPresent();
    }

    private void addContestant(Path entry) {
        if (Folders.isLitter(entry)) {
            files.skip(entry, HandedIn.LITTER);
        } else if (Files.isDirectory(entry)) {
            attempt(entry, () -> addFolder(Folders.name(entry), entry, entry));
        } else if (Archives.isArchive(entry)) {
            attempt(entry, () -> addFolder(stemOf(entry), entry, archives.unpack(entry)));
        } else if (!Files.isRegularFile(entry)) {
            files.skip(entry, "not a regular file");
        } else if (isReadme(entry)) {
            files.skip(entry, "not a contestant");
        } else {
            addLooseFile(entry);
        }
    }

    /** One contestant's broken archive or folder does not stop the others. */
    private void attempt(Path entry, Runnable reading) {
        try {
            reading.run();
        } catch (InputException e) {
            files.skip(entry, String.valueOf(e.getMessage()).replace(entry + ": ", ""));
        }
    }

    private void addLooseFile(Path file) {
        if (problems.size() == 1) {
            loose.add(file);
        } else {
            files.skip(file, "not in a contestant's folder, as in <contestant>/<problem>.<extension>");
        }
    }

    private void addFolder(String contestant, Path place, Path folder) {
        Path boundary = Folders.real(folder);
        List<Path> visible = Folders.list(folder);
        if (visible.size() == 1
                && Files.isDirectory(visible.get(0), NOFOLLOW_LINKS)
                && problemOf(visible.get(0)).isEmpty()) {
            files.admitted(folder, boundary);
            addFolder(contestant, place, visible.get(0));
            return;
        }
        List<Path> entries = files.admitted(folder, boundary);
        if (problems.size() == 1 && isOneSubmission(entries)) {
            boolean zipped = entries.size() == 1 && Archives.isArchive(entries.get(0));
            List<Path> own = zipped ? List.of() : files.filesOf(entries, boundary, 0);
            if (zipped || !own.isEmpty()) {
                Source source = zipped
                        ? solution(entries.get(0))
                        : Source.of(own.size() == 1 ? own.get(0) : place, folder, own);
                submissions.add(new Submission(contestant, problems.get(0), source));
            }
            return;
        }
        Map<String, List<Path>> byProblem = new TreeMap<>();
        for (Path entry : entries) {
            problemOf(entry)
                    .ifPresentOrElse(
                            problem -> byProblem
                                    .computeIfAbsent(problem.name(), name -> new ArrayList<>())
                                    .add(entry),
                            () -> files.filesOf(List.of(entry), boundary, 0)
                                    .forEach(file -> files.skip(file, "not named after a problem")));
        }
        problems.forEach(problem ->
                addEntries(contestant, problem, byProblem.getOrDefault(problem.name(), List.of()), boundary));
    }

    /**
     * With a single problem, names are free. But where a program is named after it, the rest are for other problems,
     * unless that program mentions one of them.
     */
    private boolean isOneSubmission(List<Path> entries) {
        List<Path> named = entries.stream()
                .filter(entry -> problemOf(entry).isPresent() && isProgram(entry))
                .toList();
        if (named.size() != 1
                || !Files.isRegularFile(named.get(0))
                || named.get(0).toFile().length() > Quantities.MIB) {
            return named.isEmpty();
        }
        String text = Text.decode(Folders.read(named.get(0), Quantities.MIB));
        return entries.stream()
                .filter(entry -> problemOf(entry).isEmpty()
                        && (isProgram(entry)
                                || Folders.extension(Folders.name(entry)).startsWith("h")))
                .anyMatch(entry -> Pattern.compile("\\b" + Pattern.quote(stemOf(entry)) + "\\b")
                        .matcher(text)
                        .find());
    }

    /** Several programs for one problem are all judged. A file that is none stands in only when there is no program. */
    private void addEntries(String contestant, Problem problem, List<Path> entries, Path boundary) {
        List<Path> programs = entries.stream().filter(this::isProgram).toList();
        for (Path entry : entries) {
            if (programs.isEmpty() ? !entry.equals(entries.get(0)) : !programs.contains(entry)) {
                files.skip(entry, "not a source in a known language");
                continue;
            }
            attempt(entry, () -> {
                Source source = Archives.isArchive(entry)
                        ? solution(entry)
                        : Source.of(entry, entry, files.filesOf(List.of(entry), boundary, 0));
                submissions.add(new Submission(contestant, problem, source));
            });
        }
    }

    private boolean isProgram(Path entry) {
        return holdsFiles(entry) || languages.ofFile(Folders.name(entry)).isPresent();
    }

    private Optional<Problem> problemOf(Path entry) {
        // Browsers add " (1)" to a file that is downloaded twice.
        String name = (Files.isDirectory(entry) ? Folders.name(entry) : stemOf(entry)).replaceFirst(" \\(\\d+\\)$", "");
        List<Problem> alike = problems.stream()
                .filter(problem -> Folders.isNamedLike(name, problem.name()))
                .toList();
        return alike.stream()
                .filter(problem -> alike.size() == 1 || problem.name().equals(name))
                .findFirst();
    }
}
