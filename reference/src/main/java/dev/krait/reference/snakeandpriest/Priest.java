package dev.krait.reference.snakeandpriest;

/** The priest's straight walk across the grid. */
record Priest(Cell start, int rowStep, int columnStep) {
    /** Reads a side and a row or column, such as {@code W5}, in either case. */
    static Priest parse(String text, int size) {
        int line = Integer.parseInt(text.substring(1));
        if (line < 1 || line > size) {
            throw new IllegalArgumentException("the priest " + text + " starts off the grid");
        }
        return switch (Character.toUpperCase(text.charAt(0))) {
            case 'W' -> new Priest(new Cell(line, 1), 0, 1);
            case 'E' -> new Priest(new Cell(line, size), 0, -1);
            case 'N' -> new Priest(new Cell(1, line), 1, 0);
            case 'S' -> new Priest(new Cell(size, line), -1, 0);
            default -> throw new IllegalArgumentException("the priest " + text + " must start with N, S, E or W");
        };
    }

    Cell cellAt(int time) {
        return new Cell(start.row() + rowStep * time, start.column() + columnStep * time);
    }
}
