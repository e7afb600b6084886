package dev.krait.judge.cli;

import dev.krait.judge.author.Scaffold;
import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.Folders;
import dev.krait.judge.files.OutputFile;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.generate.CaseMaker;
import dev.krait.judge.generate.DataGenerator;
import dev.krait.judge.generate.Generators;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.program.Builder;
import dev.krait.judge.report.Json;
import dev.krait.judge.validate.InputCheck;
import dev.krait.judge.validate.OutputCheck;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "new", description = "Start a problem: a small one that already generates, verifies and stress-tests.")
final class NewCommand extends ReportingCommand {
    @Parameters(paramLabel = "NAME", description = "The folder to make. Its name takes lower-case letters and digits.")
    Path folder = Path.of("");

    @Option(
            names = "--language",
            paramLabel = "LANGUAGE",
            order = 1,
            description = "java (the default), cpp or python3.")
    String language = "java";

    /** The problem is made whole in scratch space first, so a missing compiler leaves nothing half written. */
    @Override
    int run(Workbench workbench) {
        FileSet files = Scaffold.files(folder, language);
        OutputFile.requireWritable(folder, true);
        Path draft = workbench.scratch().newFolder().resolve(Folders.name(folder));
        files.writeTo(draft);
        Problem problem = workbench.readForNewTests(draft, Optional.empty());
        Builder builder = workbench.open(List.of());
        CaseMaker maker = new CaseMaker(problem, builder, InputCheck.of(problem, builder, workbench::warn));
        new DataGenerator(new Generators(problem, workbench::warn), maker, new OutputCheck(problem, builder))
                .writeTo(draft.resolve("data"), workbench.jobs(), workbench.progress());
        FileSet whole = FileSet.read(draft, Quantities.MIB);
        OutputFile.write(folder, whole);

        String krait = Host.command();
        workbench
                .screen()
                .line("Wrote " + folder + ", a problem about the largest sum of a run of numbers. Next:\n"
                        + "    " + krait + " verify " + folder + "\n"
                        + "    " + krait + " stress " + folder + " " + Scaffold.wrongSolution(folder, language) + "\n"
                        + "Then make it your own, and rebuild its data with: " + krait + " generate " + folder);
        workbench.writeJson(
                () -> Json.report(workbench.isolation()).with("problem", folder).with("files", whole.names()));
        return ExitStatus.DONE;
    }
}
