package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.tools.author.ImportTool;
import dev.krait.judge.tools.report.ImportReport;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Turn a Polygon package into a package of format 2025-09.")
final class ImportCommand extends ReportingCommand {
    @Parameters(
            paramLabel = "SOURCE",
            description = "A Polygon package, standard or full, as a folder or a zip; or a contest of them.")
    Path source = Path.of("");

    @Option(
            names = "--out",
            paramLabel = "DIR",
            required = true,
            order = 1,
            description = "The folder to write, which must be new or empty.")
    Path out = Path.of("");

    @Override
    int run(Judge judge, Console console) {
        ImportReport report = new ImportReport(new ImportTool(judge).write(source, out));
        report.print(console.screen());
        console.writeJson(() -> report.json(judge.isolation()));
        return ExitStatus.DONE;
    }
}
