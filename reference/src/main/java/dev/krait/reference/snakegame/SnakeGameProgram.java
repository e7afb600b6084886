package dev.krait.reference.snakegame;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.util.StringTokenizer;

/** Plays the game given on standard input, and prints each move's result up to the first {@code -1}. */
public final class SnakeGameProgram {
    private SnakeGameProgram() {}

    public static void main(String[] args) throws IOException {
        byte[] output = answer(new String(System.in.readAllBytes(), US_ASCII)).getBytes(US_ASCII);
        System.out.write(output, 0, output.length);
        System.out.flush();
    }

    static String answer(String input) {
        StringTokenizer tokens = new StringTokenizer(input);
        int width = number(tokens, "the width");
        int height = number(tokens, "the height");
        int[][] food = new int[number(tokens, "the number of pieces")][];
        for (int i = 0; i < food.length; i++) {
            food[i] = new int[] {number(tokens, "a piece's row"), number(tokens, "a piece's column")};
        }
        int count = number(tokens, "the number of moves");
        String moves = token(tokens, "the moves");
        if (moves.length() != count) {
            throw new IllegalArgumentException("expected " + count + " moves, found " + moves.length());
        }

        SnakeGame game = new SnakeGame(width, height, food);
        StringBuilder output = new StringBuilder();
        int result = 0;
        for (int i = 0; i < count && result != SnakeGame.GAME_OVER; i++) {
            result = game.move(moves.substring(i, i + 1));
            output.append(result).append('\n');
        }
        return output.toString();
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
