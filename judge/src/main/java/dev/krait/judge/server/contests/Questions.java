package dev.krait.judge.server.contests;

import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.Stamp;
import dev.krait.judge.server.UserText;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.db.Database;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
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
     * @param withdrawn an announcement that only staff can still see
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
            boolean forAll,
            boolean withdrawn) {
        /** While its problem is closed, only the fact that it was asked and answered is left. */
        private Question seenBy(ContestView view) {
            Optional<Account> known = asker.filter(author -> AccessPolicy.maySeeWorkOf(view, author));
            UnaryOperator<String> shown =
                    words -> problem.flatMap(view::closedUntil).isPresent() && !words.isEmpty() ? "…" : words;
            return new Question(
                    id,
                    contest,
                    problem,
                    known,
                    shown.apply(text),
                    askedAt,
                    answer.map(shown),
                    answeredAt,
                    forAll,
                    withdrawn);
        }

        /** What a form for its answer is based on. */
        public String state() {
            return answeredAt + " " + answer + " " + forAll;
        }
    }

    public Questions(Database database, InstantSource clock) {
        this.database = database;
        this.clock = clock;
    }

    /** The problem's id is empty for the contest as a whole. */
    public void ask(ContestView view, String problem, String text) {
        String question = UserText.text("The question", text, MAX_LENGTH);
        database.changeActivity(handle -> {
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
        database.changeActivity(handle -> insert(handle, view, problem, announcement, """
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

    /** Replaces any earlier answer. The stamp is of the question's state, as the form showed it. */
    public void answer(ContestView view, long id, String text, boolean forAll, String stamp) {
        String answer = UserText.text("The answer", text, MAX_LENGTH);
        database.changeActivity(handle -> {
            Question before = get(handle, view, id);
            Stamp.require(
                    stamp,
                    before.state(),
                    "Someone else has answered this meanwhile: "
                            + before.answer().orElse(""));
            handle.createUpdate("""
                    update questions set answer = :answer, answered_at = :time, for_all = (:forAll or asker is null)
                    where id = :id
                    """)
                    .bindMap(Map.of("answer", answer, "time", clock.millis(), "forAll", forAll, "id", id))
                    .execute();
        });
    }

    /** Takes an announcement from the contestants, or gives it back. */
    public void setWithdrawn(ContestView view, long id, boolean withdrawn) {
        database.changeActivity(handle -> {
            if (get(handle, view, id).asker().isPresent()) {
                throw Refusal.notFound("announcement");
            }
            handle.execute("update questions set withdrawn = ? where id = ?", withdrawn, id);
        });
    }

    private static Question get(Handle handle, ContestView view, long id) {
        Question question = handle.select(SELECT + "where q.id = ? and q.contest = ?", id, view.id())
                .mapTo(Question.class)
                .findOne()
                .orElseThrow(() -> Refusal.notFound("question"));
        question.problem().ifPresent(view::requireOpen);
        return question;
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
                sql -> sql.define("condition", condition).bindMethods(view).bind("all", AccessPolicy.isStaff(view)));
        return questions.stream()
                .filter(question -> AccessPolicy.maySeeQuestion(view, question))
                .map(question -> question.seenBy(view))
                .toList();
    }

    /** In every contest. For admins only. */
    public List<Question> unanswered() {
        return database.list(Question.class, SELECT + "where q.answer is null order by q.id");
    }

    /** Those that need the viewer's attention: unread answers for a contestant, unanswered questions for staff. */
    public List<Question> unread(ContestView view) {
        return visible(view, AccessPolicy.isStaff(view) ? "q.answer is null" : UNREAD);
    }

    public void markRead(ContestView view) {
        if (!AccessPolicy.isStaff(view) && !unread(view).isEmpty()) {
            database.update("""
                    insert into answers_read (account, contest, until_at) values (:viewer.id, :id, :now)
                    on conflict (account, contest) do update set until_at = excluded.until_at
                    """, sql -> sql.bindMethods(view));
        }
    }
}
