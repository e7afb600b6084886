package dev.krait.judge.contest;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.krait.judge.files.Folders;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementExceptions;

/**
 * Connections to SQLite or PostgreSQL, whose tables have been brought up to date. Transactions take turns, so they
 * queue for one connection of their own, and leave the others to the readers.
 */
public final class Database implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final String FILE = "krait.db";

    private final boolean shared;
    private final HikariDataSource readers;
    private final HikariDataSource writers;
    private final Jdbi reading;
    private final Jdbi writing;

    private Database(Backend backend, int readers) {
        backend.migrate();
        this.shared = backend.shared();
        this.readers = pool(backend, readers);
        this.writers = pool(backend, 1);
        this.reading = jdbi(this.readers);
        this.writing = jdbi(this.writers);
    }

    public static Path fileIn(Path folder) {
        return folder.resolve(FILE);
    }

    public static Database inFolder(Path folder) {
        Path file = fileIn(folder);
        Folders.requireWritable(folder, true);
        PrivateFiles.create(file);
        Folders.requireWritable(file, false);
        return new Database(Backend.sqlite(file), 6);
    }

    /** It takes one connection besides the readers'. */
    public static Database at(String url, int readers) {
        return new Database(Backend.postgresql(url), readers);
    }

    private static HikariDataSource pool(Backend backend, int size) {
        HikariConfig config = new HikariConfig();
        config.setDataSource(backend.source());
        config.setMaximumPoolSize(size);
        config.setMinimumIdle(1);
        // SQLite cannot be down, so a wait for it is only a long line.
        config.setConnectionTimeout(
                PATIENCE.multipliedBy(backend.shared() ? 1 : 3).toMillis());
        // Migrating has just shown that it can be reached.
        config.setInitializationFailTimeout(-1);
        if (backend.shared()) {
            // A process that is paused or cut off inside a transaction would hold up all others.
            config.setConnectionInitSql("""
                    set idle_in_transaction_session_timeout = '8s';
                    set tcp_keepalives_idle = 5; set tcp_keepalives_interval = 2; set tcp_keepalives_count = 3
                    """);
        }
        return new HikariDataSource(config);
    }

    /** A statement's arguments stay out of exceptions, and so out of logs. */
    private static Jdbi jdbi(DataSource source) {
        Jdbi jdbi = Jdbi.create(source);
        jdbi.getConfig(StatementExceptions.class).setMessageRendering(StatementExceptions.MessageRendering.NONE);
        return jdbi;
    }

    /** Whether other machines may be using it too. */
    public boolean isShared() {
        return shared;
    }

    /** For lone statements that write. PostgreSQL runs them beside a transaction that waits its turn; SQLite cannot. */
    DataSource source() {
        return shared ? readers : writers;
    }

    <T> T read(Function<Handle, T> work) {
        return reading.withHandle(work::apply);
    }

    /** One transaction. These take turns, on whichever machine they are, so each sees all that came before it. */
    <T> T write(Function<Handle, T> work) {
        return writing.inTransaction(handle -> {
            handle.execute("update site set revision = revision + 1");
            return work.apply(handle);
        });
    }

    void change(Consumer<Handle> work) {
        write(handle -> {
            work.accept(handle);
            return true;
        });
    }

    /** A lone statement on which no standings depend. Returns how many rows it changed. */
    int note(String statement, Object... arguments) {
        return (shared ? reading : writing).withHandle(handle -> handle.execute(statement, arguments));
    }

    /** Grows with every {@link #write}. */
    long revision() {
        return read(handle -> Rows.number(handle, "select revision from site"));
    }

    /** How far the database's clock is ahead of this machine's. */
    public Duration lead() {
        return !shared
                ? Duration.ZERO
                : read(handle -> Duration.ofMillis(
                        Rows.number(handle, "select cast(extract(epoch from clock_timestamp()) * 1000 as bigint)")
                                - System.currentTimeMillis()));
    }

    @Override
    public void close() {
        readers.close();
        writers.close();
    }
}
