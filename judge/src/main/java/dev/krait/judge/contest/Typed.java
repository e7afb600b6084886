package dev.krait.judge.contest;

import dev.krait.judge.files.InputException;
import java.text.Normalizer;

/** Checks text that people have typed. */
final class Typed {
    private Typed() {}

    static String line(String what, String text, int longest) {
        return text(what, text.replaceAll("(?U)\\s+", " "), longest);
    }

    static String text(String what, String text, int longest) {
        String clean = Normalizer.normalize(text, Normalizer.Form.NFC)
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
