package dev.krait.judge.core.evaluate;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.sandbox.Usage;
import dev.krait.judge.core.validate.CheckResult;
import dev.krait.judge.core.validate.OutputChecker;
import java.util.Optional;

/** Runs the program again for as long as the validator writes another input. The last pass decides. */
record MultiPassEvaluator(Evaluator onePass, int mostPasses) implements Evaluator {
    /** The usage is the most that any pass had. */
    @Override
    public Evaluation evaluate(Attempt first) {
        Attempt attempt = first;
        Usage most = Usage.NOTHING;
        for (int pass = 1; ; pass++) {
            Evaluation evaluation = onePass.evaluate(attempt);
            RunResult run = evaluation.run();
            most = most.max(run.usage());
            FileSet feedback = evaluation.checked().map(CheckResult::feedback).orElse(FileSet.EMPTY);
            Optional<byte[]> next = feedback.bytes(OutputChecker.NEXT_INPUT);
            if (next.isEmpty()) {
                return new Evaluation(
                        new RunResult(run.termination(), most, run.stdout(), run.stderr(), FileSet.EMPTY),
                        evaluation.checked());
            }
            run.stdout().discard();
            run.stderr().discard();
            if (pass == mostPasses) {
                throw new JudgeException("the output validator asks for another pass, but "
                        + (pass == 1 ? "the problem's type is not multi-pass" : "validation_passes is " + pass));
            }
            TestCase test = first.test();
            first.transcript().nextPass();
            attempt = new Attempt(
                    first.program(),
                    new TestCase(
                            test.name(), new Content.Held(next.get()), test.answer(), test.settings(), test.files()),
                    feedback.filter(name -> !name.equals(OutputChecker.NEXT_INPUT)),
                    first.transcript());
        }
    }
}
