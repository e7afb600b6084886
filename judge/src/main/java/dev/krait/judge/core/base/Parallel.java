package dev.krait.judge.core.base;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs work on several threads and waits for it. */
public final class Parallel {
    private Parallel() {}

    /** Runs the task on each of the threads. If any throws, the first exception is thrown here once all have ended. */
    public static void run(int threads, Runnable task) {
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        Runnable guarded = () -> {
            try {
                task.run();
            } catch (RuntimeException | Error e) {
                failure.compareAndSet(null, e);
            }
        };
        List<CompletableFuture<Void>> others = IntStream.range(1, threads)
                .mapToObj(i ->
                        CompletableFuture.runAsync(guarded, work -> daemon(work).start()))
                .toList();
        guarded.run();
        others.forEach(CompletableFuture::join);
        if (failure.get() instanceof RuntimeException e) {
            throw e;
        }
        if (failure.get() instanceof Error e) {
            throw e;
        }
    }

    /** Maps in parallel. It fails as a loop would: with the exception of the first item that has one. */
    public static <T, R> List<R> map(int threads, List<T> items, Function<T, R> function) {
        Map<Integer, R> results = new ConcurrentHashMap<>();
        Map<Integer, RuntimeException> failures = new ConcurrentHashMap<>();
        AtomicInteger next = new AtomicInteger();
        run(Math.min(threads, items.size()), () -> {
            while (failures.isEmpty()) {
                int index = next.getAndIncrement();
                if (index >= items.size()) {
                    return;
                }
                try {
                    results.put(index, function.apply(items.get(index)));
                } catch (RuntimeException e) {
                    failures.put(index, e);
                }
            }
        });
        if (!failures.isEmpty()) {
            throw new TreeMap<>(failures).firstEntry().getValue();
        }
        return List.copyOf(new TreeMap<>(results).values());
    }

    public static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "krait-worker");
        thread.setDaemon(true);
        return thread;
    }
}
