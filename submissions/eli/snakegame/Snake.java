// Example: one file of a whole program in several files.
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

class Snake {
    private final Deque<Cell> cells = new ArrayDeque<>(List.of(new Cell(0, 0)));
    private final Set<Cell> occupied = new HashSet<>(cells);

    Cell head() {
        return cells.getFirst();
    }

    int length() {
        return cells.size();
    }

    /** Moves the head to the cell, and returns whether the snake survives. */
    boolean advance(Cell next, boolean grows) {
        if (!grows) {
            occupied.remove(cells.removeLast());
        }
        cells.addFirst(next);
        return occupied.add(next);
    }
}
