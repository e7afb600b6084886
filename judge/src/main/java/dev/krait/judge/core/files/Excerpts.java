package dev.krait.judge.core.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.Quantities;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.HexFormat;

/** Short, harmless renderings of untrusted bytes: nothing in them can steer a terminal. */
public final class Excerpts {
    private static final int QUOTED_BYTES = 40;
    private static final int LOG_BYTES = 4000;

    private Excerpts() {}

    /** On one line. */
    public static String line(String text) {
        return escape(text, false);
    }

    /** Keeps line breaks and tabs. */
    public static String lines(String text) {
        return escape(text, true);
    }

    /** A range of bytes in quotes, cut down to the part around a position. */
    public static String quote(Window bytes, int start, int end, int focus) {
        return quote(bytes, start, end, focus, "\"");
    }

    /** The same, between other marks. */
    public static String quote(Window bytes, int start, int end, int focus, String mark) {
        int from = end - start <= QUOTED_BYTES ? start : Math.max(start, focus - QUOTED_BYTES / 2);
        int to = Math.min(end, from + QUOTED_BYTES);
        String shown = line(decode(bytes.range(from, to)));
        return (from > start ? "..." : "") + mark + shown + mark + (to < end ? "..." : "");
    }

    /** What a program printed. A long text keeps its start and its end, where runtimes put their last words. */
    public static String log(Content content) {
        long size = content.size();
        int half = LOG_BYTES / 2;
        String text = size <= LOG_BYTES
                ? decode(content.bytes())
                : decode(content.read(0, half)) + "\n[" + Quantities.size(size - LOG_BYTES) + " left out]\n"
                        + decode(content.read(size - half, half));
        return lines(text).stripTrailing();
    }

    public static String log(byte[] bytes) {
        return log(new Content.Held(bytes));
    }

    /** A byte that is not part of valid UTF-8 is spelled out. */
    private static String decode(byte[] bytes) {
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer input = ByteBuffer.wrap(bytes);
        CharBuffer output = CharBuffer.allocate(4 * bytes.length);
        CoderResult result = decoder.decode(input, output, true);
        while (result.isError()) {
            output.put("\\x").put(HexFormat.of().toHexDigits(input.get()));
            result = decoder.decode(input, output, true);
        }
        return output.flip().toString();
    }

    private static String escape(String text, boolean keepLayout) {
        StringBuilder escaped = new StringBuilder();
        text.codePoints().forEach(point -> {
            int type = Character.getType(point);
            if (point == '\n' || point == '\t') {
                escaped.append(keepLayout ? Character.toString(point) : point == '\n' ? "\\n" : "\\t");
            } else if (point == '\r') {
                escaped.append("\\r");
            } else if (type == Character.CONTROL
                    || type == Character.FORMAT
                    || type == Character.SURROGATE
                    || (point != ' ' && Character.isSpaceChar(point))) {
                escaped.append(String.format(point < 0x80 ? "\\x%02x" : "\\u%04x", point));
            } else {
                escaped.appendCodePoint(point);
            }
        });
        return escaped.toString();
    }
}
