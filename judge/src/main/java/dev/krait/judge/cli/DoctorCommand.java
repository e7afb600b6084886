package dev.krait.judge.cli;

import dev.krait.judge.files.JudgeException;
import dev.krait.judge.files.Workers;
import dev.krait.judge.language.Language;
import dev.krait.judge.program.Toolchains;
import dev.krait.judge.report.DoctorReport;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;

@Command(
        name = "doctor",
        description =
                "Show the isolation in force and each language, proven by a real run, and how to mend what is missing.")
final class DoctorCommand extends ReportingCommand {
    @Override
    int run(Workbench workbench) {
        Toolchains toolchains = workbench.open(List.of()).toolchains();
        List<DoctorReport.Finding> findings =
                Workers.map(workbench.jobs(), workbench.languages().all(), language -> {
                    workbench.progress().update(() -> "trying " + language.name());
                    return examine(toolchains, language);
                });
        DoctorReport report =
                new DoctorReport(workbench.isolation(), workbench.sandbox().fallback(), findings);
        report.print(workbench.screen());
        workbench.writeJson(report::json);
        return findings.stream().anyMatch(found -> found.status() == DoctorReport.Status.OK)
                ? ExitStatus.DONE
                : ExitStatus.JUDGE_FAILED;
    }

    private static DoctorReport.Finding examine(Toolchains toolchains, Language language) {
        try {
            return new DoctorReport.Finding(
                    language, DoctorReport.Status.OK, Optional.of(toolchains.confirm(language)), "");
        } catch (JudgeException e) {
            DoctorReport.Status status =
                    toolchains.isInstalled(language) ? DoctorReport.Status.BROKEN : DoctorReport.Status.MISSING;
            return new DoctorReport.Finding(language, status, Optional.empty(), e.getMessage());
        }
    }
}
