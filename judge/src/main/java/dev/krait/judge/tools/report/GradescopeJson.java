package dev.krait.judge.tools.report;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.explain.Explanation;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.problem.Aggregation;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.view.Audience;
import dev.krait.judge.core.view.ResultView;
import dev.krait.judge.core.view.Views;
import dev.krait.judge.core.view.Words;
import dev.krait.judge.tools.grading.Grading;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One student's grading as the results.json of a Gradescope autograder. It has only what that student may see. */
public final class GradescopeJson {
    private GradescopeJson() {}

    public static Json of(Grading grading, UnaryOperator<String> paths) {
        Grading.Row row = grading.rows().get(0);
        Views views = new Views(Audience.CONTESTANT, (problem, test) -> List.of(), paths);
        List<String> summaries = new ArrayList<>();
        List<Json> tests = new ArrayList<>();
        for (Problem problem : grading.problems()) {
            String prefix = grading.problems().size() > 1 ? Words.title(problem) + ": " : "";
            Optional<Result> best = row.best(problem);
            if (best.isEmpty()) {
                summaries.add(prefix + "nothing was submitted");
                continue;
            }
            ResultView view = views.of(best.get());
            summaries.add(prefix + summary(view));
            for (int i = 0; i < view.tests().size(); i++) {
                tests.add(test(prefix, best.get(), view, i));
            }
        }
        // The default format of the output is HTML, and it quotes what the student wrote.
        return new Json()
                .with("score", grading.total(row))
                .with("output_format", "text")
                .with("output", String.join("\n\n", summaries))
                .with("stdout_visibility", "hidden")
                .with("tests", tests);
    }

    private static String summary(ResultView view) {
        return Stream.of(
                        view.verdict() + " (" + view.verdict().words() + "), score " + view.score(),
                        view.notice(),
                        view.log(),
                        view.testsNotRun() == 0 || view.tests().isEmpty()
                                ? ""
                                : Quantities.count(view.testsNotRun(), "test")
                                        + " could not change the score, and did not run.")
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    /** A test has points of its own only where they do not depend on other tests. */
    private static OptionalDouble worth(Problem problem, TestCase test) {
        boolean summed = problem.scoring().partial()
                && problem.scoring().aggregation() == Aggregation.SUM
                && problem.scoring().grader().isEmpty();
        return problem.groups().stream()
                .filter(group ->
                        summed && group.required().isEmpty() && group.judged().contains(test))
                .filter(group ->
                        group.aggregation() == Aggregation.SUM || group.judged().size() == 1)
                .mapToDouble(group -> group.maxScoreOf(test))
                .filter(Double::isFinite)
                .findFirst();
    }

    private static Json test(String prefix, Result whole, ResultView view, int index) {
        TestResult result = whole.tests().get(index);
        ResultView.Test test = view.tests().get(index);
        Json json = new Json()
                .with("name", prefix + test.name())
                .with("status", result.passed() ? "passed" : "failed")
                .with("visibility", "visible");
        worth(whole.problem(), result.test())
                .ifPresent(points -> json.with("score", result.passed() ? points * result.share() : 0.0)
                        .with("max_score", points));
        Stream<String> details = view.failures().stream()
                .filter(failure -> failure.test().equals(test.name()))
                .flatMap(GradescopeJson::details);
        String verdict = test.verdict() + " (" + test.verdict().words() + ")";
        return json.with("output", Stream.concat(Stream.of(verdict), details).collect(Collectors.joining("\n\n")));
    }

    private static Stream<String> details(ResultView.Failure failure) {
        return Stream.of(
                        Stream.of(failure.message()),
                        failure.explanation().map(Explanation::text).stream(),
                        failure.texts().entrySet().stream().map(text -> text.getKey() + ":\n" + text.getValue()))
                .flatMap(texts -> texts)
                .filter(text -> !text.isEmpty());
    }
}
