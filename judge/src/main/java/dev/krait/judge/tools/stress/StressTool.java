package dev.krait.judge.tools.stress;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.explain.Sanitizers;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.format.GivenTest;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.generate.SeededCommand;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Form;
import dev.krait.judge.core.problem.Overrides;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.program.BuildException;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.tools.generate.TestAdder;
import dev.krait.judge.tools.intake.Choices;
import dev.krait.judge.tools.stress.CaseSources.Plan;
import dev.krait.judge.tools.stress.Finding.Legality;
import dev.krait.judge.tools.stress.infer.Guess;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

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
     * @param guess at the layout, from the samples or from a generator's inputs
     */
    public record Findings(
            Optional<BuildException> buildFailure,
            Search.Summary search,
            Optional<Finding> finding,
            Optional<Guess> guess) {}

    /** Hears of each step before the next begins. */
    public interface Listener {
        default void guessed(Problem problem, Guess guess) {}

        /** Nothing failed within the first guess. */
        default void widened(Guess guess) {}

        default void searched(Search.Summary summary) {}
    }

    public StressTool(Judge judge, Options options) {
        this.judge = judge;
        this.options = options;
    }

    /** With no problem, the default limits and comparison apply. */
    public Findings stress(
            Optional<Path> problemPath, Overrides overrides, Path solution, Budget budget, Listener listener) {
        Problem read = problemPath
                .map(path -> judge.readForNewTests(path, overrides))
                .orElseGet(() -> overrides.applyTo(
                        Problem.plain("stress", judge.scratch().newFolder(), List.of())));
        CaseSources sources = new CaseSources(judge, read, options);
        Source source = sources.intake.solution(solution);
        Choices.ofOnly(source).ifPresent(judge::warn);
        List<Plan> plans = sources.plans(budget.group());
        Plan plan = plans.get(0);
        plan.guess().ifPresent(guess -> listener.guessed(read, guess));
        Submission submission = new Submission(Folders.name(solution), judge.prepare(read), source);
        SolutionRunner runner;
        try {
            runner = build(submission, sources, plan.commands());
        } catch (BuildException e) {
            return new Findings(Optional.of(e), Search.Summary.NONE, Optional.empty(), plan.guess());
        }
        Duration time = budget.time()
                .orElse(budget.cases().isPresent() ? Quantities.ofSeconds(MOST_SECONDS) : DEFAULT_SEARCH)
                .dividedBy(plans.size());
        Findings findings = search(submission, runner, plan, budget, time, listener);
        if (plans.size() == 1
                || findings.finding().isPresent()
                || findings.search().interrupted()) {
            return findings;
        }
        listener.widened(plans.get(1).guess().orElseThrow());
        return search(submission, runner, plans.get(1), budget, time, listener);
    }

    private Findings search(
            Submission submission, SolutionRunner runner, Plan plan, Budget budget, Duration time, Listener listener) {
        Optional<BruteForce> brute = Optional.of(new BruteForce(
                        submission.problem(),
                        judge.builder(),
                        runner.maker().inputs().programs()))
                .filter(unused ->
                        plan.guess().isPresent() || (options.reference().isPresent() && plan.isFromModel()));
        Optional<Failure> onSample = tryGivenTests(plan, runner, brute);
        Search search = new Search(runner, plan.commands(), options.seed(), brute);
        Legality legality = legality(runner, plan);
        Search.Summary summary = onSample.map(Search.Summary::ofGivenTest)
                .orElseGet(() -> search.run(
                        budget.cases().orElse(Long.MAX_VALUE),
                        new Deadline(time),
                        legality == Legality.ORIGINAL_ONLY,
                        judge.jobs(),
                        judge.progress()));
        listener.searched(summary);
        search.warnings(summary).forEach(judge::warn);
        Optional<Finding> finding = summary.failure().map(failure -> {
            Finding found = new Finding(submission, failure, Optional.empty(), legality, plan.guess());
            return examined(summary.interrupted() ? found : shrunk(found, runner, search));
        });
        return new Findings(Optional.empty(), summary, finding, plan.guess().or(() -> finding.flatMap(Finding::guess)));
    }

    /** A brute force need not finish every test. A sample that the solution fails is better than any guessed input. */
    private static Optional<Failure> tryGivenTests(Plan plan, SolutionRunner runner, Optional<BruteForce> brute) {
        Source reference = plan.commands().get(0).reference();
        List<GivenTest> solvable = plan.given().stream()
                .filter(given ->
                        brute.isEmpty() || (given.sample() && brute.get().canAnswer(given.test(), reference)))
                .toList();
        runner.maker().requireAgreement(solvable, reference);
        return plan.given().stream()
                .filter(given -> plan.guess().isPresent() && given.hasAnswer())
                .flatMap(given -> runner.failure(given.test(), reference).stream())
                .findFirst();
    }

    private Legality legality(SolutionRunner runner, Plan plan) {
        if (runner.hasValidator()) {
            return Legality.VALIDATED;
        }
        if (plan.guess().isPresent()) {
            return Legality.UNCHECKED;
        }
        return options.shrinkUnvalidated() ? Legality.AT_OWN_RISK : Legality.ORIGINAL_ONLY;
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
        Legality legality = runner.hasValidator() ? Legality.VALIDATED : Legality.UNCHECKED;
        return failure.map(found -> examined(shrunk(
                new Finding(submission, found, Optional.empty(), legality, Optional.empty()),
                runner,
                new Search(runner, commands, options.seed()))));
    }

    /** Makes a failing input one of the problem's tests. Returns its files: one for each group, or none if it is a test already. */
    public List<Path> addToTests(Finding finding, ProblemFinder.Location location, Overrides overrides) {
        Problem searched = finding.submission().problem();
        boolean defined = searched.definition().flatMap(Definition::solution).isEmpty() && location.isDefined();
        // A search reads no more tests than it must, and a krait.yaml with no solution may have none yet.
        Problem problem = defined ? searched : judge.read(location, overrides);
        TestCase found = finding.reported().result().test();
        Stream<TestCase> known =
                defined ? judge.reader().givenTests(problem).stream().map(GivenTest::test) : problem.tests().stream();
        if (known.anyMatch(test -> test.input().size() == found.input().size()
                && Arrays.equals(test.input().bytes(), found.input().bytes()))) {
            return List.of();
        }
        TestAdder adder = new TestAdder(problem);
        TestCase test = new TestCase(
                "found-" + adder.firstFreeNumber("found-"),
                found.input(),
                found.answer(),
                found.settings(),
                found.files());
        List<String> places = adder.placesFor(
                test, new CaseSources(judge, problem, options).maker().inputs());
        if (places.isEmpty()) {
            throw new InputException(
                    problem.folder(), "has no group in which the failing input is valid, so it was not added");
        }
        adder.keepGeneratedTests();
        String reason =
                "A stress test found that " + finding.submission().contestant().name() + " fails on it."
                        + (finding.legality() == Legality.VALIDATED ? "" : " No validator has checked it.");
        return places.stream().map(place -> adder.add(test, reason, place)).toList();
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

    /** With no validator, a generator's own inputs show what is legal. If they fit no layout, it takes --shrink to go on. */
    private Finding shrunk(Finding found, SolutionRunner runner, Search search) {
        if (options.shrinkTime().isZero()) {
            return found;
        }
        Optional<Guess> guess =
                found.legality().isOwnGenerator() ? search.guessAround(found.original()) : found.guess();
        if (guess.isEmpty() && found.legality() == Legality.ORIGINAL_ONLY) {
            return found;
        }
        if (found.legality() == Legality.AT_OWN_RISK || (guess.isEmpty() && !runner.hasValidator())) {
            judge.warn("there is no input validator, so the shrunk input may be illegal");
        }
        Shrinking shrinking =
                new Shrinking(runner, search, found.original(), options.shrinkTime(), judge.progress(), guess);
        return new Finding(
                found.submission(),
                found.original(),
                Optional.of(shrinking.run(judge.jobs())),
                found.legality(),
                guess);
    }

    private Finding examined(Finding finding) {
        return finding.withReported(
                result -> new Sanitizers(judge.builder()).examine(finding.submission(), options.form(), result));
    }
}
