package dev.krait.judge.tools.intake;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.UnitSuite;
import dev.krait.judge.core.program.OutputFiles;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.tools.intake.ProgramAssembler.Candidate;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sorts one contestant's files into programs for problems. Every contestant gets at least one submission. */
final class SubmissionSorter {
    private static final String NO_SOURCE = "not a source in a known language";
    private static final String NO_PROBLEM = "not named after a problem";
    static final String REPLACED = "another file was taken for the program";
    private static final int MOST_NAMED = 5;

    /**
     * What holds one program.
     *
     * @param folders those that lead to it, or to the file
     * @param file its name, if a file alone is named after the problem
     */
    private record Home(List<SubmittedFile.Folder> folders, Optional<String> file) {
        boolean holds(SubmittedFile other) {
            return file.isEmpty()
                    && other.folders().size() >= folders.size()
                    && other.folders().subList(0, folders.size()).equals(folders);
        }
    }

    private record Unused(SubmittedFile file, String reason) {}

    private final List<Problem> problems;
    private final Languages languages;

    private final FileLister lister;
    private final SkipList skipped;
    private final ClutterFilter clutter;
    private final OutputSorter outputs;
    private final List<Candidates> submissions = new ArrayList<>();
    private final List<Unused> unused = new ArrayList<>();
    private FileNames names;

    SubmissionSorter(
            List<Problem> problems, Languages languages, FileNames names, FileLister lister, SkipList skipped) {
        this.problems = problems;
        this.languages = languages;
        this.names = names;
        this.lister = lister;
        this.skipped = skipped;
        this.clutter = new ClutterFilter(names, skipped);
        this.outputs = new OutputSorter(problems, names, skipped);
    }

    /** Several programs for one problem are all judged. Another file is reported as CE only when there is no program. */
    List<Candidates> submissions(List<Upload> uploads) {
        Map<Upload, List<SubmittedFile>> files = new LinkedHashMap<>();
        Map<Upload, List<SubmittedFile>> everything = new LinkedHashMap<>();
        Upload first = uploads.get(0);
        try {
            uploads.forEach(upload -> everything.put(upload, outputs.sort(upload, lister.files(upload), submissions)));
            everything.forEach((upload, all) -> files.put(upload, clutter.without(all)));
        } catch (JudgeException e) {
            Source failed = Source.refused(first.place(), e);
            return problems.stream()
                    .map(problem -> new Candidates(first, problem, failed))
                    .toList();
        }
        names = names.widenedFor(files.values().stream().flatMap(List::stream).toList());
        files.forEach(
                (upload, own) -> sort(upload, own, addForUnitTests(upload, everything.getOrDefault(upload, own), own)));
        for (Problem problem : problems) {
            List<Unused> meant = unused.stream()
                    .filter(other ->
                            problems.size() == 1 || names.of(other.file()).equals(List.of(problem)))
                    .toList();
            if (!meant.isEmpty()
                    && submissions.stream()
                            .map(found -> found.likeliest().problem())
                            .noneMatch(problem::equals)) {
                refuse(first, problem, meant.get(0).file().path(), meant);
                unused.remove(meant.get(0));
            }
        }
        if (submissions.isEmpty()) {
            Path place = unused.size() == 1 ? unused.get(0).file().path() : first.place();
            problems.forEach(problem -> refuse(first, problem, place, unused));
        }
        unused.forEach(other -> skipped.add(other.file().path(), other.reason()));
        return submissions;
    }

    /** The likeliest program of an upload. One that brings its own scripts keeps every file. */
    Source solution(Upload upload) {
        List<SubmittedFile> all = lister.files(upload);
        Optional<OutputFiles> expected = names.outputFilesOf(problems.get(0));
        if (expected.isPresent()) {
            return outputs.source(upload, all, expected.get());
        }
        boolean scripted = all.stream().anyMatch(file -> Set.of("build", "run").contains(file.name()));
        List<SubmittedFile> files = scripted ? all : clutter.without(all);
        List<List<SubmittedFile>> tested = unitTested(problems.get(0), all, files);
        if (!tested.isEmpty()) {
            return UnitTestedFiles.source(tested.get(0), upload);
        }
        List<SubmittedFile> sources =
                files.stream().filter(SubmittedFile::isSource).toList();
        List<SubmittedFile> usable =
                scripted ? all.stream().filter(file -> file.fault().isEmpty()).toList() : sources;
        Candidate chosen = scripted || sources.isEmpty()
                ? new Candidate(usable, Optional.empty(), List.of())
                : new ProgramAssembler(names, files)
                        .programs(sources, problems.get(0), file -> true)
                        .get(0);
        List<SubmittedFile> program = chosen.files();
        for (SubmittedFile file : files) {
            if (file.fault().isPresent()
                    && (program.isEmpty() || languages.ofFile(file.name()).isPresent())) {
                throw new InputException(file.path(), file.fault().get());
            }
        }
        setAside(files, new HashSet<>(program), true);
        unused.forEach(other -> skipped.add(other.file().path(), other.reason()));
        return program.isEmpty() ? Source.refused(upload.place(), reason(unused)) : chosen.source(upload.place());
    }

    /** Returns the files that it has used. */
    private Set<SubmittedFile> addForUnitTests(Upload upload, List<SubmittedFile> all, List<SubmittedFile> tidied) {
        Set<SubmittedFile> used = new HashSet<>();
        for (Problem problem : problems) {
            for (List<SubmittedFile> program : unitTested(problem, all, tidied)) {
                used.addAll(program);
                submissions.add(new Candidates(upload, problem, UnitTestedFiles.source(program, upload)));
            }
        }
        return used;
    }

    private List<List<SubmittedFile>> unitTested(Problem problem, List<SubmittedFile> all, List<SubmittedFile> tidied) {
        Optional<UnitSuite> suite = problem.rules().unitTests();
        if (suite.isEmpty()) {
            return List.of();
        }
        List<List<SubmittedFile>> programs =
                new UnitTestedFiles(problem, suite.get(), languages).programs(all, tidied, names, problems.size() == 1);
        programs.forEach(program ->
                skipped.remove(program.stream().map(SubmittedFile::path).toList()));
        return programs;
    }

    private void sort(Upload upload, List<SubmittedFile> files, Set<SubmittedFile> used) {
        List<SubmittedFile> sources =
                files.stream().filter(SubmittedFile::isSource).toList();
        // With a single problem any name will do, unless some program is named after the problem.
        boolean anyName = problems.size() == 1
                && sources.stream().allMatch(file -> names.of(file).isEmpty());
        ProgramAssembler assembler = new ProgramAssembler(names, files);
        for (Problem problem : problems) {
            if (problem.rules().unitTests().isPresent()
                    && submissions.stream().anyMatch(found -> found.problem().equals(problem))) {
                continue;
            }
            Map<Home, List<SubmittedFile>> homes = sources.stream()
                    .filter(file -> anyName || names.of(file).equals(List.of(problem)))
                    .collect(Collectors.groupingBy(
                            file -> homeOf(file, problem), LinkedHashMap::new, Collectors.toList()));
            List<Source> others = anyName || homes.isEmpty() ? List.of() : otherPrograms(assembler, sources, problem);
            homes.forEach((home, own) -> {
                boolean copies =
                        own.stream().map(SubmittedFile::fullName).distinct().count() == 1;
                for (List<SubmittedFile> version :
                        copies ? own.stream().map(List::of).toList() : List.of(own)) {
                    List<Candidate> programs = assembler.programs(
                            anyName ? version : assembler.withCaller(version, problem), problem, home::holds);
                    used.addAll(programs.get(0).files());
                    Stream<Candidate> withoutCopies =
                            copies ? Stream.empty() : withoutCopies(files, own, problem, home);
                    List<Source> named = Stream.of(
                                    programs.stream(), programs.get(0).withoutData().stream(), withoutCopies)
                            .flatMap(each -> each)
                            .distinct()
                            .map(program -> program.source(
                                    copies && own.size() > 1 ? version.get(0).path() : placeOf(home, program, upload)))
                            .toList();
                    List<Source> all = Stream.concat(
                                    named.stream(), others.stream().limit(Intake.MOST_PROGRAMS - programs.size()))
                            .toList();
                    boolean stub = !others.isEmpty()
                            && !SubmittedFile.areWholeProgram(programs.get(0).files());
                    submissions.add(new Candidates(upload, problem, all, stub ? all.size() : named.size()));
                }
            });
        }
        setAside(files, used, anyName);
    }

    /**
     * The programs that are not named after the problem and may yet be for it: any, where there is one problem, and
     * otherwise those with names such as "sum_v2.py".
     */
    private List<Source> otherPrograms(ProgramAssembler assembler, List<SubmittedFile> sources, Problem problem) {
        FileNames loosely = names.widenedTo(List.of(problem));
        List<SubmittedFile> possible = sources.stream()
                .filter(file -> problems.size() == 1 || loosely.of(file).equals(List.of(problem)))
                .toList();
        Predicate<SubmittedFile> unnamed = file -> names.of(file).isEmpty();
        return possible.stream().noneMatch(unnamed)
                ? List.of()
                : assembler.programs(possible, problem, file -> true).stream()
                        .filter(program -> program.start().filter(unnamed).isPresent())
                        .map(program ->
                                program.source(program.start().orElseThrow().path()))
                        .toList();
    }

    /** "lab - Copy.c" is taken for the newer file, but may be a backup of "lab.c". */
    private Stream<Candidate> withoutCopies(
            List<SubmittedFile> files, List<SubmittedFile> sources, Problem problem, Home home) {
        List<SubmittedFile> originals = ProgramAssembler.originals(files);
        return originals.size() == files.size()
                ? Stream.empty()
                : new ProgramAssembler(names, originals)
                        .programs(ProgramAssembler.originals(sources), problem, home::holds).stream()
                                .limit(1);
    }

    /** The outermost folder that is named after the problem, or else the file. No program spans two archives. */
    private Home homeOf(SubmittedFile file, Problem problem) {
        List<SubmittedFile.Folder> folders = file.folders();
        int archive = IntStream.range(0, folders.size())
                .filter(i -> folders.get(i).archive())
                .max()
                .orElse(-1);
        OptionalInt named = IntStream.range(Math.max(0, archive), folders.size())
                .filter(i -> names.of(folders.get(i)).equals(List.of(problem)))
                .findFirst();
        return named.isEmpty() && !names.ofFile(file.name()).isEmpty()
                ? new Home(folders, Optional.of(file.name()))
                : new Home(folders.subList(0, named.orElse(archive) + 1), Optional.empty());
    }

    private Path placeOf(Home home, Candidate program, Upload upload) {
        if (home.file().isEmpty() && !home.folders().isEmpty()) {
            return home.folders().get(home.folders().size() - 1).place();
        }
        boolean whole = Files.isDirectory(upload.place())
                && problems.size() == 1
                && (program.files().size() > 1 || !program.rivals().isEmpty());
        return whole
                ? upload.place()
                : program.start().orElse(program.files().get(0)).path();
    }

    private void setAside(List<SubmittedFile> files, Set<SubmittedFile> used, boolean anyName) {
        for (SubmittedFile file : files) {
            if (!used.contains(file)) {
                unused.add(new Unused(file, file.fault().orElseGet(() -> whyUnused(file, anyName))));
            }
        }
    }

    private String whyUnused(SubmittedFile file, boolean anyName) {
        List<Problem> meant = names.of(file);
        if (!file.isSource()) {
            return NO_SOURCE;
        }
        if (anyName || meant.size() == 1) {
            return REPLACED;
        }
        return meant.isEmpty() ? NO_PROBLEM : FileNames.ambiguity(meant);
    }

    private void refuse(Upload upload, Problem problem, Path place, List<Unused> causes) {
        submissions.add(new Candidates(upload, problem, Source.refused(place, reason(causes))));
    }

    private String reason(List<Unused> causes) {
        if (causes.isEmpty()) {
            return languages.noSource() + ": no files were submitted, or only those that tools leave";
        }
        Map<String, List<String>> byReason = new LinkedHashMap<>();
        causes.stream()
                .sorted(Comparator.comparing(cause -> cause.reason().equals(NO_SOURCE)))
                .forEach(cause -> byReason.computeIfAbsent(cause.reason(), key -> new ArrayList<>())
                        .add(cause.file().name()));
        return Excerpts.line(byReason.entrySet().stream()
                .map(cause -> cause.getValue().stream().limit(MOST_NAMED).collect(Collectors.joining(", "))
                        + (cause.getValue().size() > MOST_NAMED ? " and more: " : ": ")
                        + explained(cause.getKey()))
                .collect(Collectors.joining("; ")));
    }

    private String explained(String reason) {
        return switch (reason) {
            case NO_SOURCE -> languages.noSource();
            case NO_PROBLEM ->
                problems.stream().map(Problem::name).collect(Collectors.joining(", ", reason + " (", ")"));
            default -> reason;
        };
    }
}
