package dev.krait.judge.server.contests;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.view.Words;
import dev.krait.judge.server.Stamp;
import dev.krait.judge.server.Times;
import dev.krait.judge.server.UserText;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.db.Database;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What an admin grants one student in homework: an extension, and adjustments to scores. */
public record Allowances(Database database) {
    private static final int LONGEST_COMMENT = 1000;

    /** Points that are added to a student's score on one problem. The student sees the comment. */
    public record Adjustment(long account, String problem, double points, String comment) {}

    /** All that a student has been granted in one contest. */
    public record Granted(Optional<Instant> due, List<Adjustment> adjustments) {
        public Optional<Adjustment> on(String problem) {
            return adjustments.stream()
                    .filter(one -> one.problem().equals(problem))
                    .findFirst();
        }

        public String describe() {
            return Stream.concat(
                            Stream.of(
                                    due.map(time -> "due " + Times.moment(time)).orElse("no extension")),
                            adjustments.stream()
                                    .map(one ->
                                            one.problem() + " " + signed(one.points()) + " (" + one.comment() + ")"))
                    .collect(Collectors.joining(", "));
        }
    }

    public static String signed(double points) {
        return (points > 0 ? "+" : "") + Words.points(points);
    }

    /** Everyone's. None counts unless the contest is homework. */
    public List<Adjustment> adjustments(Contest contest) {
        return adjustments(contest, "true", 0);
    }

    public Granted to(Contest contest, Account student) {
        return new Granted(
                Optional.ofNullable(contest.extensions().get(student.id())),
                adjustments(contest, "account = :account", student.id()));
    }

    private List<Adjustment> adjustments(Contest contest, String condition, long account) {
        return contest.homework().isEmpty()
                ? List.of()
                : database.list(
                        Adjustment.class,
                        "select * from adjustments where contest = :id and " + condition + " order by problem",
                        sql -> sql.bindMethods(contest).bind("account", account));
    }

    /** Replaces all that the student was granted. The stamp is of that, as the form showed it. */
    public void grant(String id, Account student, Granted wanted, String stamp) {
        database.change(handle -> {
            Contest contest = Catalogue.of(database).get(id).contest();
            Granted before = to(contest, student);
            Stamp.require(stamp, before, "Someone else has changed this meanwhile, to: " + before.describe() + ".");
            if (wanted.due().filter(due -> !due.isAfter(contest.end())).isPresent()) {
                throw new InputException(
                        "An extension must be later than the due date, " + Times.moment(contest.end()) + ".");
            }
            handle.execute("delete from extensions where contest = ? and account = ?", id, student.id());
            handle.execute("delete from adjustments where contest = ? and account = ?", id, student.id());
            wanted.due()
                    .ifPresent(due -> handle.execute(
                            "insert into extensions (contest, account, due_at) values (?, ?, ?)",
                            id,
                            student.id(),
                            due.toEpochMilli()));
            for (Adjustment adjustment : wanted.adjustments()) {
                handle.createUpdate("""
                        insert into adjustments (contest, account, problem, points, comment)
                        values (:contest, :account, :problem, :points, :text)
                        """)
                        .bindMethods(adjustment)
                        .bind("contest", id)
                        .bind(
                                "text",
                                UserText.line(
                                        "The comment on " + adjustment.problem(),
                                        adjustment.comment(),
                                        LONGEST_COMMENT))
                        .execute();
            }
        });
    }
}
