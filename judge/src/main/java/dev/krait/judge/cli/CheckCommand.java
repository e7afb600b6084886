package dev.krait.judge.cli;

import dev.krait.judge.evaluate.TestResult;
import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.format.ProblemFinder;
import dev.krait.judge.generate.Generators;
import dev.krait.judge.generate.Origin;
import dev.krait.judge.grade.Result;
import dev.krait.judge.grade.Submission;
import dev.krait.judge.intake.Intake;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.Verdict;
import dev.krait.judge.program.Builder;
import dev.krait.judge.program.Source;
import dev.krait.judge.report.Choices;
import dev.krait.judge.report.GradeJson;
import dev.krait.judge.report.GradeText;
import dev.krait.judge.report.Grading;
import dev.krait.judge.report.Json;
import dev.krait.judge.stress.Failure;
import dev.krait.judge.stress.Search;
import dev.krait.judge.stress.Subject;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Judge one solution, and explain its first failure.")
final class CheckCommand extends ReportingCommand {
    @Parameters(
            index = "0",
            paramLabel = "PROBLEM",
            description = "A problem package, or a folder of .in and .ans files.")
    Path problemPath = Path.of("");

    @Parameters(index = "1", paramLabel = "SOLUTION", description = "A source file, or a folder or zip of sources.")
    Path solutionPath = Path.of("");

    @Option(
            names = "--shrink",
            order = 10,
            description =
                    "Shrink the failing test to a smallest input. The options down to --shrink-seconds go with it.")
    boolean shrink;

    @Mixin
    ShrinkOptions shrinking = new ShrinkOptions();

    @Mixin
    JudgingOptions judging = new JudgingOptions();

    @Override
    void check() {
        super.check();
        judging.check();
        shrinking.check();
        if (!shrink && (!shrinking.paths().isEmpty() || shrinking.seed != null)) {
            throw new InputException("--reference, --validator and --seed go with --shrink");
        }
    }

    @Override
    int run(Workbench workbench) {
        ProblemFinder.Location location = workbench.finder().one(problemPath);
        Problem read = judging.read(workbench, location);
        Intake intake = workbench.intake(List.of(read)).including(judging.libraries.folders);
        Source source = intake.solution(solutionPath);
        Choices.ofOnly(source).ifPresent(workbench::warn);
        if (shrink && !location.isPackage() && shrinking.reference == null) {
            throw new InputException(
                    problemPath, "has no reference solver to answer a shrunk input; name one with --reference");
        }
        Builder builder = workbench.open(Stream.concat(Stream.of(problemPath, solutionPath), shrinking.paths().stream())
                .toList());
        Problem problem = workbench.settleTimeLimit(read, builder);
        Submission submission = new Submission(Folders.stem(Folders.name(solutionPath)), problem, source);
        Result result = workbench
                .grader(builder)
                .grade(List.of(submission), judging.grading())
                .get(0);
        new GradeText(workbench.screen()).explain(result, judging.allTests);
        Json report =
                GradeJson.of(new Grading(workbench.isolation(), List.of(problem), List.of(result), intake.skipped()));
        Optional<TestResult> failed = result.failure().filter(test -> test.verdict() != Verdict.JE);
        if (shrink) {
            report.with("failure", failed.flatMap(test -> shrink(workbench, builder, submission, test, intake)));
        } else {
            failed.ifPresent(test -> shrinking.files(workbench, builder).save(problem, test));
        }
        workbench.finish(() -> report);
        return ExitStatus.of(result.verdict());
    }

    private Optional<Json> shrink(
            Workbench workbench, Builder builder, Submission submission, TestResult failed, Intake intake) {
        Problem problem = submission.problem();
        Generators generators = new Generators(problem, workbench::warn);
        Function<String, Source> references = shrinking.references(generators, intake);
        List<Origin> origins =
                generators.hasSeededCommands() ? generators.origins(Optional.empty(), references) : List.of();
        Builder.Prepared prepared =
                builder.prepare(submission.source(), problem, judging.grading().form());
        Subject subject = Subject.build(
                problem,
                builder,
                prepared,
                () -> shrinking.caseMaker(workbench, problem, builder),
                origins,
                workbench.jobs());
        Optional<Failure> failure =
                subject.failure(failed.test(), references.apply(failed.test().name()));
        workbench.screen().line("");
        if (failure.isEmpty()) {
            workbench.warn(failed.test().name() + " passed when it was run again, so there is nothing to shrink");
        }
        Search search = new Search(subject, origins, Objects.requireNonNullElse(shrinking.seed, 0L));
        return failure.map(found -> shrinking.conclude(workbench, builder, submission, subject, search, found, true));
    }
}
