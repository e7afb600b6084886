package dev.krait.judge.contest.judging;

import dev.krait.judge.contest.Edition;
import dev.krait.judge.contest.Judgings;
import dev.krait.judge.evaluate.TestResult;
import dev.krait.judge.explain.Picture;
import dev.krait.judge.grade.Result;
import dev.krait.judge.grade.Submission;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.Scoring;
import dev.krait.judge.problem.Verdict;
import dev.krait.judge.program.Source;
import dev.krait.judge.report.page.Audience;
import dev.krait.judge.report.page.ResultView;
import dev.krait.judge.report.page.Views;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** Puts a result into the form in which it is stored. */
final class Outcomes {
    private Outcomes() {}

    /** Where a lower score is a better one, scores cannot be added up, so being accepted gives full marks. */
    static Judgings.Outcome of(
            Result result, BiFunction<Problem, TestResult, List<Picture>> pictures, UnaryOperator<String> paths) {
        Map<Audience, ResultView> reports = new EnumMap<>(Audience.class);
        for (Audience audience : Audience.values()) {
            reports.put(audience, new Views(audience, pictures, paths).of(result));
        }
        double score = !result.problem().scoring().minimises()
                ? result.score()
                : result.verdict() == Verdict.AC ? Scoring.FULL_MARKS : 0;
        Duration slowest = result.tests().stream()
                .map(test -> test.usage().cpu())
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
        return new Judgings.Outcome(result.verdict(), score, slowest, reports);
    }

    /** A judge error that came before there was so much as a problem to judge on. */
    static Judgings.Outcome ofFault(Edition edition, String message) {
        Submission nothing = new Submission(
                "", Problem.plain(edition.problem(), Path.of(""), List.of()), Source.refused(Path.of(""), message));
        return of(
                Result.untested(nothing, Optional.empty(), Optional.empty(), Verdict.JE, message),
                (problem, test) -> List.of(),
                UnaryOperator.identity());
    }
}
