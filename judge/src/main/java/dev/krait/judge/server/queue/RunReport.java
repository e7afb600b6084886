package dev.krait.judge.server.queue;

import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.view.Audience;
import dev.krait.judge.core.view.ResultView;
import dev.krait.judge.core.view.TestData;
import dev.krait.judge.core.view.Views;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * What a trial run found. All of it may be shown to the contestant.
 *
 * @param notice why nothing was run, or an empty text
 * @param log what the compiler printed, if it rejected the source
 */
public record RunReport(String notice, String log, List<Case> cases) {
    private static final int MAX_TEXT_BYTES = 20_000;

    /**
     * The run on one input.
     *
     * @param compared there was an answer. If not, a program that ended normally has the verdict AC.
     */
    public record Case(ResultView.Failure details, boolean compared, long cpuNanos, long memory) {}

    static RunReport failed(String notice) {
        return new RunReport(notice, "", List.of());
    }

    /** The result is of public tests only. {@link Views} still decides what is shown of each. */
    static RunReport of(Result result, boolean compared, UnaryOperator<String> paths) {
        if (result.verdict() == Verdict.JE) {
            return failed("The judge failed here. That is no fault of your program.");
        }
        ResultView view = new Views(Audience.CONTESTANT, (problem, test) -> List.of(), paths).of(result);
        Iterator<ResultView.Failure> failures = view.failures().iterator();
        List<Case> cases = new ArrayList<>();
        for (TestResult test : result.tests()) {
            Optional<ResultView.Failure> failure = test.passed() ? Optional.empty() : Optional.of(failures.next());
            ResultView.Failure details = failure.filter(found -> compared)
                    .orElseGet(() ->
                            withoutAnswer(result, test, failure.filter(found -> found.verdict() != Verdict.WA), paths));
            cases.add(new Case(
                    details,
                    compared,
                    test.usage().cpu().toNanos(),
                    test.usage().memory()));
        }
        return new RunReport(cases.isEmpty() ? view.notice() : "", view.log(), cases);
    }

    private static ResultView.Failure withoutAnswer(
            Result result, TestResult test, Optional<ResultView.Failure> crash, UnaryOperator<String> paths) {
        Map<String, String> texts = new LinkedHashMap<>();
        texts.put(
                "Transcript (< from the judge, > from the program)",
                test.evidence().transcript());
        if (result.problem().isUnitTest(test.test())) {
            texts.put("Output", TestData.start(test.evidence().output(), MAX_TEXT_BYTES));
        } else if (result.problem().type().showsTestFiles()) {
            String output = TestData.start(test.evidence().output(), MAX_TEXT_BYTES);
            texts.put("Input", TestData.start(test.test().input(), MAX_TEXT_BYTES));
            texts.put("Output", output.isEmpty() ? "(nothing)" : output);
        }
        texts.put("Standard error", Excerpts.lines(paths.apply(test.evidence().errors())));
        texts.values().removeIf(String::isEmpty);
        return new ResultView.Failure(
                Excerpts.line(test.test().name()),
                crash.map(ResultView.Failure::verdict).orElse(Verdict.AC),
                crash.map(ResultView.Failure::message).orElse(""),
                crash.flatMap(ResultView.Failure::explanation),
                Optional.empty(),
                Optional.empty(),
                texts);
    }
}
