import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringTokenizer;

/** Draws the board at the first move whose result is wrong or missing, or else at the last move. */
public final class GameVisualizer {
    private static final String SPACE = " \t\n\r\f\013";
    private static final int LONGEST_QUOTE = 24;

    private GameVisualizer() {}

    /** The arguments are the input file, the answer file and the feedback folder. */
    public static void main(String[] args) throws IOException {
        StringTokenizer answer = new StringTokenizer(Files.readString(Path.of(args[1]), ISO_8859_1), SPACE);
        StringTokenizer output = new StringTokenizer(new String(System.in.readAllBytes(), ISO_8859_1), SPACE);
        int move = 0;
        String expected;
        String got;
        do {
            move++;
            expected = answer.nextToken();
            got = output.hasMoreTokens() ? output.nextToken() : "";
        } while (expected.equals(got) && answer.hasMoreTokens());

        String verdict;
        if (!expected.equals(got)) {
            verdict = "Expected " + expected + ", got " + (got.isEmpty() ? "nothing" : quote(got)) + ".";
        } else if (output.hasMoreTokens()) {
            verdict = "This is the last move, but the output goes on with " + quote(output.nextToken()) + ".";
        } else {
            verdict = "This is the last move, and every result is right.";
        }
        Replay game = new Replay(Files.readString(Path.of(args[0]), ISO_8859_1), move - 1);
        String title = "Move " + move + ": " + game.move + " from " + game.snake.getFirst() + " to " + game.target();
        Files.writeString(Path.of(args[2], "teamimage.svg"), new Board(game).draw(title, verdict));
    }

    /** Short, and with nothing in it that means anything to XML. */
    private static String quote(String token) {
        String start = token.length() > LONGEST_QUOTE ? token.substring(0, LONGEST_QUOTE) + "..." : token;
        return start.replaceAll("[^!-~]|[<>&]", "?");
    }
}
