package dev.krait.judge.server.contests;

import dev.krait.judge.core.view.Audience;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.accounts.Role;
import java.time.Instant;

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

    /**
     * A contestant sees a contest's problems from its start. Until its end they are readable only in running contests:
     * practice would give them away beforehand, and give free tries meanwhile.
     *
     * @param reserved the problem is in a contest that has not ended
     */
    static Visibility visibility(Account viewer, Contest contest, Instant now, boolean reserved) {
        if (mayAdminister(viewer) || (!contest.isPractice() && contest.isRunning(now))) {
            return Visibility.READABLE;
        }
        if (!contest.hasStarted(now) || (reserved && contest.isPractice())) {
            return Visibility.HIDDEN;
        }
        return reserved ? Visibility.TITLE_ONLY : Visibility.READABLE;
    }

    /** An admin may try the problems at any time. */
    public static boolean maySubmit(ContestView view) {
        return mayAdminister(view.viewer()) || view.contest().isRunning(view.now());
    }

    public static void requireMaySubmit(ContestView view) {
        if (!maySubmit(view)) {
            throw new Refusal(
                    Refusal.Kind.FORBIDDEN,
                    view.contest().hasStarted(view.now()) ? "The contest is over." : "The contest has not started.");
        }
    }

    public static boolean mayExceedQueueLimit(Account account) {
        return mayAdminister(account);
    }

    /** Whether the viewer may know that the author made a submission or asked a question. */
    public static boolean maySeeWorkOf(Account viewer, Account author) {
        return mayAdminister(viewer) || viewer.id() == author.id();
    }

    /** A contestant sees their own submissions, for as long as they may read the problem in that contest. */
    public static boolean maySeeSubmission(ContestView view, Account author, String problem) {
        return maySeeWorkOf(view.viewer(), author) && mayDiscuss(view, problem);
    }

    static boolean maySeeQuestion(ContestView view, Questions.Question question) {
        boolean addressed = question.forAll()
                || question.asker()
                        .filter(asker -> maySeeWorkOf(view.viewer(), asker))
                        .isPresent();
        return addressed
                && question.problem().map(problem -> mayDiscuss(view, problem)).orElse(true);
    }

    private static boolean mayDiscuss(ContestView view, String problem) {
        return mayAdminister(view.viewer())
                || view.find(problem).filter(ContestProblem::readable).isPresent();
    }

    /** How much of a result the viewer may see. */
    public static Audience audience(Account viewer) {
        return mayAdminister(viewer) ? Audience.JUDGES : Audience.CONTESTANT;
    }

    /** Contestants whose accounts predate the end are ranked. An admin is ranked only in practice, after submitting. */
    public static boolean isRanked(Account account, Contest contest, Instant created, boolean hasSubmitted) {
        return account.enabled()
                && (mayAdminister(account)
                        ? hasSubmitted && contest.isPractice()
                        : hasSubmitted || created.isBefore(contest.end()));
    }
}
