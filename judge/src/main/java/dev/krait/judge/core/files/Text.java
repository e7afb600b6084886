package dev.krait.judge.core.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.JudgeException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns text as editors save it into text as programs expect it. */
public final class Text {
    public static final Charset WINDOWS = Charset.forName("windows-1252");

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

    /** With no byte-order mark and LF line ends. Returns the same array if it is clean already, or is binary. */
    public static byte[] clean(byte[] bytes) {
        byte[] unmarked = withoutByteOrderMark(bytes);
        String text = new String(unmarked, ISO_8859_1);
        if (text.indexOf('\0') >= 0) {
            return bytes;
        }
        String lines = text.indexOf('\n') >= 0 ? text.replace("\r\n", "\n") : text.replace('\r', '\n');
        return lines.equals(text) ? unmarked : lines.getBytes(ISO_8859_1);
    }

    /**
     * The rule for text with no byte-order mark: what is not valid UTF-8 is Windows-1252. Libraries that guess look at
     * a sample or at statistics, and misread some short texts, which would change verdicts.
     */
    public static Charset encoding(Content unmarked) {
        try (Reader text = new InputStreamReader(unmarked.open(), UTF_8.newDecoder())) {
            text.transferTo(Writer.nullWriter());
            return UTF_8;
        } catch (CharacterCodingException e) {
            return WINDOWS;
        } catch (IOException e) {
            throw new JudgeException("cannot read " + unmarked, e);
        }
    }

    public static String decode(byte[] bytes) {
        byte[] unmarked = withoutByteOrderMark(bytes);
        return new String(unmarked, encoding(new Content.Held(unmarked)));
    }

    /** What a person wrote, in whichever encoding and with whichever line ends it was saved. */
    public static String read(byte[] bytes) {
        return decode(clean(withoutUtf16(bytes)));
    }

    /** For bytes that are known to be text: converts UTF-16 to UTF-8, also where no byte-order mark announces it. */
    public static byte[] withoutUtf16(byte[] bytes) {
        return isUtf16(bytes)
                ? withoutByteOrderMark(bytes)
                : utf16(bytes)
                        .map(charset -> new String(bytes, charset).getBytes(UTF_8))
                        .orElse(bytes);
    }

    /** An encoding in which a text can be read and written back to the same bytes, a byte-order mark included. */
    public static Charset charset(byte[] bytes) {
        return Stream.concat(utf16(bytes).stream(), Stream.of(UTF_8, WINDOWS))
                .filter(charset -> Arrays.equals(new String(bytes, charset).getBytes(charset), bytes))
                .findFirst()
                .orElse(ISO_8859_1);
    }

    /** Without a mark, it shows in the zero halves of the first two characters. */
    private static Optional<Charset> utf16(byte[] bytes) {
        boolean unmarked = bytes.length >= 4
                && (bytes[0] == 0) != (bytes[1] == 0)
                && (bytes[0] == 0) == (bytes[2] == 0)
                && (bytes[1] == 0) == (bytes[3] == 0);
        boolean bigEndian = startsWith(bytes, 0xfe) || startsWith(bytes, 0);
        return isUtf16(bytes) || unmarked
                ? Optional.of(bigEndian ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE)
                : Optional.empty();
    }

    /** Whether a byte-order mark says so. */
    public static boolean isUtf16(byte[] bytes) {
        return startsWith(bytes, 0xff, 0xfe) || startsWith(bytes, 0xfe, 0xff);
    }

    private static boolean startsWith(byte[] bytes, int... prefix) {
        return bytes.length >= prefix.length
                && IntStream.range(0, prefix.length).allMatch(i -> (bytes[i] & 0xff) == prefix[i]);
    }
}
