/** A snake on a grid of {@code size} by {@code size}, with its head at place {@code head} of its line at time 0. */
record Snake(int size, Heading heading, int line, int head, int length) {
    /**
     * The snake whose head is {@code part} cells past the given cell at the given time. Part 0 puts the head on the
     * cell and {@code length - 1} the tail; -1 and {@code length} miss it by one.
     */
    static Snake timed(int size, Heading heading, int length, Cell cell, int time, int part) {
        int head = Math.floorMod(heading.place(cell, size) + part - time, size);
        return new Snake(size, heading, heading.line(cell), head, length);
    }

    /** Whether the input can describe it: at time 0 no snake lies across the edge. */
    boolean fits() {
        return line >= 1 && line <= size && head >= length - 1 && head < size;
    }

    /** The snake on the same cells, with head and tail exchanged. */
    Snake reversed() {
        return new Snake(size, heading.opposite(), line, size - 1 - (head - length + 1), length);
    }

    boolean covers(Cell cell, int time) {
        return heading.line(cell) == line && Math.floorMod(head + time - heading.place(cell, size), size) < length;
    }

    /** How much of the snake has gone over the edge by that time, in the words of the {@code wrap} option. */
    String wrap(int time, int part) {
        int crossed = head + time - size + 1;
        return crossed <= 0 ? "none" : crossed >= length ? "whole" : part < crossed ? "front" : "back";
    }

    void appendTo(StringBuilder text) {
        heading.cell(line, head, size).appendTo(text);
        text.append(' ');
        heading.cell(line, head - length + 1, size).appendTo(text);
    }
}
