package dev.krait.judge.server.queue;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemType;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.contests.ContestProblem;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.server.statement.Statement;
import dev.krait.judge.server.submissions.Submissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntBiFunction;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** Trial runs, on the samples or on the contestant's own input. They count for nothing, and are kept for an hour. */
public record Runs(Database database, JobQueue queue, Submitter submitter) {
    public static final int MAX_INPUT_BYTES = 256 * 1024;
    private static final int MAX_PER_MINUTE = 10;
    private static final int MAX_WAITING = 2;
    private static final Duration KEPT = Duration.ofHours(1);

    /** After this, a run that has not ended is given up. */
    static final Duration MAX_WAIT = Duration.ofMinutes(5);

    /** Behind every contestant's submission, and ahead of rejudges. */
    private static final int PRIORITY = -Submitter.MAX_PENDING;

    private static final ObjectMapper JSON = new ObjectMapper().registerModule(new Jdk8Module());

    /**
     * A stored run.
     *
     * @param input empty for the samples
     * @param report as JSON, once it has ended
     */
    public record Run(
            long id,
            String contest,
            String problem,
            String language,
            Optional<String> input,
            Instant createdAt,
            Optional<String> report) {
        public Optional<RunReport> result() {
            return report.map(json -> {
                try {
                    return JSON.readValue(json, RunReport.class);
                } catch (JsonProcessingException e) {
                    throw new JudgeException("cannot read the report of run " + id, e);
                }
            });
        }
    }

    /** The samples and unit tests whose results contestants may see in full. */
    public static Stream<TestCase> samples(Problem problem) {
        return problem.tests().stream()
                .filter(test -> problem.type() != ProblemType.SUBMIT_ANSWER)
                .filter(test -> (Statement.isSample(problem, test) || problem.isUnitTest(test))
                        && test.settings().display().fullFeedback());
    }

    /** Whether a program for the problem can be run on an input alone. */
    public static boolean takesInput(Problem problem) {
        return problem.type() == ProblemType.BATCH;
    }

    static String taskOf(String language) {
        return "run-" + language;
    }

    /** Returns the run's id. */
    public long start(ContestView view, Submitter.NewSubmission sent, Optional<String> input) {
        Submitter.Checked checked = submitter.check(view, sent);
        if (input.filter(text -> text.getBytes(UTF_8).length > MAX_INPUT_BYTES).isPresent()) {
            throw new Refusal(
                    Refusal.Kind.TOO_LARGE, "Your input is larger than " + Quantities.size(MAX_INPUT_BYTES) + ".");
        }
        String language = checked.language().id();
        long started = database.writeActivity(handle -> {
            Instant now = database.now();
            handle.execute(
                    "delete from runs where created_at < ?", now.minus(KEPT).toEpochMilli());
            requireWithinLimits(handle, view.viewer(), now);
            long id = handle.select("""
                    insert into runs (account, contest, problem, language, input, created_at)
                    values (:viewer.id, :id, :subject, :language, :input, :time) returning id
                    """)
                    .bindMethods(view)
                    .bindMap(Map.of("subject", sent.problem(), "language", language, "time", now))
                    .bind("input", input.orElse(null))
                    .mapTo(long.class)
                    .one();
            checked.files()
                    .entries()
                    .forEach((name, file) -> handle.execute(
                            "insert into run_files (run, name, bytes) values (?, ?, ?)", id, name, file.bytes()));
            queue.add(handle, List.of(new JobQueue.Job(taskOf(language), id, PRIORITY)));
            return id;
        });
        queue.wake();
        return started;
    }

    private static void requireWithinLimits(Handle handle, Account account, Instant now) {
        ToIntBiFunction<String, Duration> count = (condition, age) -> handle.select(
                        "select count(*) from runs where account = ? and created_at > ? and " + condition,
                        account.id(),
                        now.minus(age).toEpochMilli())
                .mapTo(int.class)
                .one();
        if (count.applyAsInt("true", Duration.ofMinutes(1)) >= MAX_PER_MINUTE) {
            throw new Refusal(
                    Refusal.Kind.TOO_MANY, "You may run " + MAX_PER_MINUTE + " times a minute. Try again shortly.");
        }
        if (count.applyAsInt("report is null", MAX_WAIT) >= MAX_WAITING) {
            throw new Refusal(
                    Refusal.Kind.TOO_MANY, "You have " + MAX_WAITING + " runs waiting. Try again when one has ended.");
        }
    }

    /** One of the viewer's own, on that problem. */
    public Optional<Run> own(ContestView view, ContestProblem problem, long id) {
        return database.find(
                Run.class,
                "select * from runs where id = :run and account = :viewer.id and contest = :id and problem = :subject",
                sql -> sql.bindMethods(view).bind("run", id).bind("subject", problem.id()));
    }

    /** Those of the runs that have ended. */
    public List<Long> ended(List<Long> ids) {
        return database.list(
                long.class,
                "select id from runs where report is not null and id in (<ids>)",
                sql -> sql.bindList("ids", ids));
    }

    public FileSet files(Run run) {
        return files(database, run);
    }

    static FileSet files(Database database, Run run) {
        return Submissions.readFiles(database, "run_files where run", run.id());
    }

    static Optional<Run> waiting(Database database, long id) {
        return database.find(
                Run.class, "select * from runs where id = :id and report is null", sql -> sql.bind("id", id));
    }

    static void finish(Database database, Run run, RunReport report) {
        String json = JSON.valueToTree(report).toString();
        database.update(
                "update runs set report = :json where id = :id",
                sql -> sql.bind("json", json).bind("id", run.id()));
    }
}
