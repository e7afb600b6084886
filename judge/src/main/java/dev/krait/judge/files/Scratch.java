package dev.krait.judge.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A private temporary folder, made on first use and deleted on closing. */
public final class Scratch implements AutoCloseable {
    private @Nullable Path root;
    private int count;

    /** Where temporary folders go. */
    public static Path systemFolder() {
        String chosen = System.getenv("TMPDIR");
        return chosen != null && !chosen.isEmpty() && Files.isDirectory(Path.of(chosen))
                ? Path.of(chosen)
                : Path.of(System.getProperty("java.io.tmpdir"));
    }

    public synchronized Path newFolder() {
        try {
            if (root == null) {
                root = Files.createTempDirectory(systemFolder(), "krait-");
            }
            return Files.createDirectory(root.resolve(Integer.toString(count++)));
        } catch (IOException e) {
            throw new JudgeException("cannot make a folder in " + systemFolder(), e);
        }
    }

    @Override
    public synchronized void close() {
        if (root != null) {
            Folders.delete(root);
        }
    }
}
