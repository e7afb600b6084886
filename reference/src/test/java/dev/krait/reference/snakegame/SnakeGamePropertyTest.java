package dev.krait.reference.snakegame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class SnakeGamePropertyTest {
    @Property(tries = 2000, seed = "353")
    void agreesWithANaiveGame(
            @ForAll @IntRange(min = 1, max = 6) int width,
            @ForAll @IntRange(min = 1, max = 6) int height,
            @ForAll @IntRange(min = 1, max = 12) int pieces,
            @ForAll long seed) {
        Random random = new Random(seed);
        int[][] food = new int[pieces][];
        for (int i = 0; i < pieces; i++) {
            food[i] = new int[] {random.nextInt(height), random.nextInt(width)};
        }
        SnakeGame game = new SnakeGame(width, height, food);
        CountdownBoard naive = new CountdownBoard(width, height, food);

        int score = 0;
        boolean dead = false;
        for (int i = 0; i < 200 && !dead && !naive.coversFood(); i++) {
            char move = mostlySafeMove(naive, random);
            dead = naive.isFatal(move);
            score = dead ? score : naive.play(move);
            assertThat(game.move(String.valueOf(move))).as("move %d", i + 1).isEqualTo(dead ? -1 : score);
        }
        Statistics.label("died after growing")
                .collect(dead && score >= 2)
                .coverage(coverage -> coverage.check(true).count(count -> count >= 100));
    }

    /** A snake that moves at random dies before it has grown, so this one seldom takes a fatal move. */
    private static char mostlySafeMove(CountdownBoard board, Random random) {
        while (true) {
            char move = "UDLR".charAt(random.nextInt(4));
            if (!board.isFatal(move) || random.nextInt(40) == 0) {
                return move;
            }
        }
    }
}
