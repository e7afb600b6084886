package dev.krait.judge.tools.report;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.explain.Explanation;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.tools.grading.Grading;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** The JSON of {@code grade} and {@code check}. Scripts depend on its names. */
public final class GradeJson {
    private GradeJson() {}

    public static Json of(Grading grading) {
        Set<Result> counting = Collections.newSetFromMap(new IdentityHashMap<>());
        counting.addAll(grading.best());
        return Json.report(grading.isolation())
                .with(
                        "results",
                        grading.results().stream()
                                .map(result -> result(result).with("counts", counting.contains(result)))
                                .toList())
                .with(
                        "skipped",
                        grading.skipped().stream()
                                .map(file ->
                                        new Json().with("source", file.source()).with("reason", file.reason()))
                                .toList());
    }

    static Json result(Result result) {
        Submission submission = result.submission();
        return new Json()
                .with("contestant", submission.contestant().name())
                .with("contestant_id", submission.contestant().id())
                .with("problem", submission.problem().name())
                .with("source", submission.source().place())
                .with("files", List.copyOf(submission.source().files().values()))
                .with("entry", submission.source().entry())
                .with("other_programs", submission.source().rivals())
                .with("late", submission.late())
                .with("language", result.language())
                .with("form", result.form())
                .with("verdict", result.verdict())
                .with("score", result.score())
                .with("max_score", submission.problem().scoring().maxScore())
                .with("time_limit_ms", result.timeLimit().toNanos() / 1e6)
                .with("generated_tests", submission.problem().generatedTests())
                .with("message", result.message())
                .with("explanation", Explanation.of(result).map(Explanation::text))
                .with(
                        "groups",
                        result.groups().entrySet().stream()
                                .map(group ->
                                        new Json().with("name", group.getKey()).with("score", group.getValue()))
                                .toList())
                .with("tests", result.tests().stream().map(GradeJson::test).toList());
    }

    private static Json test(TestResult test) {
        return new Json()
                .with("name", test.test().name())
                .with("verdict", test.verdict())
                .with("cpu_ms", test.usage().cpu().toNanos() / 1e6)
                .with("wall_ms", test.usage().wall().toNanos() / 1e6)
                .with("memory_kib", test.usage().memory() / Quantities.KIB)
                .with("message", test.message())
                .with("team_message", test.evidence().teamMessage())
                .with("stderr", test.evidence().errors())
                .with("transcript", test.evidence().transcript());
    }
}
