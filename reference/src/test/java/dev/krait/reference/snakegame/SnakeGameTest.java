package dev.krait.reference.snakegame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SnakeGameTest {
    private static final int[][] NO_FOOD = {};

    private static int[] play(SnakeGame game, String moves) {
        return moves.chars().map(move -> game.move(Character.toString(move))).toArray();
    }

    @Test
    void playsThePublishedExample() {
        SnakeGame game = new SnakeGame(3, 2, new int[][] {{1, 2}, {0, 1}});
        assertThat(play(game, "RDRULU")).containsExactly(0, 0, 1, 1, 2, -1);
    }

    @ParameterizedTest
    @CsvSource({"R, U", "D, L", "RR, R", "D, D"})
    void eachWallEndsTheGame(String approach, String fatal) {
        SnakeGame game = new SnakeGame(3, 2, NO_FOOD);
        assertThat(play(game, approach)).containsOnly(0);
        assertThat(game.move(fatal)).isEqualTo(-1);
    }

    @Test
    void headMayEnterTheCellThatTheTailLeaves() {
        SnakeGame game = new SnakeGame(2, 2, new int[][] {{0, 1}, {1, 1}, {1, 0}});
        assertThat(play(game, "RDLURDL")).containsExactly(1, 2, 3, 3, 3, 3, 3);
    }

    @Test
    void turningBackIsSafeAtLengthTwoAndFatalAtThree() {
        SnakeGame game = new SnakeGame(2, 2, new int[][] {{0, 1}, {1, 0}});
        assertThat(play(game, "RLDU")).containsExactly(1, 1, 2, -1);
    }

    @Test
    void cellNextToTheTailIsFatal() {
        SnakeGame game = new SnakeGame(3, 2, new int[][] {{0, 1}, {0, 2}, {1, 2}, {1, 1}});
        assertThat(play(game, "RRDLU")).containsExactly(1, 2, 3, 4, -1);
    }

    @Test
    void eatsOnlyTheVisiblePieceAndEachPieceOnce() {
        SnakeGame game = new SnakeGame(3, 2, new int[][] {{0, 2}, {1, 0}});
        assertThat(play(game, "DRRULLDRRULLD")).containsExactly(0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2);
    }

    @Test
    void gameStaysOver() {
        SnakeGame game = new SnakeGame(2, 2, new int[][] {{0, 1}});
        assertThat(play(game, "URD")).containsExactly(-1, -1, -1);
    }

    @Test
    void pieceUnderTheSnakeWaitsForTheHead() {
        assertThat(play(new SnakeGame(2, 1, new int[][] {{0, 0}}), "RL")).containsExactly(0, 1);
        assertThat(play(new SnakeGame(2, 1, new int[][] {{0, 1}, {0, 0}}), "RL"))
                .containsExactly(1, -1);
    }

    @Test
    void keepsItsOwnCopyOfTheFood() {
        int[][] food = {{0, 1}};
        SnakeGame game = new SnakeGame(3, 1, food);
        food[0][1] = 2;
        assertThat(game.move("R")).isEqualTo(1);
    }

    @Test
    @Timeout(10)
    void longSnakeOnTheLargestBoardMovesInConstantTime() {
        int length = 300_000;
        int[][] food = IntStream.rangeClosed(1, length)
                .mapToObj(i -> new int[] {i / 2, (i + 1) / 2})
                .toArray(int[][]::new);
        SnakeGame game = new SnakeGame(Integer.MAX_VALUE, Integer.MAX_VALUE, food);
        assertThat(play(game, "RD".repeat(length / 2)))
                .isEqualTo(IntStream.rangeClosed(1, length).toArray());
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1, 0", "-1, 5"})
    void refusesABoardWithoutCells(int width, int height) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new SnakeGame(width, height, NO_FOOD))
                .withMessageContaining("at least 1");
    }

    @ParameterizedTest
    @CsvSource({"2, 0", "0, 3", "-1, 0", "0, -1"})
    void refusesFoodOffTheBoard(int row, int column) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new SnakeGame(3, 2, new int[][] {{0, 1}, {row, column}}))
                .withMessageStartingWith("food[1] is off the board");
    }

    @Test
    void refusesFoodThatIsNotAListOfPairs() {
        assertThatNullPointerException()
                .isThrownBy(() -> new SnakeGame(3, 2, null))
                .withMessage("food");
        for (int[] piece : new int[][] {null, {1}, {1, 1, 1}}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> new SnakeGame(3, 2, new int[][] {piece}))
                    .withMessage("food[0] must be a row and a column");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "r", "RR", "X"})
    void refusesAnUnknownDirectionAndPlaysOn(String direction) {
        SnakeGame game = new SnakeGame(2, 1, new int[][] {{0, 1}});
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.move(direction))
                .withMessageContaining("U, D, L or R");
        assertThat(game.move("R")).isEqualTo(1);
    }
}
