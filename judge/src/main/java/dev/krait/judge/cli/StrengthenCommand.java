package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.generate.SeededCommand;
import dev.krait.judge.tools.generate.TestAdder;
import dev.krait.judge.tools.report.Screen;
import dev.krait.judge.tools.report.StrengthenReport;
import dev.krait.judge.tools.report.page.Pages;
import dev.krait.judge.tools.strengthen.Application;
import dev.krait.judge.tools.strengthen.StrengthenTool;
import dev.krait.judge.tools.strengthen.Strengthening;
import dev.krait.judge.tools.stress.StressTool;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "strengthen",
        description = "Find the wrong programs that a problem's tests let pass, and tests that catch them.")
final class StrengthenCommand extends ReportingCommand {
    @Parameters(
            index = "0",
            paramLabel = "PROBLEM",
            description = "A problem package, a krait.yaml, or a folder of tests.")
    Path problem = Path.of("");

    @Parameters(
            index = "1..*",
            paramLabel = "SUBMISSIONS",
            description = "As for grade. With none, mutants of the problem's solutions are tried.")
    List<Path> submissions = new ArrayList<>();

    @Mixin
    SearchOptions.Generator generator = new SearchOptions.Generator();

    @Mixin
    SearchOptions search = new SearchOptions();

    @Option(
            names = "--seconds",
            paramLabel = "T",
            order = 21,
            description = "Take about T seconds at most (default: 30).")
    double seconds = 30;

    @Option(names = "--mutants", order = 22, description = "Try mutants even though there are submissions.")
    boolean mutants;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            order = 30,
            description = "Write the new tests there, as .in and .ans files.")
    @Nullable
    Path out;

    @Option(names = "--apply", order = 31, description = "Add the new tests to the problem.")
    boolean apply;

    @Option(
            names = "--html",
            paramLabel = "FILE",
            order = 32,
            description = "Write a report that groups the programs by the test that exposes them.")
    @Nullable
    Path html;

    @Mixin
    SolutionOptions solution = new SolutionOptions();

    @Override
    void check() {
        super.check();
        solution.check();
        requireRange("--seconds", seconds, 0.001, StressTool.MOST_SECONDS);
    }

    @Override
    int run(Judge judge, Console console) {
        if (apply) {
            TestAdder.requireFolder(judge.finder().one(problem), problem);
        }
        Duration time = Quantities.ofSeconds(seconds);
        StressTool.Options programs =
                search.with(generator.path, solution, SeededCommand.seedOrNew(search.seed), time, false);
        StrengthenTool.Options options =
                new StrengthenTool.Options(programs, solution.overrides(judge, false), time, mutants);
        Strengthening found = new StrengthenTool(judge, problem, options).run(submissions);
        StrengthenReport report = new StrengthenReport(found);
        Screen screen = console.screen();
        report.print(screen);
        screen.line("");
        if (html != null) {
            ReportOptions.write(html, output -> Pages.writeStrengthening(report, judge::shown, output));
            screen.line("Report: " + html);
        }
        save(found, judge, screen);
        console.finish(judge.isolation(), () -> report.json(judge.isolation()));
        return found.foundAny()
                ? ExitStatus.FAULT_FOUND
                : found.interrupted() ? ExitStatus.INTERRUPTED : ExitStatus.DONE;
    }

    private void save(Strengthening found, Judge judge, Screen screen) {
        String count = Quantities.count(found.tests().size(), "new test");
        if (found.tests().isEmpty() || (out == null && !apply)) {
            screen.line(
                    found.tests().isEmpty()
                            ? "No test is missing, as far as this search could tell."
                            : count + "; --out DIR writes them, and --apply adds them to the problem.");
            return;
        }
        if (out != null) {
            paths().writeTests(
                            out,
                            found.tests().stream()
                                    .map(test -> TestAdder.filesOf(test.test(), test.reason(), false))
                                    .reduce(FileSet.EMPTY, FileSet::with));
            screen.line(count + " written to " + out);
        }
        if (apply) {
            // An interruption has ended the first judge's sandbox.
            try (Judge second = judge.fork(List.of())) {
                Application.Outcome outcome = new Application(second, found.problem()).add(found.tests());
                if (outcome.generated() > 0) {
                    screen.line("Wrote the " + Quantities.count(outcome.generated(), "generated test")
                            + " to data/secret, so that they still count.");
                }
                outcome.written().forEach(file -> screen.line("Added " + file));
            }
        }
    }
}
