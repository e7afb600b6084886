package dev.krait.judge.tools.intake;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.archive.Archives;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.program.Library;
import dev.krait.judge.core.program.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sorts folders and archives of contestants' files into submissions. Every contestant has one, and every file is in
 * one or is listed as skipped.
 */
public final class Intake {
    /** Of the programs that one upload holds for one problem, at most this many are judged. */
    public static final int MOST_PROGRAMS = 8;

    private static final Comparator<Submission> ORDER = Comparator.comparing(
                    (Submission submission) -> submission.contestant().name())
            .thenComparing(submission -> submission.contestant().id().orElse(""))
            .thenComparing(submission -> submission.problem().name());

    private final List<Problem> problems;
    private final Languages languages;
    private final Archives archives;
    private final FileNames names;
    private final SkipList skipped = new SkipList();
    private final Map<Path, Path> added = new LinkedHashMap<>();

    private final Set<Path> own = new HashSet<>();
    private final List<Path> libraries = new ArrayList<>();
    private @Nullable List<Candidates> submissions;

    public Intake(Judge judge, List<Problem> problems) {
        this(problems, judge.languages(), judge.archives());
    }

    Intake(List<Problem> problems, Languages languages, Archives archives) {
        this.problems = problems;
        this.languages = languages;
        this.archives = archives;
        this.names = new FileNames(problems, languages);
    }

    /** A download, a folder or archive of contestants, one contestant's own folder, or one loose file. */
    public void add(Path path) {
        added.putIfAbsent(Folders.real(path), path);
        submissions = null;
    }

    /** As {@link #add}, but a folder that has a source of its own, or is named as Gradescope's is, is one contestant's. */
    public void addOwn(Path path) {
        add(path);
        List<Path> entries = Folders.list(path);
        if (Files.isDirectory(path)
                && (Folders.name(path).equals("submission")
                        || entries.isEmpty()
                        || entries.stream()
                                .anyMatch(entry ->
                                        languages.ofFile(Folders.name(entry)).isPresent()))) {
            own.add(path);
        }
    }

    /** Folders of code that any program may use. */
    public Intake including(List<Path> folders) {
        for (Path folder : folders) {
            if (!Files.isDirectory(folder)) {
                throw new InputException(folder, "is not a folder, which --include needs");
            }
            libraries.add(folder);
        }
        return this;
    }

    /** The likeliest program of each upload, by contestant and then by problem. */
    public List<Submission> submissions() {
        return candidates().stream().map(Candidates::likeliest).toList();
    }

    /** One result for each of the {@link #submissions}: that of the upload's best program. */
    public List<Result> grade(Function<List<Submission>, List<Result>> grader) {
        List<Result> results = Candidates.best(
                candidates(),
                batch -> grader.apply(batch.stream()
                        .map(each -> new Submission(
                                each.contestant(),
                                each.problem(),
                                completed(each.source(), each.problem()),
                                each.late()))
                        .toList()));
        for (Submission likeliest : submissions()) {
            likeliest.source().files().values().forEach(file -> skipped.add(file, SubmissionSorter.REPLACED));
        }
        results.forEach(
                result -> skipped.remove(result.submission().source().files().values()));
        return results;
    }

    private List<Candidates> candidates() {
        if (submissions == null) {
            ContestantFinder finder = new ContestantFinder(problems.size(), languages, names, archives, skipped);
            // A pattern such as *.py takes in the problem's own solution. Named alone, that is meant to be judged.
            added.values().forEach(path -> {
                if (added.size() > 1 && names.isJurys(path)) {
                    skipped.addJurys(path);
                } else if (own.contains(path)) {
                    finder.addOwn(path);
                } else {
                    finder.add(path);
                }
            });
            submissions = finder.uploads().stream()
                    .collect(Collectors.groupingBy(Upload::contestant, LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .flatMap(uploads -> sorter(Archives.Allowance.ofStudent()).submissions(uploads).stream())
                    .sorted(Comparator.comparing(Candidates::likeliest, ORDER))
                    .toList();
        }
        return submissions;
    }

    /** The files that are in none of the submissions and solutions read so far. */
    public List<Skipped> skipped() {
        return skipped.all();
    }

    /** One solution: a source with the code that it uses from around it, or the likeliest program of a folder or archive. */
    public Source solution(Path path) {
        if (Archives.isArchive(path) || Files.isDirectory(path)) {
            return completed(
                    sorter(archives.fullAllowance()).solution(Upload.ofFolder(Folders.name(path), path)),
                    problems.get(0));
        }
        Folders.requireFile(path);
        Source single =
                new Source(path, Map.of(names.restored(Folders.name(path)), path), Optional.empty(), Optional.empty());
        return completed(Library.withNeighbours(single, languages, closed()), problems.get(0));
    }

    /** Where the problem adds files of its own, one of those may be the start. */
    private Source completed(Source source, Problem problem) {
        boolean joined = source.entry()
                .flatMap(languages::ofFile)
                .filter(language -> problem.rules().includedFor(language.id()).names().stream()
                        .anyMatch(language::isSource))
                .isPresent();
        return withLibraries(joined ? source.declaring(source.language(), Optional.empty()) : source);
    }

    /** The source, with what it uses of the included folders. */
    public Source withLibraries(Source source) {
        return libraries.isEmpty() ? source : source.using(new Library(languages, libraries, closed()));
    }

    /** No program may take code from a problem, from its tests, or from another contestant. */
    private List<Path> closed() {
        return Stream.concat(
                        problems.stream()
                                .map(Problem::folder)
                                .flatMap(folder ->
                                        Stream.of(folder, folder.resolve("data"), folder.resolve("submissions"))),
                        added.keySet().stream())
                .toList();
    }

    private SubmissionSorter sorter(Archives.Allowance allowance) {
        return new SubmissionSorter(
                problems, languages, names, new FileLister(archives, allowance, languages, names, skipped), skipped);
    }
}
