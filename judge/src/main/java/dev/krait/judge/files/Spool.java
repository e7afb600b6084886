package dev.krait.judge.files;

import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Keeps bytes for later, with the larger ones on disk. */
public final class Spool {
    private static final int HELD_BYTES = 2048;
    private static final long MOST_BYTES = 1024 * Quantities.MIB;

    private final Scratch scratch;
    private @Nullable Path folder;
    private long used;
    private int count;

    public Spool(Scratch scratch) {
        this.scratch = scratch;
    }

    /** Once the spool is full, only the start of the bytes is kept. */
    public synchronized Content keep(byte[] bytes) {
        if (bytes.length <= HELD_BYTES || used + bytes.length > MOST_BYTES) {
            return new Content.Held(Arrays.copyOf(bytes, Math.min(bytes.length, HELD_BYTES)));
        }
        if (folder == null) {
            folder = scratch.newFolder();
        }
        used += bytes.length;
        Path file = folder.resolve(Integer.toString(count++));
        Folders.write(file, bytes);
        return new Content.Stored(file);
    }
}
