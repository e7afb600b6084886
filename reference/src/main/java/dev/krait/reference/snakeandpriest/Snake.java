package dev.krait.reference.snakeandpriest;

/** A straight snake as it lies at time 0. It moves head first, one cell a time unit, and wraps around the grid. */
record Snake(String name, Cell head, Cell tail) {
    Snake {
        if ((head.row() == tail.row()) == (head.column() == tail.column())) {
            throw new IllegalArgumentException(name + " must cover two or more cells of one row or one column");
        }
    }

    /** Whether the snake covers the cell at that time, on a grid of {@code size} by {@code size}. */
    boolean covers(Cell cell, int time, int size) {
        if (head.row() == tail.row()) {
            return cell.row() == head.row() && spans(head.column(), tail.column(), cell.column(), time, size);
        }
        return cell.column() == head.column() && spans(head.row(), tail.row(), cell.row(), time, size);
    }

    /** The same question along the snake's own line, which is a ring of {@code size} places. */
    private static boolean spans(int front, int back, int place, int time, int size) {
        int step = Integer.signum(front - back);
        int behindHead = Math.floorMod((front - place) * step + time, size);
        return behindHead <= Math.abs(front - back);
    }
}
