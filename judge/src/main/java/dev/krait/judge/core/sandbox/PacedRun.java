package dev.krait.judge.core.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * Gives a run its input a word at a time, each only once the run is waiting for one. That shows what it
 * had printed before each read. The kernel's {@code wchan} tells what each of its threads sleeps in.
 */
public final class PacedRun {
    /** The rest of a longer input is given at once. */
    private static final int MOST_WORDS = 500;

    private static final int PIPE_SIZE = 1 << 16;

    /** With the space or line break that ends it, or an empty line. It is empty only at the end of the input. */
    private static final Pattern WORD = Pattern.compile("[^\\S\\n]*+\\S*+[^\\S\\n]*+\\n?");

    private static final String AWAKE = "";
    private static final long TICK_NANOS = 1_000_000;

    /** A runtime that polls its input has several threads, which are looked at one by one. */
    private static final int IDLE_LOOKS = 5;

    /** Where the kernel does not tell, it says 0. */
    private static final Pattern POLLING = Pattern.compile("0|.*(?:poll|select).*");

    /**
     * A finished run.
     *
     * @param reads the size of its output at each time that it waited for input
     */
    public record Ending(RunResult result, List<Integer> reads) {}

    private final InteractiveRun run;
    private final InputStream pipe;
    private final Limits limits;
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final List<Integer> reads = new ArrayList<>();

    private PacedRun(InteractiveRun run, Limits limits) {
        this.run = run;
        // A FileInputStream's own readNBytes seeks, which a pipe cannot do.
        this.pipe = new BufferedInputStream(run.output());
        this.limits = limits;
    }

    /** Empty if the run printed more than it may. The run is closed. */
    public static Optional<Ending> feed(InteractiveRun run, byte[] input, Limits limits) {
        try (run) {
            return new PacedRun(run, limits).feed(new String(input, ISO_8859_1));
        } catch (IOException e) {
            throw new JudgeException("cannot follow a run's reads", e);
        }
    }

    private Optional<Ending> feed(String input) throws IOException {
        try {
            Matcher word = WORD.matcher(input);
            while (word.find() && awaitRead()) {
                reads.add(output.size());
                if (word.group().isEmpty() || reads.size() == MOST_WORDS || word.end() > PIPE_SIZE) {
                    finishInput(input.substring(word.start()).getBytes(ISO_8859_1));
                    break;
                }
                run.input().write(word.group().getBytes(ISO_8859_1));
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(PacedRun.class).debug("the run closed its input", e);
        }
        output.writeBytes(pipe.readNBytes((int) Math.min(Content.LARGEST_HELD, limits.output())));
        if (pipe.read() >= 0) {
            return Optional.empty();
        }
        RunResult ended = run.await();
        ended.stderr().discard();
        return Optional.of(new Ending(
                new RunResult(ended.termination(), ended.usage(), output.toByteArray(), new byte[0], FileSet.EMPTY),
                reads));
    }

    /** On another thread, as the run may print much while it reads. */
    private void finishInput(byte[] rest) {
        Parallel.daemon(() -> {
                    try (OutputStream input = run.input()) {
                        input.write(rest);
                    } catch (IOException e) {
                        LoggerFactory.getLogger(PacedRun.class).debug("the run did not read all its input", e);
                    }
                })
                .start();
    }

    /** False if the run ends first. */
    private boolean awaitRead() throws IOException {
        for (int idle = 0; !run.hasEnded() && output.size() <= limits.output(); ) {
            List<String> sleeps = sleeps();
            boolean allAsleep = !sleeps.contains(AWAKE) && sleeps.stream().anyMatch(POLLING.asMatchPredicate());
            int printed = pipe.available();
            output.writeBytes(pipe.readNBytes(printed));
            idle = allAsleep && printed == 0 ? idle + 1 : 0;
            if (idle == IDLE_LOOKS || sleeps.stream().anyMatch(place -> place.matches(".*pipe_(?:read|wait).*"))) {
                return true;
            }
            LockSupport.parkNanos(TICK_NANOS);
        }
        return false;
    }

    /** For each thread of the run, the kernel function in which it sleeps. */
    private List<String> sleeps() {
        List<String> places = new ArrayList<>();
        for (ProcessHandle process : ProcessHandle.of(run.supervisor()).stream()
                .flatMap(ProcessHandle::descendants)
                .toList()) {
            try (Stream<Path> threads = Files.list(Path.of("/proc/" + process.pid() + "/task"))) {
                for (Path thread : threads.toList()) {
                    String status = Files.readString(thread.resolve("stat"), ISO_8859_1);
                    boolean asleep = status.startsWith(") S", status.lastIndexOf(')'));
                    Path channel = thread.resolve("wchan");
                    places.add(!asleep ? AWAKE : Files.exists(channel) ? Files.readString(channel, ISO_8859_1) : "0");
                }
            } catch (IOException | UncheckedIOException e) {
                // A thread has just ended.
                places.add(AWAKE);
            }
        }
        return places;
    }
}
