package dev.krait.judge.core.problem;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * The legacy format's grading, as a package has set it up.
 *
 * @param ignoresSample the root takes its verdict and score from the last of its members that counts
 * @param minimises a lower score is a better one
 * @param custom the package's own grader, if any group uses it
 */
public record LegacyGrader(LegacyGroup root, boolean ignoresSample, boolean minimises, Optional<Path> custom) {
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
        return flawless(root, this::grade).score();
    }

    /** The same for a group, where a function grades each group from its members. */
    public static LegacyGroup.Grade flawless(
            LegacyGroup group, BiFunction<LegacyGroup, List<LegacyGroup.Grade>, LegacyGroup.Grade> grading) {
        LegacyGroup.Grade passed =
                new LegacyGroup.Grade(Verdict.AC, group.rules().acceptScore());
        return grading.apply(
                group,
                group.members().stream()
                        .map(member -> Optional.ofNullable(group.subgroups().get(member))
                                .map(inner -> flawless(inner, grading))
                                .orElse(passed))
                        .toList());
    }
}
