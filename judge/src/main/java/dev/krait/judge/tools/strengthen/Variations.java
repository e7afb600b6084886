package dev.krait.judge.tools.strengthen;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Makes small changes to an input, knowing nothing of its form. The validator says which of them are legal. */
final class Variations {
    private static final Pattern TOKEN = Pattern.compile("-?\\d{1,18}|[^\\s\\d]");
    private static final int MOST_CHANGES = 3;

    private Variations() {}

    static byte[] of(byte[] input, SplittableRandom random) {
        String text = new String(input, StandardCharsets.ISO_8859_1);
        for (int changes = 1 + random.nextInt(MOST_CHANGES); changes > 0; changes--) {
            List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
            if (!tokens.isEmpty()) {
                MatchResult token = tokens.get(random.nextInt(tokens.size()));
                text = text.substring(0, token.start())
                        + replacement(token.group(), tokens, random)
                        + text.substring(token.end());
            }
        }
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    private static String replacement(String token, List<MatchResult> tokens, SplittableRandom random) {
        List<String> alike = tokens.stream()
                .map(MatchResult::group)
                .filter(other -> isNumber(other) == isNumber(token)
                        && Character.isLetter(other.charAt(0)) == Character.isLetter(token.charAt(0)))
                .toList();
        String other = alike.get(random.nextInt(alike.size()));
        if (!isNumber(token)) {
            return other;
        }
        long value = Long.parseLong(random.nextInt(3) == 0 ? other : token);
        long[] choices = {value, value + 1, value - 1, -value, 0, 1, 2 * value, value / 2};
        return Long.toString(choices[random.nextInt(choices.length)]);
    }

    private static boolean isNumber(String token) {
        return Character.isDigit(token.charAt(token.length() - 1));
    }
}
