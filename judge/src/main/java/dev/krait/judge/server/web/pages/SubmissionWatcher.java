package dev.krait.judge.server.web.pages;

import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.Repeater;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.submissions.StoredSubmission;
import dev.krait.judge.server.submissions.Submissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/**
 * Holds requests back until a submission has changed, with no thread for each. It asks the database, since the change
 * may come from another machine.
 */
public final class SubmissionWatcher {
    private static final Duration POLL = Duration.ofMillis(50);
    /** Less than proxies wait for an answer. */
    private static final Duration MAX_WAIT = Duration.ofSeconds(20);

    private static final int MAX_PER_ACCOUNT = 60;

    private record Watch(long account, long submission, String state, CompletableFuture<Boolean> changed) {}

    private final Submissions submissions;
    private final Executor answers;
    private final Set<Watch> watches = ConcurrentHashMap.newKeySet();

    public SubmissionWatcher(Submissions submissions, Repeater repeater, Executor answers) {
        this.submissions = submissions;
        this.answers = answers;
        repeater.every(POLL, this::poll);
    }

    /** Changes with anything that the submission's page shows. */
    public static String stateOf(StoredSubmission submission) {
        return submission
                        .judgement()
                        .map(done -> done.id() + (done.drawing() ? "d" : ""))
                        .orElse("") + "-"
                + submission
                        .pending()
                        .map(open -> open.id()
                                + (open.startedAt().isPresent() ? "r" : "q")
                                + open.verdicts().size())
                        .orElse("");
    }

    /** Runs the answer after the next change, or after a while without one. */
    CompletableFuture<Void> after(Account viewer, StoredSubmission submission, Runnable answer) {
        if (watches.stream().filter(watch -> watch.account() == viewer.id()).count() >= MAX_PER_ACCOUNT) {
            throw new Refusal(Refusal.Kind.TOO_MANY, "You are watching too many submissions at once.");
        }
        Watch watch = new Watch(viewer.id(), submission.id(), stateOf(submission), new CompletableFuture<>());
        watches.add(watch);
        return watch.changed()
                .completeOnTimeout(false, MAX_WAIT.toMillis(), TimeUnit.MILLISECONDS)
                .thenApply(changed -> watches.remove(watch))
                .thenRunAsync(answer, answers);
    }

    private void poll() {
        List<Watch> known = List.copyOf(watches);
        if (known.isEmpty()) {
            return;
        }
        List<Long> ids =
                known.stream().map(Watch::submission).distinct().limit(30_000).toList();
        Map<Long, String> states = submissions.reload(ids).stream()
                .collect(Collectors.toMap(StoredSubmission::id, SubmissionWatcher::stateOf));
        known.stream()
                .filter(watch -> !watch.state().equals(states.getOrDefault(watch.submission(), watch.state())))
                .forEach(watch -> watch.changed().complete(true));
    }
}
