package dev.krait.judge.author;

import dev.krait.judge.files.Scratch;
import dev.krait.judge.format.Metadata;
import dev.krait.judge.format.ProblemFinder;
import dev.krait.judge.format.ProblemReader;
import dev.krait.judge.format.Remarks;
import dev.krait.judge.format.TestFiles;
import dev.krait.judge.grade.Grader;
import dev.krait.judge.grade.Progress;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.program.Builder;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Checks a package from its structure to its time limit. A fault in one part does not hide those in the others. */
public final class Verifier {
    private final Builder builder;

    private final Scratch scratch;
    private final int jobs;
    private final Progress progress;

    public Verifier(Builder builder, Scratch scratch, int jobs, Progress progress) {
        this.builder = builder;

        this.scratch = scratch;
        this.jobs = jobs;
        this.progress = progress;
    }

    /** The operator applies the limits that the user gave. */
    public Verification verify(ProblemFinder.Location location, UnaryOperator<Problem> overrides) {
        Findings findings = new Findings();
        Optional<Metadata> metadata = findings.attempt(() -> new Metadata(location.folder()));
        metadata.ifPresent(keys -> findings.guard(() -> new MetadataCheck(location.folder(), keys, findings).run()));
        findings.guard(() -> new LayoutCheck(location, findings).run());
        Remarks remarks = new Remarks(findings::warning, findings::error);
        Optional<Problem> read = metadata.flatMap(keys -> findings.attempt(
                () -> overrides.apply(new ProblemReader(scratch, remarks).read(location, keys, Optional.empty()))));
        Verification nothing = new Verification(location.name(), findings, read, List.of(), Optional.empty());
        if (read.isEmpty()) {
            return nothing;
        }
        builder.remarksOnLanguages(read.get()).forEach(findings::warning);
        progress.update(() -> location.name() + ": checking the data");
        new DataCheck(read.get(), builder, new TestFiles(scratch, remarks), jobs, findings).run();
        return findings.attempt(() -> new ExampleCheck(new Grader(builder, scratch, jobs, progress), builder, findings)
                        .run(read.get()))
                .orElse(nothing);
    }
}
