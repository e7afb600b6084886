package dev.krait.judge.server.web.pages;

import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.Repeater;
import dev.krait.judge.server.web.http.Request;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * Holds requests back until a submission or a run has changed, with no thread for each. It asks the database, since the
 * change may come from another machine.
 */
public final class Watcher {
    private static final Duration POLL = Duration.ofMillis(50);

    /** Less than proxies wait for an answer. */
    private static final Duration MAX_WAIT = Duration.ofSeconds(20);

    private static final int MAX_PER_ACCOUNT = 60;

    private record Watch(long account, long id, String state, CompletableFuture<Boolean> changed) {}

    private final Function<List<Long>, Map<Long, String>> states;
    private final Executor answers;
    private final Set<Watch> watches = ConcurrentHashMap.newKeySet();

    /** The function gives the present states of the things with these ids. One that it leaves out is unchanged. */
    public Watcher(Function<List<Long>, Map<Long, String>> states, Repeater repeater, Executor answers) {
        this.states = states;
        this.answers = answers;
        repeater.every(POLL, this::poll);
    }

    /** Runs the answer once the thing has left that state, or after a while if it has not. */
    void answerAfter(Request request, long id, String state, Runnable answer) {
        long account = request.account().id();
        if (watches.stream().filter(watch -> watch.account() == account).count() >= MAX_PER_ACCOUNT) {
            throw new Refusal(Refusal.Kind.TOO_MANY, "You are watching too many submissions at once.");
        }
        Watch watch = new Watch(account, id, state, new CompletableFuture<>());
        watches.add(watch);
        CompletableFuture<Void> answered = watch.changed()
                .completeOnTimeout(false, MAX_WAIT.toMillis(), TimeUnit.MILLISECONDS)
                .thenApply(changed -> watches.remove(watch))
                .thenRunAsync(answer, answers);
        request.context().future(() -> answered);
    }

    private void poll() {
        List<Watch> known = List.copyOf(watches);
        if (known.isEmpty()) {
            return;
        }
        Map<Long, String> now = states.apply(
                known.stream().map(Watch::id).distinct().limit(30_000).toList());
        known.stream()
                .filter(watch -> !watch.state().equals(now.getOrDefault(watch.id(), watch.state())))
                .forEach(watch -> watch.changed().complete(true));
    }
}
