import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** An input, and where everything in it is at any time. Rows and columns count from 1. */
record Field(int size, List<Walker> snakes, Walker priest) {
    /** Something straight that moves head first. The row and column are its head's at time 0. */
    record Walker(String name, int row, int column, int down, int right, int length) {}

    record Cell(int row, int column) {}

    static Field parse(String input) {
        String[] tokens = input.strip().split("[\\s,]+", -1);
        int size = Integer.parseInt(tokens[0]);
        List<Walker> snakes = new ArrayList<>();
        for (int at = 2; at + 1 < tokens.length; at += 5) {
            int row = Integer.parseInt(tokens[at + 1]);
            int column = Integer.parseInt(tokens[at + 2]);
            int down = row - Integer.parseInt(tokens[at + 3]);
            int right = column - Integer.parseInt(tokens[at + 4]);
            snakes.add(new Walker(
                    tokens[at], row, column, Integer.signum(down), Integer.signum(right), Math.abs(down + right) + 1));
        }
        String start = tokens[tokens.length - 1];
        int lane = Integer.parseInt(start.substring(1));
        Walker priest =
                switch (start.charAt(0)) {
                    case 'W' -> new Walker(start, lane, 1, 0, 1, 1);
                    case 'E' -> new Walker(start, lane, size, 0, -1, 1);
                    case 'N' -> new Walker(start, 1, lane, 1, 0, 1);
                    default -> new Walker(start, size, lane, -1, 0, 1);
                };
        return new Field(size, snakes, priest);
    }

    /** The rest of a snake is where its head was at the times just before. */
    Cell head(Walker walker, int time) {
        return new Cell(
                Math.floorMod(walker.row() - 1 + walker.down() * time, size) + 1,
                Math.floorMod(walker.column() - 1 + walker.right() * time, size) + 1);
    }

    /** When the priest is on the cell that an output of the form "name row,column" gives. */
    OptionalInt timeOf(String output) {
        return IntStream.range(0, size)
                .filter(time -> output.endsWith(" " + head(priest, time).row() + ","
                        + head(priest, time).column()))
                .findFirst();
    }
}
