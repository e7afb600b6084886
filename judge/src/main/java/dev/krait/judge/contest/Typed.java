package dev.krait.judge.contest;

import dev.krait.judge.files.InputException;
import java.text.Normalizer;

/** Checks text that people have typed. */
final class Typed {
    private Typed() {}

    /** With accents composed, however they were typed. That is slow on a long run of them, so overlong text is left alone. */
    static String composed(String text, int longest) {
        return text.length() > 4 * longest ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    static String line(String what, String text, int longest) {
        return text(what, text.replaceAll("(?U)\\s+", " "), longest);
    }

    static String text(String what, String text, int longest) {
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
}
