package dev.krait.judge.tools.stress;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.generate.SeededCommand;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.core.problem.Form;
import dev.krait.judge.core.problem.Overrides;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.program.BuildException;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.tools.intake.Choices;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Looks for an input on which a solution fails, and shrinks it. */
public final class StressTool {
    public static final Duration DEFAULT_SEARCH = Duration.ofSeconds(10);
    public static final double MOST_SECONDS = 1e8;

    private final Judge judge;
    private final Options options;

    /**
     * How cases are made and shrunk.
     *
     * @param generator with {@code reference} and {@code validator}, takes the place of the package's own program
     * @param libraries folders of code that any program may use
     * @param shrinkUnvalidated shrink even with no input validator
     */
    public record Options(
            Optional<Path> generator,
            Optional<Path> reference,
            Optional<Path> validator,
            Optional<Form> form,
            List<Path> libraries,
            long seed,
            Duration shrinkTime,
            boolean shrinkUnvalidated) {}

    /**
     * How long to search. With neither bound, it is for 10 s.
     *
     * @param group the one whose commands make the cases
     */
    public record Budget(Optional<String> group, Optional<Long> cases, Optional<Duration> time) {}

    /**
     * What a stress test found.
     *
     * @param buildFailure present if the solution did not build, and then nothing was run
     */
    public record Findings(Optional<BuildException> buildFailure, Search.Summary search, Optional<Finding> finding) {}

    public StressTool(Judge judge, Options options) {
        this.judge = judge;
        this.options = options;
    }

    /** With no problem, the default limits and comparison apply. The listener hears of the search before shrinking begins. */
    public Findings stress(
            Optional<Path> problemPath,
            Overrides overrides,
            Path solution,
            Budget budget,
            Consumer<Search.Summary> searched) {
        Problem read = problemPath
                .map(path -> judge.readForNewTests(path, overrides))
                .orElseGet(() -> overrides.applyTo(
                        Problem.plain("stress", judge.scratch().newFolder(), List.of())));
        CaseSources sources = new CaseSources(judge, read, options);
        Source source = sources.intake.solution(solution);
        Choices.ofOnly(source).ifPresent(judge::warn);
        List<SeededCommand> commands = sources.commands(budget.group());
        Submission submission = new Submission(Folders.name(solution), judge.prepare(read), source);
        SolutionRunner runner;
        try {
            runner = build(submission, sources, commands);
        } catch (BuildException e) {
            return new Findings(Optional.of(e), Search.Summary.NONE, Optional.empty());
        }
        runner.maker()
                .requireAgreement(
                        judge.reader().givenTests(read), commands.get(0).reference());
        boolean shrinks = options.shrinkUnvalidated() || runner.hasValidator();
        Duration time =
                budget.time().orElse(budget.cases().isPresent() ? Quantities.ofSeconds(MOST_SECONDS) : DEFAULT_SEARCH);
        Search search = new Search(runner, commands, options.seed());
        Search.Summary summary = search.run(
                budget.cases().orElse(Long.MAX_VALUE), new Deadline(time), !shrinks, judge.jobs(), judge.progress());
        searched.accept(summary);
        search.warnings(summary).forEach(judge::warn);
        return new Findings(
                Optional.empty(),
                summary,
                summary.failure()
                        .map(failure ->
                                finding(submission, runner, search, failure, shrinks && !summary.interrupted())));
    }

    /** Shrinks one of the problem's own tests. Empty if the submission passes it when it is run again. */
    public Optional<Finding> shrink(Submission submission, TestCase test) {
        CaseSources sources = new CaseSources(judge, submission.problem(), options);
        List<SeededCommand> commands = sources.hasCommands() ? sources.commands(Optional.empty()) : List.of();
        SolutionRunner runner = build(submission, sources, commands);
        Source reference = sources.reference(test.name());
        runner.maker().requireAgreement(judge.reader().givenTests(submission.problem()), reference);
        Optional<Failure> failure = runner.freshFailure(test, reference, runner.timeLimit());
        if (failure.isEmpty()) {
            judge.warn(test.name() + " passed when it was run again, so there is nothing to shrink");
        }
        return failure.map(
                found -> finding(submission, runner, new Search(runner, commands, options.seed()), found, true));
    }

    private SolutionRunner build(Submission submission, CaseSources sources, List<SeededCommand> commands) {
        Problem problem = submission.problem();
        Builder builder = judge.builder();
        return SolutionRunner.build(
                problem,
                builder,
                builder.prepare(submission.source(), problem, options.form()),
                sources::maker,
                commands,
                judge.jobs());
    }

    private Finding finding(
            Submission submission, SolutionRunner runner, Search search, Failure failure, boolean shrinks) {
        if (!shrinks || options.shrinkTime().isZero()) {
            return new Finding(submission, failure, Optional.empty(), runner.hasValidator());
        }
        if (!runner.hasValidator()) {
            judge.warn("there is no input validator, so the shrunk input may be illegal");
        }
        Shrinking shrinking = new Shrinking(runner, search, failure, options.shrinkTime(), judge.progress());
        return new Finding(submission, failure, Optional.of(shrinking.run(judge.jobs())), runner.hasValidator());
    }
}
