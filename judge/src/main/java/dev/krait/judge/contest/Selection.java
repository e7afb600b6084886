package dev.krait.judge.contest;

import dev.krait.judge.problem.Verdict;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * Which submissions an admin means. A text that is empty selects all.
 *
 * @param state a verdict's code, {@link #PENDING} or {@link #OUTDATED}
 */
public record Selection(String contest, String problem, String username, String state, OptionalLong id) {
    public static final String PENDING = "pending";
    /** Judged on an edition that has since been replaced. */
    public static final String OUTDATED = "outdated";

    public static final List<String> STATES = Stream.concat(
                    Stream.of(Verdict.values()).map(Verdict::name), Stream.of(PENDING, OUTDATED))
            .toList();

    /** For a query on {@link Entry#TABLES}. Its arguments are added to the list. */
    String where(List<Object> arguments) {
        StringBuilder conditions = new StringBuilder(" where true");
        BiConsumer<String, Object> require = (column, value) -> {
            if (!value.equals("")) {
                conditions.append(" and ").append(column).append(" = ?");
                arguments.add(value);
            }
        };
        require.accept("s.contest", contest);
        require.accept("s.problem", problem);
        require.accept("a.username", NewAccount.key(username).orElse(username));
        id.ifPresent(number -> require.accept("s.id", number));
        switch (state) {
            case PENDING -> conditions.append(" and o.id is not null");
            case OUTDATED -> conditions.append(" and j.edition <> (select edition from problems where id = s.problem)");
            default -> require.accept("j.verdict", state);
        }
        return conditions.toString();
    }

    String describe() {
        return id.isPresent()
                ? "Submission " + id.getAsLong()
                : (state.isEmpty() ? "All" : "The " + state) + " submissions" + phrase(" by ", username)
                        + phrase(" to ", problem) + phrase(" in ", contest);
    }

    private static String phrase(String lead, String value) {
        return value.isEmpty() ? "" : lead + value;
    }
}
