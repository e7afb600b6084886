package dev.krait.judge.grade;

import dev.krait.judge.files.Content;
import dev.krait.judge.files.JudgeException;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.TestCase;
import dev.krait.judge.problem.TestGroup;
import dev.krait.judge.problem.Validation;
import dev.krait.judge.problem.Verdict;
import dev.krait.judge.program.Builder;
import dev.krait.judge.program.Program;
import dev.krait.judge.program.Toolchains;
import dev.krait.judge.sandbox.Limits;
import dev.krait.judge.sandbox.RunResult;
import dev.krait.judge.sandbox.Termination;
import dev.krait.judge.sandbox.Usage;
import dev.krait.judge.validate.OutputCheck;
import dev.krait.judge.validate.Ruling;
import dev.krait.judge.validate.Trial;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;

/** Judges a program on one test of a problem. */
public final class TestJudge {
    private static final int START_OF_A_FLOOD = 1 << 16;

    private final Problem problem;
    private final Toolchains toolchains;
    private final OutputCheck check;
    private final Limits limits;

    public TestJudge(Problem problem, Builder builder) {
        this.problem = problem;
        this.toolchains = builder.toolchains();
        this.check = new OutputCheck(problem, builder);
        this.limits = Limits.of(
                        problem.limits().time(),
                        problem.limits().memory(),
                        problem.limits().output())
                .withWriting(
                        switch (problem.rules().writing()) {
                            case ALLOWED -> Limits.Writing.FREELY;
                            case AS_OUTPUT -> Limits.Writing.AS_OUTPUT;
                            case REFUSED -> Limits.Writing.NOT_IN_FOLDER;
                        });
    }

    /** Changes with anything in the problem, but for its tests, that could change a result. */
    String stamp() {
        Validation validation = problem.validation();
        return List.of(
                        limits,
                        problem.version(),
                        validation.interactive(),
                        validation.passes(),
                        validation.mustScore(),
                        check.stamp())
                .toString();
    }

    /** For a test that gives no points. */
    public TestResult judge(Program program, TestCase test) {
        return judge(program, test, Optional.empty());
    }

    TestResult judge(Program program, TestCase test, Optional<TestGroup> group) {
        Trial trial = new Trial(problem, check, program, limits);
        try {
            Trial.Outcome outcome = trial.run(test);
            RunResult run = outcome.run();
            Optional<Ruling> ruling = outcome.ruling();
            String message = ruling.map(Ruling::message).orElseGet(run.termination()::describe);
            String teamMessage = ruling.map(Ruling::teamMessage).orElse(message);
            if (ruling.filter(Ruling::accepted).isPresent()) {
                run.stdout().discard();
                run.stderr().discard();
                double share = group.map(scored -> Points.of(problem, scored, test, ruling.get()))
                        .orElse(1.0);
                return new TestResult(test, Verdict.AC, run.usage(), message, share, Evidence.of("", teamMessage));
            }
            toolchains.vouchFor(program.language());
            group.ifPresent(scored -> ruling.ifPresent(rejection -> Points.requireNone(problem, scored, rejection)));
            Map<String, Content> feedback = new TreeMap<>();
            ruling.ifPresent(rejection -> rejection
                    .feedback()
                    .entries()
                    .forEach((name, file) -> feedback.put(name, new Content.Held(file.bytes()))));
            Verdict verdict = ruling.isPresent() ? Verdict.WA : verdictOf(run.termination());
            // Of a flood, only the start tells anything.
            Content output = run.stdout();
            if (verdict == Verdict.OLE) {
                output = new Content.Held(output.read(0, START_OF_A_FLOOD));
                run.stdout().discard();
            }
            String errors = program.errorsOf(run);
            run.stderr().discard();
            Evidence evidence =
                    new Evidence(output, verdict != Verdict.OLE, errors, trial.transcript(), teamMessage, feedback);
            return new TestResult(test, verdict, run.usage(), message, 0, evidence);
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException | VirtualMachineError e) {
            // Whatever one submission sets off, the others are still judged.

            return new TestResult(
                    test,
                    Verdict.JE,
                    Usage.NOTHING,
                    JudgeException.describe(e),
                    0,
                    Evidence.of(trial.transcript(), ""));
        }
    }

    private static Verdict verdictOf(Termination termination) {
        if (termination instanceof Termination.Exceeded exceeded) {
            return switch (exceeded.resource()) {
                case CPU, WALL -> Verdict.TLE;
                case MEMORY, STACK -> Verdict.MLE;
                case OUTPUT, DISK -> Verdict.OLE;
                case PROCESSES -> Verdict.RTE;
            };
        }
        return Verdict.RTE;
    }
}
