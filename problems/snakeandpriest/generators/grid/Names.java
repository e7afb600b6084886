import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Distinct names for the snakes, in no order that could stand in for the order of the list. */
final class Names {
    private static final String ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

    /** Each looks like something else in the input or the output, or like nothing at all to some parser. */
    private static final String[] ODD = {
        "NIRVANA",
        "nirvana",
        "Nirvana",
        "W5",
        "N1",
        "S10",
        "E7",
        "N",
        "S",
        "0",
        "00",
        "007",
        "7",
        "10",
        "1e3",
        "0x1F",
        "null",
        "None",
        "NaN",
        "false",
        "constructor",
        "toString"
    };

    private Names() {}

    /** The style is one of those that {@link Grid} lists. */
    static List<String> draw(String style, int count, Random random) {
        List<String> names = new ArrayList<>();
        while (names.size() < count) {
            String name =
                    switch (style) {
                        case "plain" -> "Snake".concat(Integer.toString(names.size() + 1));
                        case "long" -> "ReticulatedPython2".concat(word(ALPHABET, 2, random));
                        case "digits" -> word("00123456789", 1 + random.nextInt(20), random);
                        case "case" -> word("aA", 1 + random.nextInt(count < 4 ? 2 : 4), random);
                        case "odd" -> ODD[random.nextInt(ODD.length)];
                        default -> word(ALPHABET, 1 + random.nextInt(20), random);
                    };
            if (!names.contains(name)) {
                names.add(name);
            }
        }
        Collections.shuffle(names, random);
        return names;
    }

    private static String word(String letters, int length, Random random) {
        StringBuilder word = new StringBuilder();
        for (int i = 0; i < length; i++) {
            word.append(letters.charAt(random.nextInt(letters.length())));
        }
        return word.toString();
    }
}
