package dev.krait.judge.core.base;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** Finds the word that a mistyped one was meant to be. */
public final class Spelling {
    private static final int LONGEST_WORD = 100;

    private Spelling() {}

    /** "; did you mean WORD?", to end a message with. Empty when no known word is near. */
    public static String suggestion(String typed, Collection<String> known) {
        String word = typed.substring(0, Math.min(typed.length(), LONGEST_WORD)).toLowerCase(Locale.ROOT);
        return known.stream()
                .sorted()
                .filter(other -> distance(word, other) <= (other.length() + 2) / 3
                        || (word.length() > 2 && other.startsWith(word)))
                .min(Comparator.comparing(other -> distance(word, other)))
                .map(other -> "; did you mean " + other + "?")
                .orElse("");
    }

    /** The Levenshtein distance. */
    private static int distance(String from, String to) {
        int[] above = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int[] row = new int[above.length];
            row[0] = i + 1;
            for (int j = 0; j < to.length(); j++) {
                int replaced = above[j] + (from.charAt(i) == to.charAt(j) ? 0 : 1);
                row[j + 1] = Math.min(replaced, Math.min(above[j + 1], row[j]) + 1);
            }
            above = row;
        }
        return above[to.length()];
    }
}
