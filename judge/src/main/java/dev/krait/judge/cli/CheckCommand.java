package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.tools.grading.Grading;
import dev.krait.judge.tools.report.GradeJson;
import dev.krait.judge.tools.report.GradeText;
import dev.krait.judge.tools.report.Json;
import dev.krait.judge.tools.stress.StressTool;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Judge one solution, and explain its first failure.")
final class CheckCommand extends ReportingCommand {
    @Parameters(
            index = "0",
            paramLabel = "PROBLEM",
            description = "A problem package, a krait.yaml, or a folder of .in and .ans files.")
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
        if (!shrink && (shrinking.reference != null || shrinking.validator != null || shrinking.seed != null)) {
            throw new InputException("--reference, --validator and --seed go with --shrink");
        }
    }

    @Override
    int run(Judge judge, Console console) {
        ProblemFinder.Location location = judge.finder().one(problemPath);
        if (shrink && !location.isPackage() && !location.isDefined() && shrinking.reference == null) {
            throw new InputException(
                    problemPath, "has no reference solver to answer a shrunk input; name one with --reference");
        }
        Grading grading = judging.tool(judge).check(location, solutionPath);
        Result result = grading.results().get(0);
        new GradeText(console.screen()).explain(result, judging.allTests);
        Json report = GradeJson.of(grading);
        Optional<TestResult> failed = result.failure().filter(test -> test.verdict() != Verdict.JE);
        if (shrink) {
            StressTool tool = shrinking.tool(
                    judge, Optional.empty(), judging.solution, Objects.requireNonNullElse(shrinking.seed, 0L), true);
            failed.ifPresent(test -> console.screen().line(""));
            report.with(
                    "failure",
                    failed.flatMap(test -> tool.shrink(result.submission(), test.test()))
                            .map(finding -> shrinking.report(judge, console, finding)));
        } else {
            failed.ifPresent(test -> shrinking.files(judge, console).save(result.problem(), test));
        }
        console.finish(grading.isolation(), () -> report);
        return ExitStatus.of(result.verdict());
    }
}
