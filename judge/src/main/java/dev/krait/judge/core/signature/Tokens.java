package dev.krait.judge.core.signature;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The words and signs of a Java text, without its comments and annotations, each with its line. */
final class Tokens {
    private static final int MOST_CHARACTERS = 65_536;
    private static final Pattern TOKEN = Pattern.compile(
            "(?<blank>[\\s\\p{Z}\\p{Cf}]++|//.*+|/\\*(?s:.*?)\\*/|@\\w++|```\\w*+)|\"(?:\\\\.|[^\"\\\\\\n])*+\"|'\\\\?.'"
                    + "|[\\p{L}\\p{N}_$]++|/\\*|(?s:.)");
    private static final Pattern NAME = Pattern.compile("[A-Za-z]\\w{0,99}");

    private record Token(String text, Yaml line) {}

    private final List<Token> tokens = new ArrayList<>();
    private int next;

    Tokens(Yaml place) {
        // YAML may join the lines of a lone method with no harm, but not lines with a comment.
        List<Yaml> lines =
                place.isScalar() && !place.text().matches("(?s).*(?:\n|//).*") ? List.of(place) : place.lines();
        String text = lines.stream().map(Yaml::text).collect(Collectors.joining("\n"));
        if (text.length() > MOST_CHARACTERS) {
            throw place.error("is longer than " + MOST_CHARACTERS + " characters");
        }
        int line = 0;
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            if (token.group().equals("/*")) {
                throw lines.get(line).error("has a comment that is never closed");
            }
            if (token.group("blank") == null) {
                tokens.add(new Token(token.group(), lines.get(line)));
            }
            line += (int) token.group().chars().filter(letter -> letter == '\n').count();
        }
        tokens.add(new Token(
                "", tokens.isEmpty() ? place : tokens.get(tokens.size() - 1).line()));
    }

    /** The token so many places ahead; empty text at the end. */
    String peek(int ahead) {
        return tokens.get(Math.min(next + ahead, tokens.size() - 1)).text();
    }

    boolean atEnd() {
        return peek(0).isEmpty();
    }

    /** The line of the next token. */
    Yaml line() {
        return tokens.get(next).line();
    }

    boolean accept(String text) {
        boolean found = peek(0).equals(text);
        next += found ? 1 : 0;
        return found;
    }

    void expect(String text) {
        if (!accept(text)) {
            throw unexpected("\"" + text + "\"");
        }
    }

    void skipAll(Set<String> words) {
        while (words.contains(peek(0))) {
            next++;
        }
    }

    /** Skips up to and including a sign, and whatever lies in braces before it. */
    void skipPast(String sign) {
        for (int depth = 0; depth > 0 || !accept(sign); next++) {
            if (atEnd()) {
                throw unexpected("\"" + sign + "\"");
            }
            depth += peek(0).equals("{") ? 1 : peek(0).equals("}") ? -1 : 0;
        }
    }

    /** A name that every language can spell. */
    String name(String role) {
        if (!NAME.matcher(peek(0)).matches()) {
            throw unexpected(
                    Character.isJavaIdentifierPart((peek(0) + " ").charAt(0))
                            ? role + " (an ASCII letter, then up to 99 letters, digits and underscores)"
                            : role);
        }
        return tokens.get(next++).text();
    }

    InputException unexpected(String wanted) {
        return line().error((atEnd() ? "ends" : "has \"" + Excerpts.line(peek(0)) + "\"") + " where " + wanted
                + " should be; write it in Java, as in \"int[] topTwo(int[] nums, int floor)\"");
    }
}
