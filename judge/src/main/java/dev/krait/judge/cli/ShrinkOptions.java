package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.tools.generate.TestAdder;
import dev.krait.judge.tools.report.FailureFiles;
import dev.krait.judge.tools.report.Json;
import dev.krait.judge.tools.report.StressReport;
import dev.krait.judge.tools.stress.Finding;
import dev.krait.judge.tools.stress.StressTool;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that {@code stress} and {@code check --shrink} share. */
final class ShrinkOptions {
    @Mixin
    SearchOptions search = new SearchOptions();

    @Option(
            names = "--shrink-seconds",
            paramLabel = "T",
            order = 24,
            description = "Shrink for at most T seconds (default: ${DEFAULT-VALUE}); 0 shrinks nothing.")
    double seconds = 20;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            order = 25,
            description = "Save the failure there as failing.in, failing.ans and failing.out, with its picture.")
    @Nullable
    Path out;

    @Option(
            names = "--add",
            order = 26,
            description = "Add the failing input, with its answer, to the problem's tests.")
    boolean add;

    void check() {
        Subcommand.requireRange("--shrink-seconds", seconds, 0, StressTool.MOST_SECONDS);
    }

    StressTool tool(
            Judge judge, @Nullable Path generator, SolutionOptions solution, long seed, boolean shrinkUnvalidated) {
        return new StressTool(
                judge, search.with(generator, solution, seed, Quantities.ofSeconds(seconds), shrinkUnvalidated));
    }

    FailureFiles files(Judge judge, Console console) {
        return new FailureFiles(judge, console.screen(), Optional.ofNullable(out));
    }

    /** Refuses --add, before any work is done, where the problem has no folder of its own to add to. */
    void requireFolder(Judge judge, Optional<Path> problem) {
        if (add) {
            Path path = problem.orElseThrow(() -> new InputException("--add needs a PROBLEM to add the test to"));
            TestAdder.requireFolder(judge.finder().one(path), path);
        }
    }

    /** Adds the failure to the problem's tests, if that was asked for. */
    void addToTests(
            Judge judge,
            StressTool tool,
            StressReport report,
            Finding finding,
            Path problem,
            SolutionOptions solution) {
        if (add) {
            report.added(tool.addToTests(finding, judge.finder().one(problem), solution.overrides(judge, false)));
        }
    }

    /** Shows and saves a failure, and returns it as JSON. */
    Json report(Judge judge, Console console, StressReport report, Finding finding) {
        report.finding(finding);
        Optional<Path> saved = files(judge, console).save(finding);
        return StressReport.failure(finding).with("saved", saved);
    }
}
