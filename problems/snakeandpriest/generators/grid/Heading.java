import java.util.Locale;

/** A direction of travel. Here every straight line of the grid is counted from 0, in the direction of travel. */
enum Heading {
    NORTH(true, true, 'S'),
    SOUTH(true, false, 'N'),
    EAST(false, false, 'W'),
    WEST(false, true, 'E');

    /** The side on which a priest who walks this way starts. */
    final char side;

    private final boolean vertical;
    private final boolean backward;

    Heading(boolean vertical, boolean backward, char side) {
        this.vertical = vertical;
        this.backward = backward;
        this.side = side;
    }

    static Heading named(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    static Heading fromSide(char side) {
        return side == NORTH.side ? NORTH : side == SOUTH.side ? SOUTH : side == EAST.side ? EAST : WEST;
    }

    Heading opposite() {
        return this == NORTH ? SOUTH : this == SOUTH ? NORTH : this == EAST ? WEST : EAST;
    }

    /** The cell {@code place} steps from the start of a row or column. */
    Cell cell(int line, int place, int size) {
        int along = backward ? size - place : place + 1;
        return vertical ? new Cell(along, line) : new Cell(line, along);
    }

    int line(Cell cell) {
        return vertical ? cell.column() : cell.row();
    }

    int place(Cell cell, int size) {
        int along = vertical ? cell.row() : cell.column();
        return backward ? size - along : along - 1;
    }
}
