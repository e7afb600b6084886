package dev.krait.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.explain.Explanation;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.tools.grading.Grading;
import dev.krait.judge.tools.stress.StressTool;
import java.time.Duration;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Copies the engine's results into the API's values, which refer to no scratch file. */
record Snapshots(dev.krait.judge.core.Judge engine, List<String> warnings) {
    private record GradesValue(
            List<Result> results, List<Result> best, Map<String, String> skipped, List<String> warnings)
            implements Grades {}

    private record ResultValue(
            Verdict verdict,
            double score,
            double maxScore,
            String message,
            Optional<String> explanation,
            List<TestResult> tests,
            Map<String, Double> groups,
            String contestant,
            Optional<String> contestantId,
            String problem,
            String source,
            Optional<String> language,
            List<String> warnings)
            implements Result {}

    private record TestValue(
            String name,
            Verdict verdict,
            Duration cpuTime,
            Duration wallTime,
            long memoryBytes,
            String message,
            String stderr)
            implements TestResult {}

    private record StressValue(long seed, long cases, Optional<StressResult.Failure> failure, List<String> warnings)
            implements StressResult {}

    private record FailureValue(Verdict verdict, String input, String answer, String output, String message)
            implements StressResult.Failure {}

    Grades grades(Grading grading) {
        Map<String, String> skipped = new LinkedHashMap<>();
        grading.skipped()
                .forEach(file -> skipped.put(engine.shown(file.source().toString()), engine.shown(file.reason())));
        IdentityHashMap<dev.krait.judge.core.grade.Result, Result> copies = new IdentityHashMap<>();
        List<Result> all = grading.results().stream()
                .map(result -> copies.computeIfAbsent(result, this::result))
                .toList();
        return new GradesValue(
                all,
                grading.best().stream().map(copies::get).toList(),
                Collections.unmodifiableMap(skipped),
                List.copyOf(warnings));
    }

    private Result result(dev.krait.judge.core.grade.Result result) {
        Submission submission = result.submission();
        return new ResultValue(
                Verdict.valueOf(result.verdict().name()),
                result.score(),
                result.problem().scoring().maxScore(),
                engine.shown(result.message()),
                Explanation.of(result).map(Explanation::text),
                result.tests().stream().map(this::test).toList(),
                Collections.unmodifiableMap(result.groups()),
                submission.contestant().name(),
                submission.contestant().id(),
                result.problem().name(),
                engine.shown(submission.source().place().toString()),
                result.language(),
                List.copyOf(warnings));
    }

    private TestResult test(dev.krait.judge.core.evaluate.TestResult test) {
        return new TestValue(
                test.test().name(),
                Verdict.valueOf(test.verdict().name()),
                test.usage().cpu(),
                test.usage().wall(),
                test.usage().memory(),
                engine.shown(test.message()),
                test.evidence().errors());
    }

    StressResult stress(long seed, StressTool.Findings outcome) {
        Optional<StressResult.Failure> failure = outcome.finding()
                .map(finding -> failure(finding.reported().result()))
                .or(() -> outcome.buildFailure()
                        .map(error -> new FailureValue(Verdict.CE, "", "", "", engine.shown(error.getMessage()))));
        return new StressValue(seed, outcome.search().cases(), failure, List.copyOf(warnings));
    }

    private StressResult.Failure failure(dev.krait.judge.core.evaluate.TestResult result) {
        return new FailureValue(
                Verdict.valueOf(result.verdict().name()),
                new String(result.test().input().bytes(), UTF_8),
                new String(result.test().answer().bytes(), UTF_8),
                new String(result.evidence().output().bytes(), UTF_8),
                engine.shown(result.message()));
    }
}
