package dev.krait.judge.intake;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Sorts folders and archives of contestants' files into submissions. Every file is in one, or is listed as skipped. */
public final class Intake {
    private final List<Problem> problems;
    private final Languages languages;
    private final Archives archives;
    private final List<Submission> submissions = new ArrayList<>();
    private final List<Skipped> skipped = new ArrayList<>();

    public Intake(List<Problem> problems, Languages languages, Archives archives) {
        this.problems = problems;
        this.languages = languages;
        this.archives = archives;
    }

    /** By contestant, then by problem. */
    public List<Submission> submissions() {
        return submissions.stream()
                .sorted(Comparator.comparing(Submission::contestant)
                        .thenComparing(submission -> submission.problem().name()))
                .toList();
    }

    public List<Skipped> skipped() {
        return skipped.stream().sorted(Comparator.comparing(Skipped::source)).toList();
    }

    /** One solution: a file, or a folder or archive of sources. */
    public Source solution(Path path) {
        if (!Archives.isArchive(path) && !Files.isDirectory(path)) {
            return Source.at(path);
        }
        Path folder = Files.isDirectory(path) ? path : archives.unpack(path);
        return Source.of(path, folder, filesIn(folder, Folders.real(folder), 0));
    }

    /** A folder or archive of contestants, or one loose file. */
    public void add(Path path) {
        if (Archives.isArchive(path)) {
            unwrapped(archives.unpack(path)).forEach(this::addContestant);
        } else if (Files.isDirectory(path)) {
            Folders.everythingIn(path).forEach(this::addContestant);
        } else {
            Folders.requireFile(path);
            addLooseFile(path);
        }
    }

    /** Zipping a folder of contestants puts that folder around them. Zipping one contestant does not. */
    private List<Path> unwrapped(Path folder) {
        List<Path> entries = Folders.list(folder);
        Path only = entries.size() == 1 ? entries.get(0) : folder;
        List<Path> inside = Folders.list(only);
        boolean contestants = inside.stream()
                        .anyMatch(entry -> Folders.list(entry).stream()
                                .anyMatch(file -> problemOf(file).isPresent()))
                || inside.stream().filter(Files::isDirectory).count() > 1
                || Folders.name(only).equals(Folders.name(folder));
        if (only.equals(folder)
                || inside.isEmpty()
                || !contestants
                || inside.stream().anyMatch(entry -> problemOf(entry).isPresent())) {
            return Folders.everythingIn(folder);
        }
        return Stream.concat(
                        Folders.everythingIn(folder).stream().filter(Folders::isLitter),
                        Folders.everythingIn(only).stream())
                .toList();
    }

    private void addContestant(Path entry) {
        if (Folders.isLitter(entry)) {
            skip(entry, "hidden, or left by an editor or the system");
        } else if (Files.isDirectory(entry)) {
            attempt(entry, () -> addFolder(Folders.name(entry), entry, entry));
        } else if (Archives.isArchive(entry)) {
            attempt(entry, () -> addFolder(Folders.stem(Folders.name(entry)), entry, archives.unpack(entry)));
        } else if (!Files.isRegularFile(entry)) {
            skip(entry, "not a regular file");
        } else if (Folders.isNamedLike(Folders.stem(Folders.name(entry)), "readme")) {
            skip(entry, "not a contestant");
        } else {
            addLooseFile(entry);
        }
    }

    /** One contestant's broken archive or folder does not stop the others. */
    private void attempt(Path entry, Runnable reading) {
        try {
            reading.run();
        } catch (InputException e) {
            skip(entry, String.valueOf(e.getMessage()).replace(entry + ": ", ""));
        }
    }

    private void addLooseFile(Path file) {
        if (problems.size() == 1) {
            submissions.add(new Submission(
                    Folders.stem(Folders.name(file)), problems.get(0), Source.of(file, file, List.of(file))));
        } else {
            skip(file, "not in a contestant's folder, as in <contestant>/<problem>.<extension>");
        }
    }

    private void addFolder(String contestant, Path place, Path folder) {
        Path boundary = Folders.real(folder);
        List<Path> visible = Folders.list(folder);
        if (visible.size() == 1
                && Files.isDirectory(visible.get(0), NOFOLLOW_LINKS)
                && problemOf(visible.get(0)).isEmpty()) {
            admitted(folder, boundary);
            addFolder(contestant, place, visible.get(0));
            return;
        }
        List<Path> entries = admitted(folder, boundary);
        if (problems.size() == 1 && isOneSubmission(entries)) {
            boolean zipped = entries.size() == 1 && Archives.isArchive(entries.get(0));
            List<Path> files = zipped ? List.of() : filesOf(entries, boundary, 0);
            if (zipped || !files.isEmpty()) {
                Source source = zipped
                        ? solution(entries.get(0))
                        : Source.of(files.size() == 1 ? files.get(0) : place, folder, files);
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
                            () -> filesOf(List.of(entry), boundary, 0)
                                    .forEach(file -> skip(file, "not named after a problem")));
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
                .anyMatch(entry -> Pattern.compile("\\b" + Pattern.quote(Folders.stem(Folders.name(entry))) + "\\b")
                        .matcher(text)
                        .find());
    }

    /** Several programs for one problem are all judged. A file that is none stands in only when there is no program. */
    private void addEntries(String contestant, Problem problem, List<Path> entries, Path boundary) {
        List<Path> programs = entries.stream().filter(this::isProgram).toList();
        for (Path entry : entries) {
            if (programs.isEmpty() ? !entry.equals(entries.get(0)) : !programs.contains(entry)) {
                skip(entry, "not a source in a known language");
                continue;
            }
            attempt(entry, () -> {
                Source source = Archives.isArchive(entry)
                        ? solution(entry)
                        : Source.of(entry, entry, filesOf(List.of(entry), boundary, 0));
                submissions.add(new Submission(contestant, problem, source));
            });
        }
    }

    private boolean isProgram(Path entry) {
        return Files.isDirectory(entry)
                || Archives.isArchive(entry)
                || languages.ofFile(Folders.name(entry)).isPresent();
    }

    private Optional<Problem> problemOf(Path entry) {
        String name = Files.isDirectory(entry) ? Folders.name(entry) : Folders.stem(Folders.name(entry));
        List<Problem> alike = problems.stream()
                .filter(problem -> Folders.isNamedLike(name, problem.name()))
                .toList();
        return alike.stream()
                .filter(problem -> alike.size() == 1 || problem.name().equals(name))
                .findFirst();
    }

    private List<Path> filesIn(Path folder, Path boundary, int depth) {
        if (depth > Folders.DEEPEST) {
            throw new InputException(folder, "folders nest more than " + Folders.DEEPEST + " deep");
        }
        return filesOf(admitted(folder, boundary), boundary, depth);
    }

    private List<Path> filesOf(List<Path> entries, Path boundary, int depth) {
        return entries.stream()
                .flatMap(entry ->
                        Files.isDirectory(entry) ? filesIn(entry, boundary, depth + 1).stream() : Stream.of(entry))
                .toList();
    }

    /** A link could bring an answer file, or another's code, into the sandbox. */
    private List<Path> admitted(Path folder, Path boundary) {
        List<Path> admitted = new ArrayList<>();
        for (Path entry : Folders.everythingIn(folder)) {
            if (Folders.isLitter(entry)) {
                skip(entry, "hidden, or left by an editor or the system");
            } else if (Files.isSymbolicLink(entry)
                    && !(Files.isRegularFile(entry) && Folders.real(entry).startsWith(boundary))) {
                skip(entry, "a link to something other than a file of the same contestant");
            } else if (!Files.isRegularFile(entry) && !Files.isDirectory(entry)) {
                skip(entry, "not a regular file");
            } else {
                admitted.add(entry);
            }
        }
        return admitted;
    }

    private void skip(Path entry, String reason) {
        skipped.add(new Skipped(entry, reason));
    }
}
