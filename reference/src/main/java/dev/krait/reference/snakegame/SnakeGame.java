package dev.krait.reference.snakegame;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/**
 * One game of Snake. The snake starts one cell long at row 0, column 0, and grows by a cell for each piece of food.
 *
 * <p>A move takes constant expected time, and memory depends on the food alone, not on the board. Not thread-safe.
 */
public final class SnakeGame {
    /** What {@link #move} returns once the snake has hit a wall or itself. */
    public static final int GAME_OVER = -1;

    private final int width;
    private final int height;
    private final long[] food;

    /** The snake's cells, from tail to head. */
    private final Deque<Long> body = new ArrayDeque<>();

    /** The same cells, for look-up. */
    private final Set<Long> covered = new HashSet<>();

    private int headRow;
    private int headColumn;
    private int score;
    private boolean over;

    /**
     * Starts a game.
     *
     * <p>The problem never lets a piece appear under the snake. If one does, it lies there until the head enters its
     * cell. The tail then stays, as for any piece, so eating from under the tail ends the game.
     *
     * @param food the pieces as {@code {row, column}}, in the order in which they appear; copied, and may be empty
     * @throws IllegalArgumentException if the board has no cell, or a piece is not a cell of the board
     */
    public SnakeGame(int width, int height, int[][] food) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("width and height must be at least 1, not " + width + " and " + height);
        }
        this.width = width;
        this.height = height;
        this.food = new long[Objects.requireNonNull(food, "food").length];
        for (int i = 0; i < food.length; i++) {
            int[] piece = food[i];
            if (piece == null || piece.length != 2) {
                throw new IllegalArgumentException("food[" + i + "] must be a row and a column");
            }
            if (!onBoard(piece[0], piece[1])) {
                throw new IllegalArgumentException(
                        "food[" + i + "] is off the board, at row " + piece[0] + ", column " + piece[1]);
            }
            this.food[i] = key(piece[0], piece[1]);
        }
        body.addLast(key(0, 0));
        covered.add(key(0, 0));
    }

    /**
     * Moves the snake one cell. The tail leaves its cell first, so the head may enter that cell.
     *
     * @param direction {@code "U"}, {@code "D"}, {@code "L"} or {@code "R"}
     * @return the number of pieces eaten so far, or {@link #GAME_OVER} for the fatal move and for every later one
     * @throws IllegalArgumentException for any other direction, which leaves the game as it was
     */
    public int move(String direction) {
        int row = headRow;
        int column = headColumn;
        switch (Objects.requireNonNull(direction, "direction")) {
            case "U" -> row--;
            case "D" -> row++;
            case "L" -> column--;
            case "R" -> column++;
            default -> throw new IllegalArgumentException("direction must be U, D, L or R, not \"" + direction + "\"");
        }
        over = over || !onBoard(row, column) || !enter(row, column);
        return over ? GAME_OVER : score;
    }

    /** Puts the head on a cell of the board, and says whether that cell was free. */
    private boolean enter(int row, int column) {
        Long head = key(row, column);
        if (score < food.length && food[score] == head) {
            score++;
        } else {
            covered.remove(body.removeFirst());
        }
        headRow = row;
        headColumn = column;
        body.addLast(head);
        return covered.add(head);
    }

    private boolean onBoard(int row, int column) {
        return row >= 0 && row < height && column >= 0 && column < width;
    }

    /**
     * Gives each cell a number of its own. {@link Long#hashCode} would fold the plain packing to {@code row ^ column},
     * which a coiled snake repeats hundreds of times; multiplying by an odd constant spreads it and loses nothing.
     */
    private static long key(int row, int column) {
        return (((long) row << Integer.SIZE) | column) * 0x9E3779B97F4A7C15L;
    }
}
