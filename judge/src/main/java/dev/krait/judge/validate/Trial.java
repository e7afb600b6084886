package dev.krait.judge.validate;

import dev.krait.judge.files.Content;
import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.JudgeException;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.TestCase;
import dev.krait.judge.problem.Version;
import dev.krait.judge.program.Program;
import dev.krait.judge.sandbox.Limits;
import dev.krait.judge.sandbox.RunResult;
import dev.krait.judge.sandbox.Usage;
import java.util.List;
import java.util.Optional;

/** A submission on one test, through all of its passes. */
public final class Trial {
    private final Problem problem;
    private final OutputCheck check;
    private final Program program;
    private final Limits limits;
    private final FileSet submitted;
    private final Transcript transcript = new Transcript();

    /**
     * How it ended.
     *
     * @param run the last pass, with the most that any pass used
     * @param ruling empty when the program's own failure decides
     */
    public record Outcome(RunResult run, Optional<Ruling> ruling) {}

    public Trial(Problem problem, OutputCheck check, Program program, Limits limits) {
        this.problem = problem;
        this.check = check;
        this.program = program;
        this.limits = limits;
        this.submitted = problem.version() == Version.CURRENT && !problem.comparesByDefault()
                ? program.sources()
                : FileSet.EMPTY;
    }

    /** Empty for a problem that is neither interactive nor multi-pass. */
    public String transcript() {
        return transcript.excerpt();
    }

    /** A validator that gives no proper ruling is a {@link JudgeException}. */
    public Outcome run(TestCase test) {
        TestCase current = test;
        FileSet feedback = FileSet.EMPTY;
        Usage most = Usage.NOTHING;
        for (int pass = 1; ; pass++) {
            Outcome outcome = check.interactor().isPresent()
                    ? interact(check.interactor().get(), current, feedback)
                    : feed(current, feedback);
            RunResult run = outcome.run();
            most = most.max(run.usage());
            feedback = outcome.ruling().map(Ruling::feedback).orElse(FileSet.EMPTY);
            Optional<byte[]> next = feedback.bytes(FormatConvention.NEXT_INPUT);
            if (next.isEmpty()) {
                return new Outcome(
                        new RunResult(run.termination(), most, run.stdout(), run.stderr(), FileSet.EMPTY),
                        outcome.ruling());
            }
            if (pass == problem.validation().passes()) {
                throw new JudgeException("the output validator asks for another pass, but "
                        + (pass == 1 ? "the problem's type is not multi-pass" : "validation_passes is " + pass));
            }
            run.stdout().discard();
            run.stderr().discard();
            feedback = feedback.filter(name -> !name.equals(FormatConvention.NEXT_INPUT));
            current = new TestCase(
                    test.name(), new Content.Held(next.get()), test.answer(), test.settings(), test.files());
            transcript.nextPass();
        }
    }

    private Outcome feed(TestCase test, FileSet feedback) {
        RunResult run = program.run(test.settings().arguments(), test.input(), test.readFiles(), List.of(), limits);
        if (!problem.validation().isBatch()) {
            test.input().scan((piece, length) -> transcript.add(Transcript.Side.JUDGE, piece, length));
            run.stdout().scan((piece, length) -> transcript.add(Transcript.Side.PROGRAM, piece, length));
        }
        return new Outcome(
                run,
                run.termination().isExit(0)
                        ? Optional.of(check.check(test, run.stdout(), feedback, submitted))
                        : Optional.empty());
    }

    private Outcome interact(OutputCheck.Built interactor, TestCase test, FileSet feedback) {
        Call call = interactor.convention().call(test, Optional.empty(), feedback);
        FileSet files = test.readFiles();
        Interaction.Outcome outcome = new Interaction(limits, check.limits(), transcript)
                .run(
                        (allowed, signal) ->
                                program.begin(test.settings().arguments(), files, List.of(), allowed, signal),
                        (allowed, signal) -> interactor
                                .program()
                                .among(submitted)
                                .begin(call.arguments(), call.files(), call.collected(), allowed, signal),
                        ended -> interactor.rule(ended).accepted());
        RunResult run = program.interpret(outcome.program(), limits);
        Optional<Ruling> ruling = outcome.judge()
                .map(interactor::rule)
                .filter(ruled -> !ruled.accepted() || run.termination().isExit(0));
        if (check.hasCheckers() && ruling.filter(Ruling::accepted).isPresent()) {
            byte[] left = outcome.judge()
                    .orElseThrow()
                    .collected()
                    .bytes(TestlibConvention.OUTPUT)
                    .orElse(new byte[0]);
            Ruling checked = check.check(test, left);
            ruling = checked.accepted() && !checked.isScored() ? ruling : Optional.of(checked);
        }
        return new Outcome(run, ruling);
    }
}
