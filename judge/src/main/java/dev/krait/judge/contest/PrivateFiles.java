package dev.krait.judge.contest;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.files.InputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;

/** The files of a data folder, which hold secret tests and so are for their owner's eyes only. */
public final class PrivateFiles {
    private PrivateFiles() {}

    /** Makes an empty file, and the folders above it. */
    static void create(Path file) {
        try {
            Path folder = requireNonNull(file.toAbsolutePath().getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            }
            Files.createFile(file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        } catch (IOException e) {
            throw new InputException(file, "cannot be written: " + InputException.reason(e));
        }
    }

    /** Keeps other servers out of a data folder until the channel is closed or this process has ended. */
    public static FileChannel lock(Path folder) {
        Path file = folder.resolve("lock");
        if (!Files.exists(file)) {
            create(file);
        }
        try {
            FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE);
            if (channel.tryLock() == null) {
                channel.close();
                throw new InputException(folder, "is in use by another krait serve");
            }
            return channel;
        } catch (IOException e) {
            throw new InputException(file, e);
        }
    }
}
