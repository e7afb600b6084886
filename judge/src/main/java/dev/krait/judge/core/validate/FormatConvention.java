package dev.krait.judge.core.validate;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.Comparison;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.program.JuryProgram;
import dev.krait.judge.core.program.RunRequest;
import dev.krait.judge.core.sandbox.RunResult;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The package format's validators.
 *
 * @param role what messages call the validator
 * @param subject what they call the thing that it checks
 */
record FormatConvention(String role, String subject) implements Convention {

    private static final int ACCEPTED = 42;
    private static final int REJECTED = 43;
    private static final String FEEDBACK = ".krait/feedback";
    private static final String PLACEHOLDER = ".keep";

    FormatConvention() {
        this("output validator", "output");
    }

    @Override
    public RunRequest call(TestCase test, Optional<Content> output, FileSet feedback) {
        FileSet folder = feedback.with(FileSet.of(PLACEHOLDER, new byte[0])).mapNames(name -> FEEDBACK + "/" + name);
        return new RunRequest(
                Stream.concat(
                                Stream.of(INPUT, ANSWER, FEEDBACK + "/"),
                                test.settings().outputValidatorArguments().stream())
                        .toList(),
                output.orElse(Content.empty()),
                Convention.filesOf(test).with(folder),
                List.of(FEEDBACK));
    }

    @Override
    public CheckResult rule(JuryProgram validator, RunResult run) {
        FileSet feedback = run.collected()
                .filter(name -> name.startsWith(FEEDBACK + "/"))
                .mapNames(name -> name.substring(FEEDBACK.length() + 1))
                .filter(name -> !name.equals(PLACEHOLDER));
        String message = text(feedback, "judgemessage.txt");
        boolean accepted = run.termination().isExit(ACCEPTED);
        if (!accepted && !run.termination().isExit(REJECTED)) {
            throw new JudgeException(Stream.of(
                            "the " + role + " must exit with 42 or 43, but " + validator.describe(run),
                            text(feedback, "judgeerror.txt"),
                            message,
                            validator.usesTestlib()
                                    ? "To run a testlib program as it is, name it with --checker or --interactor."
                                    : "")
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining("\n")));
        }
        if (!accepted && feedback.has(OutputChecker.NEXT_INPUT)) {
            throw new JudgeException(
                    "the output validator rejected the output, and yet wrote " + OutputChecker.NEXT_INPUT);
        }
        if (!accepted && message.isEmpty()) {
            message = Stream.of(run.errors(), run.output())
                    .map(Excerpts::log)
                    .filter(text -> !text.isEmpty())
                    .findFirst()
                    .orElse("the " + role + " rejected the " + subject);
        }
        return new CheckResult(
                accepted,
                message,
                text(feedback, "teammessage.txt"),
                number(feedback, "score.txt"),
                number(feedback, "score_multiplier.txt"),
                feedback);
    }

    private static String text(FileSet feedback, String name) {
        return feedback.bytes(name).map(Excerpts::log).orElse("");
    }

    /** NaN for a file that holds no number, which is a fault only where scores count. */
    private static OptionalDouble number(FileSet feedback, String name) {
        return feedback.text(name).stream()
                .map(String::strip)
                .mapToDouble(text -> Comparison.NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN)
                .findFirst();
    }
}
