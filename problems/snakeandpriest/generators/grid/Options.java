import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** The command line: a seed, then {@code name=value} pairs. Whatever it leaves open is drawn at random. */
final class Options {
    private final Map<String, String> values = new HashMap<>();
    private final Random random;

    Options(String[] args, String... known) {
        if (args.length == 0) {
            throw new IllegalArgumentException("the first argument must be a seed");
        }
        // Unscrambled, neighbouring seeds give nearly the same first draw.
        random = new Random((Long.parseLong(args[0]) * 0x9E3779B97F4A7C15L) >>> 16);
        Set<String> names = new HashSet<>(Set.of(known));
        for (int i = 1; i < args.length; i++) {
            int equals = args[i].indexOf('=');
            if (equals < 0 || !names.remove(args[i].substring(0, equals))) {
                throw new IllegalArgumentException("unknown or repeated option " + args[i]);
            }
            values.put(args[i].substring(0, equals), args[i].substring(equals + 1));
        }
    }

    Random random() {
        return random;
    }

    /** Draws from the option's value, {@code 7} or {@code 2..9}; without the option, returns {@code otherwise}. */
    int number(String name, int otherwise) {
        String range = values.get(name);
        if (range == null) {
            return otherwise;
        }
        int dots = range.indexOf("..");
        if (dots < 0) {
            return Integer.parseInt(range);
        }
        return between(Integer.parseInt(range.substring(0, dots)), Integer.parseInt(range.substring(dots + 2)));
    }

    /** The option's value, which must be one of the choices; without the option, any of them. */
    String choice(String name, String... choices) {
        String value = values.getOrDefault(name, choices[random.nextInt(choices.length)]);
        for (String choice : choices) {
            if (choice.equals(value)) {
                return value;
            }
        }
        throw new IllegalArgumentException(name + " must be one of " + String.join(", ", choices));
    }

    int between(int low, int high) {
        return low + random.nextInt(high - low + 1);
    }

    int oneOf(int... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
