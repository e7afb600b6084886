package dev.krait.judge.core.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.Window;

/** Steps through bytes, a run of whitespace and then a token at a time; or else from number to number. */
public final class Cursor {
    /** A longer token is no number, and is never read into the heap. */
    private static final int LONGEST_NUMBER = 8 << 20;

    private static final int LONG_TOKEN = 64;

    private final Window bytes;
    private final boolean numbersOnly;
    private int spaceStart;
    private int start;
    private int end;

    public Cursor(Content content) {
        this(new Window(content), 0, false);
    }

    /** Starts at the beginning, or at the end of a token. */
    Cursor(Window bytes, int position, boolean numbersOnly) {
        this.bytes = bytes;
        this.numbersOnly = numbersOnly;
        this.spaceStart = position;
        this.start = position;
        this.end = position;
    }

    public Window bytes() {
        return bytes;
    }

    /** One that goes on from here, while this one stays. */
    public Cursor copy() {
        Cursor copy = new Cursor(bytes, end, numbersOnly);
        copy.spaceStart = spaceStart;
        copy.start = start;
        return copy;
    }

    Cursor atBeginning() {
        return new Cursor(bytes, 0, numbersOnly);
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
        start = numbersOnly ? Numbers.nextStart(bytes, spaceStart) : bytes.skip(spaceStart, true);
        end = numbersOnly ? Numbers.end(bytes, start) : bytes.skip(start, false);
        return hasToken();
    }

    /**
     * Moves both cursors past tokens that are equal, whatever the whitespace between them. It is several times quicker
     * than advancing, and stops at the edge of a piece at the latest. Both must advance before they are read again.
     */
    void skipEqualTokens(Cursor other, boolean caseSensitive) {
        if (end == bytes.size() || other.end == other.bytes.size()) {
            return;
        }
        byte[] own = bytes.pieceAt(end);
        byte[] theirs = other.bytes.pieceAt(other.end);
        int i = end - bytes.pieceStart();
        int j = other.end - other.bytes.pieceStart();
        int ownEnd = i;
        int theirEnd = j;
        while (i < own.length && j < theirs.length) {
            if (Window.isSpace(own[i]) && Window.isSpace(theirs[j])) {
                ownEnd = i;
                theirEnd = j;
                do {
                    i++;
                } while (i < own.length && Window.isSpace(own[i]));
                do {
                    j++;
                } while (j < theirs.length && Window.isSpace(theirs[j]));
            } else if (own[i] == theirs[j] || (!caseSensitive && lowerCase(own[i]) == lowerCase(theirs[j]))) {
                i++;
                j++;
            } else {
                break;
            }
        }
        end = bytes.pieceStart() + ownEnd;
        other.end = other.bytes.pieceStart() + theirEnd;
    }

    public boolean hasToken() {
        return start < end;
    }

    /** Where in the token the other first differs, or -1. */
    int tokenMismatch(Cursor other, boolean caseSensitive) {
        int length = Math.min(end - start, other.end - other.start);
        for (int i = length > LONG_TOKEN ? bytes.sameBytes(start, other.bytes, other.start, length) : 0;
                i < length;
                i++) {
            byte own = bytes.at(start + i);
            byte theirs = other.bytes.at(other.start + i);
            if (own != theirs && (caseSensitive || lowerCase(own) != lowerCase(theirs))) {
                return i;
            }
        }
        return end - start == other.end - other.start ? -1 : length;
    }

    private static int lowerCase(byte value) {
        return value >= 'A' && value <= 'Z' ? value + ('a' - 'A') : value;
    }

    /** Drops from the whitespace before both tokens the line ends that both have, with whatever comes before them. */
    void skipLineEnds(Cursor other) {
        while (startsLine() && other.startsLine()) {
            spaceStart = bytes.indexOf('\n', spaceStart, start) + 1;
            other.spaceStart = other.bytes.indexOf('\n', other.spaceStart, other.start) + 1;
        }
    }

    /** Whether a line ends in the whitespace before the token. */
    boolean startsLine() {
        return bytes.indexOf('\n', spaceStart, start) < start;
    }

    /** Where in the whitespace before the token the other first differs, or -1. */
    int spaceMismatch(Cursor other) {
        int length = Math.min(start - spaceStart, other.start - other.spaceStart);
        int same = bytes.sameBytes(spaceStart, other.bytes, other.spaceStart, length);
        return same == length && start - spaceStart == other.start - other.spaceStart ? -1 : same;
    }

    /** The token, with a character for each byte. Empty if it is too long to be a number. */
    public String token() {
        String token = end - start > LONGEST_NUMBER ? "" : new String(bytes.range(start, end), ISO_8859_1);
        return numbersOnly ? token.replace(Numbers.MINUS_SIGN, "-") : token;
    }

    /** The token however long it is, with a character for each byte. */
    String wholeToken(boolean caseSensitive) {
        byte[] token = bytes.range(start, end).clone();
        for (int i = 0; i < token.length && !caseSensitive; i++) {
            token[i] = (byte) lowerCase(token[i]);
        }
        return new String(token, ISO_8859_1);
    }

    public String quoteToken(int offset) {
        return hasToken() ? Excerpts.quote(bytes, start, end, start + offset) : "the end of the output";
    }

    String quoteSpace(int offset) {
        return Excerpts.quote(bytes, spaceStart, start, spaceStart + offset);
    }

    public int lineOfToken() {
        return bytes.lineAt(start);
    }

    int lineOfSpace(int offset) {
        return bytes.lineAt(spaceStart + offset);
    }
}
