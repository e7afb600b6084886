package dev.krait.judge.core.evaluate;

import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.SubmissionRules;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.program.OutputFiles;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.sandbox.Termination;
import dev.krait.judge.core.validate.CheckResult;
import dev.krait.judge.core.validate.OutputChecker;
import java.util.Optional;

/** Checks the output that was submitted for a test. Only the package's own solutions are programs, and those are run. */
record OutputOnlyEvaluator(Problem problem, OutputChecker check, Limits limits) implements Evaluator {
    @Override
    public Evaluation evaluate(Attempt attempt) {
        if (!attempt.program().language().id().equals(SubmissionRules.OUTPUTS)) {
            return new BatchEvaluator(check, limits, false).evaluate(attempt);
        }
        TestCase test = attempt.test();
        Optional<Content> file = OutputFiles.outputFor(test, attempt.program());
        if (file.isEmpty()) {
            OutputFiles expected = new OutputFiles(problem);
            String remark = "no output was submitted";
            return new Evaluation(
                    RunResult.withoutRunning(new byte[0]),
                    Optional.of(
                            expected.required().containsValue(test)
                                    ? CheckResult.rejected(remark + "; its file is " + expected.nameOf(test))
                                    : CheckResult.of(true, remark + ", and a sample needs none", "")));
        }
        if (file.get().size() > limits.output()) {
            return new Evaluation(
                    RunResult.withoutRunning(new byte[0]).exceeding(Termination.Resource.OUTPUT, limits),
                    Optional.empty());
        }
        // An editor or a shell has saved the file, and may have added what no program's output has.
        byte[] output = Text.clean(file.get().bytes());
        return new Evaluation(RunResult.withoutRunning(output), Optional.of(check.check(test, output)));
    }
}
