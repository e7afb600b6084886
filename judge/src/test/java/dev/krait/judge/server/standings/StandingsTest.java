package dev.krait.judge.server.standings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.accounts.Role;
import dev.krait.judge.server.contests.Contest;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class StandingsTest {
    private static final Instant START = Instant.parse("2030-01-01T09:00:00Z");
    private static final List<String> PROBLEMS = List.of("a", "b", "c");
    private static final List<Account> TEAMS = IntStream.range(0, 4)
            .mapToObj(id -> new Account(id, "t" + id, "Team " + id, Role.CONTESTANT, true))
            .toList();

    private static Contest contest(Contest.Style style) {
        return new Contest(
                "cup", "Cup", style, START, Duration.ofMinutes(300), Duration.ofMinutes(60), Optional.empty());
    }

    /** Each is "team problem minutes:seconds verdict [score]", with ? for no verdict. */
    private static List<Standings.Row> rows(Contest contest, boolean frozen, String... lines) {
        List<Standings.Try> tries = Stream.of(lines)
                .map(line -> line.split("[ :]"))
                .map(word -> new Standings.Try(
                        Long.parseLong(word[0]),
                        word[1],
                        START.plusSeconds(60 * Long.parseLong(word[2]) + Long.parseLong(word[3])),
                        word[4].equals("?") ? null : Verdict.valueOf(word[4]),
                        word.length > 5 ? Double.parseDouble(word[5]) : 0))
                .toList();
        return Standings.of(contest, PROBLEMS, TEAMS, tries, frozen).rows();
    }

    private static Standings.Row first(boolean frozen, String... lines) {
        return rows(contest(Contest.Style.ICPC), frozen, lines).get(0);
    }

    @Test
    void thePenaltyIsTheMinuteRoundedDownAndTwentyForEachEarlierRejection() {
        Standings.Row row = first(
                false,
                "0 a 1:00 WA",
                "0 a 2:00 CE",
                "0 a 3:00 TLE",
                "0 a 4:00 JE",
                "0 a 10:59 AC",
                "0 a 11:00 WA",
                "0 a 12:00 ?",
                "0 b 20:00 RTE");
        assertThat(row.solved()).isEqualTo(1);
        assertThat(row.penalty()).isEqualTo(10 + 2 * 20);
        assertThat(row.cells())
                .extracting(Standings.Cell::judged, Standings.Cell::pending)
                .containsExactly(tuple(3, 1), tuple(1, 0), tuple(0, 0));
    }

    @Test
    void solvesComeBeforePenaltyAndThatBeforeTheLastSolve() {
        assertThat(rows(
                        contest(Contest.Style.ICPC),
                        false,
                        "3 a 1:00 AC",
                        "0 a 10:00 AC",
                        "1 a 20:00 AC",
                        "2 a 20:30 AC",
                        "2 b 30:00 AC",
                        "1 b 30:40 AC",
                        "0 b 40:00 AC"))
                .extracting(row -> row.team().id(), Standings.Row::rank)
                .containsExactly(tuple(1L, 1), tuple(2L, 1), tuple(0L, 3), tuple(3L, 4));
    }

    @Test
    void theFreezeGoesByTheTimeOfSubmissionAndTellsNothing() {
        assertThat(first(true, "0 a 239:59 AC").solved()).isEqualTo(1);
        assertThat(first(false, "0 a 240:00 AC").solved()).isEqualTo(1);
        assertThat(first(true, "0 a 240:00 AC", "0 a 241:00 CE"))
                .isEqualTo(first(true, "0 a 240:00 WA", "0 a 241:00 ?"));
        assertThat(first(true, "0 a 240:00 AC", "0 a 241:00 CE").cells().get(0).pending())
                .isEqualTo(2);
    }

    @Test
    void whatLiesOutsideTheContestDoesNotCount() {
        assertThat(first(false, "0 a -1:00 AC", "0 b 300:00 AC", "0 gone 5:00 AC", "9 a 5:00 AC", "0 c 299:59 AC")
                        .penalty())
                .isEqualTo(299);
    }

    @Test
    void pointsAreTheSumOfTheBestScoresAndTiesShareARank() {
        assertThat(rows(
                        contest(Contest.Style.POINTS),
                        true,
                        "0 a 1:00 WA 0.1",
                        "0 b 2:00 WA 0.2",
                        "1 c 3:00 WA 0.3",
                        "2 a 4:00 WA 60",
                        "2 a 5:00 WA 20",
                        "2 b 6:00 AC 30",
                        "2 b 7:00 AC 35",
                        "2 c 8:00 JE 50",
                        "3 a 250:00 AC 100"))
                .extracting(row -> row.team().id(), Standings.Row::rank, Standings.Row::score)
                .containsExactly(tuple(2L, 1, 95.0), tuple(0L, 2, 0.3), tuple(1L, 2, 0.3), tuple(3L, 4, 0.0));
    }

    @Test
    void withPointsTheMinuteIsWhenTheBestScoreWasFirstReached() {
        assertThat(rows(contest(Contest.Style.POINTS), false, "0 a 1:00 WA 10", "0 a 5:00 WA 40", "0 a 9:00 AC 40")
                        .get(0)
                        .cells()
                        .get(0))
                .isEqualTo(new Standings.Cell(3, 0, true, 5, 40));
    }

    @Property(tries = 300, seed = "7")
    void aRankIsOneMoreThanTheTeamsThatTheRulesPutAhead(@ForAll long seed, @ForAll boolean frozen) {
        Random random = new Random(seed);
        List<Standings.Try> tries = random.ints(random.nextInt(30), 0, 18_000)
                .sorted()
                .mapToObj(second -> new Standings.Try(
                        random.nextInt(4),
                        PROBLEMS.get(random.nextInt(3)),
                        START.plusSeconds(second / 1790 * 1790),
                        random.nextInt(3) == 0 ? Verdict.AC : Verdict.values()[random.nextInt(8)],
                        0))
                .toList();
        List<long[]> keys = TEAMS.stream()
                .map(team -> key(tries.stream()
                        .filter(one -> one.account() == team.id() && !(frozen && minute(one) >= 240))
                        .toList()))
                .toList();
        for (Standings.Row row : Standings.of(contest(Contest.Style.ICPC), PROBLEMS, TEAMS, tries, frozen)
                .rows()) {
            long[] own = keys.get((int) row.team().id());
            assertThat(new long[] {-row.solved(), row.penalty(), row.lastSolve()})
                    .isEqualTo(own);
            assertThat(row.rank())
                    .isEqualTo(1
                            + keys.stream()
                                    .filter(other -> Arrays.compare(other, own) < 0)
                                    .count());
        }
    }

    private static long minute(Standings.Try one) {
        return (one.time().getEpochSecond() - START.getEpochSecond()) / 60;
    }

    /** Less is better. */
    private static long[] key(List<Standings.Try> own) {
        long[] key = new long[3];
        for (String problem : PROBLEMS) {
            List<Standings.Try> counted = own.stream()
                    .filter(one ->
                            one.problem().equals(problem) && one.verdict() != Verdict.CE && one.verdict() != Verdict.JE)
                    .toList();
            int accepted = counted.stream().map(Standings.Try::verdict).toList().indexOf(Verdict.AC);
            if (accepted >= 0) {
                key[0]--;
                key[1] += minute(counted.get(accepted)) + 20L * accepted;
                key[2] = Math.max(key[2], minute(counted.get(accepted)));
            }
        }
        return key;
    }
}
