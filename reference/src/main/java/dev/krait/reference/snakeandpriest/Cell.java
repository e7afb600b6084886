package dev.krait.reference.snakeandpriest;

/** A cell of the grid. Row 1 is in the north and column 1 in the west. */
record Cell(int row, int column) {
    boolean isOn(int size) {
        return row >= 1 && row <= size && column >= 1 && column <= size;
    }
}
