package dev.krait.judge.core.explain;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.evaluate.Evaluator;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.core.problem.Form;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.BuildException;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.program.Program;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.validate.OutputChecker;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.slf4j.LoggerFactory;

/** Finds the line at which a C or C++ program goes wrong, by running a failed test once more. No verdict depends on it. */
public final class Sanitizers {
    /** A sanitized program is not optimised, and has to read its own debugging information to write a report. */
    private static final int SLOWDOWN = 20;

    private static final Duration TIME_TO_REPORT = Duration.ofSeconds(2);
    private static final Duration MOST_TIME = Duration.ofSeconds(10);
    private static final long MEMORY_TO_REPORT = 768 * Quantities.MIB;

    private final Builder builder;

    public Sanitizers(Builder builder) {
        this.builder = builder;
    }

    /** The result, with what was found out about one of its tests. */
    public Result examine(Result result, TestResult failure) {
        return result.replacing(failure, examine(result.submission(), result.form(), failure));
    }

    /** The failure with its defect, if one is found. It stays as it is for other languages, and where the sanitizers are missing. */
    public TestResult examine(Submission submission, Optional<Form> form, TestResult failure) {
        if (failure.passed() || failure.verdict() == Verdict.JE) {
            return failure;
        }
        try {
            Builder.Prepared prepared = builder.prepare(submission.source(), submission.problem(), form);
            if (prepared.language().commands().sanitize().isEmpty()) {
                return failure;
            }
            SanitizerLog log = new SanitizerLog(submission.source(), failure);
            return run(prepared, submission.problem(), failure)
                    .flatMap(log::ofRun)
                    .or(() -> prepared.uninitialisedLog().flatMap(log::ofCompiler))
                    .map(failure::with)
                    .orElse(failure);
        } catch (RuntimeException | StackOverflowError e) {
            // That includes Ctrl-C, after which the failure must still be reported.
            LoggerFactory.getLogger(Sanitizers.class)
                    .debug("cannot examine {}", submission.source().place(), e);
            return failure;
        }
    }

    /** What the sanitized program writes to standard error. */
    private Optional<String> run(Builder.Prepared prepared, Problem problem, TestResult failure) {
        Program program;
        try {
            program = prepared.buildSanitized();
        } catch (BuildException e) {
            LoggerFactory.getLogger(Sanitizers.class).debug("cannot build with the sanitizers", e);
            return Optional.empty();
        }
        // A program that was too slow already is only given the time to go wrong early.
        Duration slower = failure.verdict() == Verdict.TLE
                ? Duration.ZERO
                : failure.usage().cpu().multipliedBy(SLOWDOWN);
        Limits limits = Limits.of(
                Collections.min(List.of(slower.plus(TIME_TO_REPORT), MOST_TIME)),
                problem.limits().memory() + MEMORY_TO_REPORT,
                problem.limits().output() + Quantities.MIB);
        RunResult run = Evaluator.of(problem, new OutputChecker(problem, builder), limits)
                .evaluate(new Evaluator.Attempt(program, failure.test()))
                .run();
        String errors = program.withOwnNames(SanitizerLog.relevantLines(run.stderr()));
        run.stdout().discard();
        run.stderr().discard();
        return Optional.of(errors);
    }
}
