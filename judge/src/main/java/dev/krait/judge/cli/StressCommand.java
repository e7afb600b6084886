package dev.krait.judge.cli;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.generate.SeededCommand;
import dev.krait.judge.tools.report.Json;
import dev.krait.judge.tools.report.StressReport;
import dev.krait.judge.tools.stress.Search;
import dev.krait.judge.tools.stress.StressTool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "stress",
        customSynopsis = {
            "krait stress [OPTIONS] SAMPLES SOLUTION --reference R",
            "       krait stress [OPTIONS] PROBLEM SOLUTION",
            "       krait stress [OPTIONS] --generator G --reference R SOLUTION"
        },
        description = "Run random cases until one fails, then shrink it to its smallest input.")
final class StressCommand extends ReportingCommand {
    private static final Set<String> NOT_REPEATED =
            Set.of("--seed", "--cases", "--seconds", "--json", "--jobs", "--add");

    @Parameters(
            arity = "1..2",
            paramLabel = "[PROBLEM] SOLUTION",
            hideParamSyntax = true,
            description = "A folder of samples, a problem package or a krait.yaml, and the solution to test.")
    List<Path> paths = new ArrayList<>();

    @Mixin
    SearchOptions.Generator generator = new SearchOptions.Generator();

    @Option(
            names = "--group",
            paramLabel = "GROUP",
            order = 13,
            description = "Draw from one group's commands, such as secret/small.")
    @Nullable
    String group;

    @Option(names = "--cases", paramLabel = "N", order = 21, description = "Stop the search after N distinct cases.")
    @Nullable
    Long cases;

    @Option(
            names = "--seconds",
            paramLabel = "T",
            order = 22,
            description = "Stop the search after T seconds (default: 10, unless --cases is given).")
    @Nullable
    Double seconds;

    @Option(
            names = "--shrink",
            order = 23,
            description =
                    "With no input validator, report the shrunk input and not the generator's. It may be illegal.")
    boolean shrink;

    @Mixin
    ShrinkOptions shrinking = new ShrinkOptions();

    @Mixin
    SolutionOptions solution = new SolutionOptions();

    @Override
    void check() {
        super.check();
        shrinking.check();
        solution.check();
        requireRange("--cases", cases, 1, Integer.MAX_VALUE);
        requireRange("--seconds", seconds, 0.001, StressTool.MOST_SECONDS);
        if (paths.size() == 1 && (generator.path == null || shrinking.search.reference == null)) {
            throw new InputException("stress takes PROBLEM SOLUTION, or --generator G --reference R SOLUTION");
        }
    }

    private Optional<Path> problem() {
        return paths.size() == 2 ? Optional.of(paths.get(0)) : Optional.empty();
    }

    @Override
    int run(Judge judge, Console console) {
        Path program = paths.get(paths.size() - 1);
        long seed = SeededCommand.seedOrNew(shrinking.search.seed);
        StressReport report = new StressReport(console.screen(), seed);
        StressTool.Budget budget = new StressTool.Budget(
                Optional.ofNullable(group),
                Optional.ofNullable(cases),
                Optional.ofNullable(seconds).map(Quantities::ofSeconds));
        shrinking.requireFolder(judge, problem());
        StressTool tool = shrinking.tool(judge, generator.path, solution, seed, shrink);
        StressTool.Findings outcome = tool.stress(problem(), solution.overrides(judge, false), program, budget, report);
        Search.Summary summary = outcome.search();
        Optional<Json> finding = outcome.buildFailure()
                .map(failure -> report.compileError(program, failure.getMessage()))
                .or(() -> outcome.finding().map(found -> shrinking.report(judge, console, report, found)));
        outcome.finding().ifPresent(found -> shrinking.addToTests(judge, tool, report, found, paths.get(0), solution));
        if (summary.error().isPresent()) {
            throw summary.error().get();
        }
        console.finish(judge.isolation(), () -> report.json(judge.isolation(), outcome, finding));
        if (outcome.buildFailure().isPresent()) {
            return ExitStatus.FAULT_FOUND;
        }
        report.repeat(repeatCommand(seed, summary.casesToRepeat()));
        return finding.isPresent()
                ? ExitStatus.FAULT_FOUND
                : summary.interrupted() ? ExitStatus.INTERRUPTED : ExitStatus.DONE;
    }

    /** Bounded by cases and not by time, so that it does the same on a slower day. */
    private List<String> repeatCommand(long seed, long count) {
        List<String> command = new ArrayList<>(List.of(Host.command(), "stress"));
        paths.forEach(path -> command.add(path.toString().startsWith("-") ? "./" + path : path.toString()));
        for (var option : requireNonNull(parsed).commandLine().getParseResult().matchedOptionsSet()) {
            String name = option.longestName();
            if (NOT_REPEATED.contains(name)) {
                continue;
            }
            if (option.arity().max() == 0) {
                command.add(name);
            } else {
                option.originalStringValues().forEach(value -> command.addAll(List.of(name, value)));
            }
        }
        command.addAll(List.of("--seed", Long.toString(seed), "--cases", Long.toString(count)));
        return command;
    }
}
