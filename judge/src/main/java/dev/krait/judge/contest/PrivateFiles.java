package dev.krait.judge.contest;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;

/** The files of a data folder, which hold secret tests and so are for their owner's eyes only. */
public final class PrivateFiles {
    private PrivateFiles() {}

    /** Makes an empty file, and the folders above it, unless it is there. */
    static void create(Path file) {
        try {
            Path folder = requireNonNull(file.toAbsolutePath().getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            }
            Files.createFile(file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        } catch (IOException e) {
            if (!Files.exists(file)) {
                throw new InputException(file, "cannot be written: " + InputException.reason(e));
            }
        }
    }

    /** Keeps other servers out of a data folder until the channel is closed or this process has ended. */
    public static FileChannel lock(Path folder) {
        Path file = folder.resolve("lock");
        Folders.requireWritable(folder, true);
        create(file);
        try {
            return tryLock(file).orElseThrow(() -> new InputException(folder, "is in use by another krait serve"));
        } catch (IOException e) {
            throw new InputException(file, e);
        }
    }

    /** None if another process holds the lock. This one must not: closing any channel to a file gives its lock up. */
    static Optional<FileChannel> tryLock(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
        boolean locked = false;
        try {
            locked = channel.tryLock() != null;
            return locked ? Optional.of(channel) : Optional.empty();
        } finally {
            if (!locked) {
                channel.close();
            }
        }
    }
}
