package dev.krait.judge.server;

import dev.krait.judge.core.base.InputException;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Checks text that people have typed. */
public final class UserText {
    private static final Pattern ACCENTS = Pattern.compile("[\\p{M}\\p{Cf}]");

    private UserText() {}

    /** In Unicode's NFC form. Normalising a long run of accents is slow, so overlong text is left alone. */
    public static String composed(String text, int longest) {
        return text.length() > 4 * longest ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    /** As {@link #text}, on one line. */
    public static String line(String what, String text, int longest) {
        return text(what, text.replaceAll("(?U)\\s+", " "), longest);
    }

    /** Without control characters. Empty or overlong text is refused with a message that starts with {@code what}. */
    public static String text(String what, String text, int longest) {
        String clean = composed(text, longest)
                .replace("\r\n", "\n")
                .replaceAll("[\\p{Cc}\\p{Cs}&&[^\\n\\t]]", " ")
                .strip();
        if (clean.isEmpty()) {
            throw new InputException(what + " is empty.");
        }
        if (clean.codePointCount(0, clean.length()) > longest) {
            throw new InputException(what + " is longer than " + longest + " characters.");
        }
        return clean;
    }

    /** For searching and comparing names: in small letters, and without accents. */
    public static String folded(String text) {
        return ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT)
                .strip();
    }
}
