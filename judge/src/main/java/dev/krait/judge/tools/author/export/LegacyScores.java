package dev.krait.judge.tools.author.export;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.problem.Aggregation;
import dev.krait.judge.core.problem.LegacyGrader;
import dev.krait.judge.core.problem.LegacyGroup;
import dev.krait.judge.core.problem.LegacyGroup.ScoreMode;
import dev.krait.judge.core.problem.LegacyGroup.VerdictMode;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Scoring;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Restates a legacy grader as groups of 2025-09 that give every submission the same result, or refuses to. */
final class LegacyScores {
    private final Problem problem;
    private final LegacyGrader grader;
    private final LegacyGroup root;
    private final Optional<LegacyGroup> sample;
    private final boolean validatorScores;

    LegacyScores(Problem problem, LegacyGrader grader) {
        this.problem = problem;
        this.grader = grader;
        this.root = grader.root();
        this.sample = Optional.ofNullable(root.subgroups().get(TestGroup.SAMPLE));
        this.validatorScores = problem.validation().mustScore();
    }

    /** The problem with no legacy grader. */
    Problem restate() {
        root.all().forEach(group -> require(group.rules().customFlags().isEmpty(), group, "a custom grader"));
        return problem.scoring().partial() ? scored() : passOrFail();
    }

    /** There, the verdict is that of the first test that fails. */
    private Problem passOrFail() {
        require(!grader.ignoresSample() || sample.isEmpty(), root, "ignore_sample");
        root.all().forEach(group -> {
            require(!forgives(group), group, forgiveness(group));
            require(
                    group.rules().breaks() || group.rules().verdictMode() == VerdictMode.FIRST_ERROR || isSingle(group),
                    group,
                    "worst_error with \"on_reject: continue\"");
        });
        return problem.withGroups(Scoring.PASS_FAIL, problem.groups());
    }

    private Problem scored() {
        if (grader.minimises()) {
            throw new InputException(
                    problem.folder().resolve("problem.yaml"), "\"objective: min\"" + Export.NO_EQUIVALENT);
        }
        root.all().forEach(group -> {
            require(group.rules().rejectScore() == 0, group, "a reject_score other than 0");
            require(group.rules().acceptScore() >= 0, group, "a negative accept_score");
        });
        LegacyGroup secret = requireNonNull(root.subgroups().get(TestGroup.SECRET));
        List<String> required = samplesMustPass() ? List.of(TestGroup.SAMPLE) : List.of();
        boolean strict = isStrict(secret) && !forgives(root);
        if (strict && !validatorScores) {
            double points = whole(grader.flawless(), secret);
            return withGroups(
                    Aggregation.SUM,
                    List.of(new TestGroup(
                            secret.name(),
                            TestCase.under(secret.name(), problem.tests()),
                            Aggregation.PASS_FAIL,
                            points,
                            required)));
        }
        require(
                grader.ignoresSample()
                        || sample.isEmpty()
                        || (root.rules().scoreMode() == ScoreMode.SUM && isWorthless(sample.get())),
                root,
                "counting the samples' scores, for lack of ignore_sample,");
        List<TestGroup> groups =
                secret.subgroups().isEmpty() ? List.of(group(secret, required)) : groups(secret, required);
        // The legacy grader gives no score without the verdict AC.
        boolean keepsPoints = root.rules().verdictMode() == VerdictMode.ALWAYS_ACCEPT
                || keepsPoints(secret)
                || secret.all().allMatch(LegacyScores::takesMinimum);
        require(keepsPoints, secret, "a verdict other than AC that takes away the points earned");
        return withGroups(takesMinimum(secret) && groups.size() > 1 ? Aggregation.MIN : Aggregation.SUM, groups);
    }

    private boolean isWorthless(LegacyGroup group) {
        return validatorScores ? group.rules().least() == 0 && group.rules().most() == 0 : flawless(group) == 0;
    }

    private boolean samplesMustPass() {
        if (sample.isEmpty() || sample.get().rules().verdictMode() == VerdictMode.ALWAYS_ACCEPT) {
            return false;
        }
        boolean matter = root.rules().breaks() || !(grader.ignoresSample() || forgives(root));
        if (matter) {
            sample.get().all().forEach(group -> require(!forgives(group), group, forgiveness(group)));
        }
        return matter;
    }

    private List<TestGroup> groups(LegacyGroup secret, List<String> requiredByAll) {
        require(secret.members().size() == secret.subgroups().size(), secret, "having both tests and groups");
        require(
                takesMinimum(secret) || secret.rules().scoreMode() == ScoreMode.SUM,
                secret,
                scoreFlag(secret) + " over groups");
        List<TestGroup> groups = new ArrayList<>();
        List<String> required = requiredByAll;
        for (String name : secret.members()) {
            LegacyGroup member = requireNonNull(secret.subgroups().get(name));
            TestGroup group = group(member, required);
            groups.add(group);
            boolean stopsOthers = secret.rules().breaks()
                    && groups.size() < secret.members().size()
                    && member.rules().verdictMode() != VerdictMode.ALWAYS_ACCEPT;
            if (stopsOthers) {
                require(
                        isStrict(member) && group.aggregation() == Aggregation.PASS_FAIL,
                        secret,
                        "\"on_reject: break\" after " + name);
                required = Stream.concat(required.stream(), Stream.of(name)).toList();
            }
        }
        return groups;
    }

    private TestGroup group(LegacyGroup group, List<String> required) {
        List<TestCase> tests = TestCase.under(group.name(), problem.tests());
        require(
                !validatorScores
                        || group.rules().least() >= 0
                        || Double.isInfinite(group.rules().least()),
                group,
                "a range with negative scores");
        if (group.all().allMatch(LegacyScores::takesMinimum)) {
            double most = validatorScores ? group.rules().most() : flawless(group);
            Aggregation aggregation = validatorScores ? Aggregation.MIN : Aggregation.PASS_FAIL;
            return new TestGroup(group.name(), tests, aggregation, whole(most, group), required);
        }
        ScoreMode mode = group.rules().scoreMode();
        require(group.subgroups().isEmpty(), group, "partial points from groups within a group");
        require(mode == ScoreMode.SUM || (mode == ScoreMode.AVG && !validatorScores), group, scoreFlag(group));
        require(!group.rules().breaks(), group, scoreFlag(group) + " with \"on_reject: break\"");
        double most = validatorScores ? Double.POSITIVE_INFINITY : flawless(group);
        return new TestGroup(group.name(), tests, Aggregation.SUM, whole(most, group), required);
    }

    private Problem withGroups(Aggregation aggregation, List<TestGroup> secret) {
        double reachable = secret.stream().mapToDouble(TestGroup::maxScore).sum();
        double stated = problem.scoring().maxScore();
        boolean usable = stated == Math.rint(stated)
                && Double.isFinite(reachable)
                && (aggregation == Aggregation.MIN || stated >= reachable);
        return problem.withGroups(
                new Scoring(true, aggregation, usable ? stated : reachable),
                Stream.concat(problem.groups().stream().filter(TestGroup::isSample), secret.stream())
                        .toList());
    }

    /** Whether the group is accepted whenever it has any points. */
    private static boolean keepsPoints(LegacyGroup group) {
        return group.rules().verdictMode() == VerdictMode.ALWAYS_ACCEPT
                || ((group.rules().acceptIfAnyAccepted() || takesMinimum(group))
                        && group.subgroups().values().stream().allMatch(LegacyScores::keepsPoints));
    }

    private static boolean isSingle(LegacyGroup group) {
        return group.members().size() == 1;
    }

    private static boolean takesMinimum(LegacyGroup group) {
        return isSingle(group) || group.rules().scoreMode() == ScoreMode.MIN;
    }

    /** Whether it may be accepted though a member is not. */
    private static boolean forgives(LegacyGroup group) {
        return group.rules().verdictMode() == VerdictMode.ALWAYS_ACCEPT
                || (group.rules().acceptIfAnyAccepted() && !isSingle(group));
    }

    private static boolean isStrict(LegacyGroup group) {
        return group.all().noneMatch(LegacyScores::forgives);
    }

    private static String forgiveness(LegacyGroup group) {
        return group.rules().verdictMode() == VerdictMode.ALWAYS_ACCEPT ? "always_accept" : "accept_if_any_accepted";
    }

    private static String scoreFlag(LegacyGroup group) {
        return "the grader flag " + group.rules().scoreMode().name().toLowerCase(Locale.ROOT);
    }

    private static double flawless(LegacyGroup group) {
        return LegacyGrader.flawless(group, LegacyGroup::grade).score();
    }

    private double whole(double points, LegacyGroup group) {
        double rounded = Math.rint(points);
        require(
                Double.isInfinite(points) || Math.abs(points - rounded) < 1e-6,
                group,
                "a group worth " + points + " points, which is not a whole number,");
        return rounded;
    }

    private void require(boolean expressible, LegacyGroup group, String feature) {
        if (!expressible) {
            throw new InputException(problem.dataFolder().resolve(group.name()), feature + Export.NO_EQUIVALENT);
        }
    }
}
