package dev.krait.judge.server.standings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.accounts.Role;
import dev.krait.judge.server.contests.Contest;
import dev.krait.judge.server.contests.Homework;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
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
        List<Try> tries = Stream.of(lines)
                .map(line -> line.split("[ :]"))
                .map(word -> new Try(
                        0,
                        Long.parseLong(word[0]),
                        word[1],
                        START.plusSeconds(60 * Long.parseLong(word[2]) + Long.parseLong(word[3])),
                        word[4].equals("?") ? null : Verdict.valueOf(word[4]),
                        word.length > 5 ? Double.parseDouble(word[5]) : 0,
                        false))
                .toList();
        return standings(contest, tries, frozen).rows();
    }

    private static Standings.Row row(Contest contest, Account team, List<Try> tries, boolean frozen) {
        return new Tally(contest, PROBLEMS, List.of(), frozen)
                .row(
                        team,
                        tries.stream().filter(one -> one.account() == team.id()).toList());
    }

    /** Built as the server builds them: each team's row replaces its empty one. */
    private static Standings standings(Contest contest, List<Try> tries, boolean frozen) {
        Map<Standings.Row, Standings.Row> rows = TEAMS.stream()
                .collect(Collectors.toMap(
                        team -> row(contest, team, List.of(), frozen), team -> row(contest, team, tries, frozen)));
        return Standings.of(contest.style(), rows.keySet()).replacing(rows);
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
                .extracting(Cell::judged, Cell::pending)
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
                .isEqualTo(new Cell(3, 0, true, 5, 40, 0, false, Optional.empty()));
    }

    /** Due after a day, with three days to be late in at 10% for each. Team 1 has until the end of the third day. */
    private static Contest homework(Homework.Counting counting, boolean perDay) {
        return new Contest(
                "lab",
                "Lab",
                Contest.Style.POINTS,
                START,
                Duration.ofDays(1),
                Duration.ZERO,
                Optional.empty(),
                Optional.of(new Homework(Duration.ofDays(3), 10, perDay, counting, 0, false)),
                Map.of(1L, START.plus(Duration.ofDays(3))));
    }

    private static double score(Contest contest, String... lines) {
        return rows(contest, false, lines).get(0).score();
    }

    @Test
    void lateHomeworkLosesItsPenaltyFromEachStudentsOwnDueDate() {
        Contest daily = homework(Homework.Counting.BEST, true);
        Map.of(
                        "0 a 1439:59 AC 100", 100.0,
                        "0 a 1440:00 AC 100", 90.0,
                        "0 a 2879:59 WA 50", 45.0,
                        "0 a 2880:00 AC 100", 80.0,
                        "0 a 5759:59 AC 100", 70.0,
                        "0 a 5760:00 AC 100", 0.0,
                        "1 a 4319:59 AC 100", 100.0,
                        "1 a 5760:00 AC 100", 80.0,
                        "1 a 8640:00 AC 100", 0.0)
                .forEach((line, points) ->
                        assertThat(score(daily, line)).as(line).isEqualTo(points));
        assertThat(score(homework(Homework.Counting.BEST, false), "0 a 5000:00 AC 100"))
                .isEqualTo(90);
    }

    @Test
    void theBestIsChosenAfterThePenaltyAndTheLastWhateverItGot() {
        String[] tries = {"0 a 10:00 WA 95", "0 a 1500:00 AC 100", "0 a 1600:00 WA 20", "0 a 1700:00 CE"};
        assertThat(rows(homework(Homework.Counting.BEST, true), false, tries)
                        .get(0)
                        .cells()
                        .get(0))
                .extracting(Cell::score, Cell::late, Cell::tries)
                .containsExactly(95.0, false, 3);
        assertThat(rows(homework(Homework.Counting.LAST, true), false, tries)
                        .get(0)
                        .cells()
                        .get(0))
                .extracting(Cell::score, Cell::late, Cell::solved)
                .containsExactly(18.0, true, false);
    }

    @Property(tries = 300, seed = "7")
    void aRankIsOneMoreThanTheTeamsThatTheRulesPutAhead(@ForAll long seed, @ForAll boolean frozen) {
        Random random = new Random(seed);
        List<Try> tries = random.ints(random.nextInt(30), 0, 18_000)
                .sorted()
                .mapToObj(second -> new Try(
                        0,
                        random.nextInt(4),
                        PROBLEMS.get(random.nextInt(3)),
                        START.plusSeconds(second / 1790 * 1790),
                        random.nextInt(3) == 0 ? Verdict.AC : Verdict.values()[random.nextInt(8)],
                        0,
                        false))
                .toList();
        List<long[]> keys = TEAMS.stream()
                .map(team -> key(tries.stream()
                        .filter(one -> one.account() == team.id() && !(frozen && minute(one) >= 240))
                        .toList()))
                .toList();
        for (Standings.Row row :
                standings(contest(Contest.Style.ICPC), tries, frozen).rows()) {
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

    private static long minute(Try one) {
        return (one.time().getEpochSecond() - START.getEpochSecond()) / 60;
    }

    /** Less is better. */
    private static long[] key(List<Try> own) {
        long[] key = new long[3];
        for (String problem : PROBLEMS) {
            List<Try> counted = own.stream()
                    .filter(one ->
                            one.problem().equals(problem) && one.verdict() != Verdict.CE && one.verdict() != Verdict.JE)
                    .toList();
            int accepted = counted.stream().map(Try::verdict).toList().indexOf(Verdict.AC);
            if (accepted >= 0) {
                key[0]--;
                key[1] += minute(counted.get(accepted)) + 20L * accepted;
                key[2] = Math.max(key[2], minute(counted.get(accepted)));
            }
        }
        return key;
    }
}
