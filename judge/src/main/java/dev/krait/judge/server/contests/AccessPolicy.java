package dev.krait.judge.server.contests;

import dev.krait.judge.core.view.Audience;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.accounts.Directory;
import dev.krait.judge.server.accounts.Group;
import dev.krait.judge.server.accounts.Role;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Who may do what, in which contest, and when. No other class decides anything by an account's role. */
public final class AccessPolicy {
    private AccessPolicy() {}

    /** How much an account may know of one of a contest's problems. */
    enum Visibility {
        HIDDEN,
        TITLE_ONLY,
        READABLE
    }

    /** Whether the account may use the admin's routes, and so see and change everything. */
    public static boolean mayAdminister(Account account) {
        return account.role() == Role.ADMIN;
    }

    /** Empty if the account, which is in these groups, may not even know that the contest exists. */
    static Optional<ContestRole> role(Account account, Set<Long> groups, ContestSettings contest) {
        if (mayAdminister(account)) {
            return Optional.of(ContestRole.ADMIN);
        }
        if (contest.assistants().contains(account.id())) {
            return Optional.of(ContestRole.ASSISTANT);
        }
        return Optional.of(ContestRole.CONTESTANT).filter(role -> !contest.hidden() && isAdmitted(groups, contest));
    }

    private static boolean isAdmitted(Set<Long> groups, ContestSettings contest) {
        return contest.groups().isEmpty() || !Collections.disjoint(contest.groups(), groups);
    }

    /** Staff read all submissions in the contest, answer, announce and rejudge. That is all that an assistant may do. */
    public static boolean isStaff(ContestView view) {
        return view.role() != ContestRole.CONTESTANT;
    }

    /**
     * Whether a contest that has not ended keeps its problems from the viewer in another. Practice would give them away
     * beforehand and give free tries meanwhile, to anyone. An ended contest would give solutions to those who take part.
     */
    static boolean reserves(ContestSettings holder, Account viewer, Set<Long> groups, Contest viewed, Instant now) {
        Contest contest = holder.contest();
        if (mayAdminister(viewer) || contest.isPractice() || contest.hasEnded(now)) {
            return false;
        }
        if (contest.id().equals(viewed.id())) {
            return !contest.hasStarted(now);
        }
        return viewed.isPractice()
                || (isAdmitted(groups, holder) && !holder.assistants().contains(viewer.id()));
    }

    /**
     * A contestant sees a contest's problems from its start. One that is reserved is readable only in running contests.
     *
     * @param known contestants have worked on it here, so that it is no secret that it exists
     */
    static Visibility visibility(
            ContestRole role, Contest contest, boolean started, boolean ended, boolean reserved, boolean known) {
        if (role == ContestRole.CONTESTANT && !started) {
            return Visibility.HIDDEN;
        }
        if (!reserved || (!contest.isPractice() && !ended)) {
            return Visibility.READABLE;
        }
        return known ? Visibility.TITLE_ONLY : Visibility.HIDDEN;
    }

    /** An admin may try the problems at any time. An assistant sees the secret tests, and so may not. */
    public static Optional<String> whyNotSubmit(ContestView view) {
        return Optional.ofNullable(
                switch (view.role()) {
                    case ADMIN -> null;
                    case ASSISTANT -> "An assistant cannot submit in this contest.";
                    case CONTESTANT ->
                        !view.hasStarted()
                                ? "The contest has not started."
                                : view.hasEnded() ? "The contest is over." : null;
                });
    }

    public static boolean mayEverSubmit(ContestView view) {
        return view.role() != ContestRole.ASSISTANT;
    }

    public static boolean maySubmit(ContestView view) {
        return whyNotSubmit(view).isEmpty();
    }

    public static void requireMaySubmit(ContestView view) {
        whyNotSubmit(view).ifPresent(reason -> {
            throw new Refusal(Refusal.Kind.FORBIDDEN, reason);
        });
    }

    /** The limits on tries, and on submissions that wait. */
    public static boolean mayExceedLimits(Account account) {
        return mayAdminister(account);
    }

    /** Whether the viewer may know that the author made a submission or asked a question. */
    public static boolean maySeeWorkOf(ContestView view, Account author) {
        return isStaff(view) || view.viewer().id() == author.id();
    }

    static boolean maySeeQuestion(ContestView view, Questions.Question question) {
        if (question.asker().filter(asker -> maySeeWorkOf(view, asker)).isPresent()) {
            return true;
        }
        return isStaff(view)
                || (question.forAll()
                        && !question.withdrawn()
                        && question.problem()
                                .map(problem -> view.find(problem).isPresent())
                                .orElse(true));
    }

    /** How much of a result the viewer may see. */
    public static Audience audience(ContestView view) {
        return isStaff(view) ? Audience.JUDGES : Audience.CONTESTANT;
    }

    /** If not, the viewer sees only their own row of the standings. */
    public static boolean maySeeBoard(ContestView view) {
        return isStaff(view)
                || view.contest().homework().map(Homework::publicBoard).orElse(true);
    }

    /** The groups that the viewer may know of here: the contest's own, or if it is open to all, the viewer's. */
    public static List<Group> groups(ContestView view, Directory directory) {
        Set<Long> chosen = view.settings().groups();
        Set<Long> known = chosen.isEmpty() || !maySeeBoard(view) ? directory.groupIdsOf(view.viewer()) : chosen;
        return directory.groups().stream()
                .filter(group -> known.contains(group.id()) || view.role() == ContestRole.ADMIN)
                .toList();
    }

    /** Contestants whose accounts predate the end are ranked. An admin is ranked only in practice, after submitting. */
    public static boolean isRanked(
            Directory.Entry entry, Set<Long> groups, ContestSettings contest, boolean hasSubmitted) {
        Account account = entry.account();
        if (!account.enabled() || contest.assistants().contains(account.id()) || !isAdmitted(groups, contest)) {
            return false;
        }
        return mayAdminister(account)
                ? hasSubmitted && contest.contest().isPractice()
                : hasSubmitted || entry.created().isBefore(contest.contest().closesFor(account.id()));
    }
}
