package dev.krait.judge.core.generate;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.evaluate.Evaluator;
import dev.krait.judge.core.evaluate.Transcript;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.format.GivenTest;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.program.JuryProgram;
import dev.krait.judge.core.program.RunRequest;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.sandbox.Termination;
import dev.krait.judge.core.validate.CheckResult;
import dev.krait.judge.core.validate.InputChecker;
import dev.krait.judge.core.validate.OutputChecker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.Supplier;

/**
 * Runs a problem's generators, validators and reference solver. When one fails on a test that it should handle,
 * that is an {@link InputException} with the program's name, the seed and its standard error.
 */
public final class CaseMaker {
    /** A generator may write files of this name in place of its standard output. */
    public static final String FILE_STEM = "testcase";

    private static final String INPUT_FILE = FILE_STEM + ".in";
    private static final ProblemLimits.Allowance ALLOWANCE = ProblemLimits.Allowance.DEFAULT;
    private static final long MOST_OUTPUT = 512 * Quantities.MIB;
    public static final Limits LIMITS =
            Limits.of(ALLOWANCE.time(), ALLOWANCE.memory(), MOST_OUTPUT).withDisk(MOST_OUTPUT);

    private final Problem problem;
    private final Builder builder;
    private final InputChecker inputs;

    public CaseMaker(Problem problem, Builder builder, InputChecker inputs) {
        this.problem = problem;
        this.builder = builder;
        this.inputs = inputs;
    }

    public InputChecker inputs() {
        return inputs;
    }

    /** A task for each program that the commands need, so that they can be built in parallel. */
    public static List<Supplier<JuryProgram>> builds(Problem problem, Builder builder, List<SeededCommand> commands) {
        List<Supplier<JuryProgram>> builds = new ArrayList<>();
        commands.stream()
                .map(SeededCommand::reference)
                .distinct()
                .forEach(source -> builds.add(() -> builder.reference(source, problem)));
        commands.stream()
                .flatMap(command -> command.generator().program().stream())
                .distinct()
                .forEach(source -> builds.add(() -> builder.tool(source, problem)));
        return builds;
    }

    /** The files that a generator made, by extension. */
    public Map<String, byte[]> generate(
            Invocation invocation, long seed, List<String> extensions, String context, Consumer<String> warnings) {
        Attempt attempt = attempt(invocation, seed, extensions, context);
        if (!attempt.gaveInput()) {
            throw new InputException(context + ": the generator prints nothing, and writes no " + INPUT_FILE);
        }
        if (attempt.run().collected().has(INPUT_FILE) && attempt.run().output().length > 0) {
            warnings.accept(context + ": the generator writes " + INPUT_FILE + ", so what it prints is dropped");
        }
        Map<String, byte[]> files = new TreeMap<>(Map.of("in", attempt.input()));
        extensions.forEach(extension -> attempt.run()
                .collected()
                .bytes(FILE_STEM + "." + extension)
                .ifPresent(bytes -> files.put(extension, bytes)));
        return files;
    }

    private record Attempt(long seed, RunResult run) {
        boolean gaveInput() {
            return run.termination().isExit(0)
                    && (run.output().length > 0 || run.collected().has(INPUT_FILE));
        }

        byte[] input() {
            return run.collected().bytes(INPUT_FILE).orElse(run.output());
        }
    }

    /** A generator that fails is given the next seed for as long as it has tries, unless it exceeded a limit. */
    private Attempt attempt(Invocation invocation, long seed, List<String> extensions, String context) {
        JuryProgram generator = builder.tool(invocation.source(), problem);
        List<String> names = extensions.stream()
                .map(extension -> FILE_STEM + "." + extension)
                .toList();
        for (int tried = 1; ; tried++) {
            long next = (seed + tried - 1) % Invocation.SEEDS;
            RunResult run = generator.run(
                    new RunRequest(invocation.arguments(next), Content.empty(), FileSet.EMPTY, names), LIMITS);
            Attempt attempt = new Attempt(next, run);
            if (attempt.gaveInput()
                    || tried == invocation.tries()
                    || run.termination() instanceof Termination.Exceeded) {
                if (!run.termination().isExit(0)) {
                    throw new InputException(context + ": " + (tried > 1 ? "at try " + tried + ", " : "")
                            + "the generator " + generator.name() + " " + generator.describe(run));
                }
                return attempt;
            }
        }
    }

    /** See {@link Generator#draw}. */
    public TestCase draw(SeededCommand command, long seed, long index) {
        return command.generator().draw(this, seed, index, command.settings());
    }

    TestCase run(Invocation invocation, long seed, TestSettings settings) {
        LongFunction<String> name = used -> "seed " + used + " (" + invocation.describe(used) + ")";
        Attempt attempt = attempt(invocation, seed, List.of("in"), name.apply(seed));
        return TestCase.of(name.apply(attempt.seed()), attempt.input(), settings);
    }

    public void validate(TestCase test) {
        inputs.check(test, LIMITS).ifPresent(rejection -> {
            throw new InputException(test.name() + ": the input is not valid: " + rejection);
        });
    }

    /** Refuses a solver that fails a sample or a test written in krait.yaml, since one of the two is wrong. */
    public void requireAgreement(List<GivenTest> tests, Source reference) {
        for (GivenTest given : tests) {
            if (given.hasAnswer()
                    && (given.sample() || given.place().isPresent())
                    && problem.type().answersAreOutputs()) {
                CheckResult checked =
                        new OutputChecker(problem, builder).check(given.test(), solve(given.test(), reference));
                if (!checked.accepted()) {
                    throw new InputException(given.describe(
                            problem,
                            "and the reference solver " + reference.place() + " disagree: " + checked.message()
                                    + "; if both are right, set compare, tolerance or checker"));
                }
            }
        }
    }

    /** What the solver and the output validator say to each other, in an interactive or multi-pass problem. */
    public Transcript transcript(TestCase test, Source reference, OutputChecker outputs) {
        Transcript transcript = new Transcript();
        interact(test, reference, outputs, transcript);
        return transcript;
    }

    /** Has the solver judged on a test, which it must pass. */
    public CheckResult interact(TestCase test, Source reference, OutputChecker outputs, Transcript transcript) {
        JuryProgram solver = builder.reference(reference, problem);
        Evaluator.Attempt attempt = new Evaluator.Attempt(solver.fresh(), test, FileSet.EMPTY, transcript);
        Evaluator.Evaluation outcome = Evaluator.of(problem, outputs, LIMITS).evaluate(attempt);
        if (!outcome.accepted()) {
            throw new InputException(test.name() + ": the reference solver " + solver.name() + " "
                    + outcome.checked()
                            .map(checked -> "is not accepted: " + checked.message())
                            .orElseGet(() -> solver.describe(outcome.run())));
        }
        return outcome.checked().orElseThrow();
    }

    /** An interactive or multi-pass problem has no answer that a solver could print, and gets an empty one. */
    public byte[] solve(TestCase test, Source reference) {
        if (!problem.type().answersAreOutputs()) {
            return new byte[0];
        }
        RunResult run = runReference(test, reference, LIMITS);
        if (!run.termination().isExit(test.settings().exitStatus())) {
            JuryProgram solver = builder.reference(reference, problem);
            throw new InputException(
                    test.name() + ": the reference solver " + solver.name() + " " + solver.describe(run));
        }
        return run.output();
    }

    /** Validates a test and gives it its answer. */
    public TestCase complete(TestCase test, Source reference) {
        validate(test);
        return test.withAnswer(solve(test, reference));
    }

    /** For an input that may well be illegal: empty if a validator rejects it or the solver fails. */
    public Optional<TestCase> tryToComplete(TestCase test, Source reference, Duration time) {
        Limits limits = Limits.of(time, LIMITS.memory(), LIMITS.output());
        if (inputs.check(test, limits).isPresent()) {
            return Optional.empty();
        }
        if (!problem.type().answersAreOutputs()) {
            return Optional.of(test);
        }
        RunResult run = runReference(test, reference, limits);
        return run.termination().isExit(test.settings().exitStatus())
                ? Optional.of(test.withAnswer(run.output()))
                : Optional.empty();
    }

    private RunResult runReference(TestCase test, Source reference, Limits limits) {
        return builder.reference(reference, problem).run(RunRequest.of(test), limits);
    }
}
