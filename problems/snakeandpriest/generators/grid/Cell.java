/** A cell, numbered from 1 as in the input. */
record Cell(int row, int column) {
    void appendTo(StringBuilder text) {
        text.append(row).append(',').append(column);
    }
}
