package dev.krait.judge.server.db;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.OutputFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;

/** The files of a data folder, which hold secret tests and so are readable only by their owner. */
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
        OutputFile.requireWritable(folder, true);
        create(file);
        try {
            FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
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
