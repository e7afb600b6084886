package dev.krait.judge.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.server.web.pages.TypedTimes;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Served;
import dev.krait.judge.testing.Tree;
import dev.krait.judge.testing.Visitor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** What a teacher and a class do on one judge with two slots, through the pages' own forms. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("slow")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class CourseTest {
    private static final String WRONG = Tree.DOUBLER.replace("2*n", "n+1");

    private Tree tree;
    private Served judge;
    private Visitor admin;
    private Visitor ada;
    private Visitor bo;

    @BeforeAll
    void start(@TempDir Path folder) throws InterruptedException {
        tree = new Tree(folder);
        for (String name : List.of("a", "b", "c", "old", "trial")) {
            tree.in("p/" + name).test("sample1", 3, 6).test("hidden", 7001, 14_002);
        }
        Tree slow = tree.in("p/slow");
        slow.write("krait.yaml", "score: per-test\ntime_limit: 1\n");
        IntStream.range(0, 20).forEach(i -> slow.test("t" + i, i, 2 * i));
        tree.in("p/answers")
                .problem("type: submit-answer\n")
                .test("data/secret/1", 3, 6)
                .test("data/secret/2", 4, 8);
        tree.write("p/units/test_twice.py", """
                import unittest
                from twice import twice
                class Twice(unittest.TestCase):
                    def test_small(self):
                        self.assertEqual(twice(1), 2)
                    def test_large(self):
                        self.assertEqual(twice(7001), 14002)
                """);
        tree.write("p/units/krait.yaml", "unit_tests: test_twice.py\nshow: ['*test_small']\n");
        judge = new Served(tree.path("p"), "--data", tree.path("data"), "--jobs", 2);
        admin = judge.signIn("admin");
        admin.post(
                        "/admin/accounts",
                        "list",
                        "username,name,password,groups\nada,Zoë Example,%1$s,7b\nbo,Zoe Example,%1$s,7b;Club"
                                .formatted(Served.PASSWORD))
                .expect(200);
        ada = judge.signIn("ada").basic("ada", Served.PASSWORD);
        bo = judge.signIn("bo").basic("bo", Served.PASSWORD);
    }

    @AfterAll
    void stop() throws InterruptedException {
        judge.close();
    }

    private static String minutesFromNow(long minutes) {
        return TypedTimes.forField(Instant.now().plus(Duration.ofMinutes(minutes)));
    }

    @Test
    void homeworkCountsLatenessTriesExtensionsAndAdjustmentsAndKeepsItsBoardPrivate() {
        admin.post(
                        "/admin/contests",
                        "id",
                        "lab",
                        "name",
                        "Lab",
                        "style",
                        "HOMEWORK",
                        "start",
                        minutesFromNow(-120),
                        "due",
                        minutesFromNow(-60),
                        "late",
                        24,
                        "penalty",
                        20,
                        "tries",
                        2,
                        "problem",
                        "c",
                        "assistants",
                        "",
                        "group",
                        1,
                        "factor-c",
                        3)
                .expect(303);
        assertThat(ada.get("/contests/lab/problems/c/").text()).contains("Time limit 2 s in C 6 s", "late: 20% off");
        ada.awaitVerdict(ada.submit("lab", "c", "c", "does not compile"));
        String wrong = ada.submit("lab", "c", "c", WRONG);
        assertThat(ada.awaitVerdict(ada.submit("lab", "c", "c", Tree.DOUBLER)).text())
                .contains("late, 20% off", "of 6 s");
        assertThat(ada.post("/contests/lab/problems/c/", "language", "c", "code", Tree.DOUBLER)
                        .expect(403)
                        .text())
                .contains("no try left");
        assertThat(ada.get("/contests/lab").text()).contains("80 / 100 late 2 of 2");
        assertThat(bo.get("/contests/lab/scoreboard").text()).doesNotContain("Zoë", "80");
        assertThat(bo.get("/api/contests/lab/scoreboard").body()
                        + bo.get("/api/contests/lab/teams").body())
                .doesNotContain("id\":\"2\",\"score", "Zoë");

        admin.post(wrong.replace("/team/submission", "/admin/submissions") + "/ignored", "ignored", true)
                .expect(303);
        String student = "/admin/contests/lab/students/2";
        Visitor.Reply form = admin.get(student);
        admin.fill(form, student, "points-c", -5).expect(400);
        admin.fill(form, student, "due", minutesFromNow(60), "points-c", -5, "comment-c", "=Style")
                .expect(303);
        assertThat(admin.fill(form, student, "points-c", 1, "comment-c", "Mine")
                        .expect(409)
                        .body())
                .contains("=Style", "value=\"Mine\"");
        assertThat(ada.get("/contests/lab").text())
                .contains("95 / 100 Adjusted by -5: =Style 1 of 2", "with your extension");
        assertThat(admin.get("/admin/contests/lab/results.csv").body())
                .containsPattern("1,ada,Zoë Example,95,0,[^,]+,95,1,,-5,'=Style\r\n2,bo,");

        admin.changeContest("lab", "late", 0).expect(303);
        bo.post("/contests/lab/problems/c/", "language", "c", "code", Tree.DOUBLER)
                .expect(403);
        ada.submit("lab", "c", "c", Tree.DOUBLER);
    }

    @Test
    void aChangeToARunningContestIsConfirmedKeepsItsLabelsAndUndoesNobodysInSilence() {
        admin.saveContest("cup", "ICPC", Instant.now().minusSeconds(7200), 150, 60, "a", "b", "old");
        String address = "/admin/contests/cup";
        Visitor.Reply form = admin.get(address);
        Map.of(
                        List.of("length", "60"), "ends at once",
                        List.of("start", ""), "restarts",
                        List.of("freeze", "5"), "are shown to everyone",
                        List.of("problem", "b"), "Submissions to a stop counting",
                        List.of("place-b", "1"), "A a, B b, C old → A b, B a, C old")
                .forEach((change, words) -> assertThat(admin.fill(form, address, change.toArray())
                                .expect(200)
                                .text())
                        .contains(words));
        assertThat(admin.changeContest("cup", "problem", "b").expect(303).header("Location"))
                .isEqualTo(address);
        assertThat(ada.get("/contests/cup").text()).contains("B. b").doesNotContain("A. ");

        Visitor.Reply refused = admin.fill(form, address, "name", "Mine").expect(409);
        assertThat(refused.body()).contains("Someone else has changed", "value=\"Mine\"");
        admin.fill(admin.fill(refused, address).expect(200), address).expect(303);
        admin.changeContest("cup", "start", minutesFromNow(600), "zone", "utc").expect(303);
        assertThat(admin.get(address).body()).containsPattern("name=\"freeze\"[^>]* value=\"60\"");
        assertThat(admin.changeContest("cup", "start", "2040-03-25T02:30", "zone", "europe/paris")
                        .expect(400)
                        .text())
                .contains("does not exist in Europe/Paris");
        assertThat(admin.changeContest("cup", "zone", "EST").expect(400).text()).contains("no time zone called EST");
        assertThat(admin.get("/admin/log?find=cup").text())
                .contains("admin Changed the contest cup. Problems: A a, B b, C old → B b.");
        admin.changeContest("cup", "hidden", "on").expect(303);
        ada.get("/contests/cup").expect(404);
    }

    @Test
    void aListIsPreviewedAndItsAccountsCanBeCorrected() {
        String address = "/admin/accounts";
        Visitor.Reply teams = admin.fill(
                admin.get(address), address, "list", "Team,Members,University\nNull Set,Cy and Di,Example University");
        assertThat(teams.expect(200).text()).contains("null-set Null Set contestant");
        Visitor.Reply corrected = admin.fill(teams, address, "column", "NAME", "column", "IGNORED", "column", "GROUPS");
        String receipt = admin.fill(
                        corrected,
                        address,
                        "make",
                        corrected.find("name=\"make\" value=\"(\\w+)\"").orElseThrow())
                .expect(303)
                .header("Location");
        assertThat(admin.get(receipt).text())
                .isEqualTo(admin.get(receipt).text())
                .containsPattern("null-set Null Set \\w{4}-");
        assertThat(admin.get(address + "?find=NULL").text()).contains("Example University");

        String account =
                admin.get(address + "?find=null").find("(/admin/account/\\d+)").orElseThrow();
        admin.fill(admin.get(account), account, "username", "ADA").expect(400);
        admin.fill(admin.get(account), account, "name", "Empty Set").expect(303);
        assertThat(ada.get("/contests/practice/scoreboard").text())
                .contains("Empty Set", "Zoë Example (ada)", "Zoe Example (bo)");
        assertThat(bo.get("/contests/practice/scoreboard?group=2").text())
                .contains("1 Zoe Example")
                .doesNotContain("Zoë", "Empty");
        ada.get("/contests/practice/scoreboard?group=2").expect(400);
        assertThat(admin.get(address + "?find=zoe").text()).contains("ada Zoë", "bo Zoe");
        admin.post(account + "/delete").expect(303);
        admin.get(account).expect(404);
    }

    private Visitor.Reply run(Visitor visitor, String problem, Object... fields) {
        Visitor.Reply started = visitor.post("/contests/practice/problems/" + problem + "/", fields)
                .expect(303);
        return visitor.get(started.header("Location").replace("#run", "")).expect(200);
    }

    @Test
    void aRunShowsOnlyWhatIsPublicCountsForNothingAndIsLimited() {
        String echo =
                "#include <stdio.h>\nint main(){int n;scanf(\"%d\",&n);printf(\"%d\\n\",2*n);fprintf(stderr,\"saw %d\",n);}";
        assertThat(run(bo, "trial", "language", "c", "code", echo, "run", "samples")
                        .text())
                .containsPattern("sample1 AC .* Output 6 Standard error saw 3")
                .doesNotContain("7001", "14002");
        Visitor.Reply own = run(bo, "trial", "language", "c", "code", echo, "run", "input", "input", "21");
        assertThat(own.text()).contains("Input 21 Output 42").doesNotContain("WA", "Your latest");
        assertThat(ada.get(own.response().uri().toString().replace(judge.address(), ""))
                        .text())
                .doesNotContain("Output 42", "saw");
        assertThat(run(bo, "trial", "language", "c", "code", "nonsense", "run", "samples")
                        .text())
                .contains("It does not compile");
        for (int i = 3; i < 10; i++) {
            run(bo, "trial", "language", "c", "code", echo, "run", "samples");
        }
        bo.post("/contests/practice/problems/trial/", "language", "c", "code", echo, "run", "samples")
                .expect(429);
    }

    @Test
    void unitTestsAndOutputsAreJudgedAndKeepTheirSecrets() throws IOException {
        String code = "def twice(n):\n    return n + 1\n";
        assertThat(ada.awaitVerdict(ada.submit("practice", "units", "python3", code))
                        .text())
                .contains("50 / 100", ": test_large WA")
                .doesNotContain("7001", "14002");
        assertThat(run(ada, "units", "language", "python3", "code", code, "run", "samples")
                        .text())
                .contains("test_small AC")
                .doesNotContain("test_large", "Sample 1");

        String page = "/contests/practice/problems/answers/";
        try (ZipInputStream zip = new ZipInputStream(
                new ByteArrayInputStream(ada.get(page + "inputs.zip").response().body()))) {
            assertThat(zip.getNextEntry().getName()).isEqualTo("1.in");
            assertThat(new String(zip.readAllBytes(), UTF_8)).isEqualTo("3\n");
        }
        String sent = ada.post(page, "files", Visitor.Upload.of(tree.zip("outputs.zip", "1.out", "6", "2.out", "8")))
                .expect(303)
                .header("Location");
        assertThat(ada.awaitVerdict(sent).text()).contains("accepted");
    }

    @Test
    void aProblemIsWrittenCheckedPublishedAndEdited() {
        String address = "/admin/editor/new/";
        assertThat(admin.fill(admin.get(address), address, "id", "sum", "file-0", "time_limit: 1\nsolutoin: x")
                        .expect(400)
                        .text())
                .containsPattern("krait.yaml.*2.*solutoin")
                .doesNotContain("/krait-");
        String checked = admin.fill(
                        admin.get(address),
                        address,
                        "id",
                        "sum",
                        "file-0",
                        "examples: |\n  Input\n  1\n  Output\n  2\n")
                .expect(303)
                .header("Location");
        ada.get("/contests/practice/problems/sum/").expect(404);
        Visitor.Reply form = admin.get(checked);
        String version = checked.replaceFirst("\\?.*", "");
        Visitor.Reply warned =
                admin.fill(form, version, "file-1", "# Twice\nDouble it.", "practice", "on", "publish", true);
        assertThat(warned.text()).contains("holds only samples");
        admin.fill(warned, version).expect(303);
        assertThat(ada.get("/contests/practice/problems/sum/").text())
                .containsOnlyOnce("Twice")
                .contains("Double it.", "Sample 1");
        assertThat(admin.fill(form, version, "file-1", "Mine", "publish", true)
                        .expect(409)
                        .text())
                .contains("Someone else has published", "Mine");

        admin.post("/admin/problems/sum/archived", "archived", true).expect(303);
        ada.get("/contests/practice/problems/sum/").expect(404);
        Visitor.Upload copy = Visitor.Upload.of(tree.zip("sum (1).zip", "1.in", "1", "1.ans", "2"));
        Visitor.Reply offer = admin.get(admin.fill(admin.get("/admin/problems"), "/admin/problems", "packages", copy)
                .expect(303)
                .header("Location"));
        assertThat(offer.text()).contains("Replace sum", "Add sum-1-");
        admin.fill(offer, "/admin/publish").expect(303);
        assertThat(admin.get("/admin/problems").text())
                .contains("Replaced sum.")
                .doesNotContain("sum-1-");
    }

    @Test
    void aFormFromAnEndedSessionComesBackToItsOwnerAlone() {
        String address = "/contests/practice/questions";
        for (String next : List.of("ada", "bo")) {
            Visitor browser = judge.signIn("ada").header("Sec-Fetch-Site", "same-origin");
            Visitor.Reply form = browser.get(address);
            browser.post("/logout").expect(303);
            Visitor.Reply login = browser.get(browser.fill(form, address, "text", "Half a thought")
                    .expect(303)
                    .header("Location"));
            assertThat(login.text()).contains("You were signed out; this was not sent");
            String back = browser.fill(
                            login, "/login", "username", next, "password", Served.PASSWORD, "csrf", "of another tab")
                    .expect(303)
                    .header("Location");
            assertThat(browser.get(back).text().contains("Half a thought"))
                    .as(next)
                    .isEqualTo(next.equals("ada"));
        }
    }

    @Test
    void anAnnouncementCanBeWithdrawnAndALaterAnswerIsTold() {
        String address = "/contests/practice/questions";
        admin.post(address, "text", "By mistake").expect(303);
        assertThat(bo.get("/contests/practice").body()).contains("New announcement", "By mistake");
        Visitor.Reply form = admin.get(address);
        admin.fill(form, address + "/1", "answer-1", "First").expect(303);
        assertThat(admin.fill(form, address + "/1", "answer-1", "Second")
                        .expect(409)
                        .text())
                .contains("meanwhile: First", "Second");
        admin.fill(form, address + "/1/withdrawn").expect(303);
        assertThat(bo.get(address).body()).doesNotContain("By mistake", "First");
    }

    /** Each of the two would hold a slot for a minute. */
    @Test
    @Order(Integer.MAX_VALUE)
    void nobodyHoldsEverySlotWhileAnotherWaits() throws InterruptedException {
        Assumptions.assumeTrue(judge.output().contains("2 at a time"), "this host has room for only one slot");
        List<String> sleepers = Stream.of(1, 2)
                .map(i -> admin.submit("practice", "slow", "c", "#include <unistd.h>\nint main(){sleep(9" + i + ");}"))
                .toList();
        Programs.await(
                "both run",
                () -> sleepers.stream().noneMatch(page -> admin.get(page).text().contains("In the queue")));
        assertThat(bo.awaitVerdict(bo.submit("practice", "trial", "c", Tree.DOUBLER))
                        .text())
                .contains("accepted");
        sleepers.forEach(page -> assertThat(admin.get(page).body()).contains("data-after"));
    }
}
