package dev.krait.judge.core.input;

import dev.krait.judge.core.base.InputException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words, numbers and signs of one clean line, and a place among them. */
final class Tokens {
    private static final Pattern TOKEN = Pattern.compile("\\d+(?:\\.\\d+)?(?:[eE][-+]?\\d{1,3}(?!\\d))?"
            + "|\\p{L}(?:[\\p{L}\\d]|_(?!\\{))*+|_\\{|[<>=!]=|&&|" + PastedText.QUOTED + "|\\S");
    private static final Pattern THOUSANDS = Pattern.compile("[, ](\\d{3})(?!\\d)");

    private final Origin origin;
    private final List<String> tokens = new ArrayList<>();

    /** The tokens that follow another with no space between. */
    private final BitSet attached = new BitSet();

    private int next;

    Tokens(Origin origin, String text) {
        this.origin = origin;
        Matcher token = TOKEN.matcher(text);
        int brackets = 0;
        for (int end = 0; token.find(end); ) {
            attached.set(tokens.size(), token.start() == end);
            StringBuilder word = new StringBuilder(token.group());
            end = token.end();
            boolean grouped = token.group().matches("[1-9]\\d{0,2}") && !isAfterCaret();
            // In brackets a comma may also part two numbers, as in {1,100}. No number starts with 0, though.
            for (Matcher group = THOUSANDS.matcher(text);
                    grouped
                            && group.region(end, text.length()).lookingAt()
                            && (brackets == 0 || group.group().matches(" .*|,0.*"));
                    end = group.end()) {
                word.append(group.group(1));
            }
            brackets +=
                    token.group().matches("[(\\[{]|_\\{") ? 1 : token.group().matches("[)\\]}]") ? -1 : 0;
            tokens.add(word.toString());
        }
    }

    private boolean isAfterCaret() {
        return !tokens.isEmpty() && tokens.get(tokens.size() - 1).equals("^");
    }

    /** Empty at the end. */
    String peek(int ahead) {
        return next + ahead < tokens.size() ? tokens.get(next + ahead) : "";
    }

    boolean isAttached(int ahead) {
        return attached.get(next + ahead);
    }

    boolean atEnd() {
        return next >= tokens.size();
    }

    boolean atName() {
        return !atEnd() && Character.isLetter(peek(0).codePointAt(0));
    }

    String take() {
        String token = peek(0);
        next++;
        return token;
    }

    /** Takes the next token if it is one of these. */
    boolean accept(String... wanted) {
        boolean found = List.of(wanted).contains(peek(0));
        next += found ? 1 : 0;
        return found;
    }

    void expect(String wanted) {
        if (!accept(wanted)) {
            throw unexpected();
        }
    }

    InputException unexpected() {
        return origin.error("not understood " + (atEnd() ? "at its end" : "at \"" + peek(0) + "\"")
                + ". Write it in a form that docs/constraints.md lists, or put # before the line and give a validator"
                + " and a generator for what it says");
    }
}
