package dev.krait.judge.contest;

import dev.krait.judge.problem.Verdict;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A stored submission, without its files.
 *
 * @param judgement the current one. It stands until a rejudge has its own.
 * @param pending the judging that is queued or running
 */
public record Entry(
        long id,
        String contest,
        String problem,
        Account account,
        String language,
        Optional<String> entryPoint,
        Instant time,
        Optional<Judgement> judgement,
        Optional<Pending> pending) {
    static final String TABLES = """
             from submissions s
            join accounts a on a.id = s.account
            left join judgings j on j.submission = s.id and j.state = 'current'
            left join judgings o on o.submission = s.id and o.state in ('queued', 'running')
            """;
    static final String QUERY = "select s.*, " + Account.COLUMNS + """
            , j.id as judging, j.verdict, j.score, j.started_at, j.ended_at, j.cpu_ms, j.edition, j.worker, j.drawing,
            o.id as open_judging, o.started_at as open_since, o.progress, o.worker as open_worker
            """ + TABLES;

    /**
     * A finished judging.
     *
     * @param score as the standings count it
     * @param cpu that of the slowest test
     * @param edition the hash of the one that it was judged on
     * @param drawing its picture is still to come
     */
    public record Judgement(
            long id,
            Verdict verdict,
            double score,
            Instant started,
            Instant ended,
            Duration cpu,
            String edition,
            String worker,
            boolean drawing) {}

    /**
     * A judging under way.
     *
     * @param started none while it is queued
     * @param tests the verdicts so far
     */
    public record Pending(long id, Optional<Instant> started, List<Verdict> tests, String worker) {}

    static Entry read(ResultSet row) throws SQLException {
        Optional<Judgement> judgement = !Rows.has(row, "judging")
                ? Optional.empty()
                : Optional.of(new Judgement(
                        row.getLong("judging"),
                        Verdict.valueOf(row.getString("verdict")),
                        row.getDouble("score"),
                        Rows.time(row, "started_at"),
                        Rows.time(row, "ended_at"),
                        Rows.duration(row, "cpu_ms"),
                        row.getString("edition"),
                        row.getString("worker"),
                        row.getBoolean("drawing")));
        Optional<Pending> pending = !Rows.has(row, "open_judging")
                ? Optional.empty()
                : Optional.of(new Pending(
                        row.getLong("open_judging"),
                        Rows.timeIfAny(row, "open_since"),
                        Rows.words(row, "progress").stream()
                                .map(Verdict::valueOf)
                                .toList(),
                        Objects.requireNonNullElse(row.getString("open_worker"), "")));
        return new Entry(
                row.getLong("id"),
                row.getString("contest"),
                row.getString("problem"),
                Account.read(row),
                row.getString("language"),
                Optional.ofNullable(row.getString("entry_point")),
                Rows.time(row, "submitted_at"),
                judgement,
                pending);
    }

    /** Whether nothing more is going to happen to it. */
    public boolean isSettled() {
        return pending.isEmpty() && judgement.filter(Judgement::drawing).isEmpty();
    }
}
