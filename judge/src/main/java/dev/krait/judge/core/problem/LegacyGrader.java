package dev.krait.judge.core.problem;

import java.util.List;
import java.util.Optional;

/**
 * The legacy format's default grader, as a package has set it up.
 *
 * @param ignoresSample the root takes its verdict and score from the last of its members that counts
 * @param minimises a lower score is a better one
 */
public record LegacyGrader(LegacyGroup root, boolean ignoresSample, boolean minimises) {
    /** The best score that the root's range allows. */
    public double best() {
        return minimises ? root.rules().least() : root.rules().most();
    }

    /** Grades a group from the outcomes of its members that count. */
    public LegacyGroup.Grade grade(LegacyGroup group, List<LegacyGroup.Grade> outcomes) {
        boolean lastOnly = ignoresSample && group.name().isEmpty() && !outcomes.isEmpty();
        return group.grade(lastOnly ? outcomes.subList(outcomes.size() - 1, outcomes.size()) : outcomes);
    }

    /** The score of a submission that passes every test, where no validator gives scores. */
    public double flawless() {
        return flawless(root).score();
    }

    private LegacyGroup.Grade flawless(LegacyGroup group) {
        LegacyGroup.Grade passed =
                new LegacyGroup.Grade(Verdict.AC, group.rules().acceptScore());
        return grade(
                group,
                group.members().stream()
                        .map(member -> Optional.ofNullable(group.subgroups().get(member))
                                .map(this::flawless)
                                .orElse(passed))
                        .toList());
    }
}
