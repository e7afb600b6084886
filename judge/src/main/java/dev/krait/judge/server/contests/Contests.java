package dev.krait.judge.server.contests;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.UserText;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.server.problems.ProblemVersion;
import dev.krait.judge.server.problems.Problems;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.Nested;
import org.jdbi.v3.core.statement.Update;

/** Creates, changes and reads contests. */
public final class Contests {
    private static final Duration LONGEST = Duration.ofDays(3660);
    /** Practice has no end, but the Contest API requires a length. */
    private static final Duration FOR_EVER = Duration.ofDays(36_500);

    private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9_-]{0,35}");
    private static final int LETTERS = 26;
    private static final String INSERT = """
            insert into contests (id, name, style, start_at, length_ms, freeze_ms, thawed_at)
            values (:id, :name, :style, :start, :length, :freeze, :thawed) on conflict (id)
            """;

    private final Database database;
    private final InstantSource clock;

    private final Map<String, Snapshot> snapshots = new ConcurrentHashMap<>();

    /** A contest's problem, with the latest end of the contests that have it, other than practice. */
    record ListedProblem(int ordinal, @Nested ProblemVersion version, Optional<Instant> reservedUntil) {}

    /** Nearly every request needs its contest, so that is cached until something is written. */
    private record Snapshot(long revision, Contest contest, List<ListedProblem> problems) {}

    public Contests(Database database, InstantSource clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Does nothing if it exists. */
    public void createPractice() {
        Instant start = clock.instant().truncatedTo(ChronoUnit.SECONDS);
        Contest practice = new Contest(
                Problems.PRACTICE, "Practice", Contest.Style.POINTS, start, FOR_EVER, Duration.ZERO, Optional.empty());
        database.update(INSERT + "do nothing", sql -> sql.bindMethods(practice));
    }

    /** The latest first, and practice last. */
    public List<Contest> all() {
        return database.list(Contest.class, "select * from contests order by id = 'practice', start_at desc, id");
    }

    /** The contest with the problems that {@link AccessPolicy} lets the viewer see now. */
    public ContestView view(Account viewer, String id) {
        long revision = database.revision();
        Snapshot snapshot = snapshots.get(id);
        if (snapshot == null || snapshot.revision() != revision) {
            snapshot = database.read(handle -> read(handle, id, revision));
            snapshots.put(id, snapshot);
        }
        Contest contest = snapshot.contest();
        Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        List<ContestProblem> problems = new ArrayList<>();
        for (ListedProblem problem : snapshot.problems()) {
            boolean reserved = problem.reservedUntil().filter(now::isBefore).isPresent();
            AccessPolicy.Visibility visibility = AccessPolicy.visibility(viewer, contest, now, reserved);
            if (visibility != AccessPolicy.Visibility.HIDDEN) {
                String label = contest.isPractice() ? problem.version().problem() : letters(problem.ordinal());
                problems.add(new ContestProblem(
                        label, problem.ordinal(), problem.version(), visibility == AccessPolicy.Visibility.READABLE));
            }
        }
        return new ContestView(contest, viewer, now, problems);
    }

    private static Snapshot read(Handle handle, String id, long revision) {
        Contest contest = find(handle, id).orElseThrow(() -> Refusal.notFound("contest"));
        List<ListedProblem> problems =
                handle.select("""
                select l.ordinal, v.*, (
                    select max(c.start_at + c.length_ms) from contests c
                    join contest_problems o on o.contest = c.id and o.problem = p.id
                    where c.id <> 'practice') as reserved_until
                from contest_problems l
                join problems p on p.id = l.problem
                join versions v on v.hash = p.version
                where l.contest = :id order by l.ordinal
                """).bind("id", id).mapTo(ListedProblem.class).list();
        return new Snapshot(revision, contest, problems);
    }

    /** The problems of the contests that are running or will be within that time; of practice, the first few. */
    public List<ProblemVersion> problemsDueWithin(Duration time) {
        String query = """
                select distinct v.* from contests c
                join contest_problems l on l.contest = c.id
                join problems p on p.id = l.problem
                join versions v on v.hash = p.version
                where (c.id <> 'practice' or l.ordinal < 5)
                    and c.start_at < :now + :time and c.start_at + c.length_ms > :now
                """;
        return database.list(
                ProblemVersion.class,
                query,
                sql -> sql.bind("now", clock.millis()).bind("time", time));
    }

    /** A to Z, and then AA. */
    private static String letters(int ordinal) {
        return (ordinal < LETTERS ? "" : letters(ordinal / LETTERS - 1)) + (char) ('A' + ordinal % LETTERS);
    }

    public static Optional<Contest> find(Handle handle, String id) {
        return handle.select("select * from contests where id = :id")
                .bind("id", id)
                .mapTo(Contest.class)
                .findOne();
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

    /** Extending a frozen contest leaves the freeze where it began. Moving the freeze undoes a thaw. */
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
        handle.createUpdate(INSERT + """
                        do update set name = :name, style = :style,
                            start_at = :start, length_ms = :length, freeze_ms = :freeze, thawed_at = :thawed
                        """)
                .bindMethods(contest)
                .bind("name", UserText.line("The name", contest.name(), 100))
                .execute();
    }

    private static void setProblems(Handle handle, String contest, List<String> problems) {
        handle.createUpdate("delete from contest_problems where contest = :contest")
                .bind("contest", contest)
                .execute();
        int ordinal = 0;
        for (String problem : new LinkedHashSet<>(problems)) {
            if (Problems.current(handle, problem).isEmpty()) {
                throw new InputException("There is no problem called " + problem + ".");
            }
            handle.createUpdate(
                            "insert into contest_problems (contest, problem, ordinal) values (:contest, :problem, :ordinal)")
                    .bindMap(Map.of("contest", contest, "problem", problem, "ordinal", ordinal++))
                    .execute();
        }
    }

    public void setThawed(String id, boolean thawed) {
        database.change(handle -> {
            Update update = handle.createUpdate("update contests set thawed_at = :time where id = :id");
            if (update.bind("time", thawed ? clock.millis() : null)
                            .bind("id", id)
                            .execute()
                    == 0) {
                throw Refusal.notFound("contest");
            }
        });
    }

    public void delete(String id) {
        database.change(handle -> {
            String used = "select exists (select 1 from submissions where contest = :id)";
            if (id.equals(Problems.PRACTICE)
                    || handle.select(used).bind("id", id).mapTo(boolean.class).one()) {
                throw new InputException("Practice, and any contest with submissions, is kept.");
            }
            Update delete = handle.createUpdate("delete from contests where id = :id");
            if (delete.bind("id", id).execute() == 0) {
                throw Refusal.notFound("contest");
            }
        });
    }
}
