package dev.krait.judge.server.problems;

import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.problem.SubmissionRules;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.mapper.reflect.ColumnName;

/**
 * One immutable version of a problem's package.
 *
 * @param hash of its name, its files and the time limit that it states
 * @param problem the problem's id
 * @param maxScore empty when the score is unbounded
 * @param languages the ids of the allowed languages; empty allows all
 * @param perTest it is scored as with {@code --score per-test}
 */
public record ProblemVersion(
        String hash,
        String problem,
        String title,
        @ColumnName("time_limit_ms") Duration timeLimit,
        long memoryLimit,
        long sourceLimit,
        Optional<Double> maxScore,
        int tests,
        List<String> languages,
        boolean perTest) {

    public boolean allows(Language language) {
        return languages.isEmpty()
                ? !language.id().equals(SubmissionRules.OUTPUTS)
                : languages.contains(language.id()) || languages.contains(language.base());
    }

    /** Whether a submission holds an output for each test, and no program. */
    public boolean takesOutputs() {
        return languages.contains(SubmissionRules.OUTPUTS);
    }
}
