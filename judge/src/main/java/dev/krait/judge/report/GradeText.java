package dev.krait.judge.report;

import dev.krait.judge.files.Excerpts;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.grade.Result;
import dev.krait.judge.grade.TestResult;
import dev.krait.judge.problem.Verdict;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a person is told of one result. */
public final class GradeText {
    private final Screen screen;

    public GradeText(Screen screen) {
        this.screen = screen;
    }

    /** The one line of a message that says most. */
    static String gist(Result result) {
        List<String> lines = result.message().lines().toList();
        Stream<String> errors =
                result.verdict() == Verdict.CE && !result.message().startsWith("the compiler")
                        ? lines.stream().filter(Pattern.compile("(?i)error\\b").asPredicate())
                        : Stream.empty();
        return Stream.concat(errors, lines.stream()).findFirst().orElse("").strip();
    }

    static String points(double score) {
        return Quantities.number(score, 2);
    }

    /** One solution, with its first failure explained. */
    public void explain(Result result, boolean everyTest) {
        String how = result.language()
                .map(language ->
                        " (" + language + result.form().map(form -> ", " + form).orElse("") + ")")
                .orElse("");
        screen.line(Excerpts.line(result.submission().source().place() + how + " on "
                + result.problem().name()));
        if (everyTest) {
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
                        result.verdict() + " (" + result.verdict().words() + ")") + ", score " + points(result.score())
                + (Double.isFinite(max) ? " of " + points(max) : ""));
        if (result.groups().size() > 1) {
            screen.table(result.groups().entrySet().stream()
                    .map(group -> List.of("  " + group.getKey(), points(group.getValue())))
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
            return;
        }
        Duration slowest = result.tests().stream()
                .map(test -> test.usage().cpu())
                .max(Comparator.naturalOrder())
                .orElseThrow();
        long largest = result.tests().stream()
                .mapToLong(test -> test.usage().memory())
                .max()
                .orElseThrow();
        screen.line(result.tests().stream().filter(TestResult::passed).count() + " passed of "
                + Quantities.count(result.tests().size(), "test") + " run; at most " + Quantities.time(slowest)
                + " and " + Quantities.size(largest));
        result.failure().ifPresent(failure -> {
            screen.line("\n" + result.message());
            failure(failure);
        });
    }

    /** Returns whether the input was short enough to show. */
    boolean failure(TestResult failure) {
        boolean shown = screen.data("Input", failure.test().input());
        if (shown && failure.verdict() != Verdict.JE) {
            screen.data("Expected", failure.test().answer());
            String output = Excerpts.log(failure.evidence().output().bytes());
            screen.block("Got", output.isEmpty() ? "(nothing)" : firstLines(output));
        }
        screen.block("Standard error", failure.evidence().errors());
        return shown;
    }

    private static String firstLines(String text) {
        int most = 40;
        return text.lines().limit(most).collect(Collectors.joining("\n"))
                + (text.lines().count() > most ? "\n[more]" : "");
    }
}
