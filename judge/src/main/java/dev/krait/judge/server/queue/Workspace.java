package dev.krait.judge.server.queue;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.core.files.Spool;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.server.contests.ContestSettings;
import dev.krait.judge.server.problems.ProblemCache;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What a worker needs on disk to grade one stored source: the problem, the files, and room for outputs. */
final class Workspace implements AutoCloseable {
    private final ProblemCache.Copy copy;
    private final ContestSettings contest;
    private final Scratch scratch = new Scratch();
    private final Spool outputs = new Spool(scratch);
    private Optional<Path> folder = Optional.empty();

    Workspace(ProblemCache.Copy copy, ContestSettings contest) {
        this.copy = copy;
        this.contest = contest;
    }

    /** With the contest's time factors. */
    Problem problem() {
        return contest.applyTo(copy.problem());
    }

    Submission submission(Judge judge, Problem problem, FileSet files, String language, Optional<String> entryPoint) {
        Path place = scratch.newFolder();
        folder = Optional.of(place);
        files.writeTo(place);
        Map<String, Path> places = new TreeMap<>();
        files.names().forEach(name -> places.put(name, place.resolve(name)));
        Source source = new Source(place, places, Optional.of(language), entryPoint);
        return new Submission("", problem, judge.builder().withChoice(source, problem));
    }

    /** Removes the worker's temporary folders from a message. */
    String shown(String text) {
        Problem problem = copy.problem();
        return folder.map(place -> text.replace(place + "/", "").replace(place.toString(), ""))
                .orElse(text)
                .replace(problem.folder().toString(), problem.name());
    }

    Scratch scratch() {
        return scratch;
    }

    Spool outputs() {
        return outputs;
    }

    /** After a judge error, which a damaged copy may have caused. */
    void evictProblem() {
        copy.evict();
    }

    @Override
    public void close() {
        outputs.close();
        scratch.close();
        copy.close();
    }
}
