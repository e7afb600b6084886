package dev.krait.judge.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.server.db.Database;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Postgres;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Served;
import dev.krait.judge.testing.Tree;
import dev.krait.judge.testing.Visitor;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Databases that a Krait with schema 1 wrote show each audience the same after the upgrade. Whatever a contestant must
 * not see holds the word SECRET or a number from a secret test.
 */
@Tag("slow")
class UpgradeTest {
    private static final String[] SECRETS = {"SECRET", "7001", "14002", "given up after"};

    /** One of Ada's submissions: what she sees on its page, and what only an admin sees. */
    private record Expected(int id, List<String> forAda, List<String> forAdmin) {}

    private static final List<Expected> SUBMISSIONS = List.of(
            new Expected(
                    1,
                    List.of("accepted Python 3", "100 / 100", "3 of 3 passed", "Hidden test 3 AC"),
                    List.of("secret/SECRET AC")),
            new Expected(
                    2,
                    List.of(
                            "wrong answer",
                            "Expected 1 6 Got 1 5 größer &lt;b&gt;",
                            "Input 3",
                            "2 more could not change"),
                    List.of()),
            new Expected(
                    3,
                    List.of("only on hidden tests", "Hidden test 3 WA"),
                    List.of("Failed on secret/SECRET", "Expected 1 14002 Got 1 7001")),
            new Expected(4, List.of("ZeroDivisionError", "at line 2", "Standard error", "print(1 // n)"), List.of()),
            new Expected(5, List.of("sample/1 TLE", "Time of 1 s Memory of 64 MiB"), List.of()),
            new Expected(6, List.of("sample/1 MLE", "Expected output 6"), List.of()),
            new Expected(7, List.of("sample/1 OLE", "Output many many"), List.of()),
            new Expected(8, List.of("There is no main function", "No test was run", "undefined reference"), List.of()),
            new Expected(
                    9, List.of("no fault of this submission", "sample/1 JE"), List.of("exited with status 7: SECRET")),
            new Expected(
                    10,
                    List.of("40 / 100", "secret/large: 0 secret/small: 40", "Hidden test 2 WA"),
                    List.of("Input 7001")),
            new Expected(11, List.of("no fault of this submission"), List.of("given up after 6 tries")));

    @Test
    void sqlite(@TempDir Path folder) throws SQLException, InterruptedException {
        restore("jdbc:sqlite:" + Database.fileIn(folder), "1-verdicts-sqlite.sql");
        try (Served judge = new Served("--data", folder)) {
            check(judge, "dcefa3f00fca65c77035912ccc0a2f54c9e51f633d06620561a3a815aadc1bcf");
        }
    }

    @Test
    void postgresql() throws SQLException, InterruptedException {
        String url = Postgres.shared().newDatabase();
        restore(url, "1-verdicts-postgresql.sql");
        try (Served judge = new Served("--database", url)) {
            check(judge, "8409e8d18f58e9146cdacb1465e991a46cb2dfac8cb42e24580a5f352d223f4e");
        }
    }

    static void restore(String url, String dump) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            // SQLite's driver runs a script only as an update, and PostgreSQL's refuses an update that selects.
            String script = new Tree(Krait.FIXTURES).read("released/" + dump);
            if (url.startsWith("jdbc:sqlite")) {
                statement.executeUpdate(script);
            } else {
                statement.execute(script);
            }
        }
        new Ledger(url).execute("update sessions set expires_at = ?", Long.MAX_VALUE);
    }

    private static String picture(String audience) {
        return Base64.getEncoder().encodeToString(("<svg id='" + audience + "'/>\n").getBytes(UTF_8));
    }

    private static void check(Served judge, String adasSession) {
        Programs.require("python3");
        Visitor ada = judge.stranger().header("Cookie", "krait_session=" + adasSession);
        Visitor jury = judge.signIn("jury");
        Visitor bo = judge.signIn("bo");
        checkPages(ada, jury);
        ada.get("/admin").expect(403);
        bo.get("/team/submission/1").expect(404);
        assertThat(ada.get("/contests/cup/questions").text())
                .contains("Is n whole? Always.", "Welcome")
                .doesNotContain("Private?");
        assertThat(jury.get("/admin/rejudges/1").text()).contains("1 of 1 done; 0 changed");

        // Bo's submission and a rejudge were still queued.
        assertThat(bo.awaitVerdict("/team/submission/12").text()).contains("accepted");
        jury.awaitVerdict("/team/submission/1");
        assertThat(jury.get("/admin/rejudges/2").text()).contains("1 of 1 done; 0 changed");
        assertThat(ada.get("/contests/cup/scoreboard").text())
                .containsPattern("Ada Example 1 1\\d ")
                .containsPattern("Bo Example 1 1\\d ");

        // Results that today's worker stores show the same as those that were migrated.
        for (int id : List.of(2, 3, 4, 10)) {
            jury.post("/admin/rejudges", "submission", id).expect(303);
            jury.awaitVerdict("/team/submission/" + id);
        }
        checkPages(ada, jury);

        assertThat(jury.get("/admin/contests/cup").body())
                .doesNotContainPattern("name=\"(hidden|group)\"[^>]* checked");
        assertThat(jury.get("/admin/problems").find("problem=\\w+\">(\\d+)<"))
                .isPresent()
                .isNotEqualTo(Optional.of("0"));
        jury.post("/admin/accounts", "list", "username,groups\nada,Club").expect(200);
        jury.changeContest("cup", "group", 1).expect(303);
        ada.get("/contests/cup").expect(200);
        bo.get("/contests/cup").expect(404);
    }

    private static void checkPages(Visitor ada, Visitor admin) {
        for (Expected expected : SUBMISSIONS) {
            String page = "/team/submission/" + expected.id();
            for (Visitor.Reply reply : List.of(ada.get(page), admin.get(page + "?as=contestant"))) {
                assertThat(reply.expect(200).text()).as(page).contains(expected.forAda());
                // Tokens, times and a worker's process id could hold any digits.
                assertThat(reply.body().replaceAll("\\p{XDigit}{8,}|:\\d+ at", ""))
                        .as(page)
                        .doesNotContain(SECRETS);
                assertThat(reply.body()).as(page).doesNotContain(picture("judge"));
            }
            String full = admin.get(page).expect(200).text();
            expected.forAdmin().forEach(text -> assertThat(full).as(page).contains(text));
        }
        assertThat(ada.get("/team/submission/2").body()).contains(picture("team"));
        assertThat(admin.get("/team/submission/2").body()).contains(picture("judge"));
        assertThat(ada.get("/team/submission/4").body()).contains("<span class=\"differs\">print(1 // n)");
    }
}
