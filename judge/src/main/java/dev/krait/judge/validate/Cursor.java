package dev.krait.judge.validate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.krait.judge.files.Excerpts;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Steps through bytes, a run of whitespace and then a token at a time. */
public final class Cursor {
    private final byte[] bytes;
    private int spaceStart;
    private int start;
    private int end;

    public Cursor(byte[] bytes) {
        this.bytes = bytes;
    }

    /** One that goes on from here, while this one stays. */
    public Cursor copy() {
        Cursor copy = new Cursor(bytes);
        copy.spaceStart = spaceStart;
        copy.start = start;
        copy.end = end;
        return copy;
    }

    public int spaceStart() {
        return spaceStart;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    /** Returns whether there is another token. */
    public boolean advance() {
        spaceStart = end;
        start = end;
        while (start < bytes.length && isSpace(bytes[start])) {
            start++;
        }
        end = start;
        while (end < bytes.length && !isSpace(bytes[end])) {
            end++;
        }
        return hasToken();
    }

    private static boolean isSpace(byte value) {
        return value == ' ' || (value >= '\t' && value <= '\r');
    }

    public boolean hasToken() {
        return start < end;
    }

    /** Where in the token the other first differs, or -1. */
    int tokenMismatch(Cursor other, boolean caseSensitive) {
        int length = Math.min(end - start, other.end - other.start);
        for (int i = 0; i < length; i++) {
            byte own = bytes[start + i];
            byte theirs = other.bytes[other.start + i];
            if (own != theirs && (caseSensitive || lowerCase(own) != lowerCase(theirs))) {
                return i;
            }
        }
        return end - start == other.end - other.start ? -1 : length;
    }

    private static int lowerCase(byte value) {
        return value >= 'A' && value <= 'Z' ? value + ('a' - 'A') : value;
    }

    /** Where in the whitespace before the token the other first differs, or -1. */
    public int spaceMismatch(Cursor other) {
        return Arrays.mismatch(bytes, spaceStart, start, other.bytes, other.spaceStart, other.start);
    }

    public String token() {
        return new String(bytes, start, end - start, ISO_8859_1);
    }

    public String quoteToken(int offset) {
        return hasToken() ? Excerpts.quote(bytes, start, end, start + offset) : "the end of the output";
    }

    String quoteSpace(int offset) {
        return Excerpts.quote(bytes, spaceStart, start, spaceStart + offset);
    }

    public int lineOfToken() {
        return lineAt(start);
    }

    int lineOfSpace(int offset) {
        return lineAt(spaceStart + offset);
    }

    public int lineAt(int position) {
        return 1
                + (int) IntStream.range(0, position)
                        .filter(i -> bytes[i] == '\n')
                        .count();
    }
}
