package dev.krait.judge.cli;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.explain.Explanation;
import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.generate.Generators;
import dev.krait.judge.generate.Invocation;
import dev.krait.judge.generate.Origin;
import dev.krait.judge.grade.Submission;
import dev.krait.judge.intake.Intake;
import dev.krait.judge.problem.Form;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.Validation;
import dev.krait.judge.program.BuildException;
import dev.krait.judge.program.Builder;
import dev.krait.judge.program.Source;
import dev.krait.judge.report.Choices;
import dev.krait.judge.report.GradeText;
import dev.krait.judge.report.Json;
import dev.krait.judge.report.StressReport;
import dev.krait.judge.stress.Deadline;
import dev.krait.judge.stress.Search;
import dev.krait.judge.stress.Subject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "stress",
        customSynopsis = {
            "krait stress [OPTIONS] PROBLEM SOLUTION",
            "       krait stress [OPTIONS] --generator G --reference R SOLUTION"
        },
        description = "Run random cases until one fails, then shrink it to its smallest input.")
final class StressCommand extends ReportingCommand {
    static final double MOST_SECONDS = 1e8;
    private static final double DEFAULT_SECONDS = 10;
    private static final Set<String> NOT_REPEATED = Set.of("--seed", "--cases", "--seconds", "--json", "--jobs");

    @Parameters(
            arity = "1..2",
            paramLabel = "[PROBLEM] SOLUTION",
            hideParamSyntax = true,
            description = "A problem package, and the solution to test.")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = "--generator",
            paramLabel = "G",
            order = 10,
            description = "A program that prints an input, given a seed as its argument.")
    @Nullable
    Path generator;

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
            description = "Shrink even with no input validator. The result may then be illegal.")
    boolean shrink;

    @Option(
            names = "--form",
            paramLabel = "FORM",
            order = 42,
            description = "class or program, in place of what the source suggests.")
    @Nullable
    Form form;

    @Mixin
    ShrinkOptions shrinking = new ShrinkOptions();

    @Mixin
    ValidatorOptions validators = new ValidatorOptions();

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Mixin
    LibraryOptions libraries = new LibraryOptions();

    @Spec
    @Nullable
    CommandSpec parsed;

    @Override
    void check() {
        super.check();
        shrinking.check();
        limits.check();
        requireRange("--cases", cases, 1, Integer.MAX_VALUE);
        requireRange("--seconds", seconds, 0.001, MOST_SECONDS);
        if (paths.size() == 1 && (generator == null || shrinking.reference == null)) {
            throw new InputException("stress takes PROBLEM SOLUTION, or --generator G --reference R SOLUTION");
        }
    }

    @Override
    int run(Workbench workbench) {
        boolean packaged = paths.size() == 2;
        Path solution = paths.get(paths.size() - 1);
        Problem read = limits.apply(
                packaged
                        ? workbench.readForNewTests(paths.get(0), validators.validation())
                        : Problem.plain("stress", workbench.scratch().newFolder(), List.of())
                                .withValidation(validators.validation().orElse(Validation.DEFAULT)));
        Intake intake = workbench.intake(List.of(read)).including(libraries.folders);
        Source source = intake.solution(solution);
        Choices.ofOnly(source).ifPresent(workbench::warn);
        Generators generators = new Generators(read, workbench::warn);
        Function<String, Source> references = shrinking.references(generators, intake);
        List<Origin> origins = generator == null
                ? generators.origins(Optional.ofNullable(group), references)
                : List.of(new Origin(
                        Invocation.loose(intake.withLibraries(Source.at(generator))),
                        generators.secretSettings(),
                        references.apply("")));
        Builder builder = workbench.open(
                Stream.of(paths, shrinking.paths(), Stream.ofNullable(generator).toList())
                        .flatMap(List::stream)
                        .toList());
        Problem problem = workbench.settleTimeLimit(read, builder);
        long seed = Origin.seedOrNew(shrinking.seed);
        Subject subject;
        try {
            subject = Subject.build(
                    problem,
                    builder,
                    builder.prepare(source, problem, Optional.ofNullable(form)),
                    () -> shrinking.caseMaker(workbench, problem, builder),
                    origins,
                    workbench.jobs());
        } catch (BuildException e) {
            workbench.screen().line("CE: " + solution + " does not build:\n" + e.getMessage());
            Explanation.ofBuild(e.getMessage()).ifPresent(new GradeText(workbench.screen())::explanation);
            workbench.finish(() -> StressReport.json(
                    workbench.isolation(),
                    seed,
                    Search.Summary.NONE,
                    Optional.of(StressReport.compileError(e.getMessage()))));
            return ExitStatus.FAULT_FOUND;
        }
        return search(
                workbench, builder, new Submission(Folders.name(solution), problem, source), subject, origins, seed);
    }

    private int search(
            Workbench workbench,
            Builder builder,
            Submission submission,
            Subject subject,
            List<Origin> origins,
            long seed) {
        boolean shrinks = shrink || subject.hasValidator();
        Search search = new Search(subject, origins, seed);
        Deadline deadline = new Deadline(
                Quantities.ofSeconds(seconds != null ? seconds : cases != null ? MOST_SECONDS : DEFAULT_SECONDS));
        Search.Summary summary = search.run(
                cases != null ? cases : Long.MAX_VALUE, deadline, !shrinks, workbench.jobs(), workbench.progress());
        StressReport report = new StressReport(workbench.screen());
        report.search(seed, summary);
        search.warnings(summary).forEach(workbench::warn);
        Optional<Json> finding = summary.failure()
                .map(failure -> shrinking.conclude(
                        workbench, builder, submission, subject, search, failure, shrinks && !summary.interrupted()));
        if (summary.error().isPresent()) {
            throw summary.error().get();
        }
        workbench.finish(() -> StressReport.json(workbench.isolation(), seed, summary, finding));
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
