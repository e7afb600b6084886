package dev.krait.judge.validate;

import dev.krait.judge.files.Content;
import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.JudgeException;
import dev.krait.judge.problem.Comparison;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.ProblemLimits;
import dev.krait.judge.problem.TestCase;
import dev.krait.judge.problem.Validator;
import dev.krait.judge.program.Builder;
import dev.krait.judge.program.JuryProgram;
import dev.krait.judge.program.Source;
import dev.krait.judge.sandbox.Limits;
import dev.krait.judge.sandbox.RunResult;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rules on outputs, by a problem's own validators or else the default comparison. */
public final class OutputCheck {
    private final Limits limits;
    private final List<Built> checkers;
    private final Optional<Built> interactor;

    record Built(JuryProgram program, Convention convention) {
        Ruling rule(RunResult run) {
            return convention.rule(program, run);
        }
    }

    /** Builds the problem's validators. One that does not build is a {@link JudgeException}. */
    public OutputCheck(Problem problem, Builder builder) {
        ProblemLimits.Allowance allowance = problem.limits().validation();
        Limits usual = Limits.of(allowance.time(), allowance.memory(), allowance.output());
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
        this.checkers = problem.validation().checkers().stream().map(build).toList();
        this.interactor = problem.validation().interactor().map(build);
    }

    /** For a problem that is not interactive. A validator that gives no proper ruling is a {@link JudgeException}. */
    public Ruling check(TestCase test, byte[] output) {
        return check(test, new Content.Held(output), FileSet.EMPTY, FileSet.EMPTY);
    }

    /**
     * Rules on one pass.
     *
     * @param feedback what the pass before left
     * @param submitted the submission's files, for the validator's working folder
     */
    Ruling check(TestCase test, Content output, FileSet feedback, FileSet submitted) {
        if (checkers.isEmpty()) {
            return DefaultComparison.compare(
                    test.answer(), output, Comparison.of(test.settings().outputValidatorArguments()));
        }
        Ruling ruling = Ruling.ACCEPTED;
        for (int i = 0; i < checkers.size() && ruling.accepted(); i++) {
            Built checker = checkers.get(i);
            Call call = checker.convention().call(test, Optional.of(output), i == 0 ? feedback : ruling.feedback());
            ruling = checker.rule(checker.program()
                    .among(submitted)
                    .run(call.arguments(), call.input(), call.files(), call.collected(), limits));
        }
        return ruling;
    }

    /** Changes with the validators and their limits. */
    public String stamp() {
        return Stream.concat(interactor.stream(), checkers.stream())
                .map(built ->
                        built.program().fresh().stamp() + built.convention().getClass() + limits)
                .collect(Collectors.joining(" "));
    }

    Limits limits() {
        return limits;
    }

    Optional<Built> interactor() {
        return interactor;
    }

    boolean hasCheckers() {
        return !checkers.isEmpty();
    }
}
