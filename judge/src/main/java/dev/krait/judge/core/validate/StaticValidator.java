package dev.krait.judge.core.validate;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.StaticCase;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.program.JuryProgram;
import dev.krait.judge.core.program.Program;
import dev.krait.judge.core.program.RunRequest;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.sandbox.Limits;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A problem's static validator, which accepts, rejects or scores a submission by reading its sources. */
public final class StaticValidator {
    /** The input and answer files, which an output validator gets where this one gets the language and the entry point. */
    private static final int FILE_ARGUMENTS = 2;

    private final Map<String, StaticCase> cases = new TreeMap<>();
    private final Optional<JuryProgram> program;
    private final Limits limits;

    /** Builds it, if the problem has static cases. One that does not build is a {@link JudgeException}. */
    public StaticValidator(Problem problem, Builder builder) {
        ProblemLimits.Allowance allowance = problem.limits().validation();
        this.limits = Limits.of(allowance.time(), allowance.memory(), allowance.output());
        problem.staticCases().forEach(each -> cases.put(each.test().name(), each));
        try {
            this.program =
                    cases.values().stream().findFirst().map(any -> builder.tool(Source.at(any.validator()), problem));
        } catch (InputException e) {
            throw new JudgeException("the static validator " + e.getMessage());
        }
    }

    /** Empty for an ordinary test. A validator that neither accepts nor rejects is a {@link JudgeException}. */
    public Optional<CheckResult> check(TestCase test, Program submission) {
        return Optional.ofNullable(cases.get(test.name())).map(own -> {
            JuryProgram validator = program.orElseThrow();
            FormatConvention convention = new FormatConvention("static validator", "sources");
            RunRequest usual = convention.call(test, Optional.empty(), FileSet.EMPTY);
            List<String> arguments = Stream.of(
                            List.of(submission.language().base(), submission.entryPoint()),
                            usual.arguments()
                                    .subList(FILE_ARGUMENTS, usual.arguments().size()),
                            own.arguments())
                    .flatMap(List::stream)
                    .toList();
            RunRequest call = new RunRequest(arguments, usual.input(), usual.files(), usual.collected());
            return convention.rule(
                    validator, validator.reading(submission.sources()).run(call, limits));
        });
    }

    /** Changes with the validator, its arguments and its limits. */
    public String stamp() {
        return program.map(validator -> validator.fresh().stamp()
                        + limits
                        + cases.values().stream().map(StaticCase::arguments).toList())
                .orElse("");
    }
}
