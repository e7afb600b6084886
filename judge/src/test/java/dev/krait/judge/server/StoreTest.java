package dev.krait.judge.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.github.kagkarlsson.scheduler.task.Execution;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.grade.Journal;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.accounts.Accounts;
import dev.krait.judge.server.accounts.Authenticator;
import dev.krait.judge.server.accounts.Groups;
import dev.krait.judge.server.accounts.PasswordsTest;
import dev.krait.judge.server.accounts.Role;
import dev.krait.judge.server.contests.Contest;
import dev.krait.judge.server.contests.ContestEditor;
import dev.krait.judge.server.contests.ContestProblem;
import dev.krait.judge.server.contests.ContestSettings;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.contests.Contests;
import dev.krait.judge.server.contests.Questions;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.server.problems.Importer;
import dev.krait.judge.server.problems.ProblemCache;
import dev.krait.judge.server.problems.ProblemVersion;
import dev.krait.judge.server.problems.Problems;
import dev.krait.judge.server.queue.JobQueue;
import dev.krait.judge.server.queue.Judgings;
import dev.krait.judge.server.queue.Rejudges;
import dev.krait.judge.server.queue.Submitter;
import dev.krait.judge.server.standings.Scoreboards;
import dev.krait.judge.server.standings.Standings;
import dev.krait.judge.server.submissions.OfferedLanguages;
import dev.krait.judge.server.submissions.SourceFiles;
import dev.krait.judge.server.submissions.StoredResult;
import dev.krait.judge.server.submissions.StoredSubmission;
import dev.krait.judge.server.submissions.SubmissionFilter;
import dev.krait.judge.server.submissions.Submissions;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert;
import org.jdbi.v3.core.JdbiException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rules of the stored data, on SQLite, with a clock that the test moves and no worker. */
class StoreTest {
    private static final Instant START = Instant.parse("2030-01-01T09:00:00Z");

    @TempDir
    Path folder;

    private volatile Instant now = START.minusSeconds(3600);
    /** Nothing here makes it start its sandbox. */
    private final Judge judge = new Judge(
            new Judge.Options(Map.of(), Optional.empty(), 1, List.of(), Journal.Mode.OFF, warning -> {}, status -> {}));

    private Database database;
    private Accounts accounts;
    private Authenticator authenticator;
    private Problems problems;
    private ProblemCache cache;
    private Contests contests;
    private ContestEditor editor;
    private Questions questions;
    private Submissions submissions;
    private Submitter submitter;
    private Judgings judgings;
    private Rejudges rejudges;
    private Scoreboards scoreboards;
    private Account admin;
    private Account ada;
    private Account bo;

    Database newDatabase() {
        return Database.inFolder(folder.resolve("da ta?#%"));
    }

    @BeforeEach
    void open() {
        InstantSource clock = () -> now;
        Languages languages = judge.languages();
        database = newDatabase();
        JobQueue queue = new JobQueue(database);
        accounts = new Accounts(database, clock);
        authenticator = new Authenticator(database, clock);
        problems = new Problems(database);
        cache = new ProblemCache(database, judge);
        contests = new Contests(database, clock);
        questions = new Questions(database, clock);
        submissions = new Submissions(database, contests);
        submitter = new Submitter(database, queue, new OfferedLanguages(languages, languages.all()));
        judgings = new Judgings(database);
        rejudges = new Rejudges(database, queue, clock);
        scoreboards = new Scoreboards(database);
        editor = new ContestEditor(database, clock);
        editor.createPractice();
        admin = account("admin", Role.ADMIN);
        ada = account("ada", Role.CONTESTANT);
        bo = account("bo", Role.CONTESTANT);
        problems.serve(List.of(version("a", "1"), version("b", "1")));
    }

    @AfterEach
    void close() {
        Optional.ofNullable(cache).ifPresent(ProblemCache::close);
        Optional.ofNullable(database).ifPresent(Database::close);
        judge.close();
    }

    /** With the cheap hash of "password" from {@link PasswordsTest}. */
    private Account account(String name, Role role) {
        database.update(
                "insert into accounts (username, name, password_hash, role, enabled, created_at) values (:name, :name, :hash, :role, true, 0)",
                sql -> sql.bind("name", name)
                        .bind("hash", PasswordsTest.CHEAP_HASH)
                        .bind("role", role));
        return accounts.named(name).orElseThrow();
    }

    private ProblemVersion version(String name, String answer) {
        Tree tree = new Tree(folder.resolve(name)).test("1", 1, answer);
        Importer importer = new Importer(database, judge, List.of());
        return importer.store(List.of(new ProblemFinder.Location(name, tree.root(), false)), false, warning -> {})
                .get(0);
    }

    private void contest(String id, Instant start, String... ids) {
        editor.create(ContestSettings.of(icpc(id, start, 100), List.of(ids)), consequences -> {});
    }

    private static Contest icpc(String id, Instant start, int minutes) {
        return new Contest(
                id,
                id,
                Contest.Style.ICPC,
                start,
                Duration.ofMinutes(minutes),
                Duration.ofMinutes(40),
                Optional.empty());
    }

    private ContestView view(Account viewer, String contest) {
        return contests.view(viewer, contest);
    }

    private List<String> readable(Account viewer, String contest) {
        return view(viewer, contest).problems().stream()
                .filter(ContestProblem::readable)
                .map(ContestProblem::id)
                .toList();
    }

    private StoredSubmission submit(Account account, String contest, String problem) {
        List<SourceFiles.Upload> uploads = List.of(new SourceFiles.Upload("a.c", new byte[] {0, -1}));
        return submitter.submit(
                view(account, contest), new Submitter.NewSubmission(problem, "c", false, Optional.empty(), uploads));
    }

    /** Takes a submission's job as db-scheduler would. */
    private Judgings.Attempt begin(StoredSubmission submission) {
        String judging = Long.toString(submissions
                .get(admin, submission.id())
                .submission()
                .pending()
                .orElseThrow()
                .id());
        long version = database.write(handle -> handle.select(
                        "update scheduled_tasks set picked = true, version = version + 1 where task_instance = ? returning version",
                        judging)
                .mapTo(long.class)
                .one());
        return judgings.begin(
                        new Execution(
                                now,
                                new TaskInstance<Void>(JobQueue.taskOf("c"), judging),
                                true,
                                "w",
                                null,
                                null,
                                0,
                                now,
                                version),
                        "w")
                .orElseThrow();
    }

    private boolean finish(Judgings.Attempt attempt, Verdict verdict) {
        double score = verdict == Verdict.AC ? 100 : 0;
        StoredResult.Summary summary = new StoredResult.Summary(
                Optional.of("c"),
                Optional.empty(),
                Optional.empty(),
                score,
                Optional.of(100.0),
                Duration.ofSeconds(1),
                1,
                0,
                "",
                Optional.empty(),
                Optional.empty(),
                false);
        return judgings.finish(
                attempt, new StoredResult(verdict, score, summary, Map.of(), List.of(), Map.of()), false);
    }

    private Optional<Verdict> verdict(StoredSubmission submission) {
        return submissions
                .get(admin, submission.id())
                .submission()
                .judgement()
                .map(StoredSubmission.Judgement::verdict);
    }

    private static void refused(Refusal.Kind expected, ThrowableAssert.ThrowingCallable call) {
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.kind()).isEqualTo(expected));
    }

    @Test
    void aContestsProblemsAreShownNowhereBeforeItsStartAndOnlyThereUntilItsEnd() {
        StoredSubmission early = submit(ada, "practice", "a");
        contest("past", START.minus(Duration.ofDays(9)), "a", "b");
        contest("cup", START, "a");
        questions.announce(view(admin, "cup"), "a", "about a");
        questions.announce(view(admin, "cup"), "", "welcome");
        assertThat(view(ada, "cup").problems()).isEmpty();
        assertThat(view(ada, "practice").problems())
                .extracting(ContestProblem::id, ContestProblem::readable)
                .containsExactly(tuple("a", false), tuple("b", true));
        assertThat(readable(ada, "past")).containsExactly("b");
        assertThat(readable(admin, "cup")).containsExactly("a");
        assertThat(questions.in(view(ada, "cup"))).hasSize(1);
        assertThat(submissions.own(view(ada, "practice"))).containsExactly(early);
        assertThatThrownBy(() -> submissions.files(submissions.get(ada, early.id())))
                .hasMessageContaining("closed until 2030-01-01 10:40:00 UTC");
        refused(Refusal.Kind.NOT_FOUND, () -> submit(ada, "practice", "a"));
        refused(Refusal.Kind.FORBIDDEN, () -> submit(ada, "cup", "a"));

        now = START;
        StoredSubmission own = submit(ada, "cup", "a");
        assertThat(submissions.files(submissions.get(ada, own.id())).bytes("a.c"))
                .hasValue(new byte[] {0, -1});
        assertThat(readable(ada, "practice")).containsExactly("b");
        refused(Refusal.Kind.NOT_FOUND, () -> submissions.get(bo, own.id()));

        now = START.plusSeconds(6000);
        refused(Refusal.Kind.FORBIDDEN, () -> submit(ada, "cup", "a"));
        assertThat(readable(ada, "practice")).containsExactly("a", "b");
    }

    @Test
    void theFreezeHoldsThroughAnExtensionAndPastTheEndUntilTheThaw() {
        contest("cup", START, "a", "b");
        now = START.plusSeconds(3599);
        StoredSubmission before = submit(ada, "cup", "a");
        now = START.plusSeconds(3600);
        Stream.of(before, submit(bo, "cup", "a"), submit(bo, "cup", "b"), submit(admin, "cup", "a"))
                .forEach(submission -> finish(begin(submission), Verdict.AC));
        editor.update(ContestSettings.of(icpc("cup", START, 200), List.of("a", "b")), "", consequences -> {});
        now = START.plus(Duration.ofDays(1));
        Function<Account, List<Standings.Row>> board = viewer -> scoreboards.of(view(viewer, "cup"));
        assertThat(board.apply(admin))
                .extracting(Standings.Row::team, Standings.Row::penalty)
                .containsExactly(tuple(bo, 120L), tuple(ada, 59L));
        assertThat(board.apply(bo))
                .extracting(Standings.Row::team, Standings.Row::solved)
                .containsExactly(tuple(ada, 1), tuple(bo, 0));
        editor.setThawed("cup", true);
        assertThat(board.apply(ada)).isEqualTo(board.apply(admin));
        accounts.setEnabled(bo, false);
        assertThat(board.apply(ada)).extracting(Standings.Row::team).containsExactly(ada);
    }

    @Test
    void aFloodStopsAtFiftyAndGoesBehindTheOthers() {
        AtomicInteger refusals = new AtomicInteger();
        Parallel.run(4, () -> {
            for (int i = 0; i < 15; i++) {
                try {
                    submit(ada, "practice", "a");
                } catch (Refusal e) {
                    refusals.incrementAndGet();
                }
            }
        });
        assertThat(refusals).hasValue(10);
        long other = submit(bo, "practice", "a").pending().orElseThrow().id();
        List<Long> turns = database.read(handle -> handle.select(
                        "select cast(task_instance as bigint) from scheduled_tasks order by priority desc, execution_time")
                .mapTo(long.class)
                .list());
        assertThat(turns).hasSize(51);
        assertThat(turns.indexOf(other)).isEqualTo(1);
    }

    @Test
    void aSubmissionWhoseJobCannotBeStoredIsNotStoredEither() {
        database.change(handle -> handle.execute("alter table scheduled_tasks rename to elsewhere"));
        assertThatThrownBy(() -> submit(ada, "practice", "a")).isInstanceOf(JdbiException.class);
        assertThat(submissions.own(view(ada, "practice"))).isEmpty();
    }

    @Test
    void aLateOrOvertakenJudgingCountsForNothing() {
        StoredSubmission submission = submit(ada, "practice", "a");
        Judgings.Attempt late = begin(submission);
        Judgings.Attempt replacing = begin(submission);
        assertThat(finish(late, Verdict.TLE)).isFalse();
        assertThat(finish(replacing, Verdict.WA)).isTrue();

        problems.publish(List.of(version("a", "2")), false);
        assertThat(problems.summaries()).extracting(Problems.Summary::outdated).containsExactly(1L, 0L);
        SubmissionFilter outdated = SubmissionFilter.of("practice", "a", "outdated", OptionalLong.empty())
                .by("ADA", accounts);
        long first = rejudges.start(outdated);
        Judgings.Attempt overtaken = begin(submission);
        long second = rejudges.start(outdated);
        assertThat(finish(overtaken, Verdict.RTE)).isFalse();
        assertThat(verdict(submission)).hasValue(Verdict.WA);
        Supplier<Double> best =
                () -> scoreboards.of(view(bo, "practice")).get(0).score();
        assertThat(best.get()).isZero();
        assertThat(finish(begin(submission), Verdict.AC)).isTrue();
        assertThat(best.get()).isEqualTo(100);
        assertThat(verdict(submission)).hasValue(Verdict.AC);
        assertThat(submissions.count(outdated, 10)).isZero();
        assertThat(rejudges.changes(rejudges.get("", first))).isEmpty();
        assertThat(rejudges.changes(rejudges.get("", second)))
                .containsExactly(
                        new Rejudges.Change(submission.id(), ada, "practice", "a", Verdict.WA, 0, Verdict.AC, 100));
    }

    @Test
    void anUploadStandsUntilTheServedFilesChangeAndFilesComeBackWhole() {
        ProblemVersion served = version("a", "1");
        Tree tree = new Tree(folder.resolve("a"));
        byte[] large = new byte[2 << 20];
        new Random(1).nextBytes(large);
        tree.write("deep/größe.bin", large);
        tree.write("empty", "");
        tree.script("run", "true");
        ProblemVersion uploaded = version("a", "2");
        assertThat(problems.publish(List.of(uploaded, version("c", "1")), false))
                .containsExactly("a");
        problems.serve(List.of(served));
        assertThat(problems.current("a")).hasValue(uploaded);
        assertThat(readable(ada, "practice")).containsExactly("a");
        try (ProblemCache.Copy copy = cache.borrow(uploaded)) {
            assertThat(new Tree(copy.problem().folder()).contents()).isEqualTo(tree.contents());
            assertThat(copy.problem().folder().resolve("run")).isExecutable();
        }
        ProblemVersion changed = version("a", "3");
        problems.serve(List.of(changed));
        assertThat(problems.current("a")).hasValue(changed);
    }

    @Test
    void aDeletedProblemStaysAwayUntilItsServedFilesChange() {
        problems.delete("b");
        problems.serve(List.of(version("a", "1"), version("b", "1")));
        assertThat(readable(ada, "practice")).containsExactly("a");
        problems.serve(List.of(version("a", "1"), version("b", "2")));
        assertThat(readable(ada, "practice")).containsExactly("a", "b");
    }

    @Test
    void guessesAtACodeToJoinAreLimited() {
        Groups groups = new Groups(database, () -> now);
        groups.setJoinable(groups.create("Club"), true);
        String code = accounts.directory().groups().get(0).joinCode().orElseThrow();
        assertThat(groups.join(ada, code.toUpperCase(Locale.ROOT).replace('-', ' '))
                        .name())
                .isEqualTo("Club");
        for (int i = 0; i < 10; i++) {
            assertThatThrownBy(() -> groups.join(bo, "")).hasMessageContaining("No group");
        }
        refused(Refusal.Kind.TOO_MANY, () -> groups.join(bo, code));
    }

    @Test
    void signingInIsLimitedAndSessionsEnd() {
        String session = authenticator.openSession(authenticator.check(" ADA ", "password", "here"));
        for (int i = 0; i < 10; i++) {
            refused(Refusal.Kind.UNKNOWN_CALLER, () -> authenticator.check("ada", "guess", "there"));
        }
        refused(Refusal.Kind.TOO_MANY, () -> authenticator.check("ada", "password", "there"));
        assertThat(authenticator.check("ada", "password", "here")).isEqualTo(ada);
        assertThat(authenticator.check("bo", "password", "there")).isEqualTo(bo);
        now = now.plus(Duration.ofMinutes(5));
        assertThat(authenticator.check("ada", "password", "there")).isEqualTo(ada);

        String other = authenticator.openSession(bo);
        assertThat(authenticator.inSession(session)).hasValue(ada);
        accounts.setPassword(ada, "another password");
        assertThat(authenticator.inSession(session)).isEmpty();
        refused(Refusal.Kind.UNKNOWN_CALLER, () -> authenticator.check("ada", "password", "here"));
        assertThat(authenticator.inSession(other)).hasValue(bo);
        now = now.plus(Duration.ofDays(14));
        assertThat(authenticator.inSession(other)).isEmpty();
        accounts.setEnabled(bo, false);
        refused(Refusal.Kind.UNKNOWN_CALLER, () -> authenticator.check("bo", "password", "here"));
    }

    @Test
    void aQuestionIsPrivateUntilItIsAnsweredToAllAndItsAskerStaysSo() {
        questions.ask(view(ada, "practice"), "a", "Robert'); drop table questions; --\0");
        long id = questions.unanswered().get(0).id();
        questions.answer(view(admin, "practice"), id, "No.", false, "");
        assertThat(questions.in(view(bo, "practice"))).isEmpty();
        assertThat(questions.unread(view(ada, "practice"))).hasSize(1);
        questions.markRead(view(ada, "practice"));
        assertThat(questions.unread(view(ada, "practice"))).isEmpty();
        questions.answer(view(admin, "practice"), id, "No.", true, "");
        assertThat(questions.in(view(bo, "practice")))
                .extracting(Questions.Question::text, Questions.Question::asker)
                .containsExactly(tuple("Robert'); drop table questions; --", Optional.empty()));
        IntStream.range(0, 10).forEach(i -> questions.ask(view(ada, "practice"), "", "Why?"));
        refused(Refusal.Kind.TOO_MANY, () -> questions.ask(view(ada, "practice"), "", "Why?"));
    }
}
