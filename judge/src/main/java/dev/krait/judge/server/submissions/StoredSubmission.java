package dev.krait.judge.server.submissions;

import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.server.accounts.Account;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.mapper.Nested;
import org.jdbi.v3.core.mapper.PropagateNull;
import org.jdbi.v3.core.mapper.reflect.ColumnName;

/**
 * A stored submission, without its files.
 *
 * @param judgement the current one, which stands until a rejudge finishes
 * @param pending the judging that is queued or running
 * @param ignored an admin has ruled that it does not count
 */
public record StoredSubmission(
        long id,
        String contest,
        String problem,
        @Nested Account account,
        String language,
        Optional<String> entryPoint,
        @ColumnName("submitted_at") Instant time,
        @Nested Optional<Judgement> judgement,
        @Nested("open") Optional<Pending> pending,
        boolean ignored) {

    /** Each submission {@code s} with its account {@code a}, current judging {@code j} and open judging {@code o}. */
    public static final String TABLES = """
             from submissions s
            join accounts a on a.id = s.account
            left join judgings j on j.submission = s.id and j.state = 'current'
            left join judgings o on o.submission = s.id and o.state in ('queued', 'running')
            """;

    static final String SELECT = "select s.*, " + Account.COLUMNS + """
            , j.id as judging, j.verdict, j.score, j.started_at, j.ended_at, j.cpu_ms, j.version, j.worker, j.drawing,
            o.id as open_id, o.state as open_state, o.started_at as open_started_at, o.progress as open_verdicts
            """ + TABLES;

    /**
     * A finished judging.
     *
     * @param score as the standings count it
     * @param cpu the time of the slowest test
     * @param version the hash of the problem version that it was judged on
     * @param drawing its picture is still to come
     */
    public record Judgement(
            @PropagateNull @ColumnName("judging") long id,
            Verdict verdict,
            double score,
            Instant startedAt,
            Instant endedAt,
            @ColumnName("cpu_ms") Duration cpu,
            String version,
            String worker,
            boolean drawing) {}

    /**
     * A judging that has not finished.
     *
     * @param verdicts the codes of the tests' verdicts so far
     */
    public record Pending(@PropagateNull long id, State state, Optional<Instant> startedAt, List<String> verdicts) {
        public enum State {
            QUEUED,
            RUNNING
        }
    }

    /** Whether nothing more is going to happen to it. */
    public boolean isSettled() {
        return pending.isEmpty() && judgement.filter(Judgement::drawing).isEmpty();
    }
}
