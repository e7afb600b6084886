package dev.krait.judge.intake;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.files.Folders;
import dev.krait.judge.language.Languages;
import dev.krait.judge.language.Outline;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.program.Project;
import dev.krait.judge.program.Source;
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

/** Makes whole programs of some of a hand-in's sources, adding what they need of its other files. */
final class Assembly {
    /** "a (2).c" is a later copy than "a (1).c", and that than "a.c". */
    private static final Comparator<HandedFile> AGE = Comparator.comparing(
            file -> Folders.name(file.path()),
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));

    /**
     * One program.
     *
     * @param start the file that starts it, where it has several sources
     * @param rivals the files that start the hand-in's other programs
     */
    record Candidate(List<HandedFile> files, Optional<HandedFile> start, List<HandedFile> rivals) {
        /** Many a program reads its author's own test file in place of standard input, if it finds the file. */
        Optional<Candidate> withoutData() {
            List<HandedFile> code = files.stream()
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
                    .chosenOver(rivals.stream().map(HandedFile::fullName).toList());
        }
    }

    private final Names names;
    private final Mentions mentions;
    private final List<HandedFile> files;

    Assembly(Names names, Mentions mentions, List<HandedFile> files) {
        this.names = names;
        this.mentions = mentions;
        this.files = latest(files);
    }

    private static List<HandedFile> latest(List<HandedFile> files) {
        Map<String, HandedFile> byName = new LinkedHashMap<>();
        files.forEach(file -> byName.merge(file.fullName(), file, BinaryOperator.maxBy(AGE)));
        return List.copyOf(byName.values());
    }

    /**
     * The programs among the sources, the likeliest first. Each has the files that it uses, and the headers and settings
     * that the test picks out as theirs.
     */
    List<Candidate> programs(List<HandedFile> versions, Problem problem, Predicate<HandedFile> beside) {
        if (files.size() == 1) {
            return List.of(new Candidate(versions, Optional.empty(), List.of()));
        }
        List<HandedFile> sources = latest(versions);
        List<HandedFile> implied = files.stream()
                .filter(file -> file.fault().isEmpty() && isImplied(file) && beside.test(file))
                .toList();
        List<HandedFile> all = withUsed(sources, implied);
        Map<String, HandedFile> code = new HashMap<>();
        all.stream().filter(HandedFile::isCode).forEach(file -> code.putIfAbsent(file.fullName(), file));
        Map<String, Outline> outlines = new HashMap<>();
        code.forEach((name, file) -> outlines.put(name, mentions.of(file)));
        Project project = new Project(outlines);
        List<HandedFile> starts = project.starts(problem).stream()
                .map(name -> requireNonNull(code.get(name)))
                .filter(sources::contains)
                .toList();
        if (starts.isEmpty()) {
            return List.of(new Candidate(all, Optional.empty(), List.of()));
        }
        return starts.stream()
                .limit(Intake.MOST_PROGRAMS)
                .map(start -> {
                    List<HandedFile> rivals = starts.stream()
                            .filter(other -> !other.equals(start))
                            .toList();
                    Set<String> unrelated = Set.copyOf(project.unrelatedTo(
                            start.fullName(),
                            rivals.stream().map(HandedFile::fullName).toList()));
                    List<HandedFile> own = sources.stream()
                            .filter(file ->
                                    file.language().equals(start.language()) && !unrelated.contains(file.fullName()))
                            .toList();
                    return new Candidate(withUsed(own, implied), Optional.of(start), rivals);
                })
                .toList();
    }

    /** Such a file may be needed although no source names it. */
    private static boolean isImplied(HandedFile file) {
        return Languages.isHeader(file.name()) || file.name().equals("package.json");
    }

    private List<HandedFile> withUsed(List<HandedFile> sources, List<HandedFile> implied) {
        return mentions.withUsed(
                Stream.concat(sources.stream(), implied.stream()).toList(), files);
    }

    /** What is named after a problem may be only a class, which a Main beside it starts. */
    List<HandedFile> withCaller(List<HandedFile> sources, Problem problem) {
        List<HandedFile> unnamed = files.stream()
                .filter(file -> file.isSource() && names.of(file).isEmpty() && !sources.contains(file))
                .toList();
        if (unnamed.isEmpty()
                || mentions.isWhole(sources)
                || sources.stream().anyMatch(file -> hasDriver(file, problem))) {
            return sources;
        }
        List<HandedFile> callers = unnamed.stream()
                .filter(caller -> mentions.canStart(caller) && completes(caller, sources))
                .toList();
        return callers.size() == 1
                ? Stream.concat(sources.stream(), callers.stream()).toList()
                : sources;
    }

    /** In C a prototype will do, so a caller need not name the file. */
    private boolean completes(HandedFile caller, List<HandedFile> sources) {
        List<HandedFile> used = mentions.withUsed(List.of(caller), files);
        boolean linked = mentions.isLinked(caller)
                && sources.stream().allMatch(own -> mentions.isLinked(own) && !mentions.canStart(own));
        return (linked || sources.stream().anyMatch(used::contains))
                && mentions.isWhole(
                        Stream.concat(used.stream(), sources.stream()).toList());
    }

    private boolean hasDriver(HandedFile file, Problem problem) {
        return file.language()
                .map(language -> problem.rules().drivers().get(language.id()))
                .filter(driver ->
                        driver.detect().matcher(mentions.of(file).code()).find())
                .isPresent();
    }
}
