package dev.krait.judge.server.contests;

import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.accounts.Account;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * A contest as one account may see it at one moment.
 *
 * @param problems only those that the account may know of
 */
public record ContestView(Contest contest, Account viewer, Instant now, List<ContestProblem> problems) {
    public String id() {
        return contest.id();
    }

    public Optional<ContestProblem> find(String id) {
        return problems.stream().filter(problem -> problem.id().equals(id)).findFirst();
    }

    /** A problem whose statement and files the viewer may read. */
    public ContestProblem problem(String id) {
        return find(id).filter(ContestProblem::readable).orElseThrow(() -> Refusal.notFound("problem"));
    }

    public boolean isFrozen() {
        return contest.hides(now);
    }
}
