package dev.krait.judge.cli;

import dev.krait.judge.contest.Accounts;
import dev.krait.judge.contest.ClaimedScratch;
import dev.krait.judge.contest.Crew;
import dev.krait.judge.contest.Passwords;
import dev.krait.judge.contest.PrivateFiles;
import dev.krait.judge.contest.Store;
import dev.krait.judge.contest.judging.Bench;
import dev.krait.judge.contest.judging.Importer;
import dev.krait.judge.core.Judge;
import dev.krait.judge.files.InputException;
import dev.krait.judge.format.ProblemFinder;
import dev.krait.judge.language.Language;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.sandbox.Isolation;
import dev.krait.judge.statement.Statement;
import dev.krait.judge.web.Server;
import dev.krait.judge.web.http.Site;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "serve", description = "Run the online judge.")
final class ServeCommand extends SandboxCommand {
    private static final String PASSWORD = "KRAIT_ADMIN_PASSWORD";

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

    @Mixin
    StoreOptions storage = new StoreOptions();

    @Override
    void check() {
        requireRange("--jobs", jobs, 0, Integer.MAX_VALUE);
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
    int run(Judge judge, Console console) {
        ClaimedScratch.sweep();
        List<ProblemFinder.Location> locations =
                problems == null ? List.of() : judge.finder().all(problems);
        Benchmaker benches = new Benchmaker(
                judge,
                console,
                Stream.concat(Stream.of(storage.folder()), Stream.ofNullable(problems))
                        .toList());
        try (Server server = new Server(new InetSocketAddress(address(), port));
                FileChannel lock = storage.url == null ? PrivateFiles.lock(storage.folder()) : null;
                Store store = storage.open()) {
            Optional<Crew.Member> member = jobs == 0
                    ? Optional.empty()
                    : Optional.of(benches.member(judge.languages().all(), lock == null));
            Importer importer =
                    new Importer(store.editions(), benches::open, List.of(storage.folder(), judge.cacheFolder()));
            if (problems != null) {
                store.problems().serve(importer.store(locations, judge::warn));
            }
            if (lock != null) {
                store.queue().releaseAll();
            }
            createAdmin(judge, console, store);
            // With a shared database, a worker may come for any language.
            List<Language> offered = judge.languages().all().stream()
                    .filter(language -> lock == null
                            || member.map(own -> own.languages().contains(language.id()))
                                    .orElse(true))
                    .toList();
            server.start(new Site(
                    store,
                    judge.languages(),
                    offered,
                    importer,
                    (problem, warnings) -> statement(judge, console, benches, problem, warnings),
                    behindProxy));
            serve(judge, console, benches, store, member, server);
        } catch (IOException e) {
            throw new InputException(storage.folder(), e);
        }
        return ExitStatus.DONE;
    }

    private void serve(
            Judge judge,
            Console console,
            Benchmaker benches,
            Store store,
            Optional<Crew.Member> member,
            Server server) {
        Runnable ready = () -> console.screen()
                .line("Krait is at http://" + (host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host)
                        + ":" + server.port() + "/");
        try (server) {
            member.ifPresentOrElse(own -> benches.work(store, own, ready), () -> {
                ready.run();
                console.awaitInterrupt();
            });
        }
    }

    private static void createAdmin(Judge judge, Console console, Store store) {
        String given = console.environment().getOrDefault(PASSWORD, "");
        String password = given.isEmpty() ? Passwords.random() : given;
        if (store.accounts().createFirst(password)) {
            console.screen()
                    .line("Made the account " + Accounts.ADMIN + ". "
                            + (given.isEmpty()
                                    ? "Its password is shown only this once: " + password
                                    : "Its password is the one in " + PASSWORD + "."));
        }
    }

    private static Statement statement(
            Judge judge, Console console, Benchmaker benches, Problem problem, Consumer<String> warnings) {
        List<Bench> opened = new ArrayList<>();
        try {
            return Statement.of(
                    problem,
                    judge.languages(),
                    () -> {
                        if (opened.isEmpty()) {
                            opened.add(benches.open());
                        }
                        return opened.get(0).sandbox();
                    },
                    console.environment(),
                    warnings);
        } finally {
            opened.forEach(Bench::close);
        }
    }
}
