package dev.krait.judge.tools.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.explain.Explanation;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.core.view.TestData;
import dev.krait.judge.tools.stress.Failure;
import dev.krait.judge.tools.stress.Finding;
import dev.krait.judge.tools.stress.Search;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What {@code stress} and {@code check --shrink} found, for a person and as JSON. */
public final class StressReport {
    private final Screen screen;

    public StressReport(Screen screen) {
        this.screen = screen;
    }

    public void search(long seed, Search.Summary summary) {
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
        if (finding.shrinking().isEmpty() && !finding.validated()) {
            screen.line(
                    "This is the smallest failure that was generated. With no input validator, only --shrink shrinks it.");
        }
        screen.line("\n" + Screen.paint(smallest.verdict(), smallest.verdict().name()) + ": "
                + smallest.result().message());
        new GradeText(screen).failure(finding.submission(), smallest.result());
    }

    public void repeat(List<String> command) {
        screen.line("\nRepeat with:\n    " + TestData.commandLine(command));
    }

    public static Json json(Isolation isolation, long seed, Search.Summary summary, Optional<Json> failure) {
        return Json.report(isolation)
                .with("seed", seed)
                .with("cases", summary.cases())
                .with("repeats", summary.repeats())
                .with("seconds", Quantities.seconds(summary.time()))
                .with("failure", failure);
    }

    public static Json failure(Finding finding) {
        Failure smallest = finding.smallest();
        return failure(
                        smallest.verdict(),
                        smallest.input(),
                        smallest.result().test().answer().bytes(),
                        smallest.output(),
                        smallest.result().message())
                .with(
                        "explanation",
                        Explanation.of(finding.submission(), smallest.result()).map(Explanation::text))
                .with("args", smallest.result().test().settings().arguments())
                .with("files", smallest.result().test().readFiles().names())
                .with("stderr", smallest.result().evidence().errors())
                .with("validated", finding.validated())
                .with("shrink_seconds", finding.shrinking().map(shrinking -> Quantities.seconds(shrinking.time())));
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
