import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/**
 * Checks an input byte for byte, then plays it to see that no piece appears under the snake. Exits with 42 if it is
 * valid, and otherwise with 43 and the reason.
 *
 * <p>{@code --max-food N} and {@code --max-moves N} tighten the problem's limits to those of a group.
 */
public final class GameValidator {
    private static final int END = -1;
    private static final int MAX_SIDE = 10_000;
    private static final int FIRST_FOOD_LINE = 3;

    private final byte[] input;
    private int at;
    private int line = 1;

    private GameValidator(byte[] input) {
        this.input = input;
    }

    public static void main(String[] args) throws IOException {
        int maxFood = 100_000;
        int maxMoves = 200_000;
        for (int i = 0; i < args.length; i += 2) {
            if (i + 1 < args.length && args[i].equals("--max-food")) {
                maxFood = Integer.parseInt(args[i + 1]);
            } else if (i + 1 < args.length && args[i].equals("--max-moves")) {
                maxMoves = Integer.parseInt(args[i + 1]);
            } else {
                throw new IllegalArgumentException("usage: GameValidator [--max-food N] [--max-moves N]");
            }
        }
        int status = 42;
        try {
            new GameValidator(System.in.readAllBytes()).check(maxFood, maxMoves);
        } catch (InvalidInput e) {
            System.err.println(e.getMessage());
            status = 43;
        }
        System.exit(status);
    }

    private void check(int maxFood, int maxMoves) {
        int width = number("W", 1, MAX_SIDE, ' ');
        int height = number("H", 1, MAX_SIDE, '\n');
        int[] food = new int[number("F", 1, maxFood, '\n')];
        for (int i = 0; i < food.length; i++) {
            int row = number("the piece's row", 0, height - 1, ' ');
            food[i] = row * width + number("the piece's column", 0, width - 1, '\n');
        }
        char[] moves = new char[number("K", 1, maxMoves, '\n')];
        for (int i = 0; i < moves.length; i++) {
            if ("UDLR".indexOf(peek()) < 0) {
                throw invalid("expected U, D, L or R as move " + (i + 1) + ", found " + describe(peek()));
            }
            moves[i] = (char) input[at++];
        }
        expect('\n');
        expect(END);
        play(width, height, food, moves);
    }

    /** After {@code time} moves the body is on the cells that the head entered from {@code time - score} on. */
    private static void play(int width, int height, int[] food, char[] moves) {
        if (food[0] == 0) {
            throw appearsUnderSnake(0);
        }
        Map<Integer, Integer> entered = new HashMap<>();
        entered.put(0, 0);
        int row = 0;
        int column = 0;
        int score = 0;
        for (int time = 1; time <= moves.length && score < food.length; time++) {
            char move = moves[time - 1];
            row += move == 'D' ? 1 : move == 'U' ? -1 : 0;
            column += move == 'R' ? 1 : move == 'L' ? -1 : 0;
            int cell = row * width + column;
            boolean onBoard = row >= 0 && row < height && column >= 0 && column < width;
            if (!onBoard || entered.getOrDefault(cell, -1) >= time - score) {
                return;
            }
            entered.put(cell, time);
            if (cell == food[score]) {
                score++;
                if (score < food.length && entered.getOrDefault(food[score], -1) >= time - score) {
                    throw appearsUnderSnake(score);
                }
            }
        }
    }

    private static InvalidInput appearsUnderSnake(int piece) {
        return new InvalidInput(FIRST_FOOD_LINE + piece, "this piece appears under the snake");
    }

    /** Reads a number in its one plain spelling, and the character that must follow it. */
    private int number(String name, int low, int high, char end) {
        int start = at;
        long value = 0;
        while (peek() >= '0' && peek() <= '9') {
            value = Math.min(value * 10 + (input[at++] - '0'), Integer.MAX_VALUE + 1L);
        }
        if (at == start) {
            throw invalid("expected " + name + ", found " + describe(peek()));
        }
        if (input[start] == '0' && at - start > 1) {
            throw invalid(name + " has a leading zero");
        }
        if (value < low || value > high) {
            throw invalid(name + " must be from " + low + " to " + high);
        }
        expect(end);
        return (int) value;
    }

    private void expect(int wanted) {
        if (peek() != wanted) {
            throw invalid("expected " + describe(wanted) + ", found " + describe(peek()));
        }
        at++;
        line += wanted == '\n' ? 1 : 0;
    }

    private int peek() {
        return at < input.length ? input[at] & 0xFF : END;
    }

    private static String describe(int character) {
        return switch (character) {
            case END -> "the end of the input";
            case '\n' -> "the end of the line";
            case '\r' -> "a carriage return";
            case ' ' -> "a space";
            default -> character > ' ' && character <= '~' ? "'" + (char) character + "'" : "byte " + character;
        };
    }

    private InvalidInput invalid(String reason) {
        return new InvalidInput(line, reason);
    }

    private static final class InvalidInput extends RuntimeException {
        private static final long serialVersionUID = 1;

        InvalidInput(int line, String reason) {
            super("line " + line + ": " + reason);
        }
    }
}
