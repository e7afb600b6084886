package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.tools.author.Findings;
import dev.krait.judge.tools.author.Verification;
import dev.krait.judge.tools.author.Verifier;
import dev.krait.judge.tools.report.VerifyReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description = "Check problems themselves: structure, data, validators, example submissions and time limit.")
final class VerifyCommand extends ReportingCommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "PROBLEMS",
            description = "A problem package or a krait.yaml, or a folder of problems.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--strict", order = 1, description = "Exit with 1 on a warning too.")
    boolean strict;

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Override
    int run(Judge judge, Console console) {
        limits.check();
        List<ProblemFinder.Location> locations = paths.stream()
                .flatMap(path -> judge.finder().all(path).stream())
                .toList();
        Verifier verifier = new Verifier(judge);

        List<Verification> verifications = new ArrayList<>();
        for (ProblemFinder.Location location : locations) {
            Verification verification = verifier.verify(location, limits.overrides());
            if (!verifications.isEmpty()) {
                console.screen().line("");
            }
            new VerifyReport(console.screen()).print(verification);
            verifications.add(verification);
        }
        console.finish(judge.isolation(), () -> VerifyReport.json(judge.isolation(), verifications));
        List<Findings> findings =
                verifications.stream().map(Verification::findings).toList();
        if (findings.stream().anyMatch(Findings::judgeFailed)) {
            return ExitStatus.JUDGE_FAILED;
        }
        return findings.stream()
                        .anyMatch(found -> !found.errors().isEmpty()
                                || (strict && !found.warnings().isEmpty()))
                ? ExitStatus.FAULT_FOUND
                : ExitStatus.DONE;
    }
}
