package krait;

import java.nio.ByteBuffer;

/** One game, as the problem's input describes it. */
record KraitInput(int width, int height, int[][] food, String moves) {
    static KraitInput parse(byte[] text) {
        ByteBuffer rest = ByteBuffer.wrap(text);
        int width = readNumber(rest);
        int height = readNumber(rest);
        int[][] food = new int[readNumber(rest)][];
        for (int piece = 0; piece < food.length; piece++) {
            food[piece] = new int[] {readNumber(rest), readNumber(rest)};
        }
        char[] moves = new char[readNumber(rest)];
        for (int move = 0; move < moves.length; move++) {
            moves[move] = readVisible(rest);
        }
        return new KraitInput(width, height, food, new String(moves));
    }

    private static int readNumber(ByteBuffer rest) {
        int number = 0;
        for (int next = readVisible(rest); next > ' '; next = rest.hasRemaining() ? rest.get() : ' ') {
            number = number * 10 + (next - '0');
        }
        return number;
    }

    private static char readVisible(ByteBuffer rest) {
        byte next = rest.get();
        while (next <= ' ') {
            next = rest.get();
        }
        return (char) next;
    }
}
