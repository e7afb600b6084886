package dev.krait.judge.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import dev.krait.judge.testing.Visitor;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Jdbi;

/** Notes what each acknowledged submission deserves, and holds the database to it. */
final class Ledger {
    /** Waits in the last test for a signal, which says whether its answer is to be right. */
    static final String HELD = """
            #define _GNU_SOURCE
            #include <signal.h>
            #include <stdio.h>
            #include <sys/prctl.h>
            int main(void) {
                int n, got = SIGUSR1;
                sigset_t set;
                sigemptyset(&set);
                sigaddset(&set, SIGUSR1);
                sigaddset(&set, SIGUSR2);
                sigprocmask(SIG_BLOCK, &set, NULL);
                if (scanf("%d", &n) == 1 && n == 2 && prctl(PR_SET_NAME, "held") == 0)
                    sigwait(&set, &got);
                printf("%d\\n", got == SIGUSR1 ? 2 * n : 0);
            }
            """;

    private final String url;
    private final Map<Long, String> deserved = new ConcurrentHashMap<>();

    Ledger(String url) {
        this.url = url;
    }

    /** Its time limit lets a submission be held for as long as any test waits. */
    static Path problem(Tree tree) {
        tree.in("double")
                .test("data/secret/1", 1, 2)
                .test("data/secret/2", 2, 4)
                .write("problem.yaml", "problem_format_version: 2025-09\nname: Double\nlimits: {time_limit: 60}\n");
        return tree.path("double");
    }

    /** The same submissions, in a database that was restored. */
    Ledger copyAt(String other) {
        Ledger copy = new Ledger(other);
        copy.deserved.putAll(deserved);
        return copy;
    }

    long submit(Visitor visitor, String language, String code, String verdict) {
        return note(visitor.submit("practice", "double", language, code), verdict);
    }

    long note(String page, String verdict) {
        long id = Long.parseLong(page.replaceFirst(".*/", ""));
        assertThat(deserved.put(id, verdict)).as("an id is given out once").isNull();
        return id;
    }

    long submitHeld(Visitor visitor) {
        return submit(visitor, "c", HELD, "AC");
    }

    void submitSeveral(Visitor visitor) {
        submit(visitor, "c", Tree.DOUBLER, "AC");
        submit(visitor, "c", Tree.DOUBLER.replace("2*n", "n+1"), "WA");
        submit(visitor, "c", "int main(){return 1;}", "RTE");
    }

    /** Each row's columns, separated by spaces. */
    List<String> rows(String query, Object... arguments) {
        return Jdbi.create(url)
                .withHandle(handle -> handle.select(query, arguments)
                        .mapToMap()
                        .map(row -> row.values().stream().map(String::valueOf).collect(Collectors.joining(" ")))
                        .list());
    }

    void execute(String statement, Object... arguments) {
        Jdbi.create(url).useHandle(handle -> handle.execute(statement, arguments));
    }

    List<String> statesOf(long submission) {
        return rows("select state from judgings where submission = ? order by id", submission);
    }

    /** The worker and the number of tries of its current verdict. */
    String awaitVerdict(long submission) throws InterruptedException {
        Programs.await("a verdict", () -> statesOf(submission).contains("current"));
        return rows("select worker, tries from judgings where submission = ? and state = 'current'", submission)
                .get(0);
    }

    /** No job is left, and each submission has one current verdict, the right one. */
    void awaitSettled() throws InterruptedException {
        Programs.await(
                "no job is left",
                () -> rows("select task_instance from scheduled_tasks").isEmpty());
        assertThat(rows("select id from judgings where state in ('queued', 'running') or drawing"))
                .isEmpty();
        assertThat(rows("""
                        select s.id, j.verdict from submissions s
                        left join judgings j on j.submission = s.id and j.state = 'current'
                        """))
                .containsExactlyInAnyOrderElementsOf(deserved.entrySet().stream()
                        .map(entry -> entry.getKey() + " " + entry.getValue())
                        .toList());
    }
}
