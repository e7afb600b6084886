package dev.krait.judge.intake;

import dev.krait.judge.files.Archives;
import dev.krait.judge.files.Folders;
import dev.krait.judge.grade.Submission;
import dev.krait.judge.language.Languages;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.program.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Sorts folders and archives of contestants' files into submissions. Every contestant has one, and every file is in
 * one or is listed as skipped.
 */
public final class Intake {
    private static final Comparator<Submission> ORDER = Comparator.comparing(
                    (Submission submission) -> submission.contestant().name())
            .thenComparing(submission -> submission.contestant().id().orElse(""))
            .thenComparing(submission -> submission.problem().name());

    private final List<Problem> problems;
    private final Languages languages;
    private final Archives archives;
    private final Names names;
    private final SkipList skipped = new SkipList();
    private final Map<Path, Path> added = new LinkedHashMap<>();
    private @Nullable List<Submission> submissions;

    public Intake(List<Problem> problems, Languages languages, Archives archives) {
        this.problems = problems;
        this.languages = languages;
        this.archives = archives;
        this.names = new Names(problems, languages);
    }

    /** A download, a folder or archive of contestants, one contestant's own folder, or one loose file. */
    public void add(Path path) {
        added.putIfAbsent(Folders.real(path), path);
        submissions = null;
    }

    /** By contestant, then by problem. */
    public List<Submission> submissions() {
        if (submissions == null) {
            Layout layout = new Layout(problems.size(), languages, names, archives, skipped);
            added.values().forEach(layout::add);
            submissions = layout.handIns().stream()
                    .collect(Collectors.groupingBy(HandIn::contestant, LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .flatMap(handIns -> sorting().submissions(handIns).stream())
                    .sorted(ORDER)
                    .toList();
        }
        return submissions;
    }

    /** Of the submissions and solutions that have been asked for. */
    public List<Skipped> skipped() {
        return skipped.all();
    }

    /** One solution: a file, or a folder or archive of sources. */
    public Source solution(Path path) {
        if (Archives.isArchive(path) || Files.isDirectory(path)) {
            return sorting().solution(HandIn.ofFolder(Folders.name(path), path));
        }
        Folders.requireFile(path);
        return new Source(path, Map.of(names.restored(Folders.name(path)), path), Optional.empty(), Optional.empty());
    }

    private Sorting sorting() {
        return new Sorting(problems, languages, names, archives, skipped);
    }
}
