package dev.krait.judge.testing;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** A real PostgreSQL on loopback, in a folder of its own. It refuses to run as root, so root starts it as another. */
public final class Postgres implements AutoCloseable {
    private static Postgres shared;

    private final Scratch scratch = new Scratch();
    private final Path programs = programs();
    private final Path data;
    private final int port = freePort();
    private final AtomicInteger databases = new AtomicInteger();

    public Postgres() {
        Path folder = scratch.newFolder();
        new Tree(folder.getParent()).openToAll();
        data = folder.resolve("data");
        run("initdb", "--no-sync", "--auth=trust", "--username=krait", "--encoding=UTF8", "--locale=C", "-D", data)
                .expect(0);
        start();
    }

    /** One for all the tests that do not stop it. */
    public static synchronized Postgres shared() {
        if (shared == null) {
            shared = new Postgres();
            Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
        }
        return shared;
    }

    /** Debian keeps them off the PATH. */
    private static Path programs() {
        Optional<Path> initdb = Folders.list(Path.of("/usr/lib/postgresql")).stream()
                .map(version -> version.resolve("bin/initdb"))
                .filter(Files::isExecutable)
                .reduce((older, newer) -> newer)
                .or(() -> Programs.find("initdb"));
        Programs.requireThat(initdb.isPresent(), "PostgreSQL's initdb is not installed");
        return Folders.real(initdb.orElseThrow()).getParent();
    }

    public static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One of PostgreSQL's programs, which finds this server by itself. */
    public Outcome run(String program, Object... arguments) {
        List<String> command = new ArrayList<>();
        if (System.getProperty("user.name").equals("root")) {
            Programs.require("setpriv");
            // initdb needs an identity that has an account.
            command.addAll(List.of("setpriv", "--reuid", "nobody", "--regid", "65534", "--clear-groups"));
        }
        command.add(programs.resolve(program).toString());
        Stream.of(arguments).map(Object::toString).forEach(command::add);
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(data.getParent().toFile());
        builder.environment()
                .putAll(Map.of("PGHOST", "127.0.0.1", "PGPORT", Integer.toString(port), "PGUSER", "krait"));
        return Programs.run(builder);
    }

    public void start() {
        run(
                        "pg_ctl",
                        "start",
                        "--wait",
                        "-D",
                        data,
                        "-l",
                        "log",
                        "-o",
                        "-h 127.0.0.1 -p " + port + " -k '' -c shared_buffers=32MB -c fsync=off")
                .expect(0);
    }

    /** As in a crash: with no checkpoint, so that the next start has to recover. */
    public void stop() {
        run("pg_ctl", "stop", "--wait", "-D", data, "-m", "immediate");
    }

    /** The JDBC URL of a new, empty one. */
    public String newDatabase() {
        String name = "krait" + databases.incrementAndGet();
        try (Connection connection = DriverManager.getConnection(url("postgres"));
                Statement statement = connection.createStatement()) {
            statement.execute("create database " + name);
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
        return url(name);
    }

    public String url(String database) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=krait";
    }

    @Override
    public void close() {
        stop();
        scratch.close();
    }
}
