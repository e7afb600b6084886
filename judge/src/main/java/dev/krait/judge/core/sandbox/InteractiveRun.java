package dev.krait.judge.core.sandbox;

import dev.krait.judge.core.base.Parallel;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** One side of an interaction: a run whose standard input and output are pipes. One thread steers and closes it. */
public final class InteractiveRun implements AutoCloseable {
    private final Conversation pipes;
    private final Runnable stop;
    private final Runnable release;
    private final CompletableFuture<RunResult> result = new CompletableFuture<>();
    private volatile Busy busy = new Busy(Duration.ZERO, Duration.ZERO);

    /** The CPU time that a run has used, and the time that it has waited for a core. */
    public record Busy(Duration cpu, Duration waiting) {}

    InteractiveRun(Conversation pipes, Runnable stop, Runnable release) {
        this.pipes = pipes;
        this.stop = stop;
        this.release = release;
    }

    void follow(Supplier<RunResult> ending, Runnable signal) {
        Parallel.daemon(() -> {
                    try {
                        result.complete(ending.get());
                    } catch (RuntimeException | Error e) {
                        result.completeExceptionally(e);
                    }
                    signal.run();
                })
                .start();
    }

    void report(Busy latest) {
        busy = latest;
    }

    public OutputStream input() {
        return pipes.input();
    }

    public InputStream output() {
        return pipes.output();
    }

    long supervisor() {
        return pipes.supervisor();
    }

    /** As it was at most a tenth of a second ago. */
    public Busy busy() {
        return busy;
    }

    public boolean hasEnded() {
        return result.isDone();
    }

    /** Ends the run if it has not ended by itself, and gives its result. */
    public RunResult finish() {
        if (!hasEnded()) {
            stop.run();
        }
        return await();
    }

    RunResult await() {
        try {
            return result.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** The launcher goes back to the pool, unless it has failed. */
    @Override
    public void close() {
        try (pipes) {
            if (!result.isCompletedExceptionally()) {
                finish();
                release.run();
            }
        }
    }
}
