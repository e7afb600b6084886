package dev.krait.judge.core.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/** A SHA-256 over a sequence of values. Each is preceded by its length, so no two sequences run together alike. */
public final class Digest {
    private final MessageDigest state = algorithm("SHA-256");

    /** One of the algorithms that every Java runtime has. */
    public static MessageDigest algorithm(String name) {
        try {
            return MessageDigest.getInstance(name);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Tells when test data has changed. It is far quicker than a digest, and no defence against a forger. */
    public static String checksum(Content content) {
        Checksum first = new CRC32();
        Checksum second = new CRC32C();
        content.scan((piece, length) -> {
            first.update(piece, 0, length);
            second.update(piece, 0, length);
        });
        return content.size() + " " + first.getValue() + " " + second.getValue();
    }

    public Digest add(byte[] bytes) {
        return add(new Content.Held(bytes));
    }

    public Digest add(Content content) {
        state.update(
                ByteBuffer.allocate(Integer.BYTES).putInt((int) content.size()).array());
        content.scan((piece, length) -> state.update(piece, 0, length));
        return this;
    }

    public Digest add(String text) {
        return add(text.getBytes(UTF_8));
    }

    public Digest add(List<String> texts) {
        add(Integer.toString(texts.size()));
        texts.forEach(this::add);
        return this;
    }

    public Digest add(FileSet files) {
        add(files.names());
        files.entries()
                .values()
                .forEach(entry -> add(entry.executable() ? "x" : "-").add(entry.content()));
        return this;
    }

    public String hex() {
        return HexFormat.of().formatHex(state.digest());
    }
}
