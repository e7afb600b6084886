package dev.krait.judge.cli;

import dev.krait.judge.author.export.Export;
import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.format.ProblemFinder;
import dev.krait.judge.format.ProblemReader;
import dev.krait.judge.format.Remarks;
import dev.krait.judge.format.TestFiles;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.program.Builder;
import dev.krait.judge.report.ExportReport;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Pack a problem for another judge, as a self-contained zip in format 2025-09.")
final class ExportCommand extends ReportingCommand {
    @Parameters(paramLabel = "PROBLEM", description = "A problem package of any version, or a plain folder of tests.")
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
    int run(Workbench workbench) {
        ProblemFinder.Location location = workbench.finder().one(problemPath);
        Problem problem = limits.apply(workbench.reader().read(location));
        Builder builder = workbench.open(List.of(problemPath));
        Export export = new Export(workbench.settleTimeLimit(problem, builder));
        if (location.isPackage()) {
            export.gatherPackage(
                    builder,
                    workbench.languages(),
                    new TestFiles(workbench.scratch(), Remarks.asWarnings(workbench::warn)),
                    Stream.concat(Stream.of(out), jsonFile().stream()).toList());
        } else {
            export.gatherPlainFolder();
        }
        Path zip = export.pack(workbench.scratch().newFolder());
        export.prove(
                new ProblemReader(workbench.scratch(), ignored -> {})
                        .read(workbench.finder().one(zip)),
                builder);
        export.publish(zip, out);
        ExportReport report = new ExportReport(export, out);
        report.print(workbench.screen());
        workbench.writeJson(() -> report.json(workbench.isolation()));
        return ExitStatus.DONE;
    }
}
