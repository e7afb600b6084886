package dev.krait.judge.server.db;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.krait.judge.core.files.OutputFile;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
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

    private final Map<Class<?>, Cached> cache = new ConcurrentHashMap<>();
    private final Outage outage = new Outage();

    /** How many transactions there have been: of any kind, and of those that may have changed more than activity. */
    public record Revisions(long revision, long setupRevision) {}

    private record Cached(long revision, Object value) {}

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
        // Opening connections to PostgreSQL as a burst begins would hold up its first pages.
        config.setMinimumIdle(backend.shared() ? size : 1);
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

    /** One transaction. It first increments the revision counters, which serialises writes across all machines. */
    public <T> T write(Function<Handle, T> work) {
        return transaction("update site set revision = revision + 1, setup_revision = setup_revision + 1", work);
    }

    /** As {@link #write}, for submissions, judgings and questions. It leaves what is {@link #cached} in place. */
    public <T> T writeActivity(Function<Handle, T> work) {
        return transaction("update site set revision = revision + 1", work);
    }

    public void changeActivity(Consumer<Handle> work) {
        writeActivity(handle -> {
            work.accept(handle);
            return true;
        });
    }

    private <T> T transaction(String first, Function<Handle, T> work) {
        return writing.inTransaction(handle -> {
            handle.execute(first);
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

    public Revisions revisions() {
        return list(Revisions.class, "select revision, setup_revision from site")
                .get(0);
    }

    /** What the loader made of the accounts, problems or contests. It is called again once any of those has changed. */
    public <T> T cached(Class<T> type, Function<Database, T> loader) {
        long wanted = revisions().setupRevision();
        Cached known = cache.get(type);
        if (known == null || known.revision() < wanted) {
            synchronized (type) {
                // A loader makes several queries, between which nothing may have been written.
                for (known = cache.get(type); known == null || known.revision() < wanted; ) {
                    known = new Cached(wanted, loader.apply(this));
                    wanted = revisions().setupRevision();
                }
                cache.put(type, known);
            }
        }
        return type.cast(known.value());
    }

    public Outage outage() {
        return outage;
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
