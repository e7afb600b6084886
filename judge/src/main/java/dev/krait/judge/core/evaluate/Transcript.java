package dev.krait.judge.core.evaluate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Excerpts;
import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/** What the two sides of an interaction said, in the notation of the format's samples. It keeps the start and the end. */
public final class Transcript {
    private static final int KEPT_BYTES = 1500;

    private final ByteArrayOutputStream start = new ByteArrayOutputStream();
    private final byte[] end = new byte[KEPT_BYTES];
    private long length;

    /** Whose line is unfinished. */
    private @Nullable Side speaking;

    enum Side {
        JUDGE('<'),
        PROGRAM('>');

        private final char mark;

        Side(char mark) {
            this.mark = mark;
        }
    }

    synchronized void add(Side side, byte[] bytes, int count) {
        for (int i = 0; i < count; i++) {
            if (speaking != side) {
                endLine();
                put(side.mark);
            }
            put(bytes[i]);
            speaking = bytes[i] == '\n' ? null : side;
        }
    }

    synchronized void nextPass() {
        endLine();
        "---\n".chars().forEach(this::put);
    }

    private void endLine() {
        if (speaking != null) {
            put('\n');
            speaking = null;
        }
    }

    private void put(int value) {
        if (length < KEPT_BYTES) {
            start.write(value);
        } else {
            end[(int) (length % KEPT_BYTES)] = (byte) value;
        }
        length++;
    }

    /** Whether the excerpt leaves nothing out. */
    public synchronized boolean isWhole() {
        return length <= 2 * KEPT_BYTES;
    }

    /** Fit to show. */
    public synchronized String excerpt() {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        text.writeBytes(start.toByteArray());
        long from = Math.max(KEPT_BYTES, length - KEPT_BYTES);
        if (from > KEPT_BYTES) {
            text.writeBytes(("\n[" + Quantities.size(from - KEPT_BYTES) + " left out]\n").getBytes(UTF_8));
        }
        for (long i = from; i < length; i++) {
            text.write(end[(int) (i % KEPT_BYTES)]);
        }
        return Excerpts.log(text.toByteArray());
    }
}
