package dev.krait.judge.core.gradebook;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How a name in a download compares with a name in a gradebook, from the most alike to the least. */
enum Likeness {
    /** Equal but for case, accents, punctuation, the order of words and the characters that a system drops. */
    SAME,
    /** One has all the words of the other and more, such as a middle name. */
    PARTIAL,
    /** They have no alphabet in common, or one has no letters. */
    UNKNOWN,
    DIFFERENT;

    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}\\p{N}]+");
    /** The ways to write a name in fewer characters: "Müller" as "Muller", "Mueller" or "Mller". */
    private static final List<UnaryOperator<String>> SPELLINGS = List.of(
            name -> withoutAccents(name.replace('ø', 'o')),
            name -> withoutAccents(
                    name.replaceAll("[äöü]", "$0e").replace("ø", "oe").replace("å", "aa")),
            name -> name.replaceAll("[^\\p{ASCII}]|\\?", ""));

    static Likeness of(String downloaded, String listed) {
        Likeness best = SPELLINGS.stream()
                .map(spelling -> of(words(downloaded, spelling), words(listed, spelling)))
                .min(Comparator.naturalOrder())
                .orElseThrow();
        return best == DIFFERENT && Collections.disjoint(alphabets(downloaded), alphabets(listed)) ? UNKNOWN : best;
    }

    /** Canvas runs a name's words together. */
    private static Likeness of(List<String> downloaded, List<String> listed) {
        String joined = String.join("", downloaded);
        List<String> found = listed.stream().filter(joined::contains).toList();
        if (downloaded.isEmpty() || listed.isEmpty()) {
            return DIFFERENT;
        }
        if (isMadeOf(joined, listed) || isMadeOf(String.join("", listed), downloaded)) {
            return SAME;
        }
        return isMadeOf(joined, found)
                        || listed.containsAll(downloaded)
                        || (listed.size() > 1 && (downloaded.size() > 1 ? downloaded : found).containsAll(listed))
                ? PARTIAL
                : DIFFERENT;
    }

    private static boolean isMadeOf(String joined, List<String> words) {
        return words.stream().allMatch(joined::contains)
                && Arrays.equals(
                        joined.chars().sorted().toArray(),
                        String.join("", words).chars().sorted().toArray());
    }

    private static List<String> words(String name, UnaryOperator<String> spelling) {
        return WORD_BREAK
                .splitAsStream(spelling.apply(
                        Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT)))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static String withoutAccents(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .replace("ß", "ss")
                .replace("æ", "ae")
                .replace('ł', 'l')
                .replace('đ', 'd')
                .replace('ı', 'i');
    }

    private static Set<Character.UnicodeScript> alphabets(String name) {
        return name.codePoints()
                .filter(Character::isLetter)
                .mapToObj(Character.UnicodeScript::of)
                .collect(Collectors.toSet());
    }
}
