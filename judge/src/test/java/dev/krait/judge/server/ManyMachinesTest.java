package dev.krait.judge.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.server.web.pages.TypedTimes;
import dev.krait.judge.testing.Postgres;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Served;
import dev.krait.judge.testing.Story;
import dev.krait.judge.testing.Tree;
import dev.krait.judge.testing.Visitor;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A server and workers as real processes, over a real PostgreSQL. Starting them and waiting for one to be taken for dead
 * is slow, so the steps share them.
 */
@Story
@Tag("slow")
class ManyMachinesTest {
    private final List<Machine> machines = new ArrayList<>();
    private Tree tree;
    private Postgres postgres;
    private String url;
    private Ledger ledger;
    private Machine server;
    private Visitor admin;
    private long first;
    private long second;
    /** The workers for C that are running. */
    private List<Machine> workers;

    @BeforeAll
    void startDatabase(@TempDir Path folder) {
        Programs.require("gcc", "python3");
        tree = new Tree(folder).openToAll();
        postgres = new Postgres();
        url = postgres.newDatabase();
        ledger = new Ledger(url);
    }

    @AfterAll
    void endAll() throws InterruptedException {
        try (Postgres last = postgres) {
            for (Machine machine : machines) {
                machine.close();
            }
        }
    }

    private Machine start(Object... arguments) throws IOException {
        machines.add(new Machine(tree.in("machine" + machines.size()), arguments));
        return machines.get(machines.size() - 1);
    }

    private Machine worker(String language) throws IOException {
        return start("worker", "--database", url, "--jobs", 1, "--languages", language);
    }

    @Test
    @Order(1)
    void aWorkerTakesOnlyItsOwnLanguages() throws IOException, InterruptedException {
        // Either may be the one that makes the tables.
        Machine python = worker("python3");
        server = start("serve", Ledger.problem(tree), "--database", url, "--port", 0, "--jobs", 0);
        admin = server.admin();
        Folders.delete(tree.path("double"));

        first = ledger.submitHeld(admin);
        second = ledger.submitHeld(admin);
        ledger.submitSeveral(admin);
        assertThat(ledger.awaitVerdict(ledger.submit(admin, "python3", "print(2 * int(input()))", "AC")))
                .endsWith(python.name() + " 1");
        assertThat(ledger.rows("select distinct state, tries from judgings where submission < 6"))
                .as("neither the server nor that worker takes C")
                .containsExactly("queued 0");
        assertThat(python.end("TERM")).isZero();
    }

    private boolean runs(Machine worker, long submission) {
        return ledger
                .rows("select worker from judgings where submission = ? and state = 'running'", submission)
                .stream()
                .anyMatch(name -> name.endsWith(worker.name()));
    }

    @Test
    @Order(2)
    void theJobsOfAKilledAndOfAPausedWorkerGoToAnother() throws IOException, InterruptedException {
        List<Machine> two = takerFirst(worker("c"), worker("c"), first);
        Machine killed = two.get(0);
        Machine paused = two.get(1);
        killed.awaitHeld();
        paused.awaitHeld();
        killed.end("KILL");
        long died = System.currentTimeMillis();
        Machine replacement = worker("c");
        // So that the jobs come back in this order.
        Programs.await(
                "a later heartbeat",
                () -> ledger.rows("select picked_by from scheduled_tasks where picked order by last_heartbeat limit 1")
                        .get(0)
                        .endsWith(killed.name()));
        paused.signal("STOP");

        replacement.release(true);
        assertThat(ledger.awaitVerdict(first)).endsWith(replacement.name() + " 2");
        assertThat(Long.parseLong(ledger.rows("select started_at from judgings where submission = ?", first)
                                .get(0))
                        - died)
                .as("milliseconds from the death to the second try")
                .isBetween(0L, 30_000L);
        replacement.awaitHeld();
        paused.release(false);
        paused.signal("CONT");
        // It takes one job at a time, so by this verdict it has offered its late one.
        assertThat(ledger.awaitVerdict(ledger.submit(admin, "c", Tree.DOUBLER, "AC")))
                .endsWith(paused.name() + " 1");
        assertThat(runs(replacement, second)).isTrue();
        replacement.release(true);
        assertThat(ledger.awaitVerdict(second)).endsWith(replacement.name() + " 2");
        ledger.awaitSettled();
        workers = List.of(paused, replacement);
    }

    @Test
    @Order(3)
    void twoWorkersServeAGroupsHomeworkWithItsRunsAndGrades() throws InterruptedException {
        admin.post("/admin/accounts", "list", "ada,Ada," + Served.PASSWORD + ",,Class")
                .expect(200);
        admin.post(
                        "/admin/contests",
                        "id",
                        "lab",
                        "name",
                        "Lab",
                        "style",
                        "HOMEWORK",
                        "due",
                        TypedTimes.forField(Instant.now().plusSeconds(3600)),
                        "tries",
                        2,
                        "counting",
                        "LAST",
                        "problem",
                        "double",
                        "assistants",
                        "",
                        "group",
                        1)
                .expect(303);

        Visitor ada = server.signIn("ada");
        String page = "/contests/lab/problems/double/";
        long held = ledger.note(ada.submit("lab", "double", "c", Ledger.HELD), "AC");
        List<Machine> two = takerFirst(workers.get(0), workers.get(1), held);

        String run = ada.post(page, "language", "c", "code", Tree.DOUBLER, "run", "input", "input", 21)
                .expect(303)
                .header("Location");
        assertThat(ada.get(run.replace("#run", "")).text()).contains("Output 42");
        assertThat(ledger.awaitVerdict(ledger.note(ada.submit("lab", "double", "c", "int main(){}"), "WA")))
                .endsWith(two.get(1).name() + " 1");
        ada.post(page, "language", "c", "code", Tree.DOUBLER).expect(403);
        two.get(0).release(true);
        ledger.awaitSettled();

        String student = "/admin/contests/lab/students/2";
        admin.fill(admin.get(student), student, "points-double", 7.5, "comment-double", "Close")
                .expect(303);
        assertThat(admin.get("/admin/contests/lab/results.csv").body()).contains("1,ada,Ada,7.5,0,");
        for (String address : List.of(
                "/admin",
                "/admin/log?find=lab",
                "/admin/problems",
                "/admin/rejudges",
                "/admin/submissions?state=WA&username=ad",
                "/admin/submissions?state=outdated")) {
            admin.get(address).expect(200);
        }
    }

    /** Waits until one of them runs the submission. That one comes first. */
    private List<Machine> takerFirst(Machine one, Machine other, long submission) throws InterruptedException {
        Programs.await("it is taken", () -> runs(one, submission) || runs(other, submission));
        return runs(one, submission) ? List.of(one, other) : List.of(other, one);
    }

    @Test
    @Order(4)
    void aBrokenWorkerLeavesTheJobThatItFailedToAnother() throws IOException, InterruptedException {
        List<Machine> two = takerFirst(workers.get(0), workers.get(1), ledger.submitHeld(admin));
        Machine busy = two.get(0);
        Machine broken = two.get(1);
        broken.breakDown();
        long id = ledger.submit(admin, "c", Tree.DOUBLER, "AC");
        broken.awaitOutput("submission " + id + " met a judge error");
        Programs.await(
                "it has had the job three times",
                () -> !ledger.rows("select 1 from scheduled_tasks where version > 6")
                        .isEmpty());
        busy.release(true);
        assertThat(ledger.awaitVerdict(id)).endsWith(busy.name() + " 2");
        broken.repair();
        ledger.awaitSettled();
    }

    @Test
    @Order(5)
    void aRejudgeOvertakesAJudgingAndAStoppedWorkerHandsItsJobOver() throws InterruptedException {
        long held = ledger.submitHeld(admin);
        List<Machine> two = takerFirst(workers.get(0), workers.get(1), held);
        Machine overtaken = two.get(0);
        Machine stopped = two.get(1);
        overtaken.awaitHeld();
        admin.post("/admin/rejudges", "submission", held).expect(303);
        stopped.awaitHeld();
        overtaken.release(false);

        assertThat(stopped.end("TERM")).as(stopped.output()).isZero();
        assertThat(ledger.rows("select picked_by from scheduled_tasks union select name from workers"))
                .as("it has given its job back, and left")
                .noneMatch(name -> name.endsWith(stopped.name()));
        overtaken.release(true);
        assertThat(ledger.awaitVerdict(held)).endsWith(overtaken.name() + " 1");
        assertThat(ledger.statesOf(held)).containsExactly("dropped", "current");
        ledger.awaitSettled();
        workers = List.of(overtaken);
    }

    /** Returns whether it was acknowledged. */
    private boolean trySubmitting() {
        Visitor.Reply reply = admin.post("/contests/practice/problems/double/", "language", "c", "code", Tree.DOUBLER);
        if (reply.status() == 503) {
            return false;
        }
        ledger.note(reply.expect(303).header("Location"), "AC");
        return true;
    }

    @Test
    @Order(6)
    void aSubmissionThatCannotBeQueuedIsRefused() throws InterruptedException {
        ledger.execute("alter table scheduled_tasks add constraint jammed check (false)");
        assertThat(trySubmitting()).isFalse();
        ledger.execute("alter table scheduled_tasks drop constraint jammed");
        ledger.awaitSettled();
    }

    @Test
    @Order(7)
    void nothingIsLostWhenTheDatabaseCrashes() throws InterruptedException {
        Machine worker = workers.get(0);
        long held = ledger.submitHeld(admin);
        worker.awaitHeld();
        ledger.submitSeveral(admin);
        postgres.stop();
        CompletableFuture<Boolean> meanwhile = CompletableFuture.supplyAsync(this::trySubmitting);
        worker.release(true);
        postgres.start();

        meanwhile.join();
        // If its result met a broken connection, it is judged again.
        Programs.await(
                "a verdict or a second try",
                () -> worker.held().isPresent() || ledger.statesOf(held).contains("current"));
        if (worker.held().isPresent()) {
            worker.release(true);
        }
        Programs.await("the server recovers", this::trySubmitting);
        ledger.awaitSettled();
    }

    @Test
    @Order(8)
    void aJudgeErrorStandsAfterThreeTries() throws IOException, InterruptedException {
        Machine worker = workers.get(0);
        worker.breakDown();
        assertThat(ledger.awaitVerdict(ledger.submit(admin, "c", Tree.DOUBLER, "JE")))
                .endsWith(worker.name() + " 3");
        ledger.awaitSettled();
    }

    /** The copy is made while they run, and holds a queue. */
    @Test
    @Order(9)
    void aRestoredDumpIsJudgedToItsEnd() throws IOException, InterruptedException {
        assertThat(workers.get(0).end("TERM")).isZero();
        ledger.submitSeveral(admin);
        postgres.run("pg_dump", "--format=custom", "--file=krait.dump", "krait1")
                .expect(0);
        assertThat(server.end("TERM")).isZero();

        postgres.run("createdb", "restored").expect(0);
        postgres.run("pg_restore", "--single-transaction", "--no-owner", "--dbname=restored", "krait.dump")
                .expect(0);
        Ledger restored = ledger.copyAt(postgres.url("restored"));
        try (Served again = new Served("--database", postgres.url("restored"), "--jobs", 0)) {
            String password = OneMachineTest.newPassword("--database", postgres.url("restored"));
            restored.submitSeveral(again.stranger().signIn("admin", password));
            start("worker", "--database", postgres.url("restored"), "--languages", "c");
            restored.awaitSettled();
        }
    }
}
