package dev.krait.judge.tools.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.explain.Explanation;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.core.view.TestData;
import dev.krait.judge.tools.stress.Failure;
import dev.krait.judge.tools.stress.Finding;
import dev.krait.judge.tools.stress.Search;
import dev.krait.judge.tools.stress.StressTool;
import dev.krait.judge.tools.stress.infer.Guess;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What {@code stress} and {@code check --shrink} found, for a person and as JSON. */
public final class StressReport implements StressTool.Listener {
    private final Screen screen;
    private final long seed;

    public StressReport(Screen screen, long seed) {
        this.screen = screen;
        this.seed = seed;
    }

    /** It is not indented, so that it can be copied as it is. */
    @Override
    public void guessed(Problem problem, Guess guess) {
        screen.line("The input's layout, guessed from the samples. To correct it, "
                + (problem.definition().isPresent() ? "add this to " : "save this as ")
                + problem.folder().resolve(Definition.FILE) + " and edit it:\n\n" + guess.yaml());
    }

    @Override
    public void widened(Guess guess) {
        screen.line("\nNow a wider guess, with edge cases that the samples lack and the statement may forbid:\n\n"
                + guess.yaml());
    }

    @Override
    public void searched(Search.Summary summary) {
        double seconds = Quantities.seconds(summary.time());
        String effort = Quantities.count(summary.cases(), "case") + " in " + Quantities.number(seconds, 1) + " s ("
                + Quantities.number(summary.cases() / seconds, 0) + " a second), seed " + seed
                + (summary.repeats() > 0
                        ? "; " + Quantities.count(summary.repeats(), "repeated input") + " not counted"
                        : "");
        screen.line(summary.failure()
                .map(failure ->
                        Screen.paint(failure.verdict(), failure.verdict().name()) + " after " + effort + "\nFrom "
                                + Excerpts.line(failure.result().test().name()))
                .orElse((summary.interrupted() ? "Interrupted. " : "") + "No failure in " + effort));
    }

    public void finding(Finding finding) {
        Failure smallest = finding.smallest();
        finding.shrinking()
                .ifPresent(shrinking -> screen.line(
                        "Shrunk from " + Quantities.size(finding.original().input().length) + " to "
                                + Quantities.size(smallest.input().length)
                                + " in " + Quantities.number(Quantities.seconds(shrinking.time()), 1) + " s, trying "
                                + Quantities.count(shrinking.candidates(), "candidate")
                                + switch (shrinking.ending()) {
                                    case SETTLED -> "";
                                    case OUT_OF_TIME -> "; --shrink-seconds allows more time";
                                    case INTERRUPTED -> "; interrupted, so this is the smallest so far";
                                }));
        switch (finding.legality()) {
            case VALIDATED -> show(finding, smallest);
            case UNCHECKED -> {
                show(finding, smallest);
                finding.guess()
                        .ifPresent(guess -> screen.line(
                                "\nThis input is legal only by the guess above, so compare it with the statement."));
            }
            case ORIGINAL_ONLY, AT_OWN_RISK -> showBoth(finding);
        }
    }

    private void showBoth(Finding finding) {
        if (finding.shrinking().isEmpty()) {
            screen.line(
                    "This is the smallest failure that was generated. With no input validator, and no layout guessed"
                            + " from the generator's inputs, only --shrink shrinks it.");
        }
        if (finding.companion().isEmpty()) {
            show(finding, finding.reported());
            return;
        }
        screen.line("\nThe generator's own failing input:");
        show(finding, finding.original());
        finding.guess()
                .ifPresent(guess -> screen.line("\nThe layout and ranges of its inputs, as a " + Definition.FILE
                        + ":\n\n" + guess.yaml().stripTrailing()));
        screen.line(
                finding.guess().isPresent()
                        ? "\nShrunk within those. It is legal only by that guess, which may have missed a property such as an order:"
                        : "\nShrunk with nothing to say what is legal:");
        show(finding, finding.smallest());
    }

    private void show(Finding finding, Failure failure) {
        screen.line("\n" + Screen.paint(failure.verdict(), failure.verdict().name()) + ": "
                + failure.result().message());
        new GradeText(screen).failure(finding.submission(), failure.result());
    }

    public void added(List<Path> files) {
        screen.line(
                files.isEmpty()
                        ? "It is one of the tests already."
                        : "Added to the tests as "
                                + files.stream().map(Path::toString).collect(Collectors.joining(", ")));
    }

    public void repeat(List<String> command) {
        screen.line("\nRepeat with:\n    " + TestData.commandLine(command));
    }

    public Json json(Isolation isolation, StressTool.Findings outcome, Optional<Json> failure) {
        Search.Summary summary = outcome.search();
        return Json.report(isolation)
                .with("seed", seed)
                .with("cases", summary.cases())
                .with("repeats", summary.repeats())
                .with("dropped", summary.dropped())
                .with("guess", outcome.guess().map(Guess::yaml))
                .with("seconds", Quantities.seconds(summary.time()))
                .with("failure", failure);
    }

    public static Json failure(Finding finding) {
        TestResult reported = finding.reported().result();
        return failure(finding.reported())
                .with(
                        "explanation",
                        Explanation.of(finding.submission(), reported).map(Explanation::text))
                .with("args", reported.test().settings().arguments())
                .with("files", reported.test().readFiles().names())
                .with("stderr", reported.evidence().errors())
                .with("validated", finding.legality() == Finding.Legality.VALIDATED)
                .with("shrink_seconds", finding.shrinking().map(shrinking -> Quantities.seconds(shrinking.time())))
                .with(companionName(finding), finding.companion().map(StressReport::failure));
    }

    /** What the input beside the reported one is called, in the JSON and in its files' names. */
    static String companionName(Finding finding) {
        return finding.legality() == Finding.Legality.ORIGINAL_ONLY ? "shrunk" : "original";
    }

    private static Json failure(Failure failure) {
        return failure(
                failure.verdict(),
                failure.input(),
                failure.result().test().answer().bytes(),
                failure.output(),
                failure.result().message());
    }

    /** Says that a solution does not build, and returns that as a failure on any input. */
    public Json compileError(Path solution, String message) {
        screen.line("CE: " + solution + " does not build:\n" + message);
        Explanation.ofBuild(message).ifPresent(new GradeText(screen)::explanation);
        return failure(Verdict.CE, new byte[0], new byte[0], new byte[0], message)
                .with("explanation", Explanation.ofBuild(message).map(Explanation::text));
    }

    private static Json failure(Verdict verdict, byte[] input, byte[] answer, byte[] output, String message) {
        return new Json()
                .with("verdict", verdict)
                .with("input", new String(input, UTF_8))
                .with("answer", new String(answer, UTF_8))
                .with("output", new String(output, UTF_8))
                .with("message", message);
    }
}
