package dev.krait.judge.contest;

import dev.krait.judge.files.InputException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;

/** The contests. This is the one place that decides which problems an account may see. */
public final class Contests {
    private static final Duration LONGEST = Duration.ofDays(3660);
    /** The Contest API wants a length even of practice, which has no end. */
    private static final Duration FOR_EVER = Duration.ofDays(36_500);

    private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9_-]{0,35}");
    private static final int LETTERS = 26;

    private final Database database;
    private final Clock clock;

    private record Placed(int ordinal, Edition edition) {}

    Contests(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    public void createPractice() {
        database.note(
                "insert into contests values (?, 'Practice', 'POINTS', ?, ?, 0, null) on conflict do nothing",
                Contest.PRACTICE,
                clock.instant().truncatedTo(ChronoUnit.SECONDS).toEpochMilli(),
                FOR_EVER.toMillis());
    }

    /** The latest first, and practice last. */
    public List<Contest> all() {
        return database.read(handle -> Rows.all(
                handle, Contest::read, "select * from contests order by id = ?, start_at desc, id", Contest.PRACTICE));
    }

    public ContestView view(Account viewer, String id) {
        return database.read(handle -> view(handle, viewer, id));
    }

    /**
     * A contestant sees a contest's problems from its start. Until its end they are shown nowhere else, but in other
     * running contests: practice would give them away beforehand, and give free tries meanwhile.
     */
    ContestView view(Handle handle, Account viewer, String id) {
        Contest contest = find(handle, id).orElseThrow(() -> Refusal.notFound("contest"));
        Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        if (!viewer.admin() && !contest.hasStarted(now)) {
            return new ContestView(contest, viewer, now, List.of());
        }
        List<Placed> placed = Rows.all(handle, row -> new Placed(row.getInt("ordinal"), Edition.read(row)), """
                select c.ordinal, e.* from contest_problems c
                join problems p on p.id = c.problem
                join editions e on e.hash = p.edition
                where c.contest = ? order by c.ordinal
                """, id);
        Set<String> withheld =
                viewer.admin() || (!contest.isPractice() && contest.isRunning(now)) ? Set.of() : reserved(handle, now);
        List<ContestProblem> problems = new ArrayList<>();
        for (Placed one : placed) {
            boolean readable = !withheld.contains(one.edition().problem());
            if (readable || !contest.isPractice()) {
                problems.add(new ContestProblem(
                        contest.isPractice() ? one.edition().problem() : letters(one.ordinal()),
                        one.ordinal(),
                        one.edition(),
                        readable));
            }
        }
        return new ContestView(contest, viewer, now, problems);
    }

    /** The problems of the contests that have not ended. */
    private static Set<String> reserved(Handle handle, Instant now) {
        return Set.copyOf(Rows.all(
                handle,
                row -> row.getString(1),
                "select p.problem from contest_problems p join contests c on c.id = p.contest where c.id <> ? and c.start_at + c.length_ms > ?",
                Contest.PRACTICE,
                now.toEpochMilli()));
    }

    /** The current editions of the contests that are running or will be within that time; of practice, the first few. */
    public List<Edition> problemsDueWithin(Duration time) {
        return database.read(handle -> Rows.all(
                handle, Edition::read, """
                select distinct e.* from contests c
                join contest_problems l on l.contest = c.id
                join problems p on p.id = l.problem
                join editions e on e.hash = p.edition
                where (c.id <> ? or l.ordinal < 5) and c.start_at < ? and c.start_at + c.length_ms > ?
                """, Contest.PRACTICE, clock.millis() + time.toMillis(), clock.millis()));
    }

    /** A to Z, and then AA. */
    private static String letters(int ordinal) {
        return (ordinal < LETTERS ? "" : letters(ordinal / LETTERS - 1)) + (char) ('A' + ordinal % LETTERS);
    }

    static Optional<Contest> find(Handle handle, String id) {
        return Rows.first(handle, Contest::read, "select * from contests where id = ?", id);
    }

    public void create(Contest contest, List<String> problems) {
        if (!ID.matcher(contest.id()).matches()) {
            throw new InputException(
                    "A short name has 1 to 36 small letters, digits, _ or -, and starts with a letter or digit.");
        }
        database.change(handle -> {
            if (find(handle, contest.id()).isPresent()) {
                throw new InputException("There is a contest called " + contest.id() + " already.");
            }
            handle.execute("insert into contests values (?, '', '', 0, 0, 0, null)", contest.id());
            setRules(handle, contest);
            setProblems(handle, contest.id(), problems);
        });
    }

    /** Of practice, only the problems change. */
    public void update(Contest contest, List<String> problems) {
        database.change(handle -> {
            Contest before = find(handle, contest.id()).orElseThrow(() -> Refusal.notFound("contest"));
            if (!before.isPractice()) {
                setRules(handle, changed(before, contest));
            }
            setProblems(handle, contest.id(), problems);
        });
    }

    /** A board that is frozen stays so from the same moment when the end is put off. A thaw is undone when the freeze moves. */
    private Contest changed(Contest before, Contest wanted) {
        Duration delay = Duration.between(before.end(), wanted.end());
        boolean extended =
                before.hides(clock.instant()) && wanted.freeze().equals(before.freeze()) && !delay.isNegative();
        Duration freeze =
                extended ? Collections.min(List.of(wanted.freeze().plus(delay), wanted.length())) : wanted.freeze();
        return new Contest(
                wanted.id(),
                wanted.name(),
                wanted.style(),
                wanted.start(),
                wanted.length(),
                freeze,
                before.thawed().filter(time -> before.freezesAt().equals(wanted.freezesAt())));
    }

    private static void setRules(Handle handle, Contest contest) {
        if (contest.length().toMillis() <= 0 || contest.length().compareTo(LONGEST) > 0) {
            throw new InputException("The length must be more than nothing, and at most 10 years.");
        }
        if (contest.freeze().isNegative() || contest.freeze().compareTo(contest.length()) > 0) {
            throw new InputException("The freeze cannot be longer than the contest.");
        }
        handle.execute(
                "update contests set name = ?, style = ?, start_at = ?, length_ms = ?, freeze_ms = ?, thawed_at = ? where id = ?",
                Typed.line("The name", contest.name(), 100),
                contest.style().name(),
                contest.start().toEpochMilli(),
                contest.length().toMillis(),
                contest.freeze().toMillis(),
                contest.thawed().map(Instant::toEpochMilli).orElse(null),
                contest.id());
    }

    private static void setProblems(Handle handle, String contest, List<String> problems) {
        handle.execute("delete from contest_problems where contest = ?", contest);
        int ordinal = 0;
        for (String problem : new LinkedHashSet<>(problems)) {
            if (Problems.current(handle, problem).isEmpty()) {
                throw new InputException("There is no problem called " + problem + ".");
            }
            handle.execute("insert into contest_problems values (?, ?, ?)", contest, problem, ordinal++);
        }
    }

    public void setThawed(String id, boolean thawed) {
        database.change(handle -> {
            if (handle.execute("update contests set thawed_at = ? where id = ?", thawed ? clock.millis() : null, id)
                    == 0) {
                throw Refusal.notFound("contest");
            }
        });
    }

    public void delete(String id) {
        database.change(handle -> {
            if (id.equals(Contest.PRACTICE)
                    || Rows.number(handle, "select count(*) from submissions where contest = ?", id) > 0) {
                throw new InputException("Practice, and any contest with submissions, is kept.");
            }
            if (handle.execute("delete from contests where id = ?", id) == 0) {
                throw Refusal.notFound("contest");
            }
        });
    }
}
