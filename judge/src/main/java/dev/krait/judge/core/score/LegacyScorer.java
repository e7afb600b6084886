package dev.krait.judge.core.score;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.problem.LegacyGrader;
import dev.krait.judge.core.problem.LegacyGroup;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Scoring;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.validate.CheckResult;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The legacy format's graders, default and custom. A submission that they do not accept gets no score. */
final class LegacyScorer implements Scorer {
    private final Problem problem;
    private final LegacyGrader grader;
    private final CustomGrader custom;
    private final Node root;

    /** The place of each test and group in the group that holds it. */
    private final Map<String, Place> places = new HashMap<>();

    private final Map<String, Node> nodes = new HashMap<>();

    private Optional<String> graderFault = Optional.empty();

    private record Place(Node node, int position) {}

    /** An outcome, with the test that its verdict comes from. */
    private record Graded(LegacyGroup.Grade outcome, Optional<TestResult> cause) {
        boolean accepted() {
            return outcome.verdict() == Verdict.AC;
        }
    }

    private final class Node {
        private final LegacyGroup group;
        private final Map<Integer, Graded> known = new HashMap<>();

        /** The members from here on do not count. */
        private int end;

        /** The members before this one are all known. */
        private int settled;

        private @Nullable Graded graded;

        Node(LegacyGroup group) {
            this.group = group;
            this.end = group.members().size();
            nodes.put(group.name(), this);
            for (int position = 0; position < end; position++) {
                places.put(group.members().get(position), new Place(this, position));
            }
            group.subgroups().values().forEach(Node::new);
        }

        /** A custom grader is told of MLE and OLE as RTE. */
        private boolean gives(Verdict member, Verdict own) {
            return member == own || (group.rules().customFlags().isPresent() && member.coarse() == own);
        }

        void take(int position, Graded member) {
            known.put(position, member);
            if (group.rules().breaks() && !member.accepted()) {
                end = Math.min(end, position + 1);
            }
            while (settled < end && known.containsKey(settled)) {
                settled++;
            }
            if (settled >= end && graded == null) {
                List<Graded> counted = IntStream.range(0, end)
                        .mapToObj(index -> requireNonNull(known.get(index)))
                        .toList();
                LegacyGroup.Grade outcome =
                        grade(group, counted.stream().map(Graded::outcome).toList());
                boolean lastOnly = grader.ignoresSample() && group.name().isEmpty();
                graded = new Graded(
                        outcome,
                        counted.stream()
                                .skip(lastOnly ? end - 1 : 0)
                                .filter(each -> gives(each.outcome().verdict(), outcome.verdict()))
                                .findFirst()
                                .flatMap(Graded::cause));
                pass(group.name(), graded);
            }
        }
    }

    LegacyScorer(Problem problem, LegacyGrader grader, CustomGrader custom) {
        this.custom = custom;
        this.problem = problem;
        this.grader = grader;
        this.root = new Node(grader.root());
    }

    private LegacyGroup.Grade grade(LegacyGroup group, List<LegacyGroup.Grade> members) {
        try {
            return custom.grade(grader, group, members);
        } catch (JudgeException e) {
            graderFault = graderFault.or(() -> Optional.of(JudgeException.describe(e)));
            return new LegacyGroup.Grade(Verdict.JE, 0);
        }
    }

    /** A score for a rejected output is ignored, as problemtools ignores it. */
    @Override
    public double shareOf(TestCase test, CheckResult checked) {
        if (!checked.accepted() || !problem.scoring().partial()) {
            return checked.accepted() ? 1 : 0;
        }
        ValidatorScore.check(checked, true);
        if (problem.validation().mustScore() && !checked.isScored()) {
            throw ValidatorScore.fault("score.txt is missing, though problem.yaml says that it gives scores");
        }
        return checked.score()
                .orElse(rulesOf(test).acceptScore() * checked.multiplier().orElse(1));
    }

    @Override
    public String stampOf(TestCase test) {
        return problem.scoring().partial() ? "legacy " + rulesOf(test).acceptScore() : "";
    }

    private LegacyGroup.Rules rulesOf(TestCase test) {
        return requireNonNull(places.get(test.name())).node().group.rules();
    }

    @Override
    public void add(TestResult result) {
        LegacyGroup.Rules rules = rulesOf(result.test());
        pass(
                result.test().name(),
                new Graded(
                        new LegacyGroup.Grade(result.verdict(), result.passed() ? result.share() : rules.rejectScore()),
                        Optional.of(result).filter(test -> !test.passed())));
    }

    private void pass(String member, Graded graded) {
        Place place = places.get(member);
        if (place != null) {
            place.node().take(place.position(), graded);
        }
    }

    @Override
    public boolean matters(TestCase test) {
        return counts(test.name());
    }

    private boolean counts(String member) {
        Place place = places.get(member);
        return place == null
                || (place.position() < place.node().end
                        && counts(place.node().group.name()));
    }

    @Override
    public Score score() {
        Graded whole = requireNonNull(root.graded);
        Map<String, Double> byGroup = new LinkedHashMap<>();
        if (problem.scoring().partial()) {
            LegacyGroup secret = requireNonNull(grader.root().subgroups().get(TestGroup.SECRET));
            Stream<String> scored = secret.subgroups().isEmpty()
                    ? Stream.of(secret.name())
                    : secret.members().stream().filter(secret.subgroups()::containsKey);
            scored.forEach(name -> byGroup.put(name, scoreOf(name)));
        }
        double total = problem.scoring().partial() ? whole.outcome().score() : Scoring.FULL_MARKS;
        Verdict verdict = whole.outcome().verdict();
        Optional<GraderVerdict> override = graderFault
                .map(fault -> new GraderVerdict(Verdict.JE, fault))
                .or(() -> Optional.of(new GraderVerdict(
                                verdict, "the problem's grader gives " + verdict + ", which no test has"))
                        .filter(any -> !whole.accepted() && whole.cause().isEmpty()));
        return new Score(whole.accepted() && override.isEmpty() ? total : 0, byGroup, whole.cause(), override);
    }

    /** The score of a group; 0 for one that did not count. */
    private double scoreOf(String group) {
        Graded graded = requireNonNull(nodes.get(group)).graded;
        return graded != null && counts(group) ? graded.outcome().score() : 0;
    }
}
