package dev.krait.judge.contest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.github.kagkarlsson.scheduler.task.Execution;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import dev.krait.judge.contest.judging.Importer;
import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.Workers;
import dev.krait.judge.format.ProblemFinder;
import dev.krait.judge.problem.Verdict;
import dev.krait.judge.testing.Postgres;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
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
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** The same rules on both databases, with a clock that the test moves and no worker. */
@ParameterizedClass
@ValueSource(strings = {"SQLite", "PostgreSQL"})
class StoreTest {
    private static final Instant START = Instant.parse("2030-01-01T09:00:00Z");

    @Parameter
    String kind;

    @TempDir
    Path folder;

    private volatile Instant now = START.minusSeconds(3600);
    private Store store;
    private Account admin;
    private Account ada;
    private Account bo;

    private final class Moved extends Clock {
        @Override
        public Instant instant() {
            return now;
        }

        @Override
        public ZoneId getZone() {
            return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
            return this;
        }
    }

    @BeforeEach
    void open() {
        store = Store.of(
                kind.equals("SQLite")
                        ? Database.inFolder(folder.resolve("da ta?#%"))
                        : Database.at(Postgres.shared().newDatabase(), 4),
                new Moved());
        admin = account("admin", true);
        ada = account("ada", false);
        bo = account("bo", false);
        store.problems().serve(List.of(edition("a", "1"), edition("b", "1")));
    }

    @AfterEach
    void close() {
        Optional.ofNullable(store).ifPresent(Store::close);
    }

    /** With the cheap hash of "password" from {@link PasswordsTest}. */
    private Account account(String name, boolean isAdmin) {
        store.database()
                .note(
                        "insert into accounts (username, name, password_hash, admin, enabled, created_at) values (?, ?, ?, ?, true, 0)",
                        name,
                        name,
                        PasswordsTest.CHEAP_HASH,
                        isAdmin);
        return store.accounts().named(name).orElseThrow();
    }

    private Edition edition(String name, String answer) {
        Tree tree = new Tree(folder.resolve(name)).test("1", 1, answer);
        Importer importer = new Importer(
                store.editions(),
                () -> {
                    throw new AssertionError("nothing here needs a sandbox");
                },
                List.of());
        return importer.store(List.of(new ProblemFinder.Location(name, tree.root(), false)), warning -> {})
                .get(0);
    }

    private void contest(String id, Instant start, String... problems) {
        store.contests()
                .create(
                        new Contest(
                                id,
                                id,
                                Contest.Style.ICPC,
                                start,
                                Duration.ofMinutes(100),
                                Duration.ofMinutes(40),
                                Optional.empty()),
                        List.of(problems));
    }

    private ContestView view(Account viewer, String contest) {
        return store.contests().view(viewer, contest);
    }

    private List<String> readable(Account viewer, String contest) {
        return view(viewer, contest).problems().stream()
                .filter(ContestProblem::readable)
                .map(ContestProblem::id)
                .toList();
    }

    private Entry submit(Account account, String contest, String problem) {
        return store.submissions()
                .submit(
                        view(account, contest),
                        new Submissions.HandedIn(
                                problem, "c", Optional.empty(), FileSet.of("a.c", new byte[] {0, -1})));
    }

    /** Takes a submission's job as db-scheduler would. */
    private Judgings.Turn begin(Entry entry) {
        String judging = Long.toString(store.submissions()
                .get(admin, entry.id())
                .pending()
                .orElseThrow()
                .id());
        long version = store.database()
                .write(handle -> Rows.number(
                        handle,
                        "update scheduled_tasks set picked = true, version = version + 1 where task_instance = ? returning version",
                        judging));
        return store.judgings()
                .begin(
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

    private boolean finish(Judgings.Turn turn, Verdict verdict) {
        return store.judgings()
                .finish(
                        turn,
                        new Judgings.Outcome(verdict, verdict == Verdict.AC ? 100 : 0, Duration.ZERO, Map.of()),
                        false);
    }

    private Optional<Verdict> verdict(Entry entry) {
        return store.submissions().get(admin, entry.id()).judgement().map(Entry.Judgement::verdict);
    }

    private static void refused(Refusal.Kind expected, ThrowableAssert.ThrowingCallable call) {
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.kind()).isEqualTo(expected));
    }

    @Test
    void aContestsProblemsAreShownNowhereBeforeItsStartAndOnlyThereUntilItsEnd() {
        Entry early = submit(ada, "practice", "a");
        contest("past", START.minus(Duration.ofDays(9)), "a", "b");
        contest("cup", START, "a");
        store.questions().announce(view(admin, "cup"), "a", "about a");
        store.questions().announce(view(admin, "cup"), "", "welcome");
        assertThat(view(ada, "cup").problems()).isEmpty();
        assertThat(view(ada, "practice").problems())
                .extracting(ContestProblem::id)
                .containsExactly("b");
        assertThat(readable(ada, "past")).containsExactly("b");
        assertThat(readable(admin, "cup")).containsExactly("a");
        assertThat(store.questions().in(view(ada, "cup"))).hasSize(1);
        assertThat(store.submissions().own(view(ada, "practice"))).isEmpty();
        refused(Refusal.Kind.NOT_FOUND, () -> store.submissions().get(ada, early.id()));
        refused(Refusal.Kind.NOT_FOUND, () -> submit(ada, "practice", "a"));
        refused(Refusal.Kind.FORBIDDEN, () -> submit(ada, "cup", "a"));

        now = START;
        Entry own = submit(ada, "cup", "a");
        assertThat(store.submissions()
                        .files(store.submissions().get(ada, own.id()))
                        .bytes("a.c"))
                .hasValue(new byte[] {0, -1});
        assertThat(readable(ada, "practice")).containsExactly("b");
        refused(Refusal.Kind.NOT_FOUND, () -> store.submissions().get(bo, own.id()));

        now = START.plusSeconds(6000);
        refused(Refusal.Kind.FORBIDDEN, () -> submit(ada, "cup", "a"));
        assertThat(readable(ada, "practice")).containsExactly("a", "b");
    }

    @Test
    void theFreezeHoldsThroughAnExtensionAndPastTheEndUntilTheThaw() {
        contest("cup", START, "a", "b");
        now = START.plusSeconds(3599);
        Entry before = submit(ada, "cup", "a");
        now = START.plusSeconds(3600);
        Stream.of(before, submit(bo, "cup", "a"), submit(bo, "cup", "b"), submit(admin, "cup", "a"))
                .forEach(entry -> finish(begin(entry), Verdict.AC));
        store.contests()
                .update(
                        new Contest(
                                "cup",
                                "Longer",
                                Contest.Style.ICPC,
                                START,
                                Duration.ofMinutes(200),
                                Duration.ofMinutes(40),
                                Optional.empty()),
                        List.of("a", "b"));
        now = START.plus(Duration.ofDays(1));
        Function<Account, List<Standings.Row>> board =
                viewer -> store.scoreboards().of(view(viewer, "cup")).rows();
        assertThat(board.apply(admin))
                .extracting(Standings.Row::team, Standings.Row::penalty)
                .containsExactly(tuple(bo, 120L), tuple(ada, 59L));
        assertThat(board.apply(bo))
                .extracting(Standings.Row::team, Standings.Row::solved)
                .containsExactly(tuple(ada, 1), tuple(bo, 0));
        store.contests().setThawed("cup", true);
        assertThat(board.apply(ada)).isEqualTo(board.apply(admin));
        store.accounts().setEnabled(bo, false);
        assertThat(board.apply(ada)).extracting(Standings.Row::team).containsExactly(ada);
    }

    @Test
    void aFloodStopsAtFiftyAndGoesBehindTheOthers() {
        AtomicInteger refusals = new AtomicInteger();
        Workers.run(4, () -> {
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
        List<Long> turns = store.database()
                .read(handle -> Rows.all(
                        handle,
                        row -> Long.valueOf(row.getString(1)),
                        "select task_instance from scheduled_tasks order by priority desc, execution_time"));
        assertThat(turns).hasSize(51);
        assertThat(turns.indexOf(other)).isEqualTo(1);
    }

    @Test
    void aSubmissionWhoseJobCannotBeStoredIsNotStoredEither() {
        store.database().note("alter table scheduled_tasks rename to elsewhere");
        assertThatThrownBy(() -> submit(ada, "practice", "a")).isInstanceOf(RuntimeException.class);
        assertThat(store.submissions().own(view(ada, "practice"))).isEmpty();
    }

    @Test
    void aLateOrOvertakenJudgingCountsForNothing() {
        Entry entry = submit(ada, "practice", "a");
        Judgings.Turn late = begin(entry);
        Judgings.Turn replacing = begin(entry);
        assertThat(finish(late, Verdict.TLE)).isFalse();
        assertThat(finish(replacing, Verdict.WA)).isTrue();

        store.problems().publish(List.of(edition("a", "2")), false);
        assertThat(store.problems().all()).extracting(Problems.Listed::outdated).containsExactly(1L, 0L);
        Selection outdated = new Selection("practice", "a", "ADA", Selection.OUTDATED, OptionalLong.empty());
        long first = store.rejudges().start(outdated);
        Judgings.Turn overtaken = begin(entry);
        long second = store.rejudges().start(outdated);
        assertThat(finish(overtaken, Verdict.RTE)).isFalse();
        assertThat(verdict(entry)).hasValue(Verdict.WA);
        Supplier<Double> best =
                () -> store.scoreboards().of(view(bo, "practice")).rows().get(0).score();
        assertThat(best.get()).isZero();
        assertThat(finish(begin(entry), Verdict.AC)).isTrue();
        assertThat(best.get()).isEqualTo(100);
        assertThat(verdict(entry)).hasValue(Verdict.AC);
        assertThat(store.submissions().count(outdated)).isZero();
        assertThat(store.rejudges().changes(store.rejudges().get(first))).isEmpty();
        assertThat(store.rejudges().changes(store.rejudges().get(second)))
                .containsExactly(new Rejudges.Change(entry.id(), ada, "practice", "a", Verdict.WA, 0, Verdict.AC, 100));
    }

    @Test
    void anUploadStandsUntilTheServedFilesChangeAndFilesComeBackWhole() {
        Edition served = edition("a", "1");
        Tree tree = new Tree(folder.resolve("a"));
        byte[] large = new byte[2 << 20];
        new Random(1).nextBytes(large);
        tree.write("deep/größe.bin", large);
        tree.write("empty", "");
        tree.script("run", "true");
        Edition uploaded = edition("a", "2");
        assertThat(store.problems().publish(List.of(uploaded, edition("c", "1")), false))
                .containsExactly("a");
        store.problems().serve(List.of(served));
        assertThat(store.problems().current("a")).hasValue(uploaded);
        assertThat(readable(ada, "practice")).containsExactly("a");
        try (Shelf.Copy copy = store.shelf().borrow(uploaded)) {
            assertThat(new Tree(copy.problem().folder()).contents()).isEqualTo(tree.contents());
            assertThat(copy.problem().folder().resolve("run")).isExecutable();
        }
        Edition changed = edition("a", "3");
        store.problems().serve(List.of(changed));
        assertThat(store.problems().current("a")).hasValue(changed);
    }

    @Test
    void signingInIsLimitedAndSessionsEnd() {
        Gate gate = store.gate();
        String session = gate.openSession(gate.check(" ADA ", "password", "here"));
        for (int i = 0; i < 10; i++) {
            refused(Refusal.Kind.UNKNOWN_CALLER, () -> gate.check("ada", "guess", "there"));
        }
        refused(Refusal.Kind.TOO_MANY, () -> gate.check("ada", "password", "there"));
        assertThat(gate.check("ada", "password", "here")).isEqualTo(ada);
        assertThat(gate.check("bo", "password", "there")).isEqualTo(bo);
        now = now.plus(Duration.ofMinutes(5));
        assertThat(gate.check("ada", "password", "there")).isEqualTo(ada);

        String other = gate.openSession(bo);
        assertThat(gate.inSession(session)).hasValue(ada);
        store.accounts().setPassword(ada, "another password");
        assertThat(gate.inSession(session)).isEmpty();
        refused(Refusal.Kind.UNKNOWN_CALLER, () -> gate.check("ada", "password", "here"));
        assertThat(gate.inSession(other)).hasValue(bo);
        now = now.plus(Duration.ofDays(14));
        assertThat(gate.inSession(other)).isEmpty();
        store.accounts().setEnabled(bo, false);
        refused(Refusal.Kind.UNKNOWN_CALLER, () -> gate.check("bo", "password", "here"));
    }

    @Test
    void aQuestionIsPrivateUntilItIsAnsweredToAllAndItsAskerStaysSo() {
        Questions questions = store.questions();
        questions.ask(view(ada, "practice"), "a", "Robert'); drop table questions; --\0");
        long id = questions.unanswered(admin).get(0).id();
        questions.answer(view(admin, "practice"), id, "No.", false);
        assertThat(questions.in(view(bo, "practice"))).isEmpty();
        assertThat(questions.news(view(ada, "practice"))).isEqualTo(1);
        questions.markRead(view(ada, "practice"));
        assertThat(questions.news(view(ada, "practice"))).isZero();
        questions.answer(view(admin, "practice"), id, "No.", true);
        assertThat(questions.in(view(bo, "practice")))
                .extracting(Questions.Question::text, Questions.Question::asker)
                .containsExactly(tuple("Robert'); drop table questions; --", Optional.empty()));
        IntStream.range(0, 10).forEach(i -> questions.ask(view(ada, "practice"), "", "Why?"));
        refused(Refusal.Kind.TOO_MANY, () -> questions.ask(view(ada, "practice"), "", "Why?"));
    }
}
