package dev.krait.judge.tools.intake;

import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.language.Outline;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.UnitSuite;
import dev.krait.judge.core.program.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks an upload's files for a problem that has unit tests. They need no main, and the tests say which ones count. */
final class UnitTestedFiles {
    private final Problem problem;
    private final Language language;
    private final List<Outline> tests;

    UnitTestedFiles(Problem problem, UnitSuite suite, Languages languages) {
        this.problem = problem;
        this.language = languages.find(suite.framework().language()).orElseThrow();
        this.tests = suite.sources().names().stream()
                .map(name -> Outline.of(language, suite.sources().text(name).orElseThrow()))
                .toList();
    }

    /**
     * The files of each archive, or of the loose files, that may be for the problem.
     *
     * @param tidied those that do not look like build output or the author's own tests
     * @param onlyProblem whether any source will do, whatever its name
     */
    List<List<SubmittedFile>> programs(
            List<SubmittedFile> all, List<SubmittedFile> tidied, FileNames names, boolean onlyProblem) {
        List<SubmittedFile> files = withWhatTestsUse(all, tidied);
        Predicate<SubmittedFile> named = file -> names.of(file).equals(List.of(problem));
        Map<List<SubmittedFile.Folder>, List<SubmittedFile>> byArchive = ProgramAssembler.latest(files).stream()
                .filter(this::isUsableSource)
                .filter(file ->
                        onlyProblem || named.test(file) || names.of(file).isEmpty())
                .collect(Collectors.groupingBy(
                        file -> file.folders().subList(0, rootDepth(file)), LinkedHashMap::new, Collectors.toList()));
        List<SubmittedFile> data = files.stream()
                .filter(file -> !file.isSource() && file.fault().isEmpty())
                .toList();
        return byArchive.values().stream()
                .filter(sources -> onlyProblem || sources.stream().anyMatch(named.or(this::isUsedByTests)))
                .map(sources -> SubmittedFile.withUsed(
                        Stream.concat(sources.stream(), data.stream().filter(this::isUsedByTests))
                                .toList(),
                        data))
                .toList();
    }

    /** What looks like clutter may be just what the tests call, as a class named PrimeTester is. */
    private List<SubmittedFile> withWhatTestsUse(List<SubmittedFile> all, List<SubmittedFile> tidied) {
        Set<String> taken = tidied.stream().map(SubmittedFile::name).collect(Collectors.toSet());
        Stream<SubmittedFile> wanted = all.stream().filter(file -> !taken.contains(file.name()) && isUsedByTests(file));
        return SubmittedFile.withUsed(Stream.concat(tidied.stream(), wanted).toList(), all);
    }

    private boolean isUsableSource(SubmittedFile file) {
        return file.isSource()
                && language.isSource(file.name())
                && !file.needsTestFramework()
                && !file.name().equals("module-info.java");
    }

    private boolean isUsedByTests(SubmittedFile file) {
        return tests.stream()
                .anyMatch(test ->
                        test.names(file.name()) || (file.isSource() && test.uses(file.fullName(), file.reader())));
    }

    /** How many folders lead into the innermost archive. */
    private static int rootDepth(SubmittedFile file) {
        int depth = file.folders().size();
        while (depth > 0 && !file.folders().get(depth - 1).archive()) {
            depth--;
        }
        return depth;
    }

    /** The files keep their folders, which may be Python's packages. */
    static Source source(List<SubmittedFile> files, Upload upload) {
        Map<String, Path> named = new TreeMap<>();
        files.forEach(file -> named.put(file.nameFrom(rootDepth(file)), file.path()));
        SubmittedFile first = files.get(0);
        int depth = rootDepth(first);
        Path place = depth > 0
                ? first.folders().get(depth - 1).place()
                : files.size() > 1 && Files.isDirectory(upload.place()) ? upload.place() : first.path();
        return new Source(place, named, Optional.empty(), Optional.empty());
    }
}
