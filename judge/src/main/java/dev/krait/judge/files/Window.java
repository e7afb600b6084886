package dev.krait.judge.files;

import java.util.Arrays;

/** Reads any byte of a content, while holding only one piece of it. For one thread. */
public final class Window {
    private final Content content;
    private final int size;
    private byte[] piece = new byte[0];
    private int start;

    public Window(Content content) {
        if (content.size() > Integer.MAX_VALUE - Content.PIECE) {
            throw new JudgeException("an output of 2 GiB or more cannot be compared");
        }
        this.content = content;
        this.size = (int) content.size();
        if (content instanceof Content.Held held) {
            piece = held.bytes();
        }
    }

    public int size() {
        return size;
    }

    public byte at(int position) {
        int index = position - start;
        return index >= 0 && index < piece.length ? piece[index] : load(position);
    }

    private byte load(int position) {
        start = position - position % Content.PIECE;
        piece = content.read(start, Content.PIECE);
        return piece[position - start];
    }

    public byte[] range(int from, int to) {
        return from >= start && to - start <= piece.length
                ? Arrays.copyOfRange(piece, from - start, to - start)
                : content.read(from, to - from);
    }

    /** How many bytes at the start are the same in both. It is far quicker than asking for each. */
    public int commonPrefix(Window other) {
        int most = Math.min(size, other.size);
        int same = 0;
        while (same < most) {
            at(same);
            other.at(same);
            int length = Math.min(start + piece.length, other.start + other.piece.length) - same;
            int from = same - start;
            int otherFrom = same - other.start;
            int differs = Arrays.mismatch(piece, from, from + length, other.piece, otherFrom, otherFrom + length);
            if (differs >= 0) {
                return same + differs;
            }
            same += length;
        }
        return most;
    }

    /** The first position from {@code from} on that holds a byte, or {@code to} if none before it does. */
    public int indexOf(char wanted, int from, int to) {
        for (int position = from; position < to; position = start + piece.length) {
            at(position);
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
