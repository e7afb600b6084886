package dev.krait.judge.server.submissions;

import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.server.accounts.NewAccount;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Which submissions an admin wants to list or rejudge. An empty part matches all. */
public record SubmissionFilter(
        String contest, String problem, String username, String verdict, Optional<State> state, OptionalLong id) {
    public enum State {
        /** Queued or being judged. */
        PENDING("o.id is not null"),
        /** Judged on a version of the problem that has since been replaced. */
        OUTDATED("j.version <> (select version from problems where id = s.problem)");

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

    /** The choice is one of {@link #CHOICES}, or empty. */
    public static SubmissionFilter of(String contest, String problem, String username, String choice, OptionalLong id) {
        Optional<State> state = Stream.of(State.values())
                .filter(one -> one.toString().equals(choice))
                .findFirst();
        return new SubmissionFilter(contest, problem, username, state.isEmpty() ? choice : "", state, id);
    }

    public String choice() {
        return state.map(State::toString).orElse(verdict);
    }

    /** The username as it is stored. */
    public String usernameKey() {
        return NewAccount.key(username).orElse(username);
    }

    /** The tables and conditions of a query, to which this record's methods are to be bound. */
    public String sql() {
        return StoredSubmission.TABLES + where();
    }

    String where() {
        return " where " + state.map(wanted -> wanted.condition).orElse("true")
                + (contest.isEmpty() ? "" : " and s.contest = :contest")
                + (problem.isEmpty() ? "" : " and s.problem = :problem")
                + (username.isEmpty() ? "" : " and a.username = :usernameKey")
                + (verdict.isEmpty() ? "" : " and j.verdict = :verdict")
                + (id.isEmpty() ? "" : " and s.id = :id");
    }

    public String description() {
        return id.isPresent()
                ? "Submission " + id.getAsLong()
                : (choice().isEmpty() ? "All" : "The " + choice()) + " submissions" + phrase(" by ", username)
                        + phrase(" to ", problem) + phrase(" in ", contest);
    }

    private static String phrase(String lead, String value) {
        return value.isEmpty() ? "" : lead + value;
    }
}
