package dev.krait.judge.cli;

import dev.krait.judge.files.Folders;
import dev.krait.judge.grade.Grader;
import dev.krait.judge.grade.Result;
import dev.krait.judge.grade.Submission;
import dev.krait.judge.grade.TimeLimits;
import dev.krait.judge.intake.Intake;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.program.Builder;
import dev.krait.judge.program.Source;
import dev.krait.judge.report.GradeJson;
import dev.krait.judge.report.GradeText;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Judge one solution, and explain its first failure.")
final class CheckCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "PROBLEM",
            description = "A problem package, or a folder of .in and .ans files.")
    Path problemPath = Path.of("");

    @Parameters(index = "1", paramLabel = "SOLUTION", description = "A source file, or a folder or zip of sources.")
    Path solutionPath = Path.of("");

    @Mixin
    JudgingOptions judging = new JudgingOptions();

    @Override
    int run(Workbench workbench) {
        judging.check();
        Problem read = judging.apply(workbench.reader().read(workbench.finder().one(problemPath)));
        Intake intake = workbench.intake(List.of(read));
        Source source = intake.solution(solutionPath);
        Builder builder = workbench.open(List.of(problemPath, solutionPath));
        Grader grader = workbench.grader(builder);
        Problem problem = TimeLimits.settle(read, grader, workbench::warn);
        Submission submission = new Submission(Folders.stem(Folders.name(solutionPath)), problem, source);
        Result result = grader.grade(List.of(submission), judging.grading()).get(0);
        new GradeText(workbench.screen()).explain(result, judging.allTests);
        workbench.finish(() -> GradeJson.of(workbench.isolation(), List.of(result), intake.skipped()));
        return ExitStatus.of(result.verdict());
    }
}
