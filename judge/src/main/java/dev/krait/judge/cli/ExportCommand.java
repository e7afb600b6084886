package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.tools.author.export.Export;
import dev.krait.judge.tools.report.ExportReport;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Pack a problem for another judge, as a self-contained zip in format 2025-09.")
final class ExportCommand extends ReportingCommand {
    @Parameters(
            paramLabel = "PROBLEM",
            description = "A problem package of any version, or a folder with tests or a krait.yaml.")
    Path problemPath = Path.of("");

    @Option(
            names = "--out",
            paramLabel = "FILE",
            required = true,
            order = 1,
            description = "The .zip or .kpp to write.")
    Path out = Path.of("");

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Override
    void check() {
        super.check();
        limits.check();
        if (!Folders.extension(Folders.name(out)).matches("(?i)zip|kpp")) {
            throw new InputException(out, "--out must end in .zip or .kpp");
        }
    }

    @Override
    int run(Judge judge, Console console) {
        Export export = Export.write(
                judge, problemPath, limits.overrides(), out, jsonFile().stream().toList());
        ExportReport report = new ExportReport(export, out);
        report.print(console.screen());
        console.writeJson(() -> report.json(judge.isolation()));
        return ExitStatus.DONE;
    }
}
