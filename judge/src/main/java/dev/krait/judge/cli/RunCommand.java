package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.problem.Overrides;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.program.BuildException;
import dev.krait.judge.tools.report.Json;
import dev.krait.judge.tools.report.RunReport;
import dev.krait.judge.tools.run.RunTool;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Build a program and run it, on standard input or a file.")
final class RunCommand extends ReportingCommand {
    @Parameters(
            arity = "1..2",
            paramLabel = "[PROBLEM] SOLUTION",
            hideParamSyntax = true,
            description = "The program, and before it a problem whose driver and limits to use.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--input", paramLabel = "FILE", order = 10, description = "Read this, in place of standard input.")
    @Nullable
    Path input;

    @Option(names = "--problem", paramLabel = "PROBLEM", order = 11, description = "Another way to name the problem.")
    @Nullable
    Path problem;

    @Mixin
    BuildOptions build = new BuildOptions();

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Override
    void check() {
        super.check();
        limits.check();
        if (problem != null && paths.size() == 2) {
            throw new InputException("name the problem once: before the solution, or with --problem");
        }
    }

    @Override
    int run(Judge judge, Console console) {
        Path solution = paths.get(paths.size() - 1);
        // A file is read as a test would be, without a byte-order mark or carriage returns.
        InputStream given = input == null
                ? System.in
                : new ByteArrayInputStream(Text.clean(Folders.read(input, RunTool.MOST_INPUT)));
        RunReport report = new RunReport(console.messages());
        RunTool tool;
        try {
            tool = new RunTool(
                    judge, problem(judge, solution), solution, Optional.ofNullable(build.form), build.libraries);
        } catch (BuildException e) {
            Json json = report.compileError(judge.isolation(), solution, e.getMessage());
            console.writeJson(() -> json);
            return ExitStatus.FAULT_FOUND;
        }
        boolean typed = input == null && Host.isTerminal(0);
        if (typed) {
            console.messages().line("Type the input, and end it with Ctrl-D.");
        }
        RunTool.Ending ending = tool.run(given, typed, jsonTakesStandardOutput() ? piece -> {} : console::echo);
        byte[] output = ending.output();
        if (output.length > 0 && output[output.length - 1] != '\n') {
            console.messages().line("");
        }
        Json json = report.ended(judge.isolation(), ending);
        console.writeJson(() -> json);
        return ExitStatus.of(ending.verdict());
    }

    private Problem problem(Judge judge, Path solution) {
        Overrides overrides = limits.overrides().preferring(build.language(judge));
        return Optional.ofNullable(paths.size() == 2 ? paths.get(0) : problem)
                .map(path -> judge.readForNewTests(path, overrides))
                .orElseGet(() -> overrides.applyTo(Problem.plain(
                        Folders.stem(Folders.name(solution)), judge.scratch().newFolder(), List.of())));
    }
}
