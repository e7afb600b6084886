package dev.krait.judge.core.evaluate;

import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.program.Program;
import dev.krait.judge.core.program.RunRequest;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.validate.OutputChecker;
import java.util.Optional;

/**
 * Gives the program the input, lets it finish, and has its output checked.
 *
 * @param transcribes whether the input and output go into the transcript, as they do when there are several passes
 */
record BatchEvaluator(OutputChecker check, Limits limits, boolean transcribes) implements Evaluator {
    @Override
    public Evaluation evaluate(Attempt attempt) {
        TestCase test = attempt.test();
        Program program = attempt.program();
        RunResult run = program.run(RunRequest.of(test), limits);
        if (transcribes) {
            test.input().scan((piece, length) -> attempt.transcript().add(Transcript.Side.JUDGE, piece, length));
            run.stdout().scan((piece, length) -> attempt.transcript().add(Transcript.Side.PROGRAM, piece, length));
        }
        return new Evaluation(
                run,
                run.termination().isExit(test.settings().exitStatus())
                        ? Optional.of(check.check(test, run.stdout(), attempt.feedback(), program))
                        : Optional.empty());
    }
}
