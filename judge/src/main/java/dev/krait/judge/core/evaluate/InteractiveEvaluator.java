package dev.krait.judge.core.evaluate;

import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.program.Program;
import dev.krait.judge.core.program.RunRequest;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.validate.OutputChecker;

/** Lets the program talk to the problem's interactor, which judges it. */
record InteractiveEvaluator(OutputChecker check, Limits limits) implements Evaluator {
    @Override
    public Evaluation evaluate(Attempt attempt) {
        TestCase test = attempt.test();
        Program program = attempt.program();
        RunRequest request = RunRequest.of(test);
        Interaction.Ending ending = new Interaction(limits, check.limits(), attempt.transcript())
                .run(
                        (allowed, signal) -> program.begin(request, allowed, signal),
                        (allowed, signal) -> check.startInteractor(test, attempt.feedback(), program, allowed, signal),
                        ended -> check.resultOfInteractor(ended).accepted());
        RunResult run = program.interpret(ending.program(), limits);
        // An interactor's rejection stands, but its acceptance does not excuse a crash.
        return new Evaluation(
                run,
                ending.judge()
                        .filter(ended ->
                                run.termination().isExit(test.settings().exitStatus())
                                        || !check.resultOfInteractor(ended).accepted())
                        .map(ended -> check.checkInteraction(test, ended)));
    }
}
