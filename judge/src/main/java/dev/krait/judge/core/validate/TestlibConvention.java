package dev.krait.judge.core.validate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.Comparison;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.program.JuryProgram;
import dev.krait.judge.core.program.RunRequest;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.sandbox.Termination;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The checkers and interactors of testlib, and any program that is called and exits as they do. */
final class TestlibConvention implements Convention {
    /** The submission's output to a checker; from an interactor, what it leaves for the checker. */
    static final String OUTPUT = ".krait/test.out";

    private static final int ACCEPTED = 0;
    private static final int POINTS = 7;

    /** Wrong answer, presentation error, text after the answer, and an early end. */
    private static final Set<Integer> REJECTED = Set.of(1, 2, 4, 8);

    /** The first such line is testlib's own; later ones may quote the submission. */
    private static final Pattern OUTCOME = Pattern.compile(
            "(?m)^(?:ok|wrong answer|wrong output format|FAIL|unexpected eof|points (?<points>\\S+)|partially correct \\((?<percent>\\d{1,9})\\))(?: |$)");

    /** A runtime exits with 1 or 2 when a program crashes, which a checker does to reject. */
    private static final Pattern CRASH = Pattern.compile(
            "(?m)^(?:Traceback \\(most recent call last\\):|Exception in thread \"|panic: |Node\\.js v\\d)");

    private final boolean scored;

    /** Where there are no scores, an output that is partly right is wrong. */
    TestlibConvention(boolean scored) {
        this.scored = scored;
    }

    @Override
    public RunRequest call(TestCase test, Optional<Content> output, FileSet feedback) {
        return new RunRequest(
                List.of(INPUT, OUTPUT, ANSWER),
                Content.empty(),
                Convention.filesOf(test).with(FileSet.of(OUTPUT, output.orElse(Content.empty()))),
                output.isEmpty() ? List.of(OUTPUT) : List.of());
    }

    @Override
    public CheckResult rule(JuryProgram validator, RunResult run) {
        String said = Excerpts.log(run.errors().length > 0 ? run.errors() : run.output());
        String errors = new String(run.errors(), ISO_8859_1);
        Matcher outcome = OUTCOME.matcher(errors);
        boolean worded = outcome.find();
        int status = run.termination() instanceof Termination.Exited exited ? exited.status() : -1;
        // A partial result exits with its own number, which may be any of the other statuses. Another checker
        // might only be quoting the submission.
        if (worded
                && Integer.toString(status).equals(outcome.group("percent"))
                && (outcome.start() == 0 || validator.usesTestlib())) {
            return partly(Integer.parseInt(outcome.group("percent")) / 100.0, validator, said);
        }
        if (worded && status == POINTS && outcome.group("points") != null) {
            String points = outcome.group("points");
            return partly(
                    Comparison.NUMBER.matcher(points).matches() ? Double.parseDouble(points) : Double.NaN,
                    validator,
                    said);
        }
        if (status == ACCEPTED) {
            return CheckResult.of(true, said, "");
        }
        if (REJECTED.contains(status) && (worded || !CRASH.matcher(errors).find())) {
            return CheckResult.of(false, said.isEmpty() ? validator.name() + " rejected the output" : said, "");
        }
        throw new JudgeException(validator.name() + " must exit with 0 to accept, or with 1 or 2 to reject, but "
                + validator.describe(run));
    }

    private CheckResult partly(double share, JuryProgram validator, String said) {
        if (!(share >= 0 && share <= 1)) {
            throw new JudgeException(validator.name()
                    + " must give points from 0 to 1, or a partial result from 0 to 100, but said: " + said);
        }
        return share == 0 || share == 1 || !scored
                ? CheckResult.of(share == 1, said, "")
                : new CheckResult(true, said, "", OptionalDouble.empty(), OptionalDouble.of(share), FileSet.EMPTY);
    }
}
