package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.server.accounts.Accounts;
import dev.krait.judge.server.accounts.Passwords;
import dev.krait.judge.server.contests.ContestEditor;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.server.db.PrivateFiles;
import dev.krait.judge.server.problems.Importer;
import dev.krait.judge.server.problems.ProblemCache;
import dev.krait.judge.server.problems.Problems;
import dev.krait.judge.server.problems.Statements;
import dev.krait.judge.server.queue.JobQueue;
import dev.krait.judge.server.submissions.OfferedLanguages;
import dev.krait.judge.server.web.Server;
import dev.krait.judge.server.web.Site;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "serve", description = "Run the online judge.")
final class ServeCommand extends SandboxCommand {
    private static final String PASSWORD = "KRAIT_ADMIN_PASSWORD";
    private static final Clock CLOCK = Clock.systemUTC();

    @Parameters(
            arity = "0..1",
            paramLabel = "PROBLEMS",
            description = "A problem, or a folder of them, for the contest practice.")
    @Nullable
    Path problems;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            order = 10,
            description = "Listen here. The default is 127.0.0.1; 0.0.0.0 is everywhere.")
    String host = "127.0.0.1";

    @Option(
            names = "--port",
            paramLabel = "N",
            order = 11,
            description = "The default is 8080; 0 takes any that is free.")
    int port = 8080;

    @Option(names = "--behind-proxy", order = 12, description = "Take callers' addresses from X-Forwarded-For.")
    boolean behindProxy;

    @Option(
            names = "--score",
            paramLabel = JudgingOptions.PER_TEST,
            order = 13,
            description = "Give equal points for each test, where a served problem has no scores of its own.")
    @Nullable
    String score;

    @Mixin
    StoreOptions storage = new StoreOptions();

    @Override
    void check() {
        requireRange("--jobs", jobs, 0, Integer.MAX_VALUE);
        JudgingOptions.checkScore(score);
        requireRange("--port", port, 0, 65_535);
        if (isolation == Isolation.NONE && (behindProxy || !address().isLoopbackAddress())) {
            throw new InputException(
                    "--isolation none would let whoever can submit run anything here, so it is allowed only on loopback and behind no proxy");
        }
    }

    private InetAddress address() {
        try {
            return InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw new InputException("--host: " + host + " is not an address or a known name");
        }
    }

    @Override
    int run(Judge parent, Console console) {
        List<ProblemFinder.Location> locations =
                problems == null ? List.of() : parent.finder().all(problems);
        List<Path> secret = Stream.concat(
                        Stream.of(storage.folder()), Stream.ofNullable(problems).map(ProblemFinder::placeOf))
                .toList();
        try (Judge judge = parent.fork(secret);
                Server server = new Server(new InetSocketAddress(address(), port));
                FileChannel lock = storage.url == null ? PrivateFiles.lock(storage.folder()) : null;
                Database database = storage.open();
                ProblemCache cache = new ProblemCache(database, judge)) {
            List<Language> known = judge.languages().all();
            LocalWorker worker = jobs == 0 ? null : new LocalWorker(judge, known, database.isShared());
            Importer importer = new Importer(database, judge, List.of(storage.folder(), judge.cacheFolder()));
            JobQueue queue = new JobQueue(database);
            new ContestEditor(database, CLOCK).createPractice();
            if (problems != null) {
                new Problems(database).serve(importer.store(locations, score != null, judge::warn));
            }
            if (lock != null) {
                queue.releaseAll();
            }
            createAdmin(judge, console, new Accounts(database, CLOCK));
            // With a shared database, a worker may come for any language.
            List<Language> offered = worker == null || database.isShared()
                    ? known
                    : known.stream().filter(worker::takes).toList();
            OfferedLanguages languages = new OfferedLanguages(judge.languages(), offered);
            server.start(
                    new Site(database, CLOCK, queue, languages, importer, new Statements(cache, judge), behindProxy));
            Runnable ready = () -> console.screen().line("Krait is at " + url(server));
            // The server stops before the database closes.
            try (server) {
                if (worker == null) {
                    ready.run();
                    console.awaitInterrupt();
                } else {
                    worker.run(database, queue, cache, console, ready);
                }
            }
        } catch (IOException e) {
            throw new InputException(storage.folder(), e);
        }
        return ExitStatus.DONE;
    }

    private String url(Server server) {
        return "http://" + (host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host) + ":" + server.port()
                + "/";
    }

    private static void createAdmin(Judge judge, Console console, Accounts accounts) {
        String given = judge.environment().getOrDefault(PASSWORD, "");
        String password = given.isEmpty() ? Passwords.random() : given;
        if (accounts.createFirst(password)) {
            console.screen()
                    .line("Made the account " + Accounts.ADMIN + ". "
                            + (given.isEmpty()
                                    ? "Its password is shown only this once: " + password
                                    : "Its password is the one in " + PASSWORD + "."));
        }
    }
}
