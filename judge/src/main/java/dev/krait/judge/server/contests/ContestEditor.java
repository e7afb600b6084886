package dev.krait.judge.server.contests;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.server.Stamp;
import dev.krait.judge.server.UserText;
import dev.krait.judge.server.accounts.Directory;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.server.problems.Problems;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;

/** Creates, changes and deletes contests. */
public record ContestEditor(Database database, InstantSource clock) {
    private static final Duration LONGEST = Duration.ofDays(3660);

    /** Practice has no end, but the Contest API requires a length. */
    private static final Duration FOR_EVER = Duration.ofDays(36_500);

    private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9_-]{0,35}");
    private static final String INSERT = """
            insert into contests (id, name, style, start_at, length_ms, freeze_ms, thawed_at)
            values (:id, :name, :style, :start, :length, :freeze, :thawed) on conflict (id)
            """;

    /** Does nothing if it exists. */
    public void createPractice() {
        Instant start = clock.instant().truncatedTo(ChronoUnit.SECONDS);
        Contest practice = new Contest(
                Problems.PRACTICE, "Practice", Contest.Style.POINTS, start, FOR_EVER, Duration.ZERO, Optional.empty());
        database.change(handle ->
                handle.createUpdate(INSERT + "do nothing").bindMethods(practice).execute());
    }

    /** Before anything is stored, {@code confirm} gets the {@link Consequences}, and may throw. */
    public void create(ContestSettings wanted, Consumer<List<String>> confirm) {
        String id = wanted.contest().id();
        if (!ID.matcher(id).matches()) {
            throw new InputException(
                    "A short name has 1 to 36 small letters, digits, _ or -, and starts with a letter or digit.");
        }
        database.change(handle -> {
            Catalogue catalogue = Catalogue.of(database);
            if (catalogue.all().stream().anyMatch(other -> other.contest().id().equals(id))) {
                throw new InputException("There is a contest called " + id + " already.");
            }
            store(handle, wanted);
            confirm.accept(new Consequences(catalogue, clock.instant()).ofCreating(wanted));
        });
    }

    /**
     * Returns a line for each setting that has changed.
     *
     * @param stamp of the settings' description, as the form showed them
     */
    public List<String> update(ContestSettings wanted, String stamp, Consumer<List<String>> confirm) {
        return database.write(handle -> {
            Catalogue catalogue = Catalogue.of(database);
            Directory directory = Directory.of(database);
            ContestSettings before = catalogue.get(wanted.contest().id());
            ContestSettings after = wanted.with(keepingFreeze(before.contest(), wanted.contest()));
            List<String> changes = before.changesTo(after, directory);
            Stamp.require(
                    stamp,
                    before.describe(directory),
                    "Someone else has changed these settings meanwhile. Yours would change theirs so:\n"
                            + (changes.isEmpty() ? "Not at all." : String.join("\n", changes)));
            store(handle, after);
            confirm.accept(new Consequences(catalogue, clock.instant()).ofChanging(before, after, changes));
            return changes;
        });
    }

    /** Extending a frozen contest leaves the freeze where it began. Moving the freeze undoes a thaw. */
    private Contest keepingFreeze(Contest before, Contest wanted) {
        Duration delay = Duration.between(before.end(), wanted.end());
        boolean extended = before.hides(clock.instant())
                && wanted.start().getEpochSecond() == before.start().getEpochSecond()
                && wanted.freeze().equals(before.freeze())
                && !delay.isNegative();
        return wanted.withFreeze(
                extended ? Collections.min(List.of(wanted.freeze().plus(delay), wanted.length())) : wanted.freeze(),
                before.thawed().filter(time -> before.freezesAt().equals(wanted.freezesAt())));
    }

    private static void store(Handle handle, ContestSettings settings) {
        Contest contest = settings.contest();
        String id = contest.id();
        if (!contest.isPractice()) {
            storeRules(handle, contest);
        }
        handle.execute("update contests set hidden = ? where id = ?", settings.hidden(), id);
        for (String table : List.of("contest_problems", "contest_groups", "assistants", "time_factors", "homework")) {
            handle.execute("delete from " + table + " where contest = ?", id);
        }
        settings.problems().forEach((ordinal, problem) -> {
            if (Problems.current(handle, problem).isEmpty()) {
                throw new InputException("There is no problem called " + problem + ".");
            }
            handle.execute(
                    "insert into contest_problems (contest, problem, ordinal) values (?, ?, ?)", id, problem, ordinal);
        });
        settings.groups()
                .forEach(group ->
                        handle.execute("insert into contest_groups (contest, account_group) values (?, ?)", id, group));
        settings.assistants()
                .forEach(account ->
                        handle.execute("insert into assistants (contest, account) values (?, ?)", id, account));
        settings.timeFactors()
                .forEach((language, factor) -> handle.execute(
                        "insert into time_factors (contest, language, factor) values (?, ?, ?)", id, language, factor));
        contest.homework()
                .ifPresent(homework -> handle.createUpdate("""
                insert into homework (contest, late_ms, late_penalty, per_day, counting, max_tries, public_board)
                values (:id, :latePeriod, :latePenalty, :perDay, :counting, :maxTries, :publicBoard)
                """)
                        .bind("id", id)
                        .bindMethods(homework)
                        .execute());
    }

    private static void storeRules(Handle handle, Contest contest) {
        if (contest.length().toMillis() <= 0 || contest.length().compareTo(LONGEST) > 0) {
            throw new InputException(
                    contest.homework().isPresent()
                            ? "The due date must be after the start, by at most 10 years."
                            : "The length must be more than nothing, and at most 10 years.");
        }
        if (contest.freeze().isNegative() || contest.freeze().compareTo(contest.length()) > 0) {
            throw new InputException("The freeze cannot be longer than the contest.");
        }
        handle.createUpdate(INSERT + """
                        do update set name = :name, style = :style,
                            start_at = :start, length_ms = :length, freeze_ms = :freeze, thawed_at = :thawed
                        """)
                .bindMethods(contest)
                .bind("name", UserText.line("The name", contest.name(), 100))
                .execute();
    }

    public void setThawed(String id, boolean thawed) {
        database.change(handle -> handle.createUpdate("update contests set thawed_at = :time where id = :id")
                .bind("time", thawed ? clock.millis() : null)
                .bind("id", id)
                .execute());
    }

    public void delete(String id) {
        database.change(handle -> {
            String used = "select exists (select 1 from submissions where contest = ?)";
            if (id.equals(Problems.PRACTICE)
                    || handle.select(used, id).mapTo(boolean.class).one()) {
                throw new InputException("Practice, and any contest with submissions, is kept. Hide it instead.");
            }
            handle.execute("delete from contests where id = ?", id);
        });
    }
}
