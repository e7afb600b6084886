package dev.krait.judge.generate;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.files.Content;
import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.ProblemLimits;
import dev.krait.judge.problem.TestCase;
import dev.krait.judge.program.Builder;
import dev.krait.judge.program.JuryProgram;
import dev.krait.judge.program.Source;
import dev.krait.judge.sandbox.Limits;
import dev.krait.judge.sandbox.RunResult;
import dev.krait.judge.validate.InputCheck;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * Runs a problem's generators, validators and reference solver. When one fails on a test that it should have taken,
 * that is an {@link InputException} with the program's name, the seed and its standard error.
 */
public final class CaseMaker {
    /** A generator may write files of this name in place of its standard output. */
    static final String FILE_STEM = "testcase";

    private static final ProblemLimits.Allowance ALLOWANCE = ProblemLimits.Allowance.DEFAULT;
    private static final long MOST_OUTPUT = 512 * Quantities.MIB;
    public static final Limits LIMITS =
            Limits.of(ALLOWANCE.time(), ALLOWANCE.memory(), MOST_OUTPUT).withDisk(MOST_OUTPUT);

    private final Problem problem;
    private final Builder builder;
    private final InputCheck inputs;

    public CaseMaker(Problem problem, Builder builder, InputCheck inputs) {
        this.problem = problem;
        this.builder = builder;
        this.inputs = inputs;
    }

    public InputCheck inputs() {
        return inputs;
    }

    /** A task for each program that the commands need, so that they can be built side by side. */
    public static List<Supplier<JuryProgram>> builds(Problem problem, Builder builder, List<Origin> origins) {
        List<Supplier<JuryProgram>> builds = new ArrayList<>();
        origins.stream()
                .map(Origin::reference)
                .distinct()
                .forEach(source -> builds.add(() -> builder.reference(source, problem)));
        origins.stream()
                .map(origin -> origin.invocation().generator())
                .distinct()
                .forEach(source -> builds.add(() -> builder.tool(source, problem)));
        return builds;
    }

    /** The files that a generator made, by extension. */
    Map<String, byte[]> generate(Invocation invocation, long seed, String context) {
        JuryProgram generator = builder.tool(invocation.generator(), problem);
        List<String> names = Recipe.EXTENSIONS.stream()
                .map(extension -> FILE_STEM + "." + extension)
                .toList();
        RunResult run = generator.run(invocation.arguments(seed), Content.EMPTY, FileSet.EMPTY, names, LIMITS);
        if (!run.termination().isExit(0)) {
            throw new InputException(context + ": the generator " + generator.name() + " " + generator.describe(run));
        }
        Map<String, byte[]> files = new TreeMap<>(Map.of("in", run.output()));
        Recipe.EXTENSIONS.forEach(extension ->
                run.collected().bytes(FILE_STEM + "." + extension).ifPresent(bytes -> files.put(extension, bytes)));
        return files;
    }

    /** A test that has no answer yet. Its name tells how it was made. */
    public TestCase draw(Origin origin, long seed) {
        String name = "seed " + seed + " (" + origin.invocation().describe(seed) + ")";
        return TestCase.of(
                name, requireNonNull(generate(origin.invocation(), seed, name).get("in")), origin.settings());
    }

    public void validate(TestCase test) {
        inputs.check(test, LIMITS).ifPresent(rejection -> {
            throw new InputException(test.name() + ": the input is not valid: " + rejection.describe());
        });
    }

    public byte[] solve(TestCase test, Source reference) {
        RunResult run = runReference(test, reference, LIMITS);
        if (!run.termination().isExit(0)) {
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

    /** For an input that may well be illegal: nothing comes back if a validator or the solver balks at it. */
    public Optional<TestCase> tryToComplete(TestCase test, Source reference, Duration time) {
        Limits limits = Limits.of(time, LIMITS.memory(), LIMITS.output());
        if (inputs.check(test, limits).isPresent()) {
            return Optional.empty();
        }
        RunResult run = runReference(test, reference, limits);
        return run.termination().isExit(0) ? Optional.of(test.withAnswer(run.output())) : Optional.empty();
    }

    private RunResult runReference(TestCase test, Source reference, Limits limits) {
        return builder.reference(reference, problem)
                .run(test.settings().arguments(), test.input(), test.readFiles(), List.of(), limits);
    }
}
