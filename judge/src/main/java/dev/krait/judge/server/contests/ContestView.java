package dev.krait.judge.server.contests;

import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.Times;
import dev.krait.judge.server.accounts.Account;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A contest as one account may see it at one moment.
 *
 * @param problems only those that the account may know of
 * @param closed until when a problem is kept from the account here, by its id. These ids may be secret.
 */
public record ContestView(
        ContestSettings settings,
        Account viewer,
        ContestRole role,
        Instant now,
        List<ContestProblem> problems,
        Map<String, Instant> closed) {
    public Contest contest() {
        return settings.contest();
    }

    public String id() {
        return contest().id();
    }

    public Optional<ContestProblem> find(String id) {
        return problems.stream().filter(problem -> problem.id().equals(id)).findFirst();
    }

    /** A problem whose statement and files the viewer may read. */
    public ContestProblem problem(String id) {
        ContestProblem problem = find(id).orElseThrow(() -> Refusal.notFound("problem"));
        requireOpen(id);
        return problem;
    }

    public Optional<Instant> closedUntil(String problem) {
        return Optional.ofNullable(closed.get(problem));
    }

    /** For a problem that the viewer knows of. */
    public void requireOpen(String problem) {
        closedUntil(problem).ifPresent(until -> {
            throw new Refusal(
                    Refusal.Kind.NOT_FOUND,
                    "This is closed until " + Times.moment(until) + ", as a contest needs the problem kept secret.");
        });
    }

    /** From when the viewer's submissions are no longer taken. For staff, from when nobody's are. */
    public Instant closes() {
        return AccessPolicy.isStaff(this) ? contest().closes() : contest().closesFor(viewer.id());
    }

    public Instant due() {
        return contest().dueFor(viewer.id());
    }

    public boolean hasStarted() {
        return contest().hasStarted(now);
    }

    public boolean hasEnded() {
        return !now.isBefore(closes());
    }

    public boolean isLate() {
        return !now.isBefore(due()) && !hasEnded();
    }

    public boolean isFrozen() {
        return contest().hides(now);
    }
}
