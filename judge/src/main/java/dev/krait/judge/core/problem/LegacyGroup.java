package dev.krait.judge.core.problem;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * A folder of tests with the settings of the legacy format's default grader.
 *
 * @param name its path under {@code data/}, which is empty for the root
 * @param members the names of its tests and subgroups, in order
 * @param subgroups by name
 */
public record LegacyGroup(String name, List<String> members, Map<String, LegacyGroup> subgroups, Rules rules) {
    private static final List<Verdict> WORST_FIRST =
            List.of(Verdict.JE, Verdict.RTE, Verdict.MLE, Verdict.TLE, Verdict.OLE, Verdict.WA, Verdict.AC);

    public enum VerdictMode {
        WORST_ERROR,
        FIRST_ERROR,
        ALWAYS_ACCEPT
    }

    public enum ScoreMode {
        SUM,
        AVG,
        MIN,
        MAX
    }

    /**
     * What its testdata.yaml says, or those above it.
     *
     * @param breaks the members after one that is not accepted do not count
     * @param customFlags present if the package's own grader takes the place of the default one, with its arguments
     * @param least with {@code most}, the range of the group's score; either may be infinite
     */
    public record Rules(
            boolean breaks,
            VerdictMode verdictMode,
            ScoreMode scoreMode,
            boolean acceptIfAnyAccepted,
            double acceptScore,
            double rejectScore,
            double least,
            double most,
            Optional<List<String>> customFlags) {}

    /** The verdict and score of a test or a group. */
    public record Grade(Verdict verdict, double score) {}

    /** The innermost group that holds a test. */
    public LegacyGroup groupOf(String test) {
        int slash = test.indexOf('/', name.length() + 1);
        LegacyGroup inner = slash < 0 ? null : subgroups.get(test.substring(0, slash));
        return inner == null ? this : inner.groupOf(test);
    }

    /** This group and all below it, outermost first. */
    public Stream<LegacyGroup> all() {
        return Stream.concat(
                Stream.of(this),
                members.stream()
                        .filter(subgroups::containsKey)
                        .flatMap(member -> requireNonNull(subgroups.get(member)).all()));
    }

    /** Grades the outcomes of the members that count. */
    public Grade grade(List<Grade> outcomes) {
        List<Verdict> verdicts = outcomes.stream().map(Grade::verdict).toList();
        Stream<Verdict> errors = verdicts.stream().filter(verdict -> verdict != Verdict.AC);
        Optional<Verdict> error =
                switch (rules.verdictMode()) {
                    case WORST_ERROR -> errors.min(Comparator.comparingInt(WORST_FIRST::indexOf));
                    case FIRST_ERROR -> errors.findFirst();
                    case ALWAYS_ACCEPT -> Optional.empty();
                };
        DoubleStream scores = outcomes.stream().mapToDouble(Grade::score);
        double score =
                switch (rules.scoreMode()) {
                    case SUM -> scores.sum();
                    case AVG -> scores.average().orElse(0);
                    case MIN -> scores.min().orElse(0);
                    case MAX -> scores.max().orElse(0);
                };
        boolean excused = rules.acceptIfAnyAccepted() && verdicts.contains(Verdict.AC);
        return new Grade(excused ? Verdict.AC : error.orElse(Verdict.AC), score);
    }
}
