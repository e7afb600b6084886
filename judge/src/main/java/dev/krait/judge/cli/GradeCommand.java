package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.grade.Journal;
import dev.krait.judge.core.gradebook.Gradebook;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.tools.grading.GradeTool;
import dev.krait.judge.tools.grading.Grading;
import dev.krait.judge.tools.grading.NearPass;
import dev.krait.judge.tools.report.GradeJson;
import dev.krait.judge.tools.report.GradeTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "grade", description = "Grade many contestants, and print a table of contestants by problems.")
final class GradeCommand extends ReportingCommand {
    @Parameters(
            index = "0",
            paramLabel = "PROBLEMS",
            description = "A problem package, a krait.yaml, a folder of .in and .ans files, or a folder of problems.")
    Path problemsPath = Path.of("");

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "SUBMISSIONS",
            description =
                    "Downloads from Moodle, Canvas, Blackboard, Brightspace or Gradescope, or folders or zips laid out as <contestant>/<problem>.<extension>.")
    List<Path> submissionPaths = new ArrayList<>();

    @Option(
            names = "--resume",
            order = 30,
            description =
                    "Reuse earlier results where the source, test, limits and toolchain are unchanged; never a TLE or JE.")
    boolean resume;

    @Mixin
    ReportOptions reports = new ReportOptions();

    @Mixin
    JudgingOptions judging = new JudgingOptions();

    @Override
    void check() {
        super.check();
        judging.check();
        reports.check();
    }

    @Override
    Journal.Mode journal() {
        return resume ? Journal.Mode.RESUME : Journal.Mode.WRITE;
    }

    @Override
    int run(Judge judge, Console console) {
        GradeTool tool = judging.tool(judge);
        List<Problem> problems = tool.readProblems(problemsPath);
        Optional<Gradebook> gradebook = reports.readGradebook(problems);
        Grading grading = reports.gradescope == null
                ? tool.grade(problems, submissionPaths)
                : tool.gradeOne(problems, submissionPaths);
        GradeTable.print(console.screen(), grading);
        if (resume) {
            console.screen()
                    .line("\nReused " + Quantities.count(judge.reusedResults(), "test result")
                            + " from earlier gradings.");
        }
        GradeTable.print(
                console.screen(), NearPass.find(judge, grading, tool.how().form()));
        console.finish(grading.isolation(), () -> GradeJson.of(grading));
        reports.writeSpreadsheets(judge, console, grading, gradebook);
        reports.writePages(judge, console, grading, paths());
        reports.handOver(judge, console, grading);
        return grading.results().stream().anyMatch(result -> result.verdict() == Verdict.JE)
                ? ExitStatus.JUDGE_FAILED
                : ExitStatus.DONE;
    }
}
