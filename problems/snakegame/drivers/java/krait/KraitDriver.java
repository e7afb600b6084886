package krait;

import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/**
 * Plays one game with the contestant's class. The driver has a package of its own, where no class of the contestant's
 * can hide a name. It does without lambdas and streams, whose first use would add tens of milliseconds to every test.
 */
public final class KraitDriver {
    private KraitDriver() {}

    public static void main(String[] arguments) throws Exception {
        KraitInput input = KraitInput.parse(System.in.readAllBytes());
        KraitClasses classes = KraitClasses.compiled();
        OutputStream results = KraitOutput.divert(classes);
        PrintStream debug = System.out;
        Optional<KraitGame> game = KraitGame.choose(classes.load());
        if (game.isEmpty()) {
            System.err.println("No class has both a constructor (int width, int height, int[][] food)"
                    + " and a method int move(String direction).");
            System.exit(1);
        }
        try {
            results.write(play(game.get(), input).getBytes(StandardCharsets.UTF_8));
        } catch (InvocationTargetException thrown) {
            debug.flush();
            thrown.getCause().printStackTrace();
            System.exit(1);
        } finally {
            debug.flush();
        }
        // Threads that the submission left behind must not keep the process alive.
        System.exit(0);
    }

    private static String play(KraitGame game, KraitInput input) throws ReflectiveOperationException {
        Object instance = game.construct(input.width(), input.height(), input.food());
        StringBuilder lines = new StringBuilder();
        for (char direction : input.moves().toCharArray()) {
            String result = game.move(instance, direction);
            lines.append(result).append('\n');
            if (result.equals("-1")) {
                break;
            }
        }
        return lines.toString();
    }
}
