package dev.krait.judge.server.contests;

import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.UserText;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.db.Database;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.Nested;
import org.jdbi.v3.core.mapper.reflect.ColumnName;

/** Questions to the jury, its answers, and its announcements. */
public final class Questions {
    public static final int MAX_LENGTH = 4000;
    private static final int MAX_UNANSWERED = 10;
    private static final String SELECT =
            "select q.*, " + Account.COLUMNS + " from questions q left join accounts a on a.id = q.asker ";

    private static final String UNREAD =
            "q.answered_at > coalesce((select until_at from answers_read where account = :viewer.id and contest = :id), 0)";

    private final Database database;
    private final InstantSource clock;

    /**
     * A question and its answer. An announcement has only an answer.
     *
     * @param problem its id; empty for the contest as a whole
     * @param asker empty for an announcement, and for a viewer who may not know
     */
    public record Question(
            long id,
            String contest,
            Optional<String> problem,
            @Nested Optional<Account> asker,
            @ColumnName("question") String text,
            Instant askedAt,
            Optional<String> answer,
            Optional<Instant> answeredAt,
            boolean forAll) {

        private Question seenBy(Account viewer) {
            Optional<Account> known = asker.filter(author -> AccessPolicy.maySeeWorkOf(viewer, author));
            return new Question(id, contest, problem, known, text, askedAt, answer, answeredAt, forAll);
        }
    }

    public Questions(Database database, InstantSource clock) {
        this.database = database;
        this.clock = clock;
    }

    /** The problem's id is empty for the contest as a whole. */
    public void ask(ContestView view, String problem, String text) {
        String question = UserText.text("The question", text, MAX_LENGTH);
        database.change(handle -> {
            String waiting =
                    "select count(*) from questions where contest = :id and asker = :viewer.id and answer is null";
            if (handle.select(waiting).bindMethods(view).mapTo(long.class).one() >= MAX_UNANSWERED) {
                throw new Refusal(
                        Refusal.Kind.TOO_MANY,
                        "You have " + MAX_UNANSWERED + " questions waiting. Ask again when some have been answered.");
            }
            insert(handle, view, problem, question, """
                    insert into questions (contest, problem, asker, question, asked_at, for_all)
                    values (:id, :subject, :viewer.id, :text, :time, false)
                    """);
        });
    }

    public void announce(ContestView view, String problem, String text) {
        String announcement = UserText.text("The announcement", text, MAX_LENGTH);
        database.change(handle -> insert(handle, view, problem, announcement, """
                insert into questions (contest, problem, question, asked_at, answer, answered_at, for_all)
                values (:id, :subject, '', :time, :text, :time, true)
                """));
    }

    private void insert(Handle handle, ContestView view, String problem, String text, String sql) {
        handle.createUpdate(sql)
                .bindMethods(view)
                .bind(
                        "subject",
                        problem.isEmpty() ? null : view.problem(problem).id())
                .bind("text", text)
                .bind("time", clock.millis())
                .execute();
    }

    /** Replaces any earlier answer. */
    public void answer(ContestView view, long id, String text, boolean forAll) {
        String answer = UserText.text("The answer", text, MAX_LENGTH);
        int changed = database.update(
                """
                update questions set answer = :answer, answered_at = :time, for_all = (:forAll or asker is null)
                where id = :id and contest = :contest
                """,
                sql -> sql.bind("answer", answer)
                        .bind("time", clock.millis())
                        .bind("forAll", forAll)
                        .bind("id", id)
                        .bind("contest", view.id()));
        if (changed == 0) {
            throw Refusal.notFound("question");
        }
    }

    /** Those that the viewer may see, the latest first. */
    public List<Question> in(ContestView view) {
        return visible(view, "true");
    }

    /** The query already leaves out others' private questions, for speed. */
    private List<Question> visible(ContestView view, String condition) {
        String query = SELECT + """
                where q.contest = :id and (:all or q.for_all or q.asker = :viewer.id) and <condition>
                order by coalesce(q.answered_at, q.asked_at) desc, q.id desc
                """;
        List<Question> questions = database.list(
                Question.class,
                query,
                sql -> sql.define("condition", condition)
                        .bindMethods(view)
                        .bind("all", AccessPolicy.mayAdminister(view.viewer())));
        return questions.stream()
                .filter(question -> AccessPolicy.maySeeQuestion(view, question))
                .map(question -> question.seenBy(view.viewer()))
                .toList();
    }

    /** In every contest. For admins only. */
    public List<Question> unanswered() {
        return database.list(Question.class, SELECT + "where q.answer is null order by q.id");
    }

    /** How many need the viewer's attention: unread answers for a contestant, unanswered questions for an admin. */
    public long unreadCount(ContestView view) {
        return visible(view, AccessPolicy.mayAdminister(view.viewer()) ? "q.answer is null" : UNREAD)
                .size();
    }

    public void markRead(ContestView view) {
        if (!AccessPolicy.mayAdminister(view.viewer()) && unreadCount(view) > 0) {
            database.update("""
                    insert into answers_read (account, contest, until_at) values (:viewer.id, :id, :now)
                    on conflict (account, contest) do update set until_at = excluded.until_at
                    """, sql -> sql.bindMethods(view));
        }
    }
}
