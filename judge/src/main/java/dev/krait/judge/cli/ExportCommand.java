package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.server.statement.StandalonePage;
import dev.krait.judge.tools.author.export.Export;
import dev.krait.judge.tools.report.ExportReport;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Pack a problem for another judge, as a self-contained zip in format 2025-09.")
final class ExportCommand extends ReportingCommand {
    private static final String DOMJUDGE = "domjudge";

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

    @Option(
            names = "--for",
            paramLabel = DOMJUDGE,
            order = 2,
            description = "Write a zip that DOMjudge imports as it is.")
    @Nullable
    String target;

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Override
    void check() {
        super.check();
        limits.check();
        if (target != null && !target.equalsIgnoreCase(DOMJUDGE)) {
            throw new InputException("--for takes " + DOMJUDGE + ", not \"" + target + "\"");
        }
        if (!Folders.extension(Folders.name(out)).matches("(?i)zip|kpp")) {
            throw new InputException(out, "--out must end in .zip or .kpp");
        }
    }

    @Override
    int run(Judge judge, Console console) {
        List<Path> others = jsonFile().stream().toList();
        Export export = target == null
                ? Export.write(judge, problemPath, limits.overrides(), out, others)
                : Export.writeForDomjudge(
                        judge,
                        problemPath,
                        limits.overrides(),
                        out,
                        others,
                        problem -> StandalonePage.of(problem, judge));
        ExportReport report = new ExportReport(export, out, target != null);
        report.print(console.screen());
        console.writeJson(() -> report.json(judge.isolation()));
        return ExitStatus.DONE;
    }
}
