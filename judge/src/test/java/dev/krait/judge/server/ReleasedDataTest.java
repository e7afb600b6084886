package dev.krait.judge.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.server.db.Database;
import dev.krait.judge.testing.Served;
import dev.krait.judge.testing.Visitor;
import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a release stored must open whole in every later one. Each release that migrates adds a dump of its own. */
@Tag("slow")
class ReleasedDataTest {
    @Test
    void theDataOfVersionOneOpensWhole(@TempDir Path folder) throws SQLException, InterruptedException {
        UpgradeTest.restore("jdbc:sqlite:" + Database.fileIn(folder), "1.sql");
        try (Served judge = new Served("--data", folder)) {
            Visitor ada = judge.signIn("ada");
            assertThat(ada.get("/contests/cup/problems/double/").text()).contains("A. Doubling", "Print", "Sample 1");
            assertThat(ada.get("/contests/cup/questions").text()).contains("Is n whole? Always.");
            Visitor.Reply wrong = ada.get("/team/submission/1");
            assertThat(wrong.text())
                    .contains("wrong answer", "Expected 1 6 Got 1 5", "Time of 2 s Memory of 256 MiB", "print(5)");
            assertThat(wrong.body()).contains("data:image/svg+xml;base64,");
            assertThat(ada.get("/team/submission/2").text()).contains("ZeroDivisionError", "at line 2");
            assertThat(ada.get("/team/submission/3").text()).contains("Hidden test 2 AC");
            // This one was still queued.
            assertThat(judge.signIn("bo").awaitVerdict("/team/submission/4").text())
                    .contains("accepted");
            assertThat(ada.get("/contests/cup/scoreboard").text())
                    .contains("1 Bo Example 1 10 ", "2 Ada Example 1 50 ");
        }
    }

    @Test
    void aDamagedResultKeepsItsVerdictAndSourceUntilARejudgeRestoresIt(@TempDir Path folder)
            throws SQLException, InterruptedException {
        String url = "jdbc:sqlite:" + Database.fileIn(folder);
        UpgradeTest.restore(url, "1.sql");
        new Ledger(url).execute("update reports set bytes = x'00' where judging = 2");
        try (Served judge = new Served("--data", folder)) {
            Visitor ada = judge.signIn("ada");
            assertThat(ada.get("/team/submission/2").expect(200).text()).contains("RTE", "were lost", "solution.py");
            judge.stranger()
                    .signIn("admin", OneMachineTest.newPassword("--data", folder))
                    .post("/admin/rejudges", "submission", 2)
                    .expect(303);
            assertThat(ada.awaitVerdict("/team/submission/2").text())
                    .contains("ZeroDivisionError")
                    .doesNotContain("were lost");
        }
    }
}
