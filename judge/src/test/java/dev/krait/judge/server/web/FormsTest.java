package dev.krait.judge.server.web;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Served;
import dev.krait.judge.testing.Tree;
import dev.krait.judge.testing.Visitor;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** What the forms refuse, and what they keep when they do. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("slow")
class FormsTest {
    private static final String YAML =
            "problem_format_version: 2025-09\nname: Example\nlimits: {time_limit: 2, code: 1}\n";

    private Tree tree;
    private Served judge;
    private Visitor admin;

    @BeforeAll
    void start(@TempDir Path folder) throws InterruptedException {
        tree = new Tree(folder);
        tree.in("p/double").test("sample1", 3, 6);
        tree.in("p/Größe 2").test("1", 3, 6);
        judge = new Served(Map.of(), List.of(tree.path("p"), "--data", tree.path("data"), "--behind-proxy"));
        admin = judge.stranger().signIn("admin", judge.output().replaceFirst("(?s).*only this once: (\\S+).*", "$1"));
    }

    @AfterAll
    void stop() throws InterruptedException {
        judge.close();
    }

    private Visitor.Upload problem(String name, String yaml, String answer, String... more) {
        return Visitor.Upload.of(tree.zip(
                name,
                Stream.concat(
                                Stream.of("problem.yaml", yaml, "data/secret/1.in", "3\n", "data/secret/1.ans", answer),
                                Stream.of(more))
                        .toArray(String[]::new)));
    }

    @Test
    void aSourceIsHeldToItsProblemsLimitAndIsNotLostWhenRefused() {
        String page = "/contests/practice/problems/double/";
        String full = Tree.DOUBLER + "/".repeat(128 * 1024 - Tree.DOUBLER.length());
        assertThat(admin.awaitVerdict(admin.submit("practice", "double", "c", full.replace("\n", "\r\n")))
                        .text())
                .contains("accepted");
        assertThat(admin.post(page, "language", "c", "code", full + "!")
                        .expect(413)
                        .text())
                .contains("limit of 128 KiB", "//!");
        admin.post(page, "language", "c", "files", new Visitor.Upload("a.c", new byte[8 << 20]))
                .expect(413);
        assertThat(admin.post(page, "language", "cobol", "code", "</textarea>kept")
                        .expect(400)
                        .body())
                .contains("&lt;/textarea&gt;kept");
        assertThat(admin.post(page, "language", "c", "code", " \n").expect(400).text())
                .contains("no source");
        admin.send("POST", page, "multipart/form-data; boundary=x", "--x\r\nbroken".getBytes(UTF_8))
                .expect(400);
        assertThat(admin.post("/nowhere", "code", "unread").expect(404).header("Connection"))
                .isEqualTo("close");
        assertThat(admin.post(page, "language", "c").expect(400).header("Connection"))
                .isEmpty();
        admin.send("POST", page, "application/x-www-form-urlencoded", "code=%zz".getBytes(UTF_8))
                .expect(400);
    }

    @Test
    void aPasteMayBeAsLongAsItsProblemAllowsAndFaultsOfAStatementAreTold() {
        assertThat(admin.post(
                                "/admin/problems",
                                "practice",
                                "on",
                                "packages",
                                problem(
                                        "long.zip",
                                        YAML.replace("code: 1", "code: 512"),
                                        "6\n",
                                        "statement/problem.en.md",
                                        "![](lost.png)"))
                        .expect(200)
                        .text())
                .contains("long/statement/lost.png");
        String page = admin.post(
                        "/contests/practice/problems/long/",
                        "language",
                        "c",
                        "code",
                        Tree.DOUBLER + "/".repeat(500_000),
                        "files",
                        Visitor.Upload.of("", ""))
                .expect(303)
                .header("Location");
        assertThat(admin.awaitVerdict(page).text()).contains("accepted");
    }

    @Test
    void anUploadedFileGoesByItsExtensionAndKeepsItsBytes() {
        byte[] saved = "\uFEFFprint(2 * int(input()))  # größer\r\n".getBytes(UTF_16LE);
        String problem =
                admin.get("/contests/practice").find("problems/(Gro[^/]*)/").orElseThrow();
        String page = admin.post(
                        "/contests/practice/problems/" + problem + "/",
                        "language",
                        "cpp",
                        "code",
                        "left over",
                        "files",
                        new Visitor.Upload("Lösung 1.PY", saved))
                .expect(303)
                .header("Location");
        assertThat(admin.awaitVerdict(page).text()).contains("accepted", "größer");
        assertThat(admin.get(page + "/files/L%C3%B6sung%201.PY").response().body())
                .isEqualTo(saved);
        assertThat(admin.get("/contests/practice/problems/" + problem + "/?from=" + page.replaceAll("\\D", ""))
                        .body())
                .contains("\nprint(2 * int(input()))  # größer\n", "Lösung 1.PY");

        Path mixed = tree.zip("mixed.zip", "main.py", "print(6)", "gen.cpp", "int main(){}");
        assertThat(admin.awaitVerdict(admin.post(
                                        "/contests/practice/problems/double/",
                                        "language",
                                        "cpp",
                                        "files",
                                        Visitor.Upload.of(mixed))
                                .header("Location"))
                        .text())
                .contains("accepted Python 3");
    }

    @Test
    void theResultOfAZipWithTwoProgramsSaysWhichWasJudged() {
        Path both = tree.zip("both.zip", "double.c", Tree.DOUBLER, "old.c", "int main(){return 1;}");
        String page = admin.post(
                        "/contests/practice/problems/double/", "language", "c", "files", Visitor.Upload.of(both))
                .header("Location");
        assertThat(admin.awaitVerdict(page).text()).contains("accepted C the result of double.c (not old.c)");
    }

    @Test
    void anUploadOfPackagesIsAllOrNothing() {
        admin.post("/admin/problems", "practice", "on", "packages", problem("one.zip", YAML, "7\n"))
                .expect(200);
        String page = admin.submit("practice", "one", "c", Tree.DOUBLER);
        assertThat(admin.awaitVerdict(page).text()).contains("wrong answer");
        admin.post("/contests/practice/problems/one/", "language", "c", "code", "/".repeat(1025))
                .expect(413);

        String before = admin.get("/admin/problems").text();
        Visitor.Upload fixed = problem("one.zip", YAML, "6\n");
        Map.of(
                        "bad.zip/problem.yaml",
                        problem("bad.zip", "limits: [", "6\n"),
                        "lone.zip/data/secret/2.in",
                        problem("lone.zip", YAML, "6\n", "data/secret/2.in", "4\n"),
                        "does not build",
                        problem("checked.zip", YAML, "6\n", "output_validator/check.c", "not C"),
                        "cut.zip: not a readable zip",
                        Visitor.Upload.of("cut.zip", "PK"),
                        "notes.txt",
                        Visitor.Upload.of("notes.txt", "notes"))
                .forEach((message, broken) -> assertThat(
                                admin.post("/admin/problems", "packages", fixed, "packages", broken)
                                        .expect(400)
                                        .text())
                        .contains(message, "Nothing was changed")
                        .doesNotContain("/krait-"));
        assertThat(admin.get("/admin/problems").text()).isEqualTo(before);

        assertThat(admin.post("/admin/problems", "replaces", "one", "packages", problem("one (1).zip", YAML, "6\n"))
                        .expect(200)
                        .text())
                .contains("Replaced one.", "1 outdated");
        String rejudge =
                admin.post("/admin/rejudges", "state", "outdated").expect(303).header("Location");
        assertThat(admin.awaitVerdict(page).text()).contains("accepted");
        assertThat(admin.get(rejudge).text()).contains("1 of 1 done; 1 changed", "WA 0 AC 100");
    }

    @Test
    void aTimeLimitThatIsNotStatedIsDerivedOnce() {
        Visitor.Upload untimed = problem(
                "untimed.zip",
                "problem_format_version: 2025-09\nname: Untimed\nlimits: {time_resolution: 3}\n",
                "6\n",
                "submissions/accepted/a.c",
                Tree.DOUBLER);
        assertThat(admin.post("/admin/problems", "packages", untimed)
                        .expect(200)
                        .text())
                .contains("untimed.zip: states no time limit; using 3 s", "Untimed untimed 3 s");
        admin.post("/admin/problems/untimed/delete").expect(303);
        assertThat(admin.get("/admin/problems").text()).doesNotContain("Untimed");
    }

    @Test
    void aBrokenValidatorGivesAJudgeErrorThatStaysPending() {
        admin.post(
                        "/admin/problems",
                        "packages",
                        problem("broken.zip", YAML, "6\n", "output_validator/check.c", "int main(){return 7;}"))
                .expect(200);
        admin.saveContest("faulty", "ICPC", Instant.now().minusSeconds(60), 60, 0, "broken");
        admin.createAccounts("cy");
        Visitor cy = judge.signIn("cy");
        String page = cy.submit("faulty", "broken", "c", Tree.DOUBLER);
        assertThat(cy.awaitVerdict(page).text())
                .contains("judge error", "no fault of this submission")
                .doesNotContain("status 7");
        assertThat(admin.get(page).text()).contains("exited with status 7");
        assertThat(cy.get("/contests/faulty/scoreboard").text()).contains("cy 0 0 ? 0 + 1");
    }

    @Test
    void aContestsFormIsCheckedAndItsZoneHonoured() {
        List<Object> good = List.of(
                "id",
                "zoned",
                "name",
                "Zoned",
                "style",
                "POINTS",
                "start",
                "2040-07-01T09:00",
                "zone",
                "Europe/Paris",
                "length",
                "90",
                "freeze",
                "30",
                "problem",
                "double");
        Map.of(
                        "id",
                        "Not an id",
                        "name",
                        " ",
                        "start",
                        "tomorrow",
                        "zone",
                        "Mars/Olympus",
                        "length",
                        "0",
                        "freeze",
                        "91",
                        "style",
                        "golf",
                        "problem",
                        "missing")
                .forEach((field, value) -> {
                    Object[] fields = Stream.concat(Stream.of(field, value), good.stream())
                            .toArray();
                    assertThat(admin.post("/admin/contests", fields).expect(400).body())
                            .contains("role=\"alert\"");
                });
        admin.post("/admin/contests", good.toArray()).expect(303);
        assertThat(admin.get("/contests/zoned").text())
                .contains("From 2040-07-01 07:00:00 UTC to 2040-07-01 08:30:00 UTC");
        assertThat(admin.post("/admin/contests", good.toArray()).expect(400).text())
                .contains("already");
        admin.post("/admin/contests/zoned/delete").expect(303);
        admin.get("/contests/zoned").expect(404);
        admin.post("/admin/contests/practice/delete").expect(400);
    }

    @Test
    void accountsAreMadeAllOrNoneAndNamesStayTextInTheResults() {
        assertThat(admin.post("/admin/accounts", "file", Visitor.Upload.of("class.csv", "dee\nAdmin\n"))
                        .expect(400)
                        .text())
                .contains("class.csv: The username admin is taken");
        admin.post("/admin/accounts", "list", "dee,\"=cmd|' /C calc'!A0, <b>\"").expect(200);
        assertThat(admin.get("/admin/contests/practice/results.csv").body())
                .startsWith("\uFEFFRank,Username,Name,Score,Pending,")
                .contains(",dee,\"'=cmd|' /C calc'!A0, <b>\",0,0,");
    }

    @Test
    void guessesAreLimitedByTheAddressThatTheProxySaw() {
        admin.createAccounts("eli");
        Visitor guesser = judge.stranger();
        guesser.get("/login");
        for (int i = 0; i < 10; i++) {
            guesser.header("X-Forwarded-For", "made-up-" + i + ", 192.0.2.1")
                    .post("/login", "username", "eli", "password", "guess")
                    .expect(401);
        }
        assertThat(guesser.post("/login", "username", "eli", "password", Served.PASSWORD)
                        .expect(429)
                        .text())
                .contains("Try again in");
        guesser.basic("eli", Served.PASSWORD).get("/api/contests").expect(429);
        judge.stranger().header("X-Forwarded-For", "192.0.2.2").signIn("eli", Served.PASSWORD);
    }
}
