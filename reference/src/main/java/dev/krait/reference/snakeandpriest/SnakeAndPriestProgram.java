package dev.krait.reference.snakeandpriest;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Reads a grid from standard input, and prints the snake that bites the priest and where, or {@code NIRVANA}. */
public final class SnakeAndPriestProgram {
    private SnakeAndPriestProgram() {}

    public static void main(String[] args) throws IOException {
        System.out.print(answer(new String(System.in.readAllBytes(), US_ASCII)));
        System.out.flush();
    }

    static String answer(String input) {
        StringTokenizer tokens = new StringTokenizer(input, " \t\r\n,");
        int size = number(tokens, "the size of the grid");
        int count = number(tokens, "the number of snakes");
        List<Snake> snakes = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Snake snake = new Snake(token(tokens, "a snake's name"), cell(tokens), cell(tokens));
            if (!snake.head().isOn(size) || !snake.tail().isOn(size)) {
                throw new IllegalArgumentException(snake.name() + " is off the grid");
            }
            snakes.add(snake);
        }
        return walk(Priest.parse(token(tokens, "the priest"), size), snakes, size);
    }

    private static String walk(Priest priest, List<Snake> snakes, int size) {
        for (int time = 0; time < size; time++) {
            Cell cell = priest.cellAt(time);
            for (Snake snake : snakes) {
                if (snake.covers(cell, time, size)) {
                    return snake.name() + " " + cell.row() + "," + cell.column() + "\n";
                }
            }
        }
        return "NIRVANA\n";
    }

    private static Cell cell(StringTokenizer tokens) {
        return new Cell(number(tokens, "a snake's row"), number(tokens, "a snake's column"));
    }

    private static int number(StringTokenizer tokens, String meaning) {
        return Integer.parseInt(token(tokens, meaning));
    }

    private static String token(StringTokenizer tokens, String meaning) {
        if (!tokens.hasMoreTokens()) {
            throw new IllegalArgumentException("the input ends before " + meaning);
        }
        return tokens.nextToken();
    }
}
