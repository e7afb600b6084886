package dev.krait.judge.core.files;

import dev.krait.judge.core.base.JudgeException;
import java.util.Arrays;

/** Reads any byte of a content, while holding only one piece of it. For one thread. */
public final class Window {
    private final Content content;
    private final int size;
    private byte[] piece = new byte[0];
    private int start;

    public Window(Content content) {
        long length = content.size();
        if (length > Integer.MAX_VALUE - Content.PIECE) {
            throw new JudgeException("an output of 2 GiB or more cannot be compared");
        }
        this.content = content;
        this.size = (int) length;
        if (content instanceof Content.Held held) {
            piece = held.bytes();
        }
    }

    public int size() {
        return size;
    }

    public byte at(int position) {
        int index = locate(position);
        return piece[index];
    }

    /** The piece that holds a position, for a loop that cannot afford a call for each byte. It must not be changed. */
    public byte[] pieceAt(int position) {
        locate(position);
        return piece;
    }

    /** The position of the first byte of the piece that was last read. */
    public int pieceStart() {
        return start;
    }

    /** Loads the piece that holds a position, and returns the index in it. */
    private int locate(int position) {
        if (position < start || position - start >= piece.length) {
            load(position);
        }
        return position - start;
    }

    private void load(int position) {
        start = position - position % Content.PIECE;
        piece = content.read(start, Content.PIECE);
        if (position - start >= piece.length) {
            throw new JudgeException("a file became shorter while it was compared");
        }
    }

    public byte[] range(int from, int to) {
        return from >= start && to - start <= piece.length
                ? Arrays.copyOfRange(piece, from - start, to - start)
                : content.read(from, to - from);
    }

    /** How many bytes are the same in both, each from a position of its own. It is far quicker than asking for each. */
    public int sameBytes(int position, Window other, int otherPosition, int most) {
        int same = 0;
        while (same < most) {
            int from = locate(position + same);
            int otherFrom = other.locate(otherPosition + same);
            int length = Math.min(most - same, Math.min(piece.length - from, other.piece.length - otherFrom));
            int differs = Arrays.mismatch(piece, from, from + length, other.piece, otherFrom, otherFrom + length);
            if (differs >= 0) {
                return same + differs;
            }
            same += length;
        }
        return most;
    }

    /** The end of the whitespace, or else of the token, that goes on at a position. */
    public int skip(int from, boolean space) {
        for (int position = from; position < size; position = start + piece.length) {
            int index = locate(position);
            byte[] bytes = piece;
            while (index < bytes.length && isSpace(bytes[index]) == space) {
                index++;
            }
            if (index < bytes.length) {
                return start + index;
            }
        }
        return size;
    }

    /** The start of the whitespace, or else of the token, that comes just before a position. */
    public int skipBack(int from, boolean space) {
        for (int position = from; position > 0; position = start) {
            int index = locate(position - 1);
            byte[] bytes = piece;
            while (index >= 0 && isSpace(bytes[index]) == space) {
                index--;
            }
            if (index >= 0) {
                return start + index + 1;
            }
        }
        return 0;
    }

    public static boolean isSpace(byte value) {
        return value <= ' ' && (value == ' ' || (value >= '\t' && value <= '\r'));
    }

    /** The first position from {@code from} on that holds a byte, or {@code to} if none before it does. */
    public int indexOf(char wanted, int from, int to) {
        for (int position = from; position < to; position = start + piece.length) {
            locate(position);
            byte[] bytes = piece;
            int last = Math.min(bytes.length, to - start);
            for (int index = position - start; index < last; index++) {
                if (bytes[index] == wanted) {
                    return start + index;
                }
            }
        }
        return to;
    }

    /** The number of the line that a position is on, counted from 1. */
    public int lineAt(int position) {
        int line = 1;
        for (int end = indexOf('\n', 0, position); end < position; end = indexOf('\n', end + 1, position)) {
            line++;
        }
        return line;
    }
}
