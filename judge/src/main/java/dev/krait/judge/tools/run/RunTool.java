package dev.krait.judge.tools.run;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.format.Settings;
import dev.krait.judge.core.grade.TestJudge;
import dev.krait.judge.core.problem.Form;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemType;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.Program;
import dev.krait.judge.core.program.RunRequest;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.sandbox.InteractiveRun;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.sandbox.Termination;
import dev.krait.judge.core.sandbox.Usage;
import dev.krait.judge.tools.intake.Choices;
import dev.krait.judge.tools.intake.Intake;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/** One built program, with the driver and the limits of a problem. */
public final class RunTool {
    public static final int MOST_INPUT = 256 * (int) Quantities.MIB;

    private static final Duration TIME_TO_TYPE = Duration.ofHours(1);

    private final Program program;
    private final Limits limits;
    private final TestCase blank;
    private final boolean usesFiles;

    /**
     * How a run ended.
     *
     * @param verdict AC if the program ended normally, whatever it printed
     * @param errors an excerpt of standard error
     */
    public record Ending(Verdict verdict, Termination termination, Usage usage, byte[] output, String errors) {}

    /** Throws {@link BuildException} if the solution is at fault. */
    public RunTool(Judge judge, Problem read, Path solution, Optional<Form> form, List<Path> libraries) {
        if (read.type() == ProblemType.SUBMIT_ANSWER || read.type() == ProblemType.UNIT_TESTS) {
            throw new InputException(read.folder(), "is not solved by a program that reads input; use check");
        }
        Source source = new Intake(judge, List.of(read)).including(libraries).solution(solution);
        Choices.ofOnly(source).ifPresent(judge::warn);
        Problem problem = judge.prepare(read);
        this.program = judge.builder().prepare(source, problem, form).build();
        this.limits = TestJudge.limitsOf(problem, program.language());
        this.blank = TestCase.of("input", new byte[0], Settings.ofSecretTests(problem));
        this.usesFiles = !problem.rules().files().isEmpty();
    }

    /**
     * Passes input and output on as they come.
     *
     * @param typed whether a person gives the input, and may take a long time over it
     * @param echo gets the output
     */
    public Ending run(InputStream input, boolean typed, Consumer<byte[]> echo) {
        RunResult result = usesFiles ? runWhole(input, echo) : runPiped(input, typed, echo);
        Verdict verdict = result.termination().isExit(0) ? Verdict.AC : TestJudge.verdictOf(result.termination());
        return new Ending(verdict, result.termination(), result.usage(), result.output(), program.errorsOf(result));
    }

    /** A program that may read its input from a file needs all of it before it starts. */
    private RunResult runWhole(InputStream input, Consumer<byte[]> echo) {
        byte[] all;
        try {
            all = input.readNBytes(MOST_INPUT + 1);
        } catch (IOException e) {
            throw new InputException("the input cannot be read: " + e.getMessage());
        }
        if (all.length > MOST_INPUT) {
            throw new InputException("the input exceeds the limit of " + Quantities.size(MOST_INPUT));
        }
        RunResult result = program.run(RunRequest.of(blank.withInput(all)), limits);
        echo.accept(result.output());
        return result;
    }

    private RunResult runPiped(InputStream input, boolean typed, Consumer<byte[]> echo) {
        Semaphore ended = new Semaphore(0);
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        RunRequest request = RunRequest.of(blank);
        try (InteractiveRun run = typed
                ? program.beginUnbuffered(request, limits.withWall(TIME_TO_TYPE), ended::release)
                : program.begin(request, limits, ended::release)) {
            Parallel.daemon(() -> feed(input, run.input())).start();
            boolean withinLimit = relay(run.output(), output, echo);
            if (withinLimit) {
                ended.acquireUninterruptibly();
            }
            RunResult result = withinLimit
                    ? program.interpret(run.finish(), limits)
                    : run.finish().exceeding(Termination.Resource.OUTPUT, limits);
            return new RunResult(
                    result.termination(),
                    result.usage(),
                    new Content.Held(output.toByteArray()),
                    result.stderr(),
                    FileSet.EMPTY);
        }
    }

    private static void feed(InputStream input, OutputStream program) {
        try (program) {
            input.transferTo(program);
        } catch (IOException e) {
            LoggerFactory.getLogger(RunTool.class).debug("the program reads no more", e);
        }
    }

    /** Returns false as soon as the output exceeds its limit. */
    private boolean relay(InputStream printed, ByteArrayOutputStream all, Consumer<byte[]> echo) {
        byte[] buffer = new byte[1 << 16];
        try {
            for (int count = printed.read(buffer); count >= 0; count = printed.read(buffer)) {
                if (all.size() + count > limits.output()) {
                    return false;
                }
                all.write(buffer, 0, count);
                echo.accept(Arrays.copyOf(buffer, count));
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(RunTool.class).debug("the run is over", e);
        }
        return true;
    }
}
