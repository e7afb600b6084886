package dev.krait.judge.server.db;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Folders;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;

/** Copies a data folder's database as of one moment, while others go on writing. It migrates nothing. */
public final class Backup {
    private Backup() {}

    /** The copy gets its final name only once it is complete and flushed to disk. */
    public static void copy(Path folder, Path target) {
        Path partial = target.resolve("partial");
        PrivateFiles.create(partial);
        try (Connection connection =
                        Backend.sqlite(Database.fileIn(folder)).source().getConnection();
                PreparedStatement vacuum = connection.prepareStatement("vacuum into ?")) {
            vacuum.setString(1, partial.toAbsolutePath().toString());
            vacuum.execute();
            flush(partial);
            Files.move(partial, Database.fileIn(target));
            flush(target);
        } catch (IOException e) {
            throw new InputException(target, e);
        } catch (SQLException e) {
            throw new InputException(Database.fileIn(folder), "cannot be copied to " + target + ": " + e.getMessage());
        } finally {
            Folders.delete(partial);
        }
    }

    private static void flush(Path fileOrFolder) throws IOException {
        try (FileChannel channel = FileChannel.open(fileOrFolder)) {
            channel.force(true);
        }
    }
}
