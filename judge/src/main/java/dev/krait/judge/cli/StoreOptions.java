package dev.krait.judge.cli;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.server.db.Database;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where the online judge keeps its data. */
final class StoreOptions {
    static final String DATABASE = "A PostgreSQL database: jdbc:postgresql://HOST:PORT/NAME?user=USER";
    private static final Path USUAL = Path.of("krait-data");
    private static final int READERS = 10;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            order = 20,
            description = "The folder of the SQLite database. The default is krait-data.")
    @Nullable
    Path data;

    @Option(names = "--database", paramLabel = "JDBC_URL", order = 21, description = DATABASE + ", in place of SQLite.")
    @Nullable
    String url;

    Path folder() {
        return Objects.requireNonNullElse(data, USUAL);
    }

    Database open() {
        return url == null ? Database.inFolder(folder()) : Database.at(url, READERS);
    }

    /** For a command that must not create a new database where a path was mistyped. */
    static void requireDatabaseIn(Path folder) {
        if (!Files.isRegularFile(Database.fileIn(folder))) {
            throw new InputException(Database.fileIn(folder), "no such file; name the server's folder with --data");
        }
    }
}
