package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.tools.author.Scaffold;
import dev.krait.judge.tools.report.Json;
import java.nio.file.Path;
import java.util.List;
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

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            order = 2,
            description = "package (the default), or a single krait.yaml: program, which reads its input, or function.")
    Scaffold.Kind kind = Scaffold.Kind.PACKAGE;

    @Override
    int run(Judge judge, Console console) {
        List<String> files = Scaffold.create(judge, folder, language, kind);
        String krait = Host.command();
        console.screen()
                .line("Wrote " + folder + ", a problem about the largest sum of a run of numbers. Next:\n"
                        + "    " + krait + " verify " + folder + "\n"
                        + "    " + krait + " stress " + folder + " " + Scaffold.wrongSolution(folder, language, kind)
                        + "\n"
                        + (kind == Scaffold.Kind.PACKAGE
                                ? "Then make it your own, and rebuild its data with: " + krait + " generate " + folder
                                : "Then make it your own: edit " + folder.resolve(Definition.FILE)
                                        + " and the solution that it names."));
        console.writeJson(
                () -> Json.report(judge.isolation()).with("problem", folder).with("files", files));
        return ExitStatus.DONE;
    }
}
