package dev.krait.judge.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.files.Content;
import dev.krait.judge.files.Digest;
import dev.krait.judge.files.JudgeException;
import dev.krait.judge.files.Scratch;
import dev.krait.judge.files.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** Does to a test file of any size what {@link Text#clean} does to bytes in memory, and converts Windows-1252. */
final class CleanCopy {
    private static final long ONES = 0x0101010101010101L;
    private static final long HIGH_BITS = ONES << 7;
    /** Control characters, and the bytes that Windows-1252 leaves out. */
    private static final Pattern NOT_WINDOWS_TEXT =
            Pattern.compile("[\\x00-\\x08\\x0e-\\x1f\\x7f\\x81\\x8d\\x8f\\x90\\x9d]");

    private final Content.Stored original;
    private byte[] start = new byte[0];
    private boolean returns;
    private boolean foreign;

    private CleanCopy(Path file) {
        this.original = new Content.Stored(file);
    }

    /** Empty when the file is already clean, or is binary. */
    static Optional<Path> of(Path file, Scratch scratch) {
        CleanCopy source = new CleanCopy(file);
        source.original.scan(source::scan);
        if (!source.returns && !source.foreign && !Text.hasByteOrderMark(source.start)) {
            return Optional.empty();
        }
        try {
            return source.write(scratch.newFolder().resolve("clean"));
        } catch (IOException e) {
            throw new JudgeException("cannot make a clean copy of " + file, e);
        }
    }

    /** Nearly all files are clean, so the search for a CR takes eight bytes at a step. */
    private void scan(byte[] piece, int length) {
        start = start.length == 0 ? Arrays.copyOf(piece, Math.min(length, 3)) : start;
        ByteBuffer words = ByteBuffer.wrap(piece);
        long found = 0;
        long bits = 0;
        int at = 0;
        for (; at + Long.BYTES <= length; at += Long.BYTES) {
            bits |= words.getLong(at);
            long zeroWhereFound = words.getLong(at) ^ (ONES * '\r');
            found |= (zeroWhereFound - ONES) & ~zeroWhereFound & HIGH_BITS;
        }
        for (; at < length; at++) {
            found |= piece[at] == '\r' ? 1 : 0;
            bits |= piece[at];
        }
        returns |= found != 0;
        foreign |= (bits & HIGH_BITS) != 0;
    }

    private Optional<Path> write(Path copy) throws IOException {
        boolean feeds = false;
        boolean windows = foreign && !Text.hasByteOrderMark(start) && !isUtf8();
        try (Reader text = open()) {
            char[] piece = new char[1 << 13];
            for (int length = text.read(piece); length >= 0; length = text.read(piece)) {
                String part = new String(piece, 0, length);
                if (part.indexOf('\0') >= 0) {
                    return Optional.empty();
                }
                feeds |= part.indexOf('\n') >= 0;
                windows = windows && !NOT_WINDOWS_TEXT.matcher(part).find();
            }
        }
        if (!windows && !returns && !Text.hasByteOrderMark(start)) {
            return Optional.empty();
        }
        try (Reader text =
                        windows ? Files.newBufferedReader(original.file(), Charset.forName("windows-1252")) : open();
                Writer clean = new OutputStreamWriter(
                        Files.newOutputStream(copy), windows || isUtf16() ? UTF_8 : ISO_8859_1)) {
            char[] piece = new char[1 << 13];
            String held = "";
            for (int length = text.read(piece); length >= 0; length = text.read(piece)) {
                String part = held + new String(piece, 0, length);
                part = feeds ? part.replace("\r\n", "\n") : part.replace('\r', '\n');
                held = part.endsWith("\r") ? "\r" : "";
                clean.write(part, 0, part.length() - held.length());
            }
            clean.write(held);
        }
        return Optional.of(copy)
                .filter(file -> !Digest.checksum(new Content.Stored(file)).equals(Digest.checksum(original)));
    }

    private boolean isUtf8() throws IOException {
        try (Reader text = Files.newBufferedReader(original.file())) {
            text.transferTo(Writer.nullWriter());
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }

    private boolean isUtf16() {
        return Text.hasByteOrderMark(start) && (start[0] & 0xff) >= 0xfe;
    }

    /** Latin-1 maps each byte to one character and back. */
    private Reader open() throws IOException {
        InputStream input = Files.newInputStream(original.file());
        input.skipNBytes(Text.hasByteOrderMark(start) && !isUtf16() ? 3 : 0);
        return new InputStreamReader(input, isUtf16() ? StandardCharsets.UTF_16 : ISO_8859_1);
    }
}
