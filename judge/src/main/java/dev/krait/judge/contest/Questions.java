package dev.krait.judge.contest;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Questions to the jury, its answers, and its announcements. */
public final class Questions {
    public static final int LONGEST = 4000;
    private static final int MOST_UNANSWERED = 10;
    private static final String QUERY =
            "select q.*, " + Account.COLUMNS + " from questions q left join accounts a on a.id = q.asker";

    private final Database database;
    private final Clock clock;

    /**
     * One exchange. An announcement has only an answer.
     *
     * @param problem its id; none for the contest as a whole
     * @param asker known only to the asker and to admins
     */
    public record Question(
            long id,
            String contest,
            Optional<String> problem,
            Optional<Account> asker,
            String text,
            Instant asked,
            Optional<Answer> answer) {}

    public record Answer(String text, Instant time, boolean forAll) {}

    Questions(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** The problem's id is empty for the contest as a whole. */
    public void ask(ContestView view, String problem, String text) {
        String question = Typed.text("The question", text, LONGEST);
        database.change(handle -> {
            if (Rows.number(
                            handle,
                            "select count(*) from questions where contest = ? and asker = ? and answer is null",
                            view.id(),
                            view.viewer().id())
                    >= MOST_UNANSWERED) {
                throw new Refusal(
                        Refusal.Kind.TOO_MANY,
                        "You have " + MOST_UNANSWERED + " questions waiting. Ask again when some have been answered.");
            }
            handle.execute(
                    "insert into questions (contest, problem, asker, question, asked_at, for_all) values (?, ?, ?, ?, ?, false)",
                    view.id(),
                    subject(view, problem),
                    view.viewer().id(),
                    question,
                    clock.millis());
        });
    }

    public void announce(ContestView view, String problem, String text) {
        String answer = Typed.text("The announcement", text, LONGEST);
        long now = clock.millis();
        database.change(handle -> handle.execute(
                "insert into questions (contest, problem, question, asked_at, answer, answered_at, for_all) values (?, ?, '', ?, ?, ?, true)",
                view.id(),
                subject(view, problem),
                now,
                answer,
                now));
    }

    private static @Nullable String subject(ContestView view, String problem) {
        return problem.isEmpty() ? null : view.problem(problem).id();
    }

    /** An answer that was given before is replaced. */
    public void answer(ContestView view, long id, String text, boolean forAll) {
        if (database.note(
                        "update questions set answer = ?, answered_at = ?, for_all = (? or asker is null) where id = ? and contest = ?",
                        Typed.text("The answer", text, LONGEST),
                        clock.millis(),
                        forAll,
                        id,
                        view.id())
                == 0) {
            throw Refusal.notFound("question");
        }
    }

    /** Those that the viewer may see, the latest first. */
    public List<Question> in(ContestView view) {
        Account viewer = view.viewer();
        return database
                .read(handle -> Rows.all(
                        handle,
                        row -> read(row, viewer),
                        QUERY
                                + " where q.contest = ? and (? or q.for_all or q.asker = ?) order by coalesce(q.answered_at, q.asked_at) desc, q.id desc",
                        view.id(),
                        viewer.admin(),
                        viewer.id()))
                .stream()
                .filter(question -> viewer.admin()
                        || question.problem()
                                .map(id -> view.find(id)
                                        .filter(ContestProblem::readable)
                                        .isPresent())
                                .orElse(true))
                .toList();
    }

    /** In every contest, for an admin. */
    public List<Question> unanswered(Account admin) {
        return database.read(
                handle -> Rows.all(handle, row -> read(row, admin), QUERY + " where q.answer is null order by q.id"));
    }

    /** How many want the viewer's attention: answers that a contestant has not read, or questions that wait for one. */
    public long news(ContestView view) {
        List<Question> questions = in(view);
        if (questions.isEmpty() || view.viewer().admin()) {
            return questions.stream()
                    .filter(question -> question.answer().isEmpty())
                    .count();
        }
        Instant read = database.read(handle -> Rows.first(
                        handle,
                        row -> Rows.time(row, "until_at"),
                        "select until_at from answers_read where account = ? and contest = ?",
                        view.viewer().id(),
                        view.id()))
                .orElse(Instant.EPOCH);
        return questions.stream()
                .flatMap(question -> question.answer().stream())
                .filter(answer -> answer.time().isAfter(read))
                .count();
    }

    public void markRead(ContestView view) {
        if (!view.viewer().admin() && news(view) > 0) {
            database.note(
                    "insert into answers_read values (?, ?, ?) on conflict (account, contest) do update set until_at = excluded.until_at",
                    view.viewer().id(),
                    view.id(),
                    view.now().toEpochMilli());
        }
    }

    private static Question read(ResultSet row, Account viewer) throws SQLException {
        boolean known = Rows.has(row, "asker") && (viewer.admin() || row.getLong("asker") == viewer.id());
        return new Question(
                row.getLong("id"),
                row.getString("contest"),
                Optional.ofNullable(row.getString("problem")),
                known ? Optional.of(Account.read(row)) : Optional.empty(),
                row.getString("question"),
                Rows.time(row, "asked_at"),
                Rows.has(row, "answer")
                        ? Optional.of(new Answer(
                                row.getString("answer"), Rows.time(row, "answered_at"), row.getBoolean("for_all")))
                        : Optional.empty());
    }
}
