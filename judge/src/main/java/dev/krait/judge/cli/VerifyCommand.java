package dev.krait.judge.cli;

import dev.krait.judge.author.Findings;
import dev.krait.judge.author.Verification;
import dev.krait.judge.author.Verifier;
import dev.krait.judge.format.ProblemFinder;
import dev.krait.judge.report.VerifyReport;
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
    @Parameters(arity = "1..*", paramLabel = "PROBLEMS", description = "A problem package, or a folder of them.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--strict", order = 1, description = "Exit with 1 on a warning too.")
    boolean strict;

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Override
    int run(Workbench workbench) {
        limits.check();
        List<ProblemFinder.Location> locations = paths.stream()
                .flatMap(path -> workbench.finder().all(path).stream())
                .toList();
        Verifier verifier =
                new Verifier(workbench.open(paths), workbench.scratch(), workbench.jobs(), workbench.progress());

        List<Verification> verifications = new ArrayList<>();
        for (ProblemFinder.Location location : locations) {
            Verification verification = verifier.verify(location, limits::apply);
            if (!verifications.isEmpty()) {
                workbench.screen().line("");
            }
            new VerifyReport(workbench.screen()).print(verification);
            verifications.add(verification);
        }
        workbench.finish(() -> VerifyReport.json(workbench.isolation(), verifications));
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
