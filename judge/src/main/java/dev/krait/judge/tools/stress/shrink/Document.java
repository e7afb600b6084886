package dev.krait.judge.tools.stress.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A text, seen as lines of tokens that may hold numbers. */
final class Document {
    /** Digits with a leading zero, or too many for a long, are only characters. */
    private static final Pattern NUMBER =
            Pattern.compile("(?<![0-9])(?:(?<![\\w-])-(?=[1-9]))?(?:0|[1-9][0-9]{0,17})(?![0-9])");

    private static final Pattern TOKEN = Pattern.compile("[^ \\t\\r\\n]+");

    record Span(int start, int end) {
        int length() {
            return end - start;
        }
    }

    /** @param column its place among the numbers of its line */
    record Numeral(Span span, long value, int line, int column) {}

    /** @param span includes the line break */
    record Line(Span span, List<Span> tokens, List<Numeral> numbers, int shape) {}

    /** Lines from {@code first} up to but not including {@code end}. */
    record Block(int first, int end) {
        int size() {
            return end - first;
        }
    }

    private final String text;
    private final List<Line> lines = new ArrayList<>();
    private final List<Numeral> numbers = new ArrayList<>();

    Document(String text) {
        this.text = text;
        Matcher token = TOKEN.matcher(text);
        Matcher number = NUMBER.matcher(text);
        int start = 0;
        while (start < text.length()) {
            int lineBreak = text.indexOf('\n', start);
            int end = lineBreak < 0 ? text.length() : lineBreak + 1;
            List<Span> tokens = new ArrayList<>();
            List<Numeral> own = new ArrayList<>();
            for (token.region(start, end); token.find(); ) {
                tokens.add(new Span(token.start(), token.end()));
            }
            for (number.region(start, end); number.find(); ) {
                own.add(new Numeral(
                        new Span(number.start(), number.end()),
                        Long.parseLong(number.group()),
                        lines.size(),
                        own.size()));
            }
            boolean numeric = !tokens.isEmpty()
                    && isDigitOrMinus(text.charAt(tokens.get(0).start()));
            lines.add(new Line(new Span(start, end), tokens, own, 2 * tokens.size() + (numeric ? 1 : 0)));
            numbers.addAll(own);
            start = end;
        }
    }

    private static boolean isDigitOrMinus(char letter) {
        return letter == '-' || (letter >= '0' && letter <= '9');
    }

    String text() {
        return text;
    }

    String text(Span span) {
        return text.substring(span.start(), span.end());
    }

    List<Line> lines() {
        return lines;
    }

    List<Line> lines(Block block) {
        return lines.subList(block.first(), block.end());
    }

    List<Numeral> numbers() {
        return numbers;
    }

    /** The longest runs of lines that look alike, in order. */
    List<Block> runs() {
        List<Block> runs = new ArrayList<>();
        int first = 0;
        for (int i = 1; i <= lines.size(); i++) {
            if (i == lines.size() || lines.get(i).shape() != lines.get(first).shape()) {
                runs.add(new Block(first, i));
                first = i;
            }
        }
        return runs;
    }

    /** Whether a token is more than numbers with punctuation between them. */
    boolean isWord(Span token) {
        String rest = NUMBER.matcher(text(token)).replaceAll("");
        return rest.length() == token.length()
                || rest.length() > 3
                || rest.chars().anyMatch(Character::isLetterOrDigit);
    }
}
