package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.tools.report.DoctorReport;
import picocli.CommandLine.Command;

@Command(
        name = "doctor",
        description =
                "Show the isolation in force and each language, proven by a real run, and how to fix what is missing.")
final class DoctorCommand extends ReportingCommand {
    @Override
    int run(Judge judge, Console console) {
        DoctorReport report = DoctorReport.examine(judge);
        report.print(console.screen());
        console.writeJson(report::json);
        return report.languages().stream().anyMatch(found -> found.status() == DoctorReport.Status.OK)
                ? ExitStatus.DONE
                : ExitStatus.JUDGE_FAILED;
    }
}
