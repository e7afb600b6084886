package krait;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.Method;
import java.util.List;
import java.util.StringJoiner;
import java.util.StringTokenizer;

/** Plays one game with the contestant's class, up to the first -1. */
public final class KraitDriver extends KraitRuntime {
    private KraitDriver() {}

    public static void main(String[] arguments) throws Exception {
        new KraitDriver().run();
    }

    @Override
    CharSequence answer(List<Class<?>> classes, byte[] input) throws ReflectiveOperationException {
        KraitSolution solution = KraitSolution.choose(
                classes,
                new KraitMember("", "SnakeGame", "SnakeGame", "int", "int", "int[][]"),
                List.of(new KraitMember("int", "move", "move", "String")));
        StringTokenizer tokens = new StringTokenizer(new String(input, UTF_8));
        StringJoiner json = new StringJoiner(",", tokens.nextToken() + "," + tokens.nextToken() + ",[", "]");
        for (int pieces = Integer.parseInt(tokens.nextToken()); pieces > 0; pieces--) {
            json.add("[" + tokens.nextToken() + "," + tokens.nextToken() + "]");
        }
        Object game = solution.construct(new KraitReader(json.toString().getBytes(UTF_8)));
        Method move = solution.methods().get(0);
        boolean takesString = move.getParameterTypes()[0].isAssignableFrom(String.class);
        int count = Integer.parseInt(tokens.nextToken());
        String moves = count == 0 ? "" : tokens.nextToken();
        StringJoiner lines = new StringJoiner("\n");
        String result = "";
        for (int index = 0; index < count && !result.equals("-1"); index++) {
            // Interned, so that a direction is the very string that a literal such as "U" is.
            Object direction = takesString ? moves.substring(index, index + 1).intern() : (Object) moves.charAt(index);
            result = String.valueOf(move.invoke(game, direction));
            lines.add(result);
        }
        return lines.toString();
    }
}
