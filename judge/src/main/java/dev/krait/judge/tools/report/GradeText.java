package dev.krait.judge.tools.report;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.compare.Difference;
import dev.krait.judge.core.evaluate.Evidence;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.explain.Explanation;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.StaticCase;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.sandbox.Usage;
import dev.krait.judge.core.view.TestData;
import dev.krait.judge.core.view.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One result as text for the terminal. */
public final class GradeText {
    private static final int MOST_FILE_BYTES = 1000;

    /** The line of a build log that says most, best first: the linker's, an error, or any but Go's package heading. */
    private static final List<Pattern> BUILD_ERRORS = List.of(
            Pattern.compile("(?:undefined reference to|multiple definition of) [`'][^'\n]*'"),
            Pattern.compile("(?im)^.*error\\b.*"),
            Pattern.compile("(?m)^(?!# ).+"));

    private final Screen screen;

    public GradeText(Screen screen) {
        this.screen = screen;
    }

    /** A failure in one line. */
    static String gist(Result result) {
        return result.failure().map(test -> test.test().name() + ": ").orElse("") + cause(result);
    }

    /** That line, without the test's name. */
    public static String cause(Result result) {
        Optional<Explanation> explanation = Explanation.of(result);
        if (explanation.isPresent()) {
            return explanation.get().text();
        }
        String message = result.failure().map(TestResult::message).orElse(result.message());
        Stream<String> errors = result.compilerLog().stream()
                .flatMap(log -> BUILD_ERRORS.stream()
                        .flatMap(error -> error.matcher(log).results().map(MatchResult::group)));
        return Stream.concat(errors, message.lines()).findFirst().orElse("").strip();
    }

    /** Says that a problem was judged on tests which are in no file. */
    static Optional<String> generated(Problem problem) {
        return problem.generatedTests() == 0
                ? Optional.empty()
                : Optional.of(
                        Excerpts.line(problem.name()) + " has " + Quantities.count(problem.generatedTests(), "test")
                                + " generated from its constraints; krait generate writes them out.");
    }

    /** Says which time limit applied, if a factor has changed it. */
    static Optional<String> scaledLimit(Result result) {
        return result.language()
                .filter(result.problem().limits().timeFactors()::containsKey)
                .map(language -> "the time limit for " + language + " is " + Quantities.time(result.timeLimit()));
    }

    /** One solution's verdict and score. */
    public void summary(Result result, boolean everyTest) {
        String how = result.language()
                .map(language ->
                        " (" + language + result.form().map(form -> ", " + form).orElse("") + ")")
                .orElse("");
        screen.line(Excerpts.line(result.submission().source().place() + how + " on "
                + result.problem().name()));
        if (everyTest || result.problem().rules().unitTests().isPresent()) {
            screen.table(result.tests().stream()
                    .map(test -> List.of(
                            "  " + test.test().name(),
                            Screen.paint(test.verdict(), test.verdict().name()),
                            Quantities.time(test.usage().cpu()),
                            Quantities.size(test.usage().memory())))
                    .toList());
        }
        double max = result.problem().scoring().maxScore();
        screen.line(Screen.paint(
                        result.verdict(),
                        result.verdict() + " (" + result.verdict().words() + ")") + ", score "
                + Words.points(result.score())
                + (Double.isFinite(max) ? " of " + Words.points(max) : ""));
        if (result.groups().size() > 1) {
            screen.table(result.groups().entrySet().stream()
                    .map(group -> List.of("  " + group.getKey(), Words.points(group.getValue())))
                    .toList());
        }
        boolean hasTwoForms = result.language()
                .filter(result.problem().rules().drivers()::containsKey)
                .isPresent();
        if (hasTwoForms
                && result.verdict() != Verdict.JE
                && result.tests().stream().noneMatch(TestResult::passed)) {
            result.form()
                    .ifPresent(form ->
                            screen.line("It was taken for a " + form + "; if it is not one, say so with --form."));
        }
        if (result.tests().isEmpty()) {
            screen.line(Screen.indent(result.message()));
            Explanation.of(result).ifPresent(this::explanation);
            return;
        }
        Usage most = result.tests().stream().map(TestResult::usage).reduce(Usage.NOTHING, Usage::max);
        screen.line(result.tests().stream().filter(TestResult::passed).count() + " passed of "
                + Quantities.count(result.tests().size(), "test") + " run; at most " + Quantities.time(most.cpu())
                + " and " + Quantities.size(most.memory())
                + scaledLimit(result).map(limit -> "; " + limit).orElse(""));
        generated(result.problem()).ifPresent(screen::line);
        if (result.failure().isEmpty() && result.verdict() != Verdict.AC) {
            screen.line("\n" + result.message());
        }
    }

    public void firstFailure(Result result) {
        result.failure().ifPresent(failure -> {
            screen.line("\n" + result.message());
            failure(result.submission(), failure);
        });
    }

    /** The test that failed last time, when it has been run ahead of the others. */
    public void retried(TestResult test) {
        screen.line("First " + Excerpts.line(test.test().name()) + ", which failed last time: "
                + (test.passed()
                        ? "it passes now"
                        : Screen.paint(test.verdict(), test.verdict().name()) + ", " + test.message()));
    }

    void failure(Submission submission, TestResult failure) {
        Evidence evidence = failure.evidence();
        if (submission.problem().isUnitTest(failure.test())) {
            screen.block("Output", firstLines(Excerpts.log(evidence.output())));
            screen.block("Stack trace", evidence.errors());
            return;
        }
        Explanation.of(submission, failure).ifPresent(this::explanation);
        screen.block(
                "Message to the contestant",
                evidence.teamMessage().equals(failure.message()) ? "" : evidence.teamMessage());
        screen.block("Hint", failure.test().settings().display().hint());
        if (StaticCase.is(failure.test())) {
            return;
        }
        Map<String, String> given = TestData.argumentsAndFiles(failure.test(), MOST_FILE_BYTES);
        given.forEach((heading, text) -> screen.block(heading, firstLines(text)));
        boolean usesNoInput = !given.isEmpty() && failure.test().input().size() == 0;
        boolean shown = usesNoInput || screen.data("Input", failure.test().input());
        if (!evidence.transcript().isEmpty()) {
            screen.block("Transcript (< from the judge, > from the program)", evidence.transcript());
        } else if (shown && failure.verdict() != Verdict.JE) {
            screen.data(
                    submission.problem().comparesByDefault() ? "Expected" : "The judges' answer",
                    failure.test().answer());
            String output = Excerpts.log(evidence.output());
            screen.block("Got", output.isEmpty() ? "(nothing)" : firstLines(output));
        } else if (failure.verdict() == Verdict.WA) {
            evidence.difference().ifPresent(difference -> {
                screen.block("Expected", numbered(difference.expected()));
                screen.block("Got", numbered(difference.got()));
            });
        }
        screen.block("Standard error", evidence.errors());
    }

    public void explanation(Explanation explanation) {
        screen.line("Why: " + explanation.text());
    }

    private static String numbered(List<Difference.Line> lines) {
        return lines.stream()
                .map(line -> (line.differs() ? "> " : "  ")
                        + (line.number() == 0
                                ? "(the end)"
                                : line.number() + " | " + line.before() + line.marked() + line.after()))
                .collect(Collectors.joining("\n"));
    }

    private static String firstLines(String text) {
        int most = 40;
        return text.lines().limit(most).collect(Collectors.joining("\n"))
                + (text.lines().count() > most ? "\n[more]" : "");
    }
}
