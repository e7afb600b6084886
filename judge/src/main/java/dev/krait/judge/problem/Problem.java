package dev.krait.judge.problem;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * All that grading needs to know of a problem.
 *
 * @param titles its names for people, the English one first; there may be none
 * @param groups in the order of judging
 * @param outputValidator a program that takes the place of the default comparison
 */
public record Problem(
        String name,
        List<String> titles,
        Path folder,
        ProblemLimits limits,
        Timing timing,
        Scoring scoring,
        List<TestGroup> groups,
        Optional<Path> outputValidator,
        SubmissionRules rules,
        Constants constants) {

    /** A problem with no package behind it, and so with the default limits and comparison. */
    public static Problem plain(String name, Path folder, List<TestCase> tests) {
        TestGroup all = new TestGroup(TestGroup.SECRET, tests, Aggregation.PASS_FAIL, Scoring.FULL_MARKS, List.of());
        return new Problem(
                name,
                List.of(),
                folder,
                ProblemLimits.DEFAULT,
                Timing.DEFAULT,
                Scoring.PASS_FAIL,
                List.of(all),
                Optional.empty(),
                SubmissionRules.NONE,
                Constants.NONE);
    }

    public List<TestCase> tests() {
        return groups.stream().flatMap(group -> group.tests().stream()).toList();
    }

    public Problem withLimits(ProblemLimits other) {
        return new Problem(name, titles, folder, other, timing, scoring, groups, outputValidator, rules, constants);
    }

    public Problem withTimeLimit(Duration limit) {
        Timing stated = new Timing(true, timing.acceptedMargin(), timing.exceededMargin(), timing.resolution());
        return new Problem(
                name,
                titles,
                folder,
                limits.withTime(limit),
                stated,
                scoring,
                groups,
                outputValidator,
                rules,
                constants);
    }

    public Problem withGroups(Scoring otherScoring, List<TestGroup> others) {
        return new Problem(
                name, titles, folder, limits, timing, otherScoring, others, outputValidator, rules, constants);
    }

    /** Equal points for each test, samples included, unless the problem has scores of its own. */
    public Problem scoredPerTest() {
        TestGroup all = new TestGroup(TestGroup.SECRET, tests(), Aggregation.SUM, Scoring.FULL_MARKS, List.of());
        return scoring.partial()
                ? this
                : withGroups(new Scoring(true, Aggregation.SUM, Scoring.FULL_MARKS), List.of(all));
    }
}
