package dev.krait.judge.core.explain;

import dev.krait.judge.core.base.Once;
import dev.krait.judge.core.evaluate.Evidence;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.core.files.Spool;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.validate.Visualizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Draws failing tests on demand. Each costs a process, so contestants who fail in the same way share their pictures. */
public final class Pictures {
    private final Builder builder;
    private final Spool spool;
    private final Consumer<String> warn;
    private final Once<String, Visualizer> visualizers = new Once<>();
    private final Once<String, List<Picture>> drawn = new Once<>();

    public Pictures(Builder builder, Scratch scratch, Consumer<String> warn) {
        this.builder = builder;
        this.spool = new Spool(scratch);
        this.warn = warn;
    }

    /** A quick check, which runs no program. */
    public static boolean mayExist(Problem problem, TestResult failure) {
        // A visualizer may count on files from the problem's validator, which has not seen a run that crashed.
        boolean drawable =
                failure.verdict() == Verdict.WA || (failure.verdict() == Verdict.RTE && problem.comparesByDefault());
        return drawable
                && (Visualizer.exists(problem)
                        || failure.evidence().feedback().keySet().stream().anyMatch(Picture.NAME.asMatchPredicate()));
    }

    /** The output validator's own images too. Any number of threads may ask at once. */
    public List<Picture> of(Problem problem, TestResult failure) {
        if (!mayExist(problem, failure)) {
            return List.of();
        }
        Evidence evidence = failure.evidence();
        Map<String, FileSet.Entry> files = new TreeMap<>();
        evidence.feedback().forEach((name, content) -> files.put(name, new FileSet.Entry(content.bytes(), false)));
        FileSet feedback = new FileSet(files);
        String key = new Digest()
                .add(List.of(problem.name(), failure.test().name()))
                .add(evidence.output())
                .add(feedback)
                .hex();
        Visualizer visualizer = visualizers.get(problem.name(), () -> new Visualizer(problem, builder, warn));
        return drawn.get(
                key,
                () -> keep(evidence.whole() ? visualizer.draw(failure.test(), evidence.output(), feedback) : feedback));
    }

    private List<Picture> keep(FileSet feedback) {
        List<Picture> pictures = new ArrayList<>();
        feedback.filter(Picture.NAME.asMatchPredicate()).entries().forEach((name, file) -> {
            Content kept = spool.keep(file.content());
            if (kept.size() > 0 && kept.size() == file.bytes().length) {
                pictures.add(new Picture(name, kept));
            }
        });
        return pictures;
    }
}
