package dev.krait.judge.server.submissions;

import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.accounts.Accounts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which submissions staff want to list or rejudge. An empty part matches all.
 *
 * @param author a username, or a part of a name
 * @param accounts the ids of those whom the author stands for
 */
public record SubmissionFilter(
        String contest,
        String problem,
        String author,
        List<Long> accounts,
        String verdict,
        Optional<State> state,
        OptionalLong id) {
    public enum State {
        /** Queued or being judged. */
        PENDING("s.id in (select submission from judgings where state in ('queued', 'running'))"),
        /** Judged on a version of the problem that has since been replaced. */
        OUTDATED("""
                s.id in (select submission from judgings where state = 'current' and version in (
                    select hash from versions where hash not in (select version from problems)))"""),
        IGNORED("s.ignored");

        private final String condition;

        State(String condition) {
            this.condition = condition;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The choices of a form's field for a verdict or a state. */
    public static final List<String> CHOICES = Stream.of(Verdict.values(), State.values())
            .flatMap(Stream::of)
            .map(Object::toString)
            .toList();

    /** Of anyone's submissions. The choice is one of {@link #CHOICES}, or empty. */
    public static SubmissionFilter of(String contest, String problem, String choice, OptionalLong id) {
        Optional<State> state = Stream.of(State.values())
                .filter(one -> one.toString().equals(choice))
                .findFirst();
        return new SubmissionFilter(contest, problem, "", List.of(), state.isEmpty() ? choice : "", state, id);
    }

    /** The account of that username, or if there is none, all whose names hold the words. */
    public SubmissionFilter by(String words, Accounts all) {
        if (words.isBlank()) {
            return this;
        }
        List<Account> found =
                all.named(words).map(List::of).orElseGet(() -> all.directory().search(words));
        return new SubmissionFilter(
                contest, problem, words, found.stream().map(Account::id).toList(), verdict, state, id);
    }

    public String choice() {
        return state.map(State::toString).orElse(verdict);
    }

    /** The tables and conditions of a query, to which this record's methods are to be bound. */
    public String sql() {
        return StoredSubmission.TABLES + where();
    }

    String where() {
        String authors = accounts.stream().map(account -> "," + account).collect(Collectors.joining());
        return " where " + state.map(wanted -> wanted.condition).orElse("true")
                + (contest.isEmpty() ? "" : " and s.contest = :contest")
                + (problem.isEmpty() ? "" : " and s.problem = :problem")
                + (author.isEmpty() ? "" : " and s.account in (0" + authors + ")")
                + (verdict.isEmpty() ? "" : " and j.verdict = :verdict")
                + (id.isEmpty() ? "" : " and s.id = :id");
    }

    /** The latest first, in a way that lets the database stop early. */
    String order() {
        return verdict.isEmpty() ? " order by s.id desc" : " order by j.submission desc";
    }

    public String description() {
        return id.isPresent()
                ? "Submission " + id.getAsLong()
                : (choice().isEmpty() ? "All" : "The " + choice()) + " submissions" + phrase(" by ", author)
                        + phrase(" to ", problem) + phrase(" in ", contest);
    }

    private static String phrase(String lead, String value) {
        return value.isEmpty() ? "" : lead + value;
    }
}
