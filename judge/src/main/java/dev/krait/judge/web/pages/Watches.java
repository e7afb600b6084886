package dev.krait.judge.web.pages;

import dev.krait.judge.contest.Account;
import dev.krait.judge.contest.Entry;
import dev.krait.judge.contest.Refusal;
import dev.krait.judge.contest.Submissions;
import dev.krait.judge.files.Workers;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.LoggerFactory;

/**
 * Holds requests back until a submission has changed, with no thread for each. It asks the database, since the change
 * may come from another machine.
 */
public final class Watches implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(50);
    /** Less than proxies wait for an answer. */
    private static final Duration LONGEST = Duration.ofSeconds(20);

    private static final int MOST_OF_AN_ACCOUNT = 60;

    private record Watch(long account, long submission, String state, CompletableFuture<Boolean> changed) {}

    private final Submissions submissions;
    private final Executor answers;
    private final Set<Watch> watches = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService poller = Executors.newSingleThreadScheduledExecutor(Workers::daemon);

    @SuppressWarnings("FutureReturnValueIgnored")
    public Watches(Submissions submissions, Executor answers) {
        this.submissions = submissions;
        this.answers = answers;
        poller.scheduleWithFixedDelay(this::poll, POLL.toMillis(), POLL.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Changes with anything that the submission's page shows. */
    public static String stateOf(Entry entry) {
        return entry.judgement()
                        .map(done -> done.id() + (done.drawing() ? "d" : ""))
                        .orElse("") + "-"
                + entry.pending()
                        .map(open -> open.id()
                                + (open.started().isPresent() ? "r" : "q")
                                + open.tests().size())
                        .orElse("");
    }

    /** Runs the answer after the next change, or after a while without one. */
    CompletableFuture<Void> after(Account viewer, Entry entry, Runnable answer) {
        if (watches.stream().filter(watch -> watch.account() == viewer.id()).count() >= MOST_OF_AN_ACCOUNT) {
            throw new Refusal(Refusal.Kind.TOO_MANY, "You are watching too many submissions at once.");
        }
        Watch watch = new Watch(viewer.id(), entry.id(), stateOf(entry), new CompletableFuture<>());
        watches.add(watch);
        return watch.changed()
                .completeOnTimeout(false, LONGEST.toMillis(), TimeUnit.MILLISECONDS)
                .thenApply(changed -> watches.remove(watch))
                .thenRunAsync(answer, answers);
    }

    private void poll() {
        List<Watch> known = List.copyOf(watches);
        if (known.isEmpty()) {
            return;
        }
        try {
            Map<Long, String> states =
                    submissions
                            .again(known.stream()
                                    .map(Watch::submission)
                                    .distinct()
                                    .limit(30_000)
                                    .toList())
                            .stream()
                            .collect(Collectors.toMap(Entry::id, Watches::stateOf));
            known.stream()
                    .filter(watch -> !watch.state().equals(states.getOrDefault(watch.submission(), watch.state())))
                    .forEach(watch -> watch.changed().complete(true));
        } catch (JdbiException e) {
            LoggerFactory.getLogger(Watches.class).debug("cannot look for changes", e);
        }
    }

    @Override
    public void close() {
        poller.shutdownNow();
    }
}
