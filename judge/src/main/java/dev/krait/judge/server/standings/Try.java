package dev.krait.judge.server.standings;

import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.server.submissions.StoredSubmission;
import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.mapper.reflect.ColumnName;
import org.jspecify.annotations.Nullable;

/** A submission, as far as the standings need it. The verdict is null until it is judged. */
public record Try(
        long id,
        long account,
        String problem,
        @ColumnName("submitted_at") Instant time,
        @Nullable Verdict verdict,
        double score,
        boolean ignored) {
    static Try of(StoredSubmission submission) {
        Optional<StoredSubmission.Judgement> judgement = submission.judgement();
        return new Try(
                submission.id(),
                submission.account().id(),
                submission.problem(),
                submission.time(),
                judgement.map(StoredSubmission.Judgement::verdict).orElse(null),
                judgement.map(StoredSubmission.Judgement::score).orElse(0.0),
                submission.ignored());
    }
}
