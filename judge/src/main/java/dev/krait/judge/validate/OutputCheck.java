package dev.krait.judge.validate;

import dev.krait.judge.files.Content;
import dev.krait.judge.files.Excerpts;
import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.JudgeException;
import dev.krait.judge.problem.Comparison;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.ProblemLimits;
import dev.krait.judge.problem.TestCase;
import dev.krait.judge.program.Builder;
import dev.krait.judge.program.JuryProgram;
import dev.krait.judge.program.Source;
import dev.krait.judge.sandbox.Limits;
import dev.krait.judge.sandbox.RunResult;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Rules on outputs, by a problem's own validator or else the default comparison. */
public final class OutputCheck {
    private static final int ACCEPTED = 42;
    private static final int REJECTED = 43;
    private static final String FEEDBACK = ".krait/feedback";

    private final Problem problem;
    private final Optional<JuryProgram> validator;

    /** Builds the problem's validator. One that does not build is a {@link JudgeException}. */
    public OutputCheck(Problem problem, Builder builder) {
        this.problem = problem;
        try {
            this.validator = problem.outputValidator().map(path -> builder.tool(Source.at(path), problem));
        } catch (InputException e) {
            throw new JudgeException("the output validator " + e.getMessage());
        }
    }

    /** A validator that gives no proper ruling is a {@link JudgeException}. */
    public Ruling check(TestCase test, byte[] output) {
        List<String> arguments = test.settings().outputValidatorArguments();
        if (validator.isEmpty()) {
            return DefaultComparison.compare(test.answer().bytes(), output, Comparison.of(arguments));
        }
        FileSet files = FileSet.of(".krait/test.in", test.input().bytes())
                .with(FileSet.of(".krait/test.ans", test.answer().bytes()))
                .with(FileSet.of(FEEDBACK + "/.keep", new byte[0]));
        List<String> command = Stream.concat(
                        Stream.of(".krait/test.in", ".krait/test.ans", FEEDBACK + "/"), arguments.stream())
                .toList();
        ProblemLimits.Allowance allowance = problem.limits().validation();
        RunResult result = validator
                .get()
                .run(
                        command,
                        new Content.Held(output),
                        files,
                        List.of(FEEDBACK),
                        Limits.of(allowance.time(), allowance.memory(), allowance.output()));
        if (!result.termination().isExit(ACCEPTED) && !result.termination().isExit(REJECTED)) {
            throw new JudgeException("the output validator must exit with 42 or 43, but "
                    + validator.get().describe(result));
        }
        FileSet feedback = result.collected();
        boolean accepted = result.termination().isExit(ACCEPTED);
        String message = Stream.concat(
                        Stream.of("judgemessage.txt", "teammessage.txt")
                                .flatMap(name -> feedback.bytes(FEEDBACK + "/" + name).stream()),
                        accepted ? Stream.empty() : Stream.of(result.errors(), result.output()))
                .map(Excerpts::log)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse(accepted ? "" : "the output validator rejected the output");
        return new Ruling(accepted, message, number(feedback, "score.txt"), number(feedback, "score_multiplier.txt"));
    }

    private static OptionalDouble number(FileSet feedback, String name) {
        Optional<String> text = feedback.text(FEEDBACK + "/" + name).map(String::strip);
        if (text.isEmpty()) {
            return OptionalDouble.empty();
        }
        double value = Comparison.NUMBER.matcher(text.get()).matches() ? Double.parseDouble(text.get()) : -1;
        if (value < 0 || Double.isInfinite(value)) {
            throw new JudgeException("the output validator's " + name + " must hold one number that is not negative");
        }
        return OptionalDouble.of(value);
    }
}
