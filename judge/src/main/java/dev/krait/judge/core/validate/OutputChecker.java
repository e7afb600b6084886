package dev.krait.judge.core.validate;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.compare.DefaultComparison;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.Validation;
import dev.krait.judge.core.problem.Validator;
import dev.krait.judge.core.problem.Version;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.program.JuryProgram;
import dev.krait.judge.core.program.Program;
import dev.krait.judge.core.program.RunRequest;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.sandbox.InteractiveRun;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks outputs, with a problem's own validators or else the default comparison. */
public final class OutputChecker {
    /** The file in which a validator gives the input of the next pass. */
    public static final String NEXT_INPUT = "nextpass.in";

    private final Limits limits;
    /** Only version 2025-09 gives a validator the submission's files. */
    private final boolean showsSources;

    private final Validation validation;
    private final List<Built> checkers;
    private final Optional<Built> interactor;

    private record Built(JuryProgram program, Convention convention) {
        CheckResult rule(RunResult run) {
            return convention.rule(program, run);
        }
    }

    /** Builds the problem's validators. One that does not build is a {@link JudgeException}. */
    public OutputChecker(Problem problem, Builder builder) {
        ProblemLimits.Allowance allowance = problem.limits().validation();
        Limits usual = Limits.of(allowance.time(), allowance.memory(), allowance.output());
        this.showsSources = problem.version() == Version.CURRENT;
        this.limits = usual.withDisk(
                Math.max(usual.disk(), allowance.output() + problem.limits().output()));
        Function<Validator, Built> build = validator -> {
            try {
                return new Built(
                        builder.tool(Source.at(validator.path()), problem),
                        Convention.of(validator, problem.scoring()));
            } catch (InputException e) {
                throw new JudgeException("the output validator " + e.getMessage());
            }
        };
        this.validation = problem.validation();
        this.checkers = problem.validation().checkers().stream().map(build).toList();
        this.interactor = problem.validation().interactor().map(build);
    }

    /** For a problem that is not interactive. A validator that neither accepts nor rejects is a {@link JudgeException}. */
    public CheckResult check(TestCase test, byte[] output) {
        return check(test, new Content.Held(output), FileSet.EMPTY, JuryProgram::fresh);
    }

    /** Checks one pass of a submission. The feedback is what the pass before left. */
    public CheckResult check(TestCase test, Content output, FileSet feedback, Program submission) {
        return check(test, output, feedback, validator -> beside(submission, validator));
    }

    private CheckResult check(TestCase test, Content output, FileSet feedback, Function<JuryProgram, Program> placed) {
        if (checkers.isEmpty()) {
            return DefaultComparison.mismatch(test, output, validation)
                    .map(first -> CheckResult.rejected(first.describe()))
                    .orElse(CheckResult.ACCEPTED);
        }
        CheckResult result = CheckResult.ACCEPTED;
        for (int i = 0; i < checkers.size() && result.accepted(); i++) {
            Built checker = checkers.get(i);
            RunRequest call =
                    checker.convention().call(test, Optional.of(output), i == 0 ? feedback : result.feedback());
            result = checker.rule(placed.apply(checker.program()).run(call, limits));
        }
        return result;
    }

    private Program beside(Program submission, JuryProgram validator) {
        return showsSources ? validator.among(submission.sources()) : validator.fresh();
    }

    /** For an interactive problem. The signal is given when the interactor has ended. */
    public InteractiveRun startInteractor(
            TestCase test, FileSet feedback, Program submission, Limits allowed, Runnable signal) {
        Built built = interactor.orElseThrow();
        RunRequest call = built.convention().call(test, Optional.empty(), feedback);
        return beside(submission, built.program()).begin(call, allowed, signal);
    }

    public CheckResult resultOfInteractor(RunResult ended) {
        return interactor.orElseThrow().rule(ended);
    }

    /** The interactor's result. If it accepts, any checkers then check what it wrote for them. */
    public CheckResult checkInteraction(TestCase test, RunResult ended) {
        CheckResult result = resultOfInteractor(ended);
        if (checkers.isEmpty() || !result.accepted()) {
            return result;
        }
        CheckResult checked =
                check(test, ended.collected().bytes(TestlibConvention.OUTPUT).orElse(new byte[0]));
        return checked.accepted() && !checked.isScored() ? result : checked;
    }

    /** Changes with the validators and their limits. */
    public String stamp() {
        return Stream.concat(interactor.stream(), checkers.stream())
                .map(built ->
                        built.program().fresh().stamp() + built.convention().getClass() + limits)
                .collect(Collectors.joining(" "));
    }

    /** What a validator may use. */
    public Limits limits() {
        return limits;
    }
}
