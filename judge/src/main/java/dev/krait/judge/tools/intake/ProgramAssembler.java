package dev.krait.judge.tools.intake;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.language.Outline;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.program.Project;
import dev.krait.judge.core.program.Source;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Makes whole programs of some of an upload's sources, adding what they need of its other files. */
final class ProgramAssembler {
    /** "a (2).c" is a later copy than "a (1).c", and that than "a.c". */
    private static final Comparator<SubmittedFile> AGE = Comparator.comparing(
            file -> Folders.name(file.path()),
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));

    /**
     * One program.
     *
     * @param start the file that starts it, where it has several sources
     * @param rivals the files that start the upload's other programs
     */
    record Candidate(List<SubmittedFile> files, Optional<SubmittedFile> start, List<SubmittedFile> rivals) {
        /** Many a program reads its author's own test file in place of standard input, if it finds the file. */
        Optional<Candidate> withoutData() {
            List<SubmittedFile> code = files.stream()
                    .filter(file -> isImplied(file)
                            || file.isSource()
                            || Folders.extension(file.name()).isEmpty())
                    .toList();
            return Optional.of(new Candidate(code, start, rivals)).filter(bare -> code.size() < files.size());
        }

        /** The folders around all the files are left out of their names. */
        Source source(Path place) {
            int depth = files.stream().mapToInt(files.get(0)::nearness).min().orElseThrow();
            Map<String, Path> named = new TreeMap<>();
            files.forEach(file -> named.put(file.nameFrom(depth), file.path()));
            return new Source(place, named, Optional.empty(), start.map(file -> file.nameFrom(depth)))
                    .chosenOver(rivals.stream().map(SubmittedFile::fullName).toList());
        }
    }

    private final FileNames names;
    private final List<SubmittedFile> files;

    ProgramAssembler(FileNames names, List<SubmittedFile> files) {
        this.names = names;
        this.files = latest(files);
    }

    static List<SubmittedFile> latest(List<SubmittedFile> files) {
        return oneOfEachName(files, BinaryOperator.maxBy(AGE));
    }

    /** Of each file, the version that is not a copy. */
    static List<SubmittedFile> originals(List<SubmittedFile> files) {
        return oneOfEachName(files, BinaryOperator.minBy(AGE));
    }

    private static List<SubmittedFile> oneOfEachName(List<SubmittedFile> files, BinaryOperator<SubmittedFile> choice) {
        Map<String, SubmittedFile> byName = new LinkedHashMap<>();
        files.forEach(file -> byName.merge(file.fullName(), file, choice));
        return List.copyOf(byName.values());
    }

    /**
     * The programs among the sources, the likeliest first. Each has the files that it uses, and the headers and settings
     * that the test picks out as theirs.
     */
    List<Candidate> programs(List<SubmittedFile> versions, Problem problem, Predicate<SubmittedFile> beside) {
        if (files.size() == 1) {
            return List.of(new Candidate(versions, Optional.empty(), List.of()));
        }
        List<SubmittedFile> sources = latest(versions);
        List<SubmittedFile> implied = files.stream()
                .filter(file -> file.fault().isEmpty() && isImplied(file) && beside.test(file))
                .toList();
        List<SubmittedFile> all = withUsed(sources, implied);
        Map<String, SubmittedFile> code = new HashMap<>();
        all.stream().filter(SubmittedFile::isCode).forEach(file -> code.putIfAbsent(file.fullName(), file));
        Map<String, Outline> outlines = new HashMap<>();
        code.forEach((name, file) -> outlines.put(name, file.outline()));
        Project project = new Project(outlines);
        List<SubmittedFile> starts = project.starts(problem).stream()
                .map(name -> requireNonNull(code.get(name)))
                .filter(sources::contains)
                .toList();
        if (starts.isEmpty()) {
            return List.of(new Candidate(all, Optional.empty(), List.of()));
        }
        return starts.stream()
                .limit(Intake.MOST_PROGRAMS)
                .map(start -> {
                    List<SubmittedFile> rivals = starts.stream()
                            .filter(other -> !other.equals(start))
                            .toList();
                    Set<String> unrelated = Set.copyOf(project.unrelatedTo(
                            start.fullName(),
                            rivals.stream().map(SubmittedFile::fullName).toList()));
                    List<SubmittedFile> own = sources.stream()
                            .filter(file ->
                                    file.language().equals(start.language()) && !unrelated.contains(file.fullName()))
                            .toList();
                    return new Candidate(withUsed(own, implied), Optional.of(start), rivals);
                })
                .toList();
    }

    /** Such a file may be needed although no source names it. */
    private static boolean isImplied(SubmittedFile file) {
        return Languages.isHeader(file.name()) || file.name().equals("package.json");
    }

    private List<SubmittedFile> withUsed(List<SubmittedFile> sources, List<SubmittedFile> implied) {
        return SubmittedFile.withUsed(
                Stream.concat(sources.stream(), implied.stream()).toList(), files);
    }

    /** What is named after a problem may be only a class, which a Main beside it starts. */
    List<SubmittedFile> withCaller(List<SubmittedFile> sources, Problem problem) {
        List<SubmittedFile> unnamed = files.stream()
                .filter(file -> file.isSource() && names.of(file).isEmpty() && !sources.contains(file))
                .toList();
        if (unnamed.isEmpty()
                || SubmittedFile.areWholeProgram(sources)
                || sources.stream().anyMatch(file -> Project.holdsClass(file.outline(), problem.rules()))) {
            return sources;
        }
        List<SubmittedFile> callers = unnamed.stream()
                .filter(caller -> caller.outline().canStart() && completes(caller, sources))
                .toList();
        return callers.size() == 1
                ? Stream.concat(sources.stream(), callers.stream()).toList()
                : sources;
    }

    /** In C a prototype will do, so a caller need not name the file. */
    private boolean completes(SubmittedFile caller, List<SubmittedFile> sources) {
        List<SubmittedFile> used = SubmittedFile.withUsed(List.of(caller), files);
        boolean linked = caller.isLinked()
                && sources.stream()
                        .allMatch(own -> own.isLinked() && !own.outline().canStart());
        return (linked || sources.stream().anyMatch(used::contains))
                && SubmittedFile.areWholeProgram(
                        Stream.concat(used.stream(), sources.stream()).toList());
    }
}
