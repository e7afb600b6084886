package dev.krait.judge.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.server.web.http.Route;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Served;
import dev.krait.judge.testing.Tree;
import dev.krait.judge.testing.Visitor;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    private static final Set<String> FOR_ANYONE = Set.of("/login", "/register", "/static/<name>", "/api");
    private static final String WRONG =
            "#include <stdio.h>\nint main(){int n;scanf(\"%d\",&n);printf(\"%d\\n\",n==3?6:n);fprintf(stderr,\"SEC\"\"RET %d\",n);}";

    private Served judge;
    private Visitor admin;
    private Visitor ada;
    private Visitor bo;
    private String adas;
    private String bos;
    private List<Route> routes;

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
        admin.createAccounts("ada", "bo");
        ada = both("ada");
        bo = both("bo");
        admin.awaitVerdict(admin.submit("practice", "upcoming", "c", Tree.DOUBLER + "// SECRET"));
        admin.saveContest("cup", "ICPC", Instant.now().minusSeconds(600), 600, 600, "open");
        admin.saveContest("next", "ICPC", Instant.now().plusSeconds(86_400), 60, 0, "upcoming");
        adas = ada.submit("cup", "open", "c", Tree.DOUBLER + "// SECRET");
        bos = bo.submit("cup", "open", "c", WRONG);
        assertThat(ada.awaitVerdict(adas).text()).contains("accepted");
        bo.awaitVerdict(bos);
        ada.post("/contests/cup/questions", "text", "SECRET?").expect(303);
        admin.post("/contests/next/questions", "problem", "upcoming", "text", "SECRET!")
                .expect(303);
        admin.post("/admin/rejudges", "contest", "practice").expect(303);
        // Only their methods and paths are read.
        routes = new Site(null, null, null, null, null, null, false).routes(null, null, null, null);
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

    private static Visitor.Reply call(Visitor visitor, Route route, String address) {
        return route.method().equals(HandlerType.GET) ? visitor.get(address) : visitor.post(address);
    }

    private static boolean isForAdmins(Route route) {
        return route.path().startsWith("/admin") || route.path().endsWith("/{question}");
    }

    @Test
    void aStrangerGetsNothingButTheWayIn() {
        Visitor stranger = judge.stranger();
        stranger.get("/login").expect(200);
        assertThat(routes).hasSizeGreaterThan(35);
        for (Route route :
                routes.stream().filter(one -> !FOR_ANYONE.contains(one.path())).toList()) {
            String address = addresses(route).get(0);
            Visitor.Reply reply = call(stranger, route, address).expect(address.startsWith("/api") ? 401 : 303);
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
    void aContestantIsRefusedTheAdminsRoutesAndFindsNoSecretOnAnyOther() {
        for (Route route : routes) {
            for (String address : addresses(route)) {
                if (isForAdmins(route)) {
                    call(bo, route, address).expect(403);
                } else if (route.method().equals(HandlerType.GET)) {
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
    void theAdminReachesEveryPageAndSeesWhatContestantsDoNot() {
        for (Route route : routes) {
            if (route.method().equals(HandlerType.GET)
                    && !route.path().equals("/register")
                    && !route.path().matches("/api.*/(?:languages|judgement-types)/.*")) {
                assertThat(addresses(route).stream()
                                .map(address -> admin.get(address).status()))
                        .as(route.path())
                        .contains(200)
                        .allMatch(status -> status < 500);
            }
        }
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
