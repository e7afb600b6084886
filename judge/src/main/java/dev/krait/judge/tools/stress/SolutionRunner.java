package dev.krait.judge.tools.stress;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Once;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.generate.CaseMaker;
import dev.krait.judge.core.generate.SeededCommand;
import dev.krait.judge.core.grade.TestJudge;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.ProblemType;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.BuildException;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.program.Program;
import dev.krait.judge.core.program.Source;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The solution under test, with the problem and the programs that make its cases. */
public final class SolutionRunner {
    private final Problem problem;
    private final Builder builder;
    private final Program program;
    private final Program warm;
    private final Once<RunLimits, TestJudge> judges = new Once<>();
    private final CaseMaker maker;
    private volatile boolean differsWhenWarm;

    private record RunLimits(Duration time, long output) {}

    public SolutionRunner(Problem problem, Builder builder, Program program, CaseMaker maker) {
        this.problem = problem;
        this.builder = builder;
        this.program = program;
        this.warm = program.keptWarm();
        this.maker = maker;
    }

    /** Builds the solution beside the problem's own programs. Throws {@link BuildException} if the solution is at fault. */
    public static SolutionRunner build(
            Problem problem,
            Builder builder,
            Builder.Prepared solution,
            Supplier<CaseMaker> maker,
            List<SeededCommand> commands,
            int jobs) {
        List<Supplier<?>> builds = new ArrayList<>(List.<Supplier<?>>of(solution::build, maker));
        builds.addAll(CaseMaker.builds(problem, builder, commands));
        List<Object> built = Parallel.map(jobs, builds, Supplier::get);
        return new SolutionRunner(problem, builder, (Program) built.get(0), (CaseMaker) built.get(1));
    }

    public boolean hasValidator() {
        return !maker.inputs().isEmpty();
    }

    CaseMaker maker() {
        return maker;
    }

    public Duration timeLimit() {
        return problem.limits().timeFor(program.language().id());
    }

    /**
     * A failure comes from a fresh process, as in grading, though a warm one is tried first. A judge error is thrown,
     * since it is not the solution's failure.
     */
    public Optional<Failure> failure(TestCase test, Source reference) {
        return failure(test, reference, timeLimit());
    }

    Optional<Failure> failure(TestCase test, Source reference, Duration limit) {
        TestResult quick = screen(test, limit, true);
        // A warm run that exceeds a limit has been repeated in a fresh process already.
        if (quick.passed() || quick.verdict() == Verdict.TLE || !runsWarm()) {
            return failure(quick, reference, limit);
        }
        Optional<Failure> confirmed = freshFailure(test, reference, limit);
        if (confirmed.isEmpty()) {
            stopWarmRuns();
        }
        return confirmed;
    }

    /** A quick look for a search. The result may be a warm process's, so it has to be confirmed before it is reported. */
    public TestResult screen(TestCase test, Duration limit, boolean mayRunWarm) {
        if (!mayRunWarm || !runsWarm()) {
            return judge(program, test, limit);
        }
        TestResult quick = judge(warm, test, limit);
        return quick.passed() && !isClearPass(quick, limit) ? judge(program, test, limit) : quick;
    }

    /** For a solution that has failed in a warm process where it passes in a fresh one. */
    public void stopWarmRuns() {
        differsWhenWarm = true;
    }

    public Optional<Failure> freshFailure(TestCase test, Source reference, Duration limit) {
        return failure(judge(program, test, limit), reference, limit);
    }

    /** For one of many solutions, whose processes must not all stay. */
    public void endWarmProcesses() {
        warm.endWarmProcesses();
    }

    private boolean runsWarm() {
        return problem.type() == ProblemType.BATCH && !differsWhenWarm;
    }

    /** A warm run's time is only a rough guide. */
    private static boolean isClearPass(TestResult result, Duration limit) {
        return result.passed() && result.usage().cpu().multipliedBy(2).compareTo(limit) < 0;
    }

    private TestResult judge(Program version, TestCase test, Duration limit) {
        return judgeUnder(
                        limit,
                        problem.withRoomFor(test.answer().size()).limits().output())
                .judge(version, test);
    }

    private Optional<Failure> failure(TestResult judged, Source reference, Duration limit) {
        TestCase test = judged.test();
        if (judged.verdict() == Verdict.JE) {
            throw new JudgeException(test.name() + ": " + judged.message());
        }
        // A run that exceeded a longer limit than the problem's has exceeded the problem's too.
        TestResult result = judged.verdict() == Verdict.TLE && limit.compareTo(timeLimit()) > 0
                ? judged.timedOut(timeLimit())
                : judged;
        if (result.passed()) {
            return Optional.empty();
        }
        if (!problem.type().answersAreOutputs()) {
            requireSolvable(test, reference);
        }
        return Optional.of(new Failure(result, reference));
    }

    private TestJudge judgeUnder(Duration limit, long output) {
        return judges.get(new RunLimits(limit, output), () -> {
            // The limit has the language's factor in it already.
            ProblemLimits limits = problem.limits()
                    .withTime(limit)
                    .withOutput(output)
                    .withTimeFactors(Map.of(program.language().id(), 1.0));
            return new TestJudge(problem.withLimits(limits), builder, program.language());
        });
    }

    /** An interactive or multi-pass test has no answer, so only a run of the reference shows that it can be solved. */
    private void requireSolvable(TestCase test, Source reference) {
        Program solver = builder.reference(reference, problem).fresh();
        TestResult result = new TestJudge(problem, builder, solver.language()).judge(solver, test);
        if (!result.passed()) {
            throw new JudgeException(test.name() + ": the reference solver " + reference.place() + " gets "
                    + result.verdict() + ": " + result.message());
        }
    }
}
