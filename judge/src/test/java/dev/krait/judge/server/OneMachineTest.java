package dev.krait.judge.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Served;
import dev.krait.judge.testing.Tree;
import dev.krait.judge.testing.Visitor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The server on SQLite, as a real process that is killed, stopped, copied and started again. */
@Tag("slow")
class OneMachineTest {
    @TempDir
    Path folder;

    @Test
    void nothingIsLost() throws IOException, InterruptedException {
        Programs.require("gcc");
        Tree tree = new Tree(folder).openToAll();
        Path data = tree.path("data");
        Object[] serve = {"serve", Ledger.problem(tree), "--data", data, "--port", 0, "--jobs", 1};
        Ledger ledger = new Ledger("jdbc:sqlite:" + Database.fileIn(data));
        long held;
        List<Path> left;
        try (Machine server = new Machine(tree.in("server"), serve)) {
            Visitor admin = server.admin();
            held = ledger.submitHeld(admin);
            server.awaitHeld();
            ledger.submitSeveral(admin);
            long deadly = ledger.submit(admin, "c", Tree.DOUBLER, "JE");
            // As if six servers had died of it.
            ledger.execute("update judgings set tries = 6 where submission = ?", deadly);
            Krait.run(serve).isRefusal(data + ": is in use by another krait serve");
            server.end("KILL");
            left = server.temporaryFiles();
        }

        Ledger restored;
        try (Machine server = new Machine(tree.in("server"), serve)) {
            Visitor admin = server.admin();
            server.awaitHeld();
            assertThat(server.temporaryFiles()).doesNotContainAnyElementsOf(left);

            admin.post("/admin/rejudges", "submission", held).expect(303);
            server.release(false);
            // The overtaken run's wrong answer must not count; the rejudge comes after all that were waiting.
            server.awaitHeld();
            assertThat(ledger.statesOf(held)).containsExactly("dropped", "running");
            server.release(true);
            ledger.awaitSettled();

            held = ledger.submitHeld(admin);
            server.awaitHeld();
            ledger.submitSeveral(admin);
            Krait.run("backup", tree.path("copy"), "--data", data).expect(0);
            restored = ledger.copyAt("jdbc:sqlite:" + Database.fileIn(tree.path("copy")));
            requireNewPasswordWorks(admin, data);

            assertThat(server.end("TERM")).as(server.output()).isZero();
            assertThat(server.temporaryFiles()).isEmpty();
            assertThat(ledger.rows("select state, tries from judgings where submission = ?", held))
                    .containsExactly("queued 0");
            assertThat(ledger.rows("select task_instance from scheduled_tasks where picked"))
                    .isEmpty();
        }

        Folders.delete(data);
        Folders.delete(tree.path("double"));
        try (Machine server =
                new Machine(tree.in("spare"), "serve", "--data", tree.path("copy"), "--port", 0, "--jobs", 1)) {
            restored.submitSeveral(server.admin());
            server.release(true);
            restored.awaitSettled();
        }
    }

    static String newPassword(String option, Object database) {
        return Krait.run("password", option, database)
                .expect(0)
                .out()
                .replaceFirst("(?s).*: ", "")
                .strip();
    }

    private static void requireNewPasswordWorks(Visitor admin, Path data) {
        String password = newPassword("--data", data);
        assertThat(admin.get("/admin").status()).as("the old session has ended").isEqualTo(303);
        admin.get("/login");
        admin.post("/login", "username", "admin", "password", Served.PASSWORD).expect(401);
        admin.signIn("admin", password).get("/admin").expect(200);
    }
}
