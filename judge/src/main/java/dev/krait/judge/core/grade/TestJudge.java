package dev.krait.judge.core.grade;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.evaluate.Evaluator;
import dev.krait.judge.core.evaluate.Evidence;
import dev.krait.judge.core.evaluate.StaticEvaluator;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.StaticCase;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.Validation;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.program.Program;
import dev.krait.judge.core.program.Toolchains;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.sandbox.Termination;
import dev.krait.judge.core.sandbox.Usage;
import dev.krait.judge.core.score.CustomGrader;
import dev.krait.judge.core.validate.CheckResult;
import dev.krait.judge.core.validate.OutputChecker;
import dev.krait.judge.core.validate.StaticValidator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.ToDoubleFunction;

/** Judges a program in one language on one test of a problem. */
public final class TestJudge {
    private static final int START_OF_A_FLOOD = 1 << 16;

    private final Problem problem;
    private final Toolchains toolchains;
    private final OutputChecker check;
    private final StaticValidator sources;
    private final CustomGrader grader;
    private final Evaluator evaluator;
    private final Limits limits;
    private final boolean keepsOutputs;

    public TestJudge(Problem problem, Builder builder, Language language) {
        this(problem, builder, language, false);
    }

    TestJudge(Problem problem, Builder builder, Language language, boolean keepsOutputs) {
        this.keepsOutputs = keepsOutputs;
        this.problem = problem;
        this.toolchains = builder.toolchains();
        this.check = new OutputChecker(problem, builder);
        this.sources = new StaticValidator(problem, builder);
        this.grader = CustomGrader.of(problem, builder);
        this.limits = limitsOf(problem, language);
        this.evaluator = new StaticEvaluator(sources, Evaluator.of(problem, check, limits));
    }

    /** What a submission in the language may use on one test. */
    public static Limits limitsOf(Problem problem, Language language) {
        return Limits.of(
                        problem.limits().timeFor(language.id()),
                        problem.limits().memory(),
                        problem.limits().output())
                .withWriting(
                        switch (problem.rules().writing()) {
                            case ALLOWED -> Limits.Writing.FREELY;
                            case AS_OUTPUT -> Limits.Writing.AS_OUTPUT;
                            case REFUSED -> Limits.Writing.NOT_IN_FOLDER;
                        });
    }

    /** Changes with anything in the problem, but for its tests, that could change a result. */
    String stamp() {
        Validation validation = problem.validation();
        return List.of(
                        limits,
                        problem.version(),
                        validation.interactive(),
                        validation.passes(),
                        validation.mustScore(),
                        validation.choice().stamp(),
                        check.stamp(),
                        sources.stamp())
                .toString();
    }

    CustomGrader grader() {
        return grader;
    }

    Limits limits() {
        return limits;
    }

    /** For a test that gives no points. */
    public TestResult judge(Program program, TestCase test) {
        return judge(program, test, checked -> checked.accepted() ? 1 : 0);
    }

    /** Whatever goes wrong is this test's judge error, so that other tests and submissions are still judged. */
    TestResult judge(Program program, TestCase test, ToDoubleFunction<CheckResult> share) {
        Evaluator.Attempt attempt = new Evaluator.Attempt(program, test);
        try {
            Evaluator.Evaluation evaluation = evaluator.evaluate(attempt);
            RunResult run = evaluation.run();
            Optional<CheckResult> checked = evaluation.checked();
            if (!evaluation.accepted()) {
                toolchains.vouchFor(program.language());
            }
            Verdict verdict = evaluation.accepted()
                    ? Verdict.AC
                    : checked.isPresent() ? evaluation.rejection() : verdictOf(run.termination());
            double earned = checked.map(share::applyAsDouble).orElse(0.0);
            Evidence evidence = compared(test, verdict, evidenceOf(attempt, evaluation, verdict));
            run.stderr().discard();
            if ((verdict == Verdict.AC && !keepsOutputs) || verdict == Verdict.OLE) {
                run.stdout().discard();
            }
            return new TestResult(
                    test,
                    verdict,
                    run.usage(),
                    Optional.of(run.termination()),
                    checked.map(CheckResult::message).orElse(""),
                    earned,
                    evidence);
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException | VirtualMachineError e) {
            return new TestResult(
                    test,
                    Verdict.JE,
                    Usage.NOTHING,
                    Optional.empty(),
                    JudgeException.describe(e),
                    0,
                    Evidence.of(attempt.transcript().excerpt(), ""));
        }
    }

    private Evidence evidenceOf(Evaluator.Attempt attempt, Evaluator.Evaluation evaluation, Verdict verdict) {
        RunResult run = evaluation.run();
        String teamMessage = evaluation
                .checked()
                .map(CheckResult::teamMessage)
                .orElseGet(() -> TestResult.describe(attempt.test(), run.termination()));
        if (verdict == Verdict.AC && !keepsOutputs) {
            return Evidence.of("", teamMessage);
        }
        Map<String, Content> feedback = new TreeMap<>();
        evaluation
                .checked()
                .ifPresent(checked ->
                        checked.feedback().entries().forEach((name, file) -> feedback.put(name, file.content())));
        // Of a flood, only the start tells anything.
        Content output =
                verdict == Verdict.OLE ? new Content.Held(run.stdout().read(0, START_OF_A_FLOOD)) : run.stdout();
        return new Evidence(
                output,
                verdict != Verdict.OLE,
                attempt.program().errorsOf(run),
                attempt.transcript().excerpt(),
                teamMessage,
                feedback);
    }

    /** What a program printed before it crashed is compared too. */
    Evidence compared(TestCase test, Verdict verdict, Evidence evidence) {
        boolean printed = verdict == Verdict.WA
                || (verdict == Verdict.RTE && evidence.output().size() > 0);
        return printed
                        && problem.comparesByDefault()
                        && !StaticCase.is(test)
                        && !problem.isUnitTest(test)
                        && !problem.ignoresPrompts()
                ? evidence.comparedWith(test, problem.validation())
                : evidence;
    }

    /** For a run that did not end as it should. */
    public static Verdict verdictOf(Termination termination) {
        if (termination instanceof Termination.Exceeded exceeded) {
            return switch (exceeded.resource()) {
                case CPU, WALL -> Verdict.TLE;
                case MEMORY, STACK -> Verdict.MLE;
                case OUTPUT, DISK -> Verdict.OLE;
                case PROCESSES -> Verdict.RTE;
            };
        }
        return Verdict.RTE;
    }
}
