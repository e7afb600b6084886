package dev.krait.judge.server.db;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.krait.judge.core.files.OutputFile;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.Query;
import org.jdbi.v3.core.statement.SqlStatements;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.jdbi.v3.core.statement.Update;

/**
 * Connections to a SQLite or PostgreSQL database whose schema is up to date. Transactions run one at a time, so they
 * share one connection and leave the others to readers.
 */
public final class Database implements AutoCloseable {
    private static final Duration CONNECTION_TIMEOUT = Duration.ofSeconds(20);
    private static final String FILE = "krait.db";

    private final boolean shared;
    private final HikariDataSource readers;
    private final HikariDataSource writers;
    private final Jdbi reading;
    private final Jdbi writing;
    private volatile Duration clockOffset = Duration.ZERO;

    private Database(Backend backend, int readers) {
        backend.migrate();
        this.shared = backend.shared();
        this.readers = pool(backend, readers);
        this.writers = pool(backend, 1);
        this.reading = jdbi(this.readers);
        this.writing = jdbi(this.writers);
        syncClock();
    }

    public static Path fileIn(Path folder) {
        return folder.resolve(FILE);
    }

    public static Database inFolder(Path folder) {
        Path file = fileIn(folder);
        OutputFile.requireWritable(folder, true);
        PrivateFiles.create(file);
        OutputFile.requireWritable(file, false);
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
        // SQLite cannot be down, so a wait for it is only a long queue.
        config.setConnectionTimeout(
                CONNECTION_TIMEOUT.multipliedBy(backend.shared() ? 1 : 3).toMillis());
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
        // An empty filter binds values to a query that uses none.
        jdbi.getConfig(SqlStatements.class).setUnusedBindingAllowed(true);
        return Mappings.install(jdbi);
    }

    /** Whether other machines may be using it too. */
    public boolean isShared() {
        return shared;
    }

    /** For single statements that write. PostgreSQL can run them beside a transaction; SQLite cannot. */
    public DataSource source() {
        return shared ? readers : writers;
    }

    public <T> T read(Function<Handle, T> work) {
        return reading.withHandle(work::apply);
    }

    /** The rows of one query that has no parameters. */
    public <T> List<T> list(Class<T> type, String sql) {
        return list(type, sql, UnaryOperator.identity());
    }

    public <T> List<T> list(Class<T> type, String sql, UnaryOperator<Query> bind) {
        return read(handle -> bind.apply(handle.select(sql)).mapTo(type).list());
    }

    /** For a query that has at most one row. */
    public <T> Optional<T> find(Class<T> type, String sql, UnaryOperator<Query> bind) {
        return read(handle -> bind.apply(handle.select(sql)).mapTo(type).findOne());
    }

    /** One transaction. It first increments the revision counter, which serialises writes across all machines. */
    public <T> T write(Function<Handle, T> work) {
        return writing.inTransaction(handle -> {
            handle.execute("update site set revision = revision + 1");
            return work.apply(handle);
        });
    }

    /** As {@link #write}, with no result. */
    public void change(Consumer<Handle> work) {
        write(handle -> {
            work.accept(handle);
            return true;
        });
    }

    /** One statement on which no standings depend, so that it leaves the revision alone. Returns the rows changed. */
    public int update(String sql, UnaryOperator<Update> bind) {
        return (shared ? reading : writing)
                .withHandle(handle -> bind.apply(handle.createUpdate(sql)).execute());
    }

    public long revision() {
        return list(long.class, "select revision from site").get(0);
    }

    /** The time by the database's clock. Workers whose own clocks disagreed would take each other for dead. */
    public Instant now() {
        return Instant.now().plus(clockOffset);
    }

    /** Measures how far the database's clock is ahead. A slow reading, as across a pause, is ignored. */
    public void syncClock() {
        if (shared) {
            long began = System.nanoTime();
            Instant remote = list(Instant.class, "select cast(extract(epoch from clock_timestamp()) * 1000 as bigint)")
                    .get(0);
            Duration offset = Duration.between(Instant.now(), remote);
            if (Duration.ofNanos(System.nanoTime() - began).toMillis() < 500) {
                clockOffset = offset.abs().toSeconds() == 0 ? Duration.ZERO : offset;
            }
        }
    }

    @Override
    public void close() {
        readers.close();
        writers.close();
    }
}
