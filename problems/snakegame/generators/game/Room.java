import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A snake in the small rectangle of the board to which a game keeps. It starts in the top left cell. Cells are numbered
 * row by row, and a direction is an index into {@link #LETTERS}.
 *
 * <p>Food is placed in hindsight. When the head enters a cell that has been free ever since the last meal, the visible
 * piece may as well have been lying there, so every game that is built this way is legal.
 */
final class Room {
    /** Clockwise. */
    static final String LETTERS = "URDL";

    static final int UP = 0;
    static final int RIGHT = 1;
    static final int DOWN = 2;
    static final int LEFT = 3;
    static final int OUTSIDE = -1;

    final int width;
    final int height;

    /** Every cell that the head has been on, in order. The body is the part from {@link #tailTime} on. */
    private final List<Integer> trail = new ArrayList<>();

    /** When the head last entered each cell, or -1. */
    private final int[] entered;

    private int tailTime;
    private int tailTimeAtMeal;

    Room(int width, int height) {
        this.width = width;
        this.height = height;
        entered = new int[width * height];
        Arrays.fill(entered, 1, entered.length, -1);
        trail.add(0);
    }

    int head() {
        return trail.get(trail.size() - 1);
    }

    int tail() {
        return trail.get(tailTime);
    }

    int length() {
        return trail.size() - tailTime;
    }

    int neighbour(int cell, int direction) {
        return switch (direction) {
            case UP -> cell < width ? OUTSIDE : cell - width;
            case RIGHT -> cell % width == width - 1 ? OUTSIDE : cell + 1;
            case DOWN -> cell + width >= entered.length ? OUTSIDE : cell + width;
            default -> cell % width == 0 ? OUTSIDE : cell - 1;
        };
    }

    /** How far behind the head the cell is in the body: 1 for the neck, and {@link #length} or more if it is free. */
    int behindHead(int cell) {
        return trail.size() - 1 - entered[cell];
    }

    /** Whether the body still covers the cell after the tail has moved that many times. */
    boolean coveredAfter(int cell, int moves) {
        return entered[cell] >= tailTime + moves;
    }

    boolean mayHoldFood(int cell) {
        return entered[cell] < tailTimeAtMeal;
    }

    void enter(int cell, boolean eating) {
        entered[cell] = trail.size();
        trail.add(cell);
        if (eating) {
            tailTimeAtMeal = tailTime;
        } else {
            tailTime++;
        }
    }

    /** Whether, after entering the cell, the head has a free way to the tail, which it can then follow for ever. */
    boolean staysUntrapped(int cell, boolean eating) {
        int tailMoves = eating ? 0 : 1;
        if (length() - tailMoves < 2) {
            return true;
        }
        int goal = trail.get(tailTime + tailMoves);
        boolean[] seen = new boolean[entered.length];
        int[] queue = new int[entered.length];
        int size = 0;
        queue[size++] = cell;
        seen[cell] = true;
        for (int i = 0; i < size; i++) {
            for (int direction = 0; direction < 4; direction++) {
                int next = neighbour(queue[i], direction);
                if (next == goal) {
                    return true;
                }
                if (next != OUTSIDE && !seen[next] && !coveredAfter(next, tailMoves)) {
                    seen[next] = true;
                    queue[size++] = next;
                }
            }
        }
        return false;
    }
}
