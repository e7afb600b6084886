package dev.krait.judge.core.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.core.files.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** Does to a test file of any size what {@link Text#clean} does to bytes in memory, and converts Windows-1252. */
public final class CleanCopy {
    private static final long ONES = 0x0101010101010101L;
    private static final long HIGH_BITS = ONES << 7;
    /** Control characters, and the bytes that Windows-1252 leaves out. */
    private static final Pattern NOT_WINDOWS_TEXT =
            Pattern.compile("[\\x00-\\x08\\x0e-\\x1f\\x7f\\x81\\x8d\\x8f\\x90\\x9d]");

    private CleanCopy() {}

    /** Empty when the file is already clean, or is binary. */
    public static Optional<Path> of(Path file, Scratch scratch) {
        Content original = new Content.Stored(file);
        try {
            return isAsciiWithoutCr(original) ? Optional.empty() : write(original, scratch);
        } catch (IOException e) {
            throw new JudgeException("cannot make a clean copy of " + file, e);
        }
    }

    /** Nearly all files are, so the search takes eight bytes at a step. */
    private static boolean isAsciiWithoutCr(Content content) {
        long found = 0;
        for (long from = 0, size = content.size(); from < size && found == 0; from += Content.PIECE) {
            byte[] piece = content.read(from, Content.PIECE);
            ByteBuffer words = ByteBuffer.wrap(Arrays.copyOf(piece, piece.length + Long.BYTES));
            for (int at = 0; at < piece.length; at += Long.BYTES) {
                long word = words.getLong(at);
                long zeroWhereCr = word ^ (ONES * '\r');
                found |= (word | ((zeroWhereCr - ONES) & ~zeroWhereCr)) & HIGH_BITS;
            }
        }
        return found == 0;
    }

    private static Optional<Path> write(Content original, Scratch scratch) throws IOException {
        byte[] start = original.read(0, 3);
        boolean marked = Text.hasByteOrderMark(start);
        // Latin-1 maps each byte to one character and back.
        Charset charset = Text.isUtf16(start) ? StandardCharsets.UTF_16 : ISO_8859_1;
        int skipped = marked && !Text.isUtf16(start) ? 3 : 0;
        boolean windows = !marked && Text.encoding(original).equals(Text.WINDOWS);
        boolean feeds = false;
        boolean returns = false;
        char[] piece = new char[1 << 13];
        try (Reader text = open(original, skipped, charset)) {
            for (int length = text.read(piece); length >= 0; length = text.read(piece)) {
                String part = new String(piece, 0, length);
                if (part.indexOf('\0') >= 0) {
                    return Optional.empty();
                }
                feeds |= part.indexOf('\n') >= 0;
                returns |= part.indexOf('\r') >= 0;
                windows = windows && !NOT_WINDOWS_TEXT.matcher(part).find();
            }
        }
        if (!windows && !returns && !marked) {
            return Optional.empty();
        }
        Path copy = scratch.newFolder().resolve("clean");
        try (Reader text = open(original, skipped, windows ? Text.WINDOWS : charset);
                Writer clean = Files.newBufferedWriter(copy, windows || Text.isUtf16(start) ? UTF_8 : ISO_8859_1)) {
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

    private static Reader open(Content original, int skipped, Charset charset) throws IOException {
        InputStream input = original.open();
        input.skipNBytes(skipped);
        return new InputStreamReader(input, charset);
    }
}
