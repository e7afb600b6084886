package dev.krait.judge.server.web.api;

import dev.krait.judge.server.contests.AccessPolicy;
import dev.krait.judge.server.contests.Contest;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.standings.Cell;
import dev.krait.judge.server.standings.Scoreboards;
import dev.krait.judge.server.standings.Standings;
import dev.krait.judge.server.web.http.Request;
import java.math.BigDecimal;
import java.text.CollationKey;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The standings. The schema forbids a score beside a total time, and in a cell a score beside "solved". */
record Scoreboard(String time, String contestTime, LiveData.State state, List<Row> rows) {
    record Row(int rank, String teamId, Total score, List<ProblemResult> problems) {}

    record Total(int numSolved, Optional<Long> totalTime, Optional<BigDecimal> score, Optional<Long> time) {}

    record ProblemResult(
            String problemId,
            int numJudged,
            int numPending,
            Optional<Boolean> solved,
            Optional<BigDecimal> score,
            Optional<Long> time) {}

    static Scoreboard of(Request request, Scoreboards scoreboards) {
        ContestView view = request.contest();
        Scoreboards.Shown standings = scoreboards.of(view, AccessPolicy.audience(view), request.query("group_id"));
        return new Scoreboard(
                ApiJson.time(view.now()),
                ApiJson.contestTime(view.contest(), view.now()),
                LiveData.State.of(view),
                collated(standings.rows()).map(row -> row(view, row)).toList());
    }

    /** Ties are in a dictionary's order, where Émile comes before Zoe. */
    private static Stream<Standings.Row> collated(List<Standings.Row> rows) {
        Collator collator = Collator.getInstance(Locale.US);
        Map<String, CollationKey> keys = new HashMap<>();
        return rows.stream()
                .sorted(Comparator.comparingInt(Standings.Row::rank)
                        .thenComparing(row -> keys.computeIfAbsent(row.team().name(), collator::getCollationKey)));
    }

    private static Row row(ContestView view, Standings.Row row) {
        boolean icpc = view.contest().style() == Contest.Style.ICPC;
        List<ProblemResult> cells = new ArrayList<>();
        long improved = 0;
        for (Cell standing : row.cells()) {
            ProblemResult cell = cell(view.problems().get(cells.size()).id(), standing, icpc);
            cells.add(cell);
            improved = Math.max(improved, cell.time().orElse(0L));
        }
        return new Row(
                row.rank(),
                Configuration.idOf(row.team()),
                new Total(
                        row.solved(),
                        when(icpc, row.penalty()),
                        when(!icpc, ApiJson.score(row.score())),
                        when(row.solved() > 0, improved)),
                cells);
    }

    private static ProblemResult cell(String problem, Cell cell, boolean icpc) {
        BigDecimal score = ApiJson.score(icpc ? 0 : cell.score());
        return new ProblemResult(
                problem,
                cell.judged(),
                cell.pending(),
                when(icpc, cell.solved()),
                when(!icpc, score),
                when(icpc ? cell.solved() : score.signum() > 0, cell.minute()));
    }

    private static <T> Optional<T> when(boolean applies, T value) {
        return applies ? Optional.of(value) : Optional.empty();
    }
}
