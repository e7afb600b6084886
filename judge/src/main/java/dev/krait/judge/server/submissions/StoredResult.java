package dev.krait.judge.server.submissions;

import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.explain.Explanation;
import dev.krait.judge.core.explain.Picture;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.problem.Form;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Scoring;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.sandbox.Usage;
import dev.krait.judge.core.view.Audience;
import dev.krait.judge.core.view.ResultView;
import dev.krait.judge.core.view.Views;
import dev.krait.judge.core.view.Words;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jdbi.v3.core.mapper.reflect.ColumnName;

/**
 * What is stored of a result: everything that its pages need, once the problem's files and the outputs are gone.
 *
 * @param standingsScore the score as the standings count it
 * @param groups the score of each test group, if there are several
 * @param failures the evidence that each audience may read, as {@link Views} selects it
 */
public record StoredResult(
        Verdict verdict,
        double standingsScore,
        Summary summary,
        Map<String, Double> groups,
        List<TestRun> runs,
        Map<Audience, List<ResultView.Failure>> failures) {

    /** A row of the table {@code results}. */
    public record Summary(
            Optional<String> language,
            Optional<String> chosenProgram,
            Optional<Form> form,
            double score,
            Optional<Double> maxScore,
            @ColumnName("time_limit_ms") Duration timeLimit,
            long memoryLimit,
            int tests,
            String log,
            Optional<String> explanation,
            Optional<String> failedTest,
            boolean secretGroups) {}

    /** A row of the table {@code test_runs}. */
    public record TestRun(
            int ordinal,
            String name,
            Verdict verdict,
            long cpuNs,
            long wallNs,
            long memory,
            boolean fullFeedback,
            String note,
            String teamNote,
            boolean unitTest) {
        private static TestRun of(int ordinal, boolean unitTest, ResultView.Test full, ResultView.Test forContestant) {
            Usage usage = full.usage().orElseThrow();
            return new TestRun(
                    ordinal,
                    full.name(),
                    full.verdict(),
                    usage.cpu().toNanos(),
                    usage.wall().toNanos(),
                    usage.memory(),
                    forContestant.usage().isPresent(),
                    full.note(),
                    forContestant.note(),
                    unitTest);
        }

        ResultView.Test seenBy(Audience audience) {
            Usage usage = new Usage(Duration.ofNanos(cpuNs), Duration.ofNanos(wallNs), memory);
            return audience.maySeeTest(fullFeedback)
                    ? new ResultView.Test(
                            name, verdict, Optional.of(usage), audience == Audience.JUDGES ? note : teamNote)
                    : unitTest
                            ? ResultView.Test.hiddenUnitTest(ordinal + 1, name, verdict)
                            : ResultView.Test.hidden(ordinal + 1, verdict);
        }
    }

    /** {@code paths} removes the worker's temporary folders from messages. */
    public static StoredResult of(
            Result result, BiFunction<Problem, TestResult, List<Picture>> pictures, UnaryOperator<String> paths) {
        ResultView full = new Views(Audience.JUDGES, pictures, paths).of(result);
        ResultView own = new Views(Audience.CONTESTANT, pictures, paths).of(result);
        Scoring scoring = result.problem().scoring();
        Summary summary = new Summary(
                result.language(),
                Words.chosenProgram(result.submission().source()),
                result.form(),
                result.score(),
                Optional.of(scoring.maxScore()).filter(Double::isFinite),
                full.timeLimit(),
                full.memoryLimit(),
                result.problem().tests().size(),
                full.log(),
                result.verdict() == Verdict.CE ? Explanation.of(result).map(Explanation::text) : Optional.empty(),
                result.failure().map(failure -> failure.test().name()),
                !own.groups().equals(full.groups()));
        // Scores where lower is better cannot be added up, so there being accepted gives full marks.
        double marks = result.verdict() == Verdict.AC ? Scoring.FULL_MARKS : 0;
        List<TestRun> runs = IntStream.range(0, full.tests().size())
                .mapToObj(i -> TestRun.of(
                        i,
                        result.problem().isUnitTest(result.tests().get(i).test()),
                        full.tests().get(i),
                        own.tests().get(i)))
                .toList();
        return new StoredResult(
                result.verdict(),
                scoring.minimises() ? marks : result.score(),
                summary,
                full.groups(),
                runs,
                Map.of(Audience.JUDGES, full.failures(), Audience.CONTESTANT, own.failures()));
    }

    public Duration slowestTest() {
        return Duration.ofNanos(runs.stream().mapToLong(TestRun::cpuNs).max().orElse(0));
    }
}
