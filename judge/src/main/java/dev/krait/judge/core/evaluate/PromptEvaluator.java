package dev.krait.judge.core.evaluate;

import dev.krait.judge.core.base.Once;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.compare.AnswerPrompts;
import dev.krait.judge.core.compare.PromptComparison;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.program.RunRequest;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.PacedRun;
import dev.krait.judge.core.validate.CheckResult;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Gives a wrong answer a second look, in which prompts are not compared. The program runs once more, in a fresh process
 * that gets its input word by word. The first run remains the one that is measured.
 */
final class PromptEvaluator implements Evaluator {
    /** Nobody types more than this. */
    private static final long LARGEST_TEXT = Quantities.MIB;

    private static final Duration FOR_PACING = Duration.ofSeconds(20);

    private final Evaluator plain;
    private final Problem problem;
    private final Limits limits;
    private final Once<Boolean, AnswerPrompts> known = new Once<>();

    PromptEvaluator(Evaluator plain, Problem problem, Limits limits) {
        this.plain = plain;
        this.problem = problem;
        // Unbuffered output costs time.
        Limits doubled = Limits.of(limits.cpu().multipliedBy(2), limits.memory(), limits.output());
        this.limits = doubled.withWall(doubled.wall().plus(FOR_PACING)).withWriting(limits.writing());
    }

    @Override
    public Evaluation evaluate(Attempt attempt) {
        Evaluation first = plain.evaluate(attempt);
        TestCase test = attempt.test();
        boolean wroteFile = problem.rules()
                .files()
                .output()
                .flatMap(first.run().collected()::bytes)
                .filter(bytes -> bytes.length > 0)
                .isPresent();
        boolean large = Stream.of(test.input(), test.answer(), first.run().stdout())
                .anyMatch(text -> text.size() > LARGEST_TEXT);
        if (first.accepted()
                || first.checked().isEmpty()
                || wroteFile
                || large
                || test.input().size() == 0) {
            return first;
        }
        return attempt.program()
                .runPaced(RunRequest.of(test), limits)
                .filter(paced ->
                        paced.result().termination().isExit(test.settings().exitStatus()))
                .flatMap(paced -> check(test, paced))
                .map(checked -> new Evaluation(first.run(), Optional.of(checked)))
                .orElse(first);
    }

    private Optional<CheckResult> check(TestCase test, PacedRun.Ending paced) {
        PromptComparison comparison = new PromptComparison(
                test.answer().bytes(),
                known.get(true, () -> new AnswerPrompts(problem.tests().isEmpty() ? List.of(test) : problem.tests())),
                paced.result().output(),
                paced.reads(),
                problem.validation().comparisonFor(test));
        return comparison.matches()
                ? Optional.of(CheckResult.ACCEPTED)
                : comparison
                        .likelyMismatch()
                        .map(first -> CheckResult.rejected("without the prompts, " + first.describe()));
    }
}
