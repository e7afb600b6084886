package dev.krait.judge.tools.author;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.format.Diagnostics;
import dev.krait.judge.core.format.Metadata;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.format.ProblemReader;
import dev.krait.judge.core.problem.Overrides;
import dev.krait.judge.core.problem.Problem;
import java.util.List;
import java.util.Optional;

/** Checks a package from its structure to its time limit. A fault in one part does not hide those in the others. */
public record Verifier(Judge judge) {
    public Verification verify(ProblemFinder.Location location, Overrides overrides) {
        Findings findings = new Findings();
        Optional<Metadata> metadata = findings.attempt(() -> new Metadata(location.folder()));
        if (location.isPackage() || !location.isDefined()) {
            metadata.ifPresent(
                    keys -> findings.guard(() -> new MetadataCheck(location.folder(), keys, findings).run()));
            findings.guard(() -> LayoutCheck.run(location, findings));
        }
        ProblemReader reader = judge.reader(new Diagnostics(findings::warning, findings::error));
        Optional<Problem> read =
                metadata.flatMap(keys -> findings.attempt(() -> reader.read(location, keys, overrides)));
        Verification nothing = new Verification(location.name(), findings, read, List.of(), Optional.empty());
        if (read.isEmpty()) {
            return nothing;
        }

        judge.fitJobs(read.get().limits().memory());
        judge.builder().languageWarnings(read.get()).forEach(findings::warning);
        judge.progress().update(() -> location.name() + ": checking the data");
        new DataCheck(judge, reader, read.get(), findings).run();
        return findings.attempt(() -> new ExampleCheck(judge, findings).run(read.get()))
                .orElse(nothing);
    }
}
