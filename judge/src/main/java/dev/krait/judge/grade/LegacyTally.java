package dev.krait.judge.grade;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.problem.LegacyGrader;
import dev.krait.judge.problem.LegacyGroup;
import dev.krait.judge.problem.TestCase;
import dev.krait.judge.problem.TestGroup;
import dev.krait.judge.problem.Verdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs the legacy grader over results as they come in, in any order. */
final class LegacyTally implements Relevance {
    private final LegacyGrader grader;
    private final Node root;

    /** The place of each test and group in the group that holds it. */
    private final Map<String, Place> places = new HashMap<>();

    private final Map<String, Node> nodes = new HashMap<>();

    private record Place(Node node, int position) {}

    /** An outcome, with the test that its verdict comes from. */
    record Graded(LegacyGroup.Outcome outcome, Optional<TestResult> cause) {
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
                LegacyGroup.Outcome outcome = grader.grade(
                        group, counted.stream().map(Graded::outcome).toList());
                boolean lastOnly = grader.ignoresSample() && group.name().isEmpty();
                graded = new Graded(
                        outcome,
                        counted.stream()
                                .skip(lastOnly ? end - 1 : 0)
                                .filter(each -> each.outcome().verdict() == outcome.verdict())
                                .findFirst()
                                .flatMap(Graded::cause));
                pass(group.name(), graded);
            }
        }
    }

    LegacyTally(LegacyGrader grader) {
        this.grader = grader;
        this.root = new Node(grader.root());
    }

    void add(TestResult result) {
        LegacyGroup.Rules rules =
                requireNonNull(places.get(result.test().name())).node().group.rules();
        pass(
                result.test().name(),
                new Graded(
                        new LegacyGroup.Outcome(
                                result.verdict(), result.passed() ? result.share() : rules.rejectScore()),
                        Optional.of(result).filter(test -> !test.passed())));
    }

    private void pass(String member, Graded graded) {
        Place place = places.get(member);
        if (place != null) {
            place.node().take(place.position(), graded);
        }
    }

    @Override
    public void record(TestGroup group, int index, TestResult result) {
        add(result);
    }

    @Override
    public boolean matters(TestGroup group, int index, TestCase test) {
        return counts(test.name());
    }

    private boolean counts(String member) {
        Place place = places.get(member);
        return place == null
                || (place.position() < place.node().end
                        && counts(place.node().group.name()));
    }

    /** Empty until every test that counts has its result. */
    Optional<Graded> whole() {
        return Optional.ofNullable(root.graded);
    }

    /** The score of a group; 0 for one that did not count. */
    double scoreOf(String group) {
        Graded graded = requireNonNull(nodes.get(group)).graded;
        return graded != null && counts(group) ? graded.outcome().score() : 0;
    }
}
