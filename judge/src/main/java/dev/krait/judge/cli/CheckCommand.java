package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.archive.Archives;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.explain.Sanitizers;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.tools.grading.Grading;
import dev.krait.judge.tools.report.GradeJson;
import dev.krait.judge.tools.report.GradeText;
import dev.krait.judge.tools.report.Json;
import dev.krait.judge.tools.report.StressReport;
import dev.krait.judge.tools.stress.Finding;
import dev.krait.judge.tools.stress.StressTool;
import java.nio.file.Path;
import java.util.List;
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

    @Option(names = "--watch", order = 9, description = "Check again on every save, until Ctrl-C.")
    boolean watch;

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
        if (!shrink && (shrinking.search.isAnyGiven() || shrinking.add)) {
            throw new InputException("--reference, --validator, --seed and --add go with --shrink");
        }
        if (watch && (Archives.isArchive(solutionPath) || shrinking.add)) {
            throw new InputException(
                    "--watch does not go with " + (shrinking.add ? "--add" : "a solution in an archive"));
        }
    }

    @Override
    int run(Judge judge, Console console) {
        shrinking.requireFolder(judge, Optional.of(problemPath));
        if (watch) {
            return new Watching(this, judge, console).run();
        }
        Grading grading = judging.tool(judge).check(read(judge), solutionPath, submission -> {});
        return ExitStatus.of(report(judge, console, grading).verdict());
    }

    Problem read(Judge judge) {
        ProblemFinder.Location location = judge.finder().one(problemPath);
        if (shrink && !location.isPackage() && !location.isDefined() && shrinking.search.reference == null) {
            throw new InputException(
                    problemPath, "has no reference solver to answer a shrunk input; name one with --reference");
        }
        return judge.read(location, judging.tool(judge).overrides());
    }

    /** The verdict comes first, since building with the sanitizers takes a while. */
    Result report(Judge judge, Console console, Grading grading) {
        GradeText text = new GradeText(console.screen());
        Result judged = grading.results().get(0);
        text.summary(judged, judging.allTests);
        Result result = judged.failure()
                .map(test -> new Sanitizers(judge.builder()).examine(judged, test))
                .orElse(judged);
        text.firstFailure(result);
        Json report = GradeJson.of(grading.with(List.of(result)));
        Optional<TestResult> failed = result.failure().filter(test -> test.verdict() != Verdict.JE);
        if (shrink) {
            long seed = Objects.requireNonNullElse(shrinking.search.seed, 0L);
            StressTool tool = shrinking.tool(judge, null, judging.solution, seed, true);
            failed.ifPresent(test -> console.screen().line(""));
            StressReport shrunk = new StressReport(console.screen(), seed);
            Optional<Finding> finding = failed.flatMap(test -> tool.shrink(result.submission(), test.test()));
            report.with("failure", finding.map(found -> shrinking.report(judge, console, shrunk, found)));
            finding.ifPresent(found -> shrinking.addToTests(judge, tool, shrunk, found, problemPath, judging.solution));
        } else {
            failed.ifPresent(test -> shrinking.files(judge, console).save(result.problem(), test));
        }
        console.finish(grading.isolation(), () -> report);
        return result;
    }
}
