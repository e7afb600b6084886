package dev.krait.judge.core.evaluate;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.Program;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.sandbox.Usage;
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
                    case BATCH, UNIT_TESTS -> new BatchEvaluator(check, limits, false);
                    case MULTI_PASS -> new BatchEvaluator(check, limits, true);
                    case INTERACTIVE -> new InteractiveEvaluator(check, limits);
                    case SUBMIT_ANSWER -> new OutputOnlyEvaluator(problem, check, limits);
                };
        Evaluator ofInputs = problem.ignoresPrompts()
                ? new PromptEvaluator(onePass, problem, limits)
                : new MultiPassEvaluator(onePass, problem.validation().passes());
        return problem.rules().unitTests().isPresent() ? new UnitTestEvaluator(ofInputs, limits) : ofInputs;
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
     * @param rejection the verdict if the check does not accept
     */
    record Evaluation(RunResult run, Optional<CheckResult> checked, Verdict rejection) {
        public Evaluation(RunResult run, Optional<CheckResult> checked) {
            this(run, checked, Verdict.WA);
        }

        /** The same, with this peak of memory. */
        Evaluation using(long memory) {
            Usage usage = new Usage(run.usage().cpu(), run.usage().wall(), memory);
            return new Evaluation(
                    new RunResult(run.termination(), usage, run.stdout(), run.stderr(), run.collected()),
                    checked,
                    rejection);
        }

        public boolean accepted() {
            return checked.filter(CheckResult::accepted).isPresent();
        }
    }
}
