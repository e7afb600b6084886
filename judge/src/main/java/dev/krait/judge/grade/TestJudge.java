package dev.krait.judge.grade;

import dev.krait.judge.files.Content;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.JudgeException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.problem.Aggregation;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.ProblemLimits;
import dev.krait.judge.problem.TestCase;
import dev.krait.judge.problem.TestGroup;
import dev.krait.judge.problem.Verdict;
import dev.krait.judge.program.Builder;
import dev.krait.judge.program.Program;
import dev.krait.judge.program.Residents;
import dev.krait.judge.sandbox.Limits;
import dev.krait.judge.sandbox.RunResult;
import dev.krait.judge.sandbox.Termination;
import dev.krait.judge.validate.OutputCheck;
import dev.krait.judge.validate.Ruling;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Judges one run of a program on one test of a problem. */
public final class TestJudge {
    private static final long SMALL_INPUT = 16 * Quantities.KIB;

    private final Problem problem;
    private final OutputCheck check;

    public TestJudge(Problem problem, Builder builder) {
        this.problem = problem;
        this.check = new OutputCheck(problem, builder);
    }

    /** For a test that gives no points. */
    public TestResult judge(Program program, TestCase test) {
        return judge(program, test, Optional.empty());
    }

    /**
     * A quick look, for searches: the verdict of a resident that gets through a small test with time to spare. A
     * resident is not the process that grading would run, so no failure is reported on its word.
     */
    public Optional<Verdict> glance(Residents residents, TestCase test) {
        if (test.input().size() > SMALL_INPUT || test.files().isPresent()) {
            return Optional.empty();
        }
        Duration ample = problem.limits().time().dividedBy(2);
        return residents
                .call(
                        test.settings().arguments(),
                        test.input(),
                        Limits.of(
                                ample,
                                problem.limits().memory(),
                                problem.limits().output()))
                .filter(run -> run.usage().wall().compareTo(ample) < 0)
                .map(run -> !run.termination().isExit(0)
                        ? Verdict.RTE
                        : check.check(test, run.output()).accepted() ? Verdict.AC : Verdict.WA);
    }

    TestResult judge(Program program, TestCase test, Optional<TestGroup> group) {
        try {
            ProblemLimits limits = problem.limits();
            RunResult run = program.run(
                    test.settings().arguments(),
                    test.input(),
                    test.readFiles(),
                    List.of(),
                    Limits.of(limits.time(), limits.memory(), limits.output()));
            Verdict verdict = verdictOf(run.termination());
            String message = run.termination().describe();
            if (verdict == Verdict.AC) {
                Ruling ruling = check.check(test, run.output());
                if (ruling.accepted()) {
                    double share = group.map(scored -> share(ruling, scored)).orElse(1.0);
                    return new TestResult(test, verdict, run.usage(), ruling.message(), share, Evidence.NONE);
                }
                verdict = Verdict.WA;
                message = ruling.message();
            }
            String team = verdict == Verdict.WA && problem.outputValidator().isPresent() ? "" : message;
            return new TestResult(
                    test,
                    verdict,
                    run.usage(),
                    message,
                    0,
                    new Evidence(new Content.Held(run.output()), true, program.errorsOf(run), "", team, Map.of()));
        } catch (JudgeException | InputException e) {
            return TestResult.judgeError(test, String.valueOf(e.getMessage()));
        }
    }

    private static Verdict verdictOf(Termination termination) {
        if (termination instanceof Termination.Exceeded exceeded) {
            return switch (exceeded.resource()) {
                case CPU, WALL -> Verdict.TLE;
                case MEMORY -> Verdict.MLE;
                case OUTPUT, DISK -> Verdict.OLE;
                case PROCESSES -> Verdict.RTE;
            };
        }
        return termination.isExit(0) ? Verdict.AC : Verdict.RTE;
    }

    private double share(Ruling ruling, TestGroup group) {
        if (!problem.scoring().partial() || group.isSample()) {
            return 1;
        }
        double max = group.maxTestScore();
        boolean scored = ruling.score().isPresent();
        boolean scaled = ruling.multiplier().isPresent();
        if ((scored && scaled) || ((scored || scaled) && group.aggregation() == Aggregation.PASS_FAIL)) {
            throw new JudgeException("the output validator gave "
                    + (scored && scaled ? "both a score and a multiplier" : "a score in a pass-fail group"));
        }
        if (Double.isInfinite(max)) {
            return ruling.score()
                    .orElseThrow(() ->
                            new JudgeException("the output validator must write score.txt in an unbounded group"));
        }
        double share = scored && ruling.score().getAsDouble() != max
                ? ruling.score().getAsDouble() / max
                : ruling.multiplier().orElse(1);
        if (share > 1 + 1e-9) {
            throw new JudgeException(
                    "the output validator gave more than the test's " + Quantities.number(max, 6) + " points");
        }
        return Math.min(share, 1);
    }
}
