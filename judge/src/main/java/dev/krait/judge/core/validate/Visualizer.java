package dev.krait.judge.core.validate;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.program.JuryProgram;
import dev.krait.judge.core.program.RunRequest;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.sandbox.Termination;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A problem's output visualizer. Whatever goes wrong with it costs only the picture, and one warning. */
public final class Visualizer {
    /** The input, the answer and the feedback folder. */
    private static final int SHARED_ARGUMENTS = 3;

    private static final String FOLDER = "output_visualizer";

    private final Problem problem;
    private final Builder builder;
    private final Consumer<String> warn;
    private final Path folder;
    private volatile boolean usable;
    private boolean warned;

    public Visualizer(Problem problem, Builder builder, Consumer<String> warn) {
        this.problem = problem;
        this.builder = builder;
        this.warn = warn;
        this.folder = problem.folder().resolve(FOLDER);
        this.usable = exists(problem);
    }

    public static boolean exists(Problem problem) {
        return !Folders.list(problem.folder().resolve(FOLDER)).isEmpty();
    }

    /** Takes the feedback folder as the output validator left it, and gives it as the visualizer leaves it. */
    public FileSet draw(TestCase test, Content output, FileSet feedback) {
        try {
            return usable ? run(test, output, feedback) : feedback;
        } catch (InputException | JudgeException e) {
            usable = false;
            complain(String.valueOf(e.getMessage()));
            return feedback;
        }
    }

    private FileSet run(TestCase test, Content output, FileSet feedback) {
        JuryProgram program = builder.tool(Source.at(folder), problem);
        RunRequest call = new FormatConvention()
                .call(test, problem.validation().interactive() ? Optional.empty() : Optional.of(output), feedback);
        List<String> arguments = Stream.concat(
                        call.arguments().stream().limit(SHARED_ARGUMENTS),
                        test.settings().display().visualizerArguments().stream())
                .toList();
        ProblemLimits.Allowance allowance = problem.limits().validation();
        RunResult result = program.run(
                new RunRequest(arguments, call.input(), call.files(), call.collected()),
                Limits.of(allowance.time(), allowance.memory(), allowance.output()));
        if (result.termination() instanceof Termination.Exceeded) {
            // Were it tried again, a visualizer that hangs would cost a minute for every contestant.
            throw new JudgeException(program.name() + " " + program.describe(result));
        }
        String prefix = call.collected().get(0) + "/";
        FileSet drawn = result.collected()
                .filter(name -> name.startsWith(prefix))
                .mapNames(name -> name.substring(prefix.length()));
        // The format gives the exit status no meaning, so an odd one is a failure only if nothing was drawn.
        boolean drew = result.termination() instanceof Termination.Exited
                && drawn.entries().entrySet().stream()
                        .anyMatch(file -> !Arrays.equals(
                                file.getValue().bytes(),
                                feedback.bytes(file.getKey()).orElse(new byte[0])));
        if (drew || IntStream.of(0, 42, 43).anyMatch(result.termination()::isExit)) {
            return drawn;
        }
        complain(program.name() + " " + program.describe(result));
        return feedback;
    }

    private synchronized void complain(String cause) {
        if (!warned) {
            warned = true;
            warn.accept("a picture is missing, which changes no verdict: " + cause);
        }
    }
}
