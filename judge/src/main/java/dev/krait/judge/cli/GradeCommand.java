package dev.krait.judge.cli;

import dev.krait.judge.files.InputException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.grade.Journal;
import dev.krait.judge.grade.Result;
import dev.krait.judge.intake.Intake;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.Verdict;
import dev.krait.judge.program.Builder;
import dev.krait.judge.report.GradeJson;
import dev.krait.judge.report.GradeTable;
import dev.krait.judge.report.Grading;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "grade", description = "Grade many contestants, and print a table of contestants by problems.")
final class GradeCommand extends ReportingCommand {
    @Parameters(
            index = "0",
            paramLabel = "PROBLEMS",
            description = "A problem package, a folder of .in and .ans files, or a folder of either.")
    Path problemsPath = Path.of("");

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "SUBMISSIONS",
            description =
                    "Downloads from Moodle, Canvas or Blackboard, or folders or zips laid out as <contestant>/<problem>.<extension>.")
    List<Path> submissionPaths = new ArrayList<>();

    @Option(
            names = "--resume",
            order = 30,
            description =
                    "Reuse earlier results where the source, test, limits and toolchain are unchanged; never a TLE or JE.")
    boolean resume;

    @Mixin
    SpreadsheetOptions spreadsheets = new SpreadsheetOptions();

    @Mixin
    ReportOptions reports = new ReportOptions();

    @Mixin
    JudgingOptions judging = new JudgingOptions();

    @Override
    int run(Workbench workbench) {
        judging.check();
        List<Path> inputs =
                Stream.concat(Stream.of(problemsPath), submissionPaths.stream()).toList();
        spreadsheets.check(inputs);
        List<Problem> read = workbench.finder().all(problemsPath).stream()
                .map(location -> judging.read(workbench, location))
                .toList();
        if (read.size() > 1 && judging.validators.validation().isPresent()) {
            throw new InputException(
                    problemsPath, "holds several problems, and --checker and --interactor go with one");
        }
        spreadsheets.checkProblems(read);
        Builder builder = workbench.open(inputs);
        Journal journal = workbench.keepJournal(resume);
        List<Problem> problems = read.stream()
                .map(problem -> workbench.settleTimeLimit(problem, builder))
                .toList();
        Intake intake = workbench.intake(problems).including(judging.libraries.folders);
        submissionPaths.forEach(intake::add);
        if (intake.submissions().isEmpty()) {
            workbench.warn("no submission was found; the layout is <contestant>/<problem>.<extension>");
        }
        List<Result> results = intake.grade(batch -> workbench.grader(builder).grade(batch, judging.grading()));
        Grading grading = new Grading(workbench.isolation(), problems, results, intake.skipped());
        GradeTable.print(workbench.screen(), grading);
        if (resume) {
            workbench
                    .screen()
                    .line("\nReused " + Quantities.count(journal.reused(), "test result") + " from earlier gradings.");
        }
        workbench.finish(() -> GradeJson.of(grading));
        spreadsheets.write(workbench, grading);
        reports.write(workbench, builder, grading);
        return results.stream().anyMatch(result -> result.verdict() == Verdict.JE)
                ? ExitStatus.JUDGE_FAILED
                : ExitStatus.DONE;
    }
}
