package dev.krait.judge.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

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

    public Digest add(byte[] bytes) {
        state.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
        state.update(bytes);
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
                .forEach(entry -> add(entry.executable() ? "x" : "-").add(entry.bytes()));
        return this;
    }

    public String hex() {
        return HexFormat.of().formatHex(state.digest());
    }
}
