package dev.krait.judge.tools.listen;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.OutputFile;
import dev.krait.judge.core.problem.Definition;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** An HTTP server on loopback that writes each problem it is sent as a new folder. */
public final class Listener implements AutoCloseable {
    /** One of those to which the extension sends with no setting up. */
    public static final int DEFAULT_PORT = 10043;

    private static final int MOST_BYTES = 8 * (int) Quantities.MIB;
    private static final int THREADS = 8;
    private static final Pattern LOOPBACK = Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");
    private static final Pattern EXTENSION = Pattern.compile("(chrome|moz|safari-web)-extension://[\\w-]+");
    private static final Pattern JSON_TYPE = Pattern.compile("(?i)application/json *(;.*)?");

    private final Path folder;
    private final Consumer<String> report;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS, Parallel::daemon);

    private record Reply(int status, String text) {}

    /** The consumer gets a line for each request. */
    public Listener(Path folder, int port, Consumer<String> report) {
        this.folder = folder;
        this.report = report;
        // In seconds. Without it, a few clients that never finish would hold all the threads.
        System.setProperty("sun.net.httpserver.maxReqTime", "10");
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        } catch (IOException e) {
            throw new InputException("cannot listen on port " + port + " (" + e.getMessage()
                    + "); choose another with --port, and add it to the extension's custom ports");
        }
        server.setExecutor(threads);
        server.createContext("/", this::handle);
        server.start();
    }

    public String address() {
        return "http://" + server.getAddress().getAddress().getHostAddress() + ":"
                + server.getAddress().getPort() + "/";
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Optional<Reply> refusal = refusal(exchange);
            Reply reply = refusal.isPresent()
                    ? refusal.get()
                    : receive(exchange.getRequestBody().readNBytes(MOST_BYTES + 1));
            report.accept(reply.status() == 200 ? reply.text() : "Refused a request: " + reply.text());
            // The sender learns nothing of this machine's files.
            byte[] body = (reply.status() == 200 || reply.status() == 500 ? "" : reply.text() + "\n").getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "text/plain; charset=utf-8");
            exchange.sendResponseHeaders(
                    reply.status(),
                    body.length == 0 || exchange.getRequestMethod().equals("HEAD") ? -1 : body.length);
            exchange.getResponseBody().write(body);
        }
    }

    /**
     * A browser names the page in Origin on every POST, and asks first, with OPTIONS, before a page may send JSON. A page
     * whose own name resolves to this machine need not ask, but then that name is in Host.
     */
    private static Optional<Reply> refusal(HttpExchange exchange) {
        Headers headers = exchange.getRequestHeaders();
        if (!headers.getOrDefault("Origin", List.of()).stream().allMatch(EXTENSION.asMatchPredicate())
                || !has(headers, "Host", LOOPBACK)) {
            return Optional.of(new Reply(403, "it may come from a web page"));
        }
        if (!exchange.getRequestMethod().equals("POST")) {
            return Optional.of(new Reply(405, "it is not a POST"));
        }
        return has(headers, "Content-Type", JSON_TYPE)
                ? Optional.empty()
                : Optional.of(new Reply(415, "its type is not application/json"));
    }

    private static boolean has(Headers headers, String name, Pattern form) {
        return headers.containsKey(name) && form.matcher(headers.getFirst(name)).matches();
    }

    private Reply receive(byte[] message) {
        if (message.length > MOST_BYTES) {
            return new Reply(413, "it exceeds the limit of " + Quantities.size(MOST_BYTES));
        }
        SentProblem problem;
        try {
            problem = SentProblem.read(message);
        } catch (InputException e) {
            return new Reply(400, String.valueOf(e.getMessage()));
        }
        try {
            return new Reply(
                    200,
                    Excerpts.line(problem.name()) + ": " + save(problem)
                            + (problem.interactive() ? ". It is interactive, so check needs --interactor" : ""));
        } catch (InputException | IOException e) {
            return new Reply(500, "it cannot be saved: " + e.getMessage());
        }
    }

    /** Making the folder claims its name. A problem that is sent again, as by a second click, stays where it is. */
    private synchronized String save(SentProblem problem) throws IOException {
        Files.createDirectories(folder);
        for (int number = 1; ; number++) {
            Path place = folder.resolve(problem.folderName() + (number == 1 ? "" : "-" + number));
            try {
                Files.createDirectory(place);
                OutputFile.write(place, problem.files());
                return Quantities.count(problem.samples(), "sample") + " in " + place;
            } catch (FileAlreadyExistsException e) {
                if (holds(place, problem.files())) {
                    return "already in " + place;
                }
            }
        }
    }

    /** The user may have added to a file, as to krait.yaml. */
    private static boolean holds(Path place, FileSet files) {
        return files.entries().entrySet().stream().allMatch(file -> {
            Path own = place.resolve(file.getKey());
            byte[] sent = file.getValue().bytes();
            return Files.isRegularFile(own)
                    && (own.toFile().length() == sent.length || file.getKey().equals(Definition.FILE))
                    && own.toFile().length() >= sent.length
                    && Arrays.equals(new Content.Stored(own).read(0, sent.length), sent);
        });
    }

    /** Lets a problem that is being written be finished. */
    @Override
    public synchronized void close() {
        server.stop(0);
        threads.shutdown();
    }
}
