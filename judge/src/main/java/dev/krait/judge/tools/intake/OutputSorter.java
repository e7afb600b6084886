package dev.krait.judge.tools.intake;

import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.program.OutputFiles;
import dev.krait.judge.core.program.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Takes the outputs for submit-answer problems out of one contestant's files. */
record OutputSorter(List<Problem> problems, FileNames names, SkipList skipped) {
    /** Adds a submission for each such problem that the upload has files for, and returns the other files. */
    List<SubmittedFile> sort(Upload upload, List<SubmittedFile> files, List<Candidates> submissions) {
        List<SubmittedFile> others = new ArrayList<>(files);
        for (Problem problem : problems) {
            names.outputFilesOf(problem).ifPresent(expected -> {
                List<SubmittedFile> own = files.stream()
                        .filter(file -> problems.size() == 1 || names.of(file).equals(List.of(problem)))
                        .toList();
                if (!own.isEmpty() || problems.size() == 1) {
                    submissions.add(new Candidates(upload, problem, source(upload, own, expected)));
                    others.removeAll(own);
                }
            });
        }
        return others;
    }

    /** A file that could not be read may have held outputs, so it is a refusal if no other file does. */
    Source source(Upload upload, List<SubmittedFile> files, OutputFiles expected) {
        Set<String> wanted = Set.copyOf(expected.among(files.stream()
                .filter(file -> file.fault().isEmpty())
                .map(SubmittedFile::fullName)
                .toList()));
        Map<String, Path> outputs = new TreeMap<>();
        for (SubmittedFile file : ProgramAssembler.latest(files)) {
            if (wanted.contains(file.fullName())) {
                outputs.put(file.fullName(), file.path());
            }
        }
        Set<Path> taken = Set.copyOf(outputs.values());
        files.stream()
                .filter(file -> !taken.contains(file.path()))
                .forEach(file -> skipped.add(file.path(), file.fault().orElse("not taken for the output of a test")));
        return files.stream()
                .flatMap(file -> file.fault().stream().map(fault -> file.name() + ": " + fault))
                .filter(fault -> outputs.isEmpty())
                .findFirst()
                .map(fault -> Source.refused(upload.place(), fault))
                .orElseGet(() -> new Source(upload.place(), outputs, Optional.empty(), Optional.empty()));
    }
}
