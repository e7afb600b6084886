// Example: one file of a whole program in several files.
record Cell(int row, int column) {
    static Cell parse(String line) {
        String[] numbers = line.split(" ");
        return new Cell(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
    }

    Cell neighbour(char direction) {
        return switch (direction) {
            case 'U' -> new Cell(row - 1, column);
            case 'D' -> new Cell(row + 1, column);
            case 'L' -> new Cell(row, column - 1);
            default -> new Cell(row, column + 1);
        };
    }

    boolean isInside(int width, int height) {
        return row >= 0 && row < height && column >= 0 && column < width;
    }

    @Override
    public int hashCode() {
        return row * 10_007 + column;
    }
}
