package dev.krait.judge.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.server.Repeater;
import dev.krait.judge.server.web.http.Route;
import dev.krait.judge.server.web.pages.TypedTimes;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Served;
import dev.krait.judge.testing.Tree;
import dev.krait.judge.testing.Visitor;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/**
 * Every route against every role, on one judge with a frozen contest and one that has not started. Whatever contestants
 * must not see holds the word SECRET, or the name of the upcoming problem.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("slow")
class AccessTest {

    private static final String WRONG =
            "#include <stdio.h>\nint main(){int n;scanf(\"%d\",&n);printf(\"%d\\n\",n==3?6:n);fprintf(stderr,\"SEC\"\"RET %d\",n);}";

    private Served judge;
    private Visitor admin;
    private Visitor ada;
    private Visitor bo;
    private String adas;
    private String bos;
    private List<Route> routes;
    private final Map<String, String> examples = new HashMap<>(Map.of(
            "contest",
            "cup",
            "problem",
            "open",
            "submission",
            "2",
            "id",
            "2",
            "account",
            "2",
            "question",
            "1",
            "rejudge",
            "2",
            "group",
            "1"));

    @BeforeAll
    void start(@TempDir Path folder) throws InterruptedException, IOException {
        Tree tree = new Tree(folder);
        for (String name : List.of("open", "upcoming")) {
            Tree problem = tree.in("p/" + name)
                    .problem("")
                    .test("data/sample/1", 3, 6)
                    .test("data/secret/SECRET", "77 SECRET", "154 SECRET");
            problem.write("statement/problem.en.md", "Double it in " + name + ". ![](figure.svg)");
            problem.write("statement/figure.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>");
            problem.write("statement/solution.md", "SECRET");
            problem.write("submissions/accepted/a.c", "// SECRET");
            Files.createSymbolicLink(
                    problem.write("attachments/notes.txt", "").resolveSibling("linked"),
                    Path.of("../data/secret/SECRET.ans"));
            problem.script(
                    "output_validator/run",
                    "read got; read want rest < $2; echo SECRET $want > $3/judgemessage.txt; [ $got = $want ] && exit 42; exit 43");
        }
        judge = new Served(tree.path("p"), "--data", tree.path("data"));
        admin = both("admin");
        examples.put(
                "receipt",
                admin.createAccounts("ada", "bo", "tia", "oli")
                        .find("/admin/receipts/(\\w+)/file")
                        .orElseThrow());
        admin.post("/admin/groups", "name", "Class").expect(303);
        admin.post("/admin/groups/1/members", "usernames", "ada bo").expect(303);
        ada = both("ada");
        bo = both("bo");
        admin.awaitVerdict(admin.submit("practice", "upcoming", "c", Tree.DOUBLER + "// SECRET"));
        admin.saveContest("cup", "ICPC", Instant.now().minusSeconds(600), 600, 600, "open");
        admin.saveContest("next", "ICPC", Instant.now().plusSeconds(86_400), 60, 0, "upcoming");
        setUpCourse();
        adas = ada.submit("cup", "open", "c", Tree.DOUBLER + "// SECRET");
        bos = bo.submit("cup", "open", "c", WRONG);
        assertThat(ada.awaitVerdict(adas).text()).contains("accepted");
        bo.awaitVerdict(bos);
        ada.post("/contests/cup/questions", "text", "SECRET?").expect(303);
        admin.post("/contests/next/questions", "problem", "upcoming", "text", "SECRET!")
                .expect(303);
        admin.post("/admin/rejudges", "contest", "practice").expect(303);
        admin.post("/contests/cup/questions", "text", "Welcome").expect(303);
        admin.post("/contests/cup/staff/rejudges", "submission", 3).expect(303);
        bo.awaitVerdict(bos);
        // Only their methods and paths are read.
        try (Repeater repeater = new Repeater(1)) {
            routes = new Site(null, null, null, null, null, null, false).routes(null, null, repeater, null);
        }
    }

    private void setUpCourse() {
        admin.changeContest("cup", "group", 1, "assistants", "tia").expect(303);
        admin.changeContest("next", "assistants", "oli").expect(303);
        String due = TypedTimes.forField(Instant.now().plusSeconds(86_400));
        admin.post("/admin/contests", "id", "lab", "name", "Lab", "style", "HOMEWORK", "due", due)
                .expect(303);
        String yaml = "tests: [{name: one, input: 1, output: 2, sample: true}]";
        Visitor.Reply checked =
                admin.post("/admin/editor/new/", "id", "written", "file-name", "krait.yaml", "file-0", yaml);
        examples.put("version", checked.expect(303).header("Location").split("/")[3]);
    }

    @AfterAll
    void stop() throws InterruptedException {
        judge.close();
    }

    private Visitor both(String username) {
        return judge.signIn(username).basic(username, Served.PASSWORD);
    }

    /** The route's addresses for each contest, problem, id and file here. */
    private static List<String> addresses(Route route) {
        List<String> addresses = List.of(route.path());
        Map<String, List<String>> values = new LinkedHashMap<>();
        values.put("\\{contest}", List.of("cup", "next", "practice"));
        values.put("\\{problem}", List.of("open", "upcoming"));
        values.put(
                "<name>",
                List.of(
                        "solution.c",
                        "statement/figure.svg",
                        "statement/solution.md",
                        "data/secret/SECRET.in",
                        "sample/../secret/SECRET.ans",
                        "sample/%2e%2e/secret/SECRET.ans",
                        "problem.yaml",
                        "attachments/linked",
                        "site.css"));
        values.put(
                "\\{\\w+}",
                route.path().matches(".*/problems/.*") ? List.of("open", "upcoming") : List.of("1", "2", "3"));
        for (Map.Entry<String, List<String>> value : values.entrySet()) {
            addresses = addresses.stream()
                    .flatMap(address -> value.getValue().stream().map(one -> address.replaceAll(value.getKey(), one)))
                    .distinct()
                    .toList();
        }
        return addresses.stream()
                .map(address -> route.path().equals("/contests/{contest}/problems/{problem}") ? address + "/" : address)
                .toList();
    }

    /** A line of routes.txt. The status is empty for the usual ones. */
    private record Line(String who, String method, String path, String address, String status) {}

    private List<Line> table() {
        return new Tree(Krait.FIXTURES)
                .read("routes.txt")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split(" +"))
                .map(word -> new Line(
                        word[0],
                        word[1],
                        word[2],
                        Pattern.compile("\\{(\\w+)}")
                                .matcher(word[Math.min(3, word.length - 1)])
                                .replaceAll(name -> examples.get(name.group(1))),
                        word.length > 4 ? word[4] : ""))
                .toList();
    }

    @Test
    void theTableHasEveryRoute() {
        assertThat(table().stream().map(line -> line.method() + " " + line.path()))
                .containsExactlyInAnyOrderElementsOf(routes.stream()
                        .map(route -> route.method().name() + " " + route.path())
                        .toList());
    }

    /** Oli is in no group, and assists in another contest. Forms are sent empty, or stop at their confirmation. */
    @Test
    void everyRouteAnswersEveryRoleAsTheTableSays() {
        Map<String, String> expected = Map.of(
                // For the outsider, another member, the author, the assistant and the admin.
                "anyone", "ok ok ok ok ok",
                "account", "ok ok ok ok ok",
                "member", "404 ok ok ok ok",
                "entrant", "404 ok ok 403 ok",
                "author", "404 404 ok ok ok",
                "self", "404 404 ok 404 ok",
                "staff", "404 403 403 ok ok",
                "admin", "403 403 403 403 ok");
        List<Visitor> roles =
                Stream.of("oli", "bo", "ada", "tia", "admin").map(this::both).toList();
        String version = examples.get("version");
        List<Line> lines = table().stream()
                .sorted(Comparator.comparing(line -> line.path().equals("/logout")))
                .toList();
        for (Line line : lines) {
            Object[] fields = {
                "from_page",
                "/",
                "username",
                line.path().startsWith("/admin/accounts/") ? "bo" : "",
                "versions",
                version,
                "language",
                "c"
            };
            Stream<String> outcomes = roles.stream().map(visitor -> {
                int status = (line.method().equals("GET")
                                ? visitor.get(line.address())
                                : visitor.post(line.address(), fields))
                        .status();
                String usual = line.method().equals("GET") ? "200" : "200|303|400";
                boolean outsider = visitor == roles.get(0) && line.who().equals("member");
                return Integer.toString(status).matches(line.status().isEmpty() || outsider ? usual : line.status())
                        ? "ok"
                        : Integer.toString(status);
            });
            assertThat(outcomes.collect(Collectors.joining(" ")))
                    .as(line.toString())
                    .isEqualTo(expected.get(line.who()));
        }
    }

    @Test
    void anAssistantsRejudgeAndListStayInTheContestAndAnOutsiderFindsNoTraceOfIt() {
        Visitor tia = both("tia");
        tia.post("/contests/cup/staff/rejudges", "submission", 1, "contest", "practice")
                .expect(400);
        tia.get("/contests/cup/staff/rejudges/1").expect(404);
        tia.get("/team/submission/1").expect(404);
        tia.post("/contests/cup/questions/2", "answer-2", "Mine").expect(404);
        assertThat(tia.get("/contests/cup/staff/submissions?contest=practice").text())
                .contains("#2", "#3")
                .doesNotContain("#1");
        assertThat(tia.get(bos).text()).contains("secret/SECRET");
        assertThat(tia.get("/contests/cup/scoreboard").text()).doesNotContain("tia", "oli");
        Visitor oli = both("oli");
        for (String address : List.of(
                "/",
                "/api/contests",
                "/api/contests/practice/groups",
                "/api/contests/practice/teams",
                "/contests/practice/scoreboard")) {
            assertThat(oli.get(address).expect(200).body()).as(address).doesNotContain("cup", "Class", "group_ids");
        }
    }

    @Test
    void aStrangerGetsNothingButTheWayIn() {
        Visitor stranger = judge.stranger();
        for (Line line : table()) {
            String address = line.address();
            if (line.who().equals("anyone")) {
                assertThat(stranger.get(address).status()).as(address).isIn(200, 403);
                continue;
            }
            Visitor.Reply reply = (line.method().equals("GET") ? stranger.get(address) : stranger.post(address))
                    .expect(address.startsWith("/api") ? 401 : 303);
            assertThat(reply.header("Location") + reply.header("WWW-Authenticate"))
                    .matches("/login.*|Basic .*");
            assertThat(stranger.send("HEAD", address, "", new byte[0]).status())
                    .as(address)
                    .isIn(303, 401, 404, 405);
        }
        stranger.get("/register").expect(403);
        stranger.post("/register", "username", "eve", "password", Served.PASSWORD)
                .expect(403);
        judge.signIn("ada").get("/api/contests").expect(401);
        judge.stranger().basic("admin", Served.PASSWORD).get("/admin").expect(303);
        judge.stranger().basic("nobody", Served.PASSWORD).get("/api/contests").expect(401);
    }

    @Test
    void aContestantFindsNoSecretOnAnyPage() {
        for (Route route : routes) {
            for (String address : addresses(route)) {
                if (route.method().equals(HandlerType.GET) && !route.path().matches("/admin.*|.*/staff/.*")) {
                    Visitor.Reply reply = bo.get(address + "?as=judges&from=" + (address.endsWith("open/") ? 3 : 2));
                    assertThat(reply.status()).as(address).isLessThan(500);
                    if (!address.contains("SECRET") || reply.status() != 400) {
                        assertThat(reply.body().replace(address, ""))
                                .as(address)
                                .doesNotContain("SECRET", "upcoming");
                    }
                    if (address.matches(
                            ".*(?:upcoming|SECRET|solution\\.md|problem\\.yaml|(?:submissions?|judgements)/[12]\\b).*")) {
                        assertThat(reply.status()).as(address).isIn(400, 404);
                    }
                }
            }
        }
        bo.get("/contests/cup/problems/open/?from=2").expect(404);
        for (String contest : List.of("cup", "next", "practice")) {
            bo.post("/contests/" + contest + "/problems/upcoming/", "language", "c", "code", Tree.DOUBLER)
                    .expect(404);
            bo.post("/contests/" + contest + "/questions", "problem", "upcoming", "text", "?")
                    .expect(404);
        }
    }

    @Test
    void theAdminSeesWhatContestantsDoNot() {
        assertThat(admin.get(bos).text()).contains("secret/SECRET", "SECRET 154", "77 SECRET", "SECRET 77");
        assertThat(admin.get(bos + "?as=contestant").text()).doesNotContain("SECRET");
        assertThat(bo.get(bos).text()).contains("wrong answer", "Hidden test 2");
        assertThat(admin.get(adas + "/files/solution.c").body()).isEqualTo(Tree.DOUBLER + "// SECRET");
    }

    @Test
    void theFreezeHoldsOnThePageAndInTheApi() {
        assertThat(admin.get("/contests/cup/scoreboard").text()).containsPattern("1 ada 1 1\\d ");
        for (Visitor contestant : List.of(ada, bo)) {
            assertThat(contestant.get("/contests/cup/scoreboard?as=admin").text())
                    .contains("Frozen", "1 ada 0 0 ? 0 + 1 tries 1 bo 0 0 ? 0 + 1 tries");
            assertThat(contestant
                            .get("/api/contests/cup/scoreboard")
                            .expect(200)
                            .body())
                    .doesNotContainPattern("\"solved\": ?true");
        }
        assertThat(bo.get("/api/contests/cup/judgements").body())
                .contains("\"WA\"")
                .doesNotContain("\"AC\"");
        bo.get(adas + "?after=2-").expect(404);
    }

    @Test
    void noFormIsTakenWithoutItsTokenOrFromAnotherSite() {
        String bosToken = bo.get("/").find("name=\"csrf\" value=\"(\\w+)\"").orElseThrow();
        Visitor lured = both("admin").header("Sec-Fetch-Site", "cross-site");
        for (Route route : routes.stream()
                .filter(one -> one.method().equals(HandlerType.POST))
                .toList()) {
            String address = addresses(route).get(0);
            assertThat(lured.post(address).expect(403).body()).contains("another site");
            if (!address.startsWith("/api")) {
                assertThat(admin.post(address, "csrf", "").expect(403).text()).contains("expired");
                assertThat(admin.post(address, "csrf", bosToken).expect(403).text())
                        .contains("expired");
            }
        }
        both("admin")
                .header("Origin", "http://elsewhere.example")
                .post("/api/contests/cup/submissions")
                .expect(403);
    }

    @Test
    void cookiesAndPoliciesAreStrict() {
        Visitor visitor = judge.stranger().header("X-Forwarded-Proto", "https");
        assertThat(visitor.get("/login").header("Set-Cookie")).contains("HttpOnly", "SameSite=Lax", "Secure");
        for (String address : List.of("/", bos, "/missing", "/api/contests")) {
            assertThat(bo.get(address).header("Content-Security-Policy"))
                    .contains("default-src 'none'", "frame-ancestors 'none'")
                    .doesNotContain("unsafe");
        }
        assertThat(bo.get("/contests/cup/problems/open/files/statement/figure.svg")
                        .expect(200)
                        .header("Content-Security-Policy"))
                .startsWith("sandbox;");
        assertThat(bo.get(bos + "/files/solution.c").header("Content-Disposition"))
                .startsWith("attachment");

        Visitor planted = judge.stranger();
        String before = planted.get("/login").header("Set-Cookie").split(";")[0];
        Visitor.Reply entered =
                planted.post("/login", "username", "bo", "password", Served.PASSWORD, "next", "//elsewhere.example/");
        assertThat(entered.header("Location")).isEqualTo("/");
        judge.stranger().header("Cookie", before).get("/").expect(303);
        Visitor thief =
                judge.stranger().header("Cookie", entered.header("Set-Cookie").split(";")[0]);
        thief.get("/").expect(200);
        planted.get("/");
        planted.post("/logout").expect(303);
        thief.get("/").expect(303);
    }

    @Test
    void noIsolationIsRefusedAnywhereButOnLoopback() {
        for (String exposed : List.of("--host=0.0.0.0", "--host=::", "--behind-proxy")) {
            assertThat(Krait.run("serve", "--isolation", "none", "--port=0", "--data=/dev/null/none", exposed)
                            .expect(2)
                            .err())
                    .contains("only on loopback");
        }
    }
}
