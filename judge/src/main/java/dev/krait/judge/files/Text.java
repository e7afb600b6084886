package dev.krait.judge.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Turns text as editors save it into text as programs expect it. */
public final class Text {
    private Text() {}

    public static boolean hasByteOrderMark(byte[] bytes) {
        return isUtf16(bytes) || startsWith(bytes, 0xef, 0xbb, 0xbf);
    }

    /** Drops a byte-order mark, and converts to UTF-8 what it marks as UTF-16. Other bytes come back as they are. */
    public static byte[] withoutByteOrderMark(byte[] bytes) {
        if (isUtf16(bytes)) {
            return new String(bytes, StandardCharsets.UTF_16).getBytes(UTF_8);
        }
        return hasByteOrderMark(bytes) ? Arrays.copyOfRange(bytes, 3, bytes.length) : bytes;
    }

    /** With no byte-order mark and LF line ends. Returns the same array if it is clean already, or is no text. */
    public static byte[] clean(byte[] bytes) {
        byte[] unmarked = withoutByteOrderMark(bytes);
        String text = new String(unmarked, ISO_8859_1);
        if (text.indexOf('\0') >= 0) {
            return bytes;
        }
        String lines = text.indexOf('\n') >= 0 ? text.replace("\r\n", "\n") : text.replace('\r', '\n');
        return lines.equals(text) ? unmarked : lines.getBytes(ISO_8859_1);
    }

    /** What is not valid UTF-8 is taken for Windows-1252. */
    public static String decode(byte[] bytes) {
        byte[] unmarked = withoutByteOrderMark(bytes);
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(unmarked)).toString();
        } catch (CharacterCodingException e) {
            return new String(unmarked, Charset.forName("windows-1252"));
        }
    }

    private static boolean isUtf16(byte[] bytes) {
        return startsWith(bytes, 0xff, 0xfe) || startsWith(bytes, 0xfe, 0xff);
    }

    private static boolean startsWith(byte[] bytes, int... prefix) {
        return bytes.length >= prefix.length
                && IntStream.range(0, prefix.length).allMatch(i -> (bytes[i] & 0xff) == prefix[i]);
    }
}
