package dev.krait.judge.server.queue;

import static java.util.Objects.requireNonNull;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerBuilder;
import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.exceptions.FailedToScheduleBatchException;
import com.github.kagkarlsson.scheduler.jdbc.JdbcCustomization;
import com.github.kagkarlsson.scheduler.jdbc.PostgreSqlJdbcCustomization;
import com.github.kagkarlsson.scheduler.jdbc.SqliteJdbcCustomization;
import com.github.kagkarlsson.scheduler.task.Execution;
import com.github.kagkarlsson.scheduler.task.Task;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import dev.krait.judge.server.db.Database;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Update;
import org.jdbi.v3.core.transaction.TransactionException;

/**
 * How judgings go through db-scheduler. Each is one execution, of a task that is named after its language, so a worker
 * takes only those whose task it knows. A job of higher priority goes first, and among equals the older.
 */
public final class JobQueue {
    /** The priority of a job that has started, so that it is retried first if its worker dies. */
    private static final int STARTED_PRIORITY = 1;
    /** Of a job for which another is stopped. */
    private static final int PROMOTED_PRIORITY = 2;

    /** Of a judging that was stopped, as for another. It goes behind everyone's first submission. */
    static final int YIELDED_PRIORITY = -1;

    /** Jobs are dated back by this much, so that they are due at once by any worker's clock. */
    private static final Duration BACKDATING = Duration.ofDays(1);

    private final Database database;
    private final JdbcCustomization dialect;
    private volatile Runnable wake = () -> {};

    /** The id is of a judging or a run, as the task says. */
    record Job(String task, long id, int priority) {}

    public JobQueue(Database database) {
        this.database = database;
        this.dialect =
                database.isShared() ? new PostgreSqlJdbcCustomization(false, false) : new SqliteJdbcCustomization();
    }

    public static String taskOf(String language) {
        return "judge-" + language;
    }

    /** Inside the handle's transaction. */
    void add(Handle handle, List<Job> jobs) {
        List<TaskInstance<?>> instances = new ArrayList<>();
        jobs.forEach(job -> instances.add(new TaskInstance.Builder<Void>(job.task(), Long.toString(job.id()))
                .priority(job.priority())
                .build()));
        try {
            SchedulerClient.Builder.create(dataSourceOf(handle.getConnection()))
                    .jdbcCustomization(dialect)
                    .enablePriority()
                    .build()
                    .scheduleBatch(instances, Instant.now().minus(BACKDATING));
        } catch (FailedToScheduleBatchException e) {
            // Callers know a fault of the database by Jdbi's exceptions.
            throw new TransactionException("cannot add to the queue", e);
        }
    }

    /** A source of just this connection, which its borrower cannot close. */
    private static DataSource dataSourceOf(Connection connection) {
        Connection unclosable = proxy(Connection.class, (proxy, method, arguments) -> {
            try {
                return method.getName().equals("close") ? null : method.invoke(connection, arguments);
            } catch (InvocationTargetException e) {
                throw requireNonNull(e.getCause());
            }
        });
        return proxy(DataSource.class, (proxy, method, arguments) -> unclosable);
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(JobQueue.class.getClassLoader(), new Class<?>[] {type}, handler));
    }

    /**
     * Whether the worker that took the job still has it. If so, it keeps it until the transaction ends. db-scheduler
     * increments a job's version whenever it changes hands, so this fences off a worker that returns late.
     */
    static boolean holds(Handle handle, Execution job) {
        return holds(handle, job, STARTED_PRIORITY);
    }

    /** It also sets the priority with which the job would go back to the queue. */
    static boolean holds(Handle handle, Execution job, int priority) {
        Update update = handle.createUpdate("""
                update scheduled_tasks set priority = :priority
                where task_name = :taskName and task_instance = :id and version = :version
                """);
        return update.bindBean(job.taskInstance)
                        .bind("priority", priority)
                        .bind("version", job.version)
                        .execute()
                == 1;
    }

    static long idOf(Execution job) {
        return Long.parseLong(job.taskInstance.getId());
    }

    /** Moves to the front the oldest submission, in these languages, of someone who has none being judged. */
    Optional<Long> promoteUnserved(List<String> languages) {
        String query = """
                select j.id from judgings j join submissions s on s.id = j.submission
                where j.state in ('queued', 'running') and j.started_at is null and j.rejudge is null and j.tries = 0
                    and s.language in (<languages>) and s.account not in (
                        select t.account from judgings r join submissions t on t.id = r.submission
                        where r.state in ('queued', 'running') and r.started_at is not null and r.rejudge is null)
                order by j.submission limit 1
                """;
        Optional<Long> judging = database.find(Long.class, query, sql -> sql.bindList("languages", languages));
        judging.ifPresent(id -> database.update(
                "update scheduled_tasks set priority = :priority where task_name in (<tasks>) and task_instance = :id",
                sql -> sql.bindList(
                                "tasks",
                                languages.stream().map(JobQueue::taskOf).toList())
                        .bind("priority", PROMOTED_PRIORITY)
                        .bind("id", id.toString())));
        return judging;
    }

    /** Left to itself, db-scheduler would in time delete the jobs of languages that this worker lacks. */
    SchedulerBuilder scheduler(List<Task<?>> tasks) {
        return Scheduler.create(database.source(), tasks)
                .jdbcCustomization(dialect)
                .enablePriority()
                .deleteUnresolvedAfter(Duration.ofDays(36_500));
    }

    /** For the only process that uses the database, at its start: whoever had taken a job is gone. */
    public void releaseAll() {
        database.change(handle -> {
            handle.execute("""
                    update scheduled_tasks set picked = false, picked_by = null, last_heartbeat = null,
                        version = version + 1 where picked
                    """);
            handle.execute(
                    "update judgings set state = 'queued', started_at = null, progress = '' where state = 'running'");
            handle.execute("delete from workers");
        });
    }

    /** A worker in this process need not wait for its next poll. */
    void onNewJobs(Runnable listener) {
        wake = listener;
    }

    void wake() {
        wake.run();
    }
}
