package dev.krait.judge.core.evaluate;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.program.Program;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.validate.CheckResult;
import dev.krait.judge.core.validate.OutputChecker;
import java.util.Optional;

/**
 * Runs a program on a test and has its work checked. There is one for each kind of problem, and the rest of grading
 * does not know which it has. Any number of threads may use one at once.
 */
public interface Evaluator {
    static Evaluator of(Problem problem, OutputChecker check, Limits limits) {
        Evaluator onePass =
                switch (problem.type()) {
                    case BATCH -> new BatchEvaluator(check, limits, false);
                    case MULTI_PASS -> new BatchEvaluator(check, limits, true);
                    case INTERACTIVE -> new InteractiveEvaluator(check, limits);
                    case SUBMIT_ANSWER -> new OutputOnlyEvaluator(problem, check, limits);
                };
        return new MultiPassEvaluator(onePass, problem.validation().passes());
    }

    /** A validator that neither accepts nor rejects is a {@link JudgeException}. */
    Evaluation evaluate(Attempt attempt);

    /**
     * One program on one test.
     *
     * @param feedback what the validator left in the pass before
     * @param transcript where to note what the program and the validator say to each other
     */
    record Attempt(Program program, TestCase test, FileSet feedback, Transcript transcript) {
        public Attempt(Program program, TestCase test) {
            this(program, test, FileSet.EMPTY, new Transcript());
        }
    }

    /**
     * How an attempt ended.
     *
     * @param checked empty when the program's own failure decides
     */
    record Evaluation(RunResult run, Optional<CheckResult> checked) {
        public boolean accepted() {
            return checked.filter(CheckResult::accepted).isPresent();
        }
    }
}
