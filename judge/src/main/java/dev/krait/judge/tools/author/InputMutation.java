package dev.krait.judge.tools.author;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.function.UnaryOperator;

/** Small changes to a valid input that a strict validator rejects. One that does not apply returns the same text. */
enum InputMutation {
    LEADING_ZERO("a leading zero", text -> text.replaceFirst("(?<!\\S)(-?)(\\d+)(?!\\S)", "$10$2")),
    PLUS_SIGN("a plus sign before a number", text -> text.replaceFirst("(?<!\\S)(\\d+)(?!\\S)", "+$1")),
    TRAILING_TEXT("trailing text", text -> text + "extra\n"),
    TRAILING_BLANK_LINE("a trailing blank line", text -> text + "\n"),
    TRAILING_SPACE("a trailing space", text -> text.replaceFirst("\n", " \n")),
    DOUBLE_SPACE("a doubled space", text -> text.replaceFirst(" ", "  ")),
    MISSING_LINE("a missing last line", text -> text.substring(0, text.lastIndexOf('\n', text.length() - 2) + 1)),
    MISSING_LINE_BREAK("no final line break", text -> text.replaceFirst("\n\\z", "")),
    CRLF("CRLF line ends", text -> text.replace("\n", "\r\n"));

    private final String words;

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    private final UnaryOperator<String> change;

    InputMutation(String words, UnaryOperator<String> change) {
        this.words = words;
        this.change = change;
    }

    String words() {
        return words;
    }

    byte[] apply(byte[] input) {
        return change.apply(new String(input, ISO_8859_1)).getBytes(ISO_8859_1);
    }
}
