import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A game, stopped just before one of its moves. All the moves before that one must be safe. */
final class Replay {
    private static final int RECENT_CELLS = 12;

    record Cell(int row, int column) {
        Cell after(char move) {
            return new Cell(
                    row + (move == 'D' ? 1 : move == 'U' ? -1 : 0), column + (move == 'R' ? 1 : move == 'L' ? -1 : 0));
        }

        @Override
        public String toString() {
            return "(" + row + ", " + column + ")";
        }
    }

    final int width;
    final int height;
    final char move;
    /** The head is first. */
    final Deque<Cell> snake = new ArrayDeque<>(List.of(new Cell(0, 0)));
    /** The cells that the tail has lately left, the latest first. */
    final Deque<Cell> trail = new ArrayDeque<>();

    private final List<Cell> pieces = new ArrayList<>();

    Replay(String input, int played) {
        Iterator<String> tokens = Stream.of(input.strip().split("\\s+")).iterator();
        width = Integer.parseInt(tokens.next());
        height = Integer.parseInt(tokens.next());
        for (int left = Integer.parseInt(tokens.next()); left > 0; left--) {
            pieces.add(new Cell(Integer.parseInt(tokens.next()), Integer.parseInt(tokens.next())));
        }
        tokens.next();
        String moves = tokens.next();
        for (int i = 0; i < played; i++) {
            Cell head = snake.getFirst().after(moves.charAt(i));
            if (!food().equals(Optional.of(head))) {
                trail.addFirst(snake.removeLast());
            }
            if (trail.size() > RECENT_CELLS) {
                trail.removeLast();
            }
            snake.addFirst(head);
        }
        move = moves.charAt(played);
    }

    Optional<Cell> food() {
        int score = snake.size() - 1;
        return score < pieces.size() ? Optional.of(pieces.get(score)) : Optional.empty();
    }

    Cell target() {
        return snake.getFirst().after(move);
    }

    /** What the rules make of the move. */
    String outcome() {
        Cell target = target();
        if (target.row() < 0 || target.row() >= height || target.column() < 0 || target.column() >= width) {
            return "It leaves the board, and the game is over.";
        }
        if (target.equals(snake.getLast())) {
            return "It enters the cell that the tail has just left, which is safe.";
        }
        if (snake.contains(target)) {
            return "It runs into the body, and the game is over.";
        }
        return food().equals(Optional.of(target)) ? "It eats the food." : "It enters an empty cell.";
    }
}
