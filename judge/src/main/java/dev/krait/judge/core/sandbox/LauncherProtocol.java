package dev.krait.judge.core.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.sandbox.Termination.Resource;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Java's end of the protocol that the launcher's protocol.h sets down. */
final class LauncherProtocol {
    static final long READY = 1;
    static final long START = 2;
    private static final long BEGUN = 3;
    static final long DONE = 4;
    private static final long FAILED = 5;
    private static final long PIPES = 6;
    private static final long BUSY = 7;
    private static final long STOP = 8;
    static final long FORK = 9;
    static final long FORK_ANEW = 10;
    private static final long NEW_KEEPER = 11;
    private static final long BYTES = 0;
    private static final long HOST_FILE = 1;
    private static final long CONVERSATION = 2;
    private static final long INTERACTION = 3;
    private static final long EXITED = 0;
    private static final long NOT_STARTED = 2;
    private static final long STOPPED = 8;
    private static final long STARVED = 9;

    private static final List<Isolation> MODES = List.of(Isolation.NAMESPACES, Isolation.LANDLOCK, Isolation.NONE);
    private static final List<Limits.Writing> WRITINGS =
            List.of(Limits.Writing.FREELY, Limits.Writing.AS_OUTPUT, Limits.Writing.NOT_IN_FOLDER);
    private static final List<Resource> BREACHES = List.of(
            Resource.CPU,
            Resource.WALL,
            Resource.MEMORY,
            Resource.OUTPUT,
            Resource.DISK,
            Resource.PROCESSES,
            Resource.STACK);

    private final DataOutputStream requests;
    private final DataInputStream replies;
    private @Nullable List<Path> lastShown;

    LauncherProtocol(OutputStream requests, InputStream replies) {
        this.requests = new DataOutputStream(requests);
        this.replies = new DataInputStream(replies);
    }

    void greet(Isolation isolation, List<Path> systemPaths) throws IOException {
        number(MODES.indexOf(isolation));
        list(systemPaths);
        requests.flush();
    }

    /** The source of standard input is to follow. */
    void start(long request, RunSpec spec, List<Path> shown) throws IOException {
        if (lastShown != null && !lastShown.equals(shown)) {
            number(NEW_KEEPER);
            requests.flush();
            expect(READY);
        }
        lastShown = shown;
        Limits limits = spec.limits();
        number(request);
        number(limits.cpu().toNanos() / 1000);
        number(limits.wall().toNanos() / 1000);
        number(limits.memory());
        number(limits.output());
        number(limits.disk());
        number(limits.processes());
        number(WRITINGS.indexOf(limits.writing()));
        number(spec.files().size());
        number(spec.files().entries().size());
        list(spec.command());
        list(new TreeMap<>(spec.environment())
                .entrySet().stream()
                        .map(entry -> entry.getKey() + "=" + entry.getValue())
                        .toList());
        list(shown);
        list(spec.collected());
        for (Map.Entry<String, FileSet.Entry> file : spec.files().entries().entrySet()) {
            text(file.getKey());
            number(file.getValue().executable() ? 0755 : 0644);
            source(file.getValue().content());
        }
    }

    void input(Content input) throws IOException {
        source(input);
        requests.flush();
    }

    private void source(Content content) throws IOException {
        if (content instanceof Content.Stored stored) {
            number(HOST_FILE);
            text(stored.file().toAbsolutePath().toString());
        } else {
            number(BYTES);
            number(content.size());
            content.writeTo(requests);
        }
    }

    /** With {@code reporting}, the launcher says how busy the run is while it lasts. */
    void askForPipes(boolean reporting) throws IOException {
        number(reporting ? INTERACTION : CONVERSATION);
        requests.flush();
    }

    /** Opens the far ends of the run's pipes, and lets it begin. */
    Conversation pipes(Runnable end) throws IOException {
        expect(PIPES);
        Conversation pipes = Conversation.open(new String(blob(), UTF_8), new String(blob(), UTF_8), end);
        try {
            number(START);
            requests.flush();
            expect(BEGUN);
            return pipes;
        } catch (IOException | JudgeException e) {
            pipes.close();
            throw e;
        }
    }

    void stop() throws IOException {
        number(STOP);
        requests.flush();
    }

    void expect(long message) throws IOException {
        require(message, number());
    }

    private void require(long message, long received) throws IOException {
        if (received == FAILED) {
            throw new JudgeException(new String(blob(), UTF_8));
        }
        if (received != message) {
            throw new IOException("an unexpected message, " + received);
        }
    }

    RunResult result(RunSpec spec, Consumer<InteractiveRun.Busy> reports) throws IOException {
        long message = number();
        while (message == BUSY) {
            reports.accept(new InteractiveRun.Busy(time(), time()));
            message = number();
        }
        require(DONE, message);
        long ending = number();
        int code = (int) number();
        long breach = number();
        Usage usage = new Usage(time(), time(), number());
        Content output = Content.take(replies, number());
        Content errors = Content.take(replies, number());
        Map<String, FileSet.Entry> files = new HashMap<>();
        for (byte[] name = blob(); name.length > 0; name = blob()) {
            boolean executable = (number() & 0100) != 0;
            files.put(new String(name, UTF_8).replaceFirst("^\\./", ""), new FileSet.Entry(blob(), executable));
        }
        if (ending == NOT_STARTED) {
            throw new JudgeException("cannot start " + spec.command().get(0) + ": " + startError(code));
        }
        if (breach == STARVED) {
            throw new JudgeException("the host is too busy: the run hardly got a core");
        }
        Termination termination = breach == STOPPED
                ? new Termination.Stopped()
                : breach != 0
                        ? new Termination.Exceeded(BREACHES.get((int) breach - 1), spec.limits())
                        : ending == EXITED ? new Termination.Exited(code) : new Termination.Signalled(code);
        return new RunResult(termination, usage, output, errors, new FileSet(files));
    }

    private static String startError(int errno) {
        return switch (errno) {
            case 2 -> "it, or its interpreter, does not exist in the sandbox";
            case 7 -> "its arguments are too long";
            case 8 -> "it is not an executable for this machine";
            case 13 -> "permission denied; the user that runs get must be able to read it and every folder above it";
            default -> "error " + errno;
        };
    }

    /** The launcher ends its run and exits. */
    void hangUp() throws IOException {
        try (replies) {
            requests.close();
        }
    }

    private void number(long value) throws IOException {
        requests.writeLong(Long.reverseBytes(value));
    }

    private void blob(byte[] bytes) throws IOException {
        number(bytes.length);
        requests.write(bytes);
    }

    private void text(String text) throws IOException {
        blob(text.getBytes(UTF_8));
    }

    private void list(List<?> items) throws IOException {
        number(items.size());
        for (Object item : items) {
            text(item.toString());
        }
    }

    private long number() throws IOException {
        return Long.reverseBytes(replies.readLong());
    }

    private Duration time() throws IOException {
        return Duration.ofNanos(number() * 1000);
    }

    private byte[] blob() throws IOException {
        byte[] bytes = new byte[Math.toIntExact(number())];
        replies.readFully(bytes);
        return bytes;
    }
}
