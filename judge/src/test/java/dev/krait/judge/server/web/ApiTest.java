package dev.krait.judge.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.krait.judge.testing.Served;
import dev.krait.judge.testing.Story;
import dev.krait.judge.testing.Tree;
import dev.krait.judge.testing.Visitor;
import dev.krait.judge.testing.Visitor.Upload;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Shapes, formats and rules are those of the ICPC Contest API, 2023-06. */
@Tag("slow")
class ApiTest {
    private static final ObjectMapper JSON =
            JsonMapper.builder().enable(JsonReadFeature.ALLOW_SINGLE_QUOTES).build();
    private static final String TIME = "\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}\\+00:00";
    private static final String RIGHT = "print(2 * int(input()))\n";
    private static final List<String> COLLECTIONS =
            List.of("judgement-types", "languages", "problems", "teams", "accounts", "submissions", "judgements");

    @TempDir
    static Path folder;

    private static Tree tree;
    private static Served server;
    private static Visitor pages;
    private static Visitor admin;
    private static Visitor ada;
    private static Visitor bo;

    @BeforeAll
    static void serve() throws InterruptedException {
        tree = new Tree(folder);
        for (String problem : List.of("double", "twice", "open")) {
            tree.in("problems/" + problem).test("1", 2, 4);
        }
        server = new Served(tree.path("problems"), "--data", tree.path("data"), "--jobs", 1);
        pages = server.signIn("admin");
        pages.post("/admin/accounts", "list", "ada,Zoe Example,%1$s\nbo,Émile Example,%1$s".formatted(Served.PASSWORD))
                .expect(200);
        admin = client(server, "admin");
        ada = client(server, "ada");
        bo = client(server, "bo");
    }

    @AfterAll
    static void stop() throws InterruptedException {
        server.close();
    }

    private static Visitor client(Served served, String username) {
        return served.stranger().basic(username, Served.PASSWORD);
    }

    private static JsonNode json(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static JsonNode get(Visitor caller, String path) {
        Visitor.Reply reply = caller.get("/api/contests/" + path).expect(200);
        assertThat(reply.header("Content-Type")).startsWith("application/json");
        return json(reply.body());
    }

    private static List<String> all(Visitor caller, String path, String property) {
        return get(caller, path).findValuesAsText(property);
    }

    private static String teamOf(Visitor caller) {
        return get(caller, "practice/account").path("team_id").asText();
    }

    private static Visitor.Reply post(Visitor caller, String contest, String problem, String code, Object... more) {
        return caller.post(
                "/api/contests/" + contest + "/submissions",
                Stream.concat(
                                Stream.of(more),
                                Stream.of("problem", problem, "language", "python3", "code[]", Upload.of("a.py", code)))
                        .toArray());
    }

    private static Visitor.Reply postJson(String body) {
        return ada.send(
                "POST",
                "/api/contests/practice/submissions",
                "application/json",
                body.replace('\'', '"').getBytes(UTF_8));
    }

    /** Returns its judgement. */
    private static JsonNode judged(String contest, Visitor.Reply reply) {
        String id = json(reply.expect(201).body()).path("id").textValue();
        pages.awaitVerdict("/team/submission/" + id);
        JsonNode judgements = get(admin, contest + "/judgements?submission_id=" + id);
        assertThat(judgements).hasSize(1);
        return judgements.get(0);
    }

    private static void assertRefused(Visitor.Reply reply, int status, String reason) {
        JsonNode error = json(reply.expect(status).body());
        assertThat(error.path("code").intValue()).isEqualTo(status);
        assertThat(error.path("message").asText()).contains(reason);
    }

    private static JsonNode rowOf(Visitor team, Visitor caller, String contest) {
        String id = teamOf(team);
        return get(caller, contest + "/scoreboard").findParents("team_id").stream()
                .filter(row -> row.path("team_id").asText().equals(id))
                .findFirst()
                .orElseThrow();
    }

    private static List<String> reached(String contest) {
        JsonNode state = get(bo, contest + "/state");
        assertThat(state).hasSize(6).isEqualTo(get(bo, contest + "/scoreboard").path("state"));
        return state.properties().stream()
                .filter(time -> !time.getValue().isNull())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Access names all that there is, each element is at its own address, and each reference leads to one. */
    private static void assertConsistent(Visitor caller, String contest) {
        List<String> types = new ArrayList<>();
        for (JsonNode endpoint : get(caller, contest + "/access").path("endpoints")) {
            String type = endpoint.path("type").asText();
            types.add(type);
            JsonNode reply = get(caller, type.equals("contest") ? contest : contest + "/" + type);
            for (JsonNode element : reply.isArray() ? reply : List.of(reply)) {
                assertThat(element.fieldNames())
                        .toIterable()
                        .isSubsetOf(endpoint.path("properties")
                                .valueStream()
                                .map(JsonNode::asText)
                                .toList());
                if (reply.isArray()) {
                    assertThat(get(
                                    caller,
                                    contest + "/" + type + "/"
                                            + element.path("id").textValue()))
                            .isEqualTo(element);
                }
            }
            for (String target : List.of("team", "problem", "language", "submission", "judgement_type")) {
                List<String> references = reply.findValuesAsText(target + "_id");
                if (!references.isEmpty()) {
                    assertThat(references)
                            .isSubsetOf(all(caller, contest + "/" + target.replace('_', '-') + "s", "id"));
                }
            }
        }
        assertThat(types).containsAll(COLLECTIONS).contains("contest", "state", "scoreboard");
    }

    @Test
    void onlyTheInformationIsOpenAndErrorsAreJson() {
        assertThat(json(server.stranger().get("/api/").expect(200).body())
                        .path("version")
                        .asText())
                .isEqualTo("2023-06");
        assertRefused(server.stranger().get("/api/contests"), 401, "Basic authentication");
        assertRefused(pages.get("/api/contests/practice/scoreboard"), 401, "Basic authentication");
        assertRefused(ada.get("/api/contests/nowhere/state"), 404, "no such contest");
        assertRefused(ada.get("/api/contests/practice/scoreboard?group_id=1"), 400, "no such group");
        COLLECTIONS.forEach(
                name -> assertRefused(admin.get("/api/contests/practice/" + name + "/999"), 404, "no such"));
        assertThat(all(ada, "", "shortname")).contains("practice");
        assertThat(all(ada, "practice/accounts", "username")).containsExactly("ada");
        assertThat(all(admin, "practice/accounts", "username")).containsExactly("ada", "admin", "bo");
        JsonNode types = get(ada, "practice/judgement-types");
        assertThat(types.valueStream()
                        .filter(type -> type.path("penalty").booleanValue())
                        .map(type -> type.path("id").asText()))
                .containsExactlyInAnyOrder("WA", "TLE", "MLE", "OLE", "RTE");
        assertThat(types.valueStream()
                        .filter(type -> type.path("solved").booleanValue())
                        .map(type -> type.path("id").asText()))
                .containsExactly("AC");
        assertThat(get(ada, "practice/languages/c"))
                .isEqualTo(json("{'id': 'c', 'name': 'C', 'entry_point_required': false, 'extensions': ['c']}"));
        assertThat(get(ada, "practice/languages/cpp").path("extensions"))
                .as("DOMjudge's client would send a.c as C++")
                .isEqualTo(json("['cpp', 'cc', 'cxx', 'c++']"));
    }

    @Test
    void aContestBeforeItsStart() {
        pages.saveContest("later", "ICPC", Instant.parse("2999-01-02T03:04:00Z"), 300, 60, "double", "twice");
        assertThat(get(ada, "later")).isEqualTo(json("""
                {'id': 'later', 'shortname': 'later', 'name': 'Example later', 'formal_name': 'Example later',
                 'start_time': '2999-01-02T03:04:00.000+00:00', 'duration': '5:00:00.000',
                 'scoreboard_freeze_duration': '1:00:00.000', 'scoreboard_type': 'pass-fail', 'penalty_time': 20}"""));
        assertThat(reached("later")).isEmpty();
        assertThat(get(ada, "later/problems")).isEmpty();
        assertThat(all(ada, "practice/problems", "id")).containsExactly("open");
        assertRefused(post(ada, "practice", "double", RIGHT), 400, "The problem must be");
        assertThat(all(ada, "later/scoreboard", "problem_id")).isEmpty();
        assertThat(all(ada, "later/scoreboard", "team_id"))
                .as("Émile before Zoe")
                .containsExactly(teamOf(bo), teamOf(ada));
        assertRefused(post(ada, "later", "double", RIGHT), 403, "not started");
        assertThat(judged("later", post(admin, "later", "twice", RIGHT))
                        .path("start_contest_time")
                        .asText())
                .matches("-\\d+:\\d\\d:\\d\\d\\.\\d{3}");
        assertThat(get(admin, "later/teams/" + teamOf(admin)).path("hidden").booleanValue())
                .isTrue();
        assertThat(all(ada, "later/teams", "name")).containsExactly("Zoe Example", "Émile Example");
    }

    @Nested
    @Story
    class FromStartToThaw {
        private final Instant start =
                Instant.now().minus(Duration.ofMinutes(90)).truncatedTo(ChronoUnit.SECONDS);
        private JsonNode accepted;
        private String submission;
        private JsonNode row;

        @Test
        @Order(1)
        void theScoreboardCountsTheTriesAndTheirPenalty() {
            pages.saveContest("round", "ICPC", start, 120, 0, "double", "twice");
            assertThat(get(ada, "round/problems/twice"))
                    .isEqualTo(
                            json(
                                    "{'id': 'twice', 'label': 'B', 'name': 'twice', 'ordinal': 1, 'time_limit': 2, 'test_data_count': 1, 'max_score': 100}"));
            judged("round", post(admin, "round", "twice", RIGHT));
            judged("round", post(ada, "round", "double", "print("));
            judged("round", post(ada, "round", "double", "print(5)"));
            accepted = judged("round", post(ada, "round", "double", RIGHT));
            submission = "round/submissions/" + accepted.path("submission_id").asText();
            long minute = Duration.between(
                            start,
                            OffsetDateTime.parse(
                                            get(ada, submission).path("time").asText())
                                    .toInstant())
                    .toMinutes();
            assertThat(get(ada, submission).path("contest_time").asText()).startsWith("1:" + (minute - 60) + ":");
            row = json("""
                {'rank': 1, 'team_id': '%s', 'score': {'num_solved': 1, 'total_time': %d, 'time': %3$d}, 'problems': [
                 {'problem_id': 'double', 'num_judged': 2, 'num_pending': 0, 'solved': true, 'time': %3$d},
                 {'problem_id': 'twice', 'num_judged': 0, 'num_pending': 0, 'solved': false}]}""".formatted(teamOf(ada), minute + 20, minute));
            assertThat(rowOf(ada, bo, "round")).isEqualTo(row);
            assertThat(reached("round")).containsExactly("started");
        }

        @Test
        @Order(2)
        void theFreezeHidesOnlyOthersResults() {
            pages.saveContest("round", "ICPC", start, 120, 60, "double", "twice");
            assertThat(reached("round")).containsExactly("started", "frozen");
            assertThat(rowOf(ada, admin, "round")).isEqualTo(row);
            assertThat(rowOf(ada, bo, "round").path("score")).isEqualTo(json("{'num_solved': 0, 'total_time': 0}"));
            assertThat(rowOf(ada, bo, "round").at("/problems/0/num_pending").intValue())
                    .isEqualTo(3);
            assertThat(all(ada, "round/judgements", "judgement_type_id")).containsExactly("CE", "WA", "AC");
        }

        @Test
        @Order(3)
        void aContestantGetsNoRunTimesAndNobodyElsesSubmissions() {
            assertThat(get(bo, "round/submissions?team_id=" + teamOf(ada))).isEmpty();
            assertThat(get(bo, "round/judgements")).isEmpty();
            assertThat(accepted.path("max_run_time").isNumber()).isTrue();
            assertThat(get(ada, "round/judgements") + " " + get(ada, "round/access"))
                    .doesNotContain("max_run_time");
            for (String path : List.of(
                    submission,
                    submission + "/files",
                    "round/judgements/" + accepted.path("id").asText())) {
                assertRefused(bo.get("/api/contests/" + path), 404, "no such");
                assertRefused(admin.get("/api/contests/" + path.replace("round", "practice")), 404, "no such");
            }
        }

        @Test
        @Order(4)
        void collectionsAreFilteredAndReferToEachOther() {
            assertThat(get(admin, "round/submissions?language_id=python3&team_id=" + teamOf(ada)))
                    .hasSize(3);
            assertThat(get(admin, "round/submissions?problem_id=twice&team_id=" + teamOf(ada)))
                    .isEmpty();
            assertThat(get(admin, "round/judgements?judgement_type_id=AC")).hasSize(2);
            assertConsistent(admin, "round");
            assertConsistent(ada, "round");
        }

        @Test
        @Order(5)
        void aThawShowsInTheStateOnlyAfterTheEnd() {
            pages.post("/admin/contests/round/thaw").expect(303);
            assertThat(reached("round")).containsExactly("started");
            assertThat(rowOf(ada, bo, "round")).isEqualTo(row);

            pages.saveContest("round", "ICPC", start, 60, 10, "double");
            assertThat(reached("round")).containsExactly("started", "frozen", "ended");
            assertRefused(post(ada, "round", "double", RIGHT), 403, "over");
            pages.post("/admin/contests/round/thaw").expect(303);
            assertThat(reached("round")).containsExactly("started", "frozen", "ended", "thawed");
            assertThat(all(admin, "round/submissions", "problem_id")).containsExactly("double", "double", "double");
        }
    }

    @Test
    void practiceIsScoredAndGivesTheSourcesBack() throws IOException {
        Visitor.Reply reply = post(
                bo, "practice", "open", "import b\n", "code[]", Upload.of("b.py", RIGHT), "entry_point", "src/a.py");
        JsonNode submission = json(reply.expect(201).body());
        assertThat(json(bo.get(reply.header("Location")).body())).isEqualTo(submission);
        assertThat(submission.path("time").asText()).matches(TIME);
        assertThat(submission.path("entry_point").asText()).isEqualTo("a.py");
        JsonNode judgement = judged("practice", reply);
        assertThat(judgement.path("judgement_type_id").asText()).isEqualTo("AC");
        assertThat(judgement.path("score").intValue()).isEqualTo(100);
        assertThat(judgement.path("end_time").asText()).matches(TIME);
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(
                bo.get("/api/" + submission.at("/files/0/href").asText())
                        .expect(200)
                        .response()
                        .body()))) {
            assertThat(zip.getNextEntry().getName()).isEqualTo("a.py");
            assertThat(zip.getNextEntry().getName()).isEqualTo("b.py");
            assertThat(zip.readAllBytes()).asString(UTF_8).isEqualTo(RIGHT);
        }
        assertThat(get(bo, "practice").path("scoreboard_type").asText()).isEqualTo("score");
        assertThat(get(bo, "practice") + " " + get(bo, "practice/access")).doesNotContain("penalty_time");
        JsonNode row = rowOf(bo, ada, "practice");
        long minute = Duration.between(
                        OffsetDateTime.parse(
                                get(bo, "practice").path("start_time").asText()),
                        OffsetDateTime.parse(submission.path("time").asText()))
                .toMinutes();
        assertThat(row.path("score")).isEqualTo(json("{'num_solved': 1, 'score': 100, 'time': %s}".formatted(minute)));
        assertThat(row.path("problems"))
                .contains(json("{'problem_id': 'open', 'num_judged': 1, 'num_pending': 0, 'score': 100, 'time': %s}"
                        .formatted(minute)));
        assertConsistent(bo, "practice");
    }

    @Test
    void bothFormsAreTakenAndFaultsAreNamed() throws IOException {
        String data = Base64.getEncoder().encodeToString(Files.readAllBytes(tree.zip("a.zip", "a.py", RIGHT)));
        String start = "{'problem_id': 'open', 'language_id': 'python3', ";
        String files = "'files': [{'data': '" + data + "'}]}";
        assertThat(judged(
                                "practice",
                                postJson(start + "'team_id': '" + teamOf(ada)
                                        + "', 'time': null, 'entry_point': 'Main', " + files))
                        .path("judgement_type_id")
                        .asText())
                .isEqualTo("AC");
        Visitor.Reply inC = ada.post(
                "/api/contests/practice/submissions",
                "problem_id",
                "open",
                "language_id",
                "c",
                "entry_point",
                "Main",
                "code",
                Upload.of("a.c", Tree.DOUBLER));
        assertThat(json(inC.body()).path("entry_point").isNull()).isTrue();
        assertThat(judged("practice", inC).path("judgement_type_id").asText()).isEqualTo("AC");

        assertRefused(postJson(start + "'team_id': '" + teamOf(bo) + "', " + files), 403, "your own team");
        assertRefused(postJson(start + "'time': '2020-01-01T00:00:00Z', " + files), 400, "The judge sets");
        assertRefused(postJson(start + "'id': '7', " + files), 400, "The judge sets");
        assertRefused(postJson(start + "'entry_point': [], " + files), 400, "must be a string");
        assertRefused(postJson(start), 400, "well-formed JSON");
        assertRefused(postJson("[]"), 400, "exactly one zip");
        assertRefused(postJson(start + files.replace("[{", "[{'mime': 'text/plain', ")), 400, "exactly one zip");
        assertRefused(postJson(start + files.replace(data, "?")), 400, "not base64");
        assertRefused(postJson(start + files.replace(data, "AAAA")), 400, "files.zip");
        assertRefused(post(ada, "practice", "nothing", RIGHT), 400, "The problem must be");
        assertRefused(post(ada, "practice", "open", RIGHT, "language", "cobol"), 400, "The language must be");
        assertRefused(post(ada, "practice", "open", ""), 400, "no source");
        assertRefused(post(ada, "practice", "open", "#".repeat(128 * 1024 + 1)), 413, "128 KiB");
        assertRefused(
                post(ada, "practice", "open", RIGHT, "code[]", Upload.of("b.py", RIGHT), "entry_point", "c.py"),
                400,
                "a.py, b.py");
        assertThat(get(ada, "practice/submissions")).hasSize(2);
    }

    @Test
    void whatIsNotJudgedYet() throws InterruptedException, SQLException {
        try (Served idle = new Served(tree.path("problems"), "--data", tree.path("idle"), "--jobs", 0);
                Connection database = DriverManager.getConnection("jdbc:sqlite:" + tree.path("idle/krait.db"));
                Statement sql = database.createStatement()) {
            idle.signIn("admin").createAccounts("cy");
            Visitor cy = client(idle, "cy");
            IntStream.range(0, 50)
                    .forEach(i -> post(cy, "practice", "open", RIGHT).expect(201));
            assertRefused(post(cy, "practice", "open", RIGHT), 429, "50 submissions waiting");
            assertThat(get(cy, "practice/judgements")).isEmpty();

            sql.execute("update judgings set state = 'running', started_at = 1500 where submission = 2");
            sql.execute("update submissions set language = 'retired' where id = 3");
            JsonNode running = get(cy, "practice/judgements?judgement_type_id=");
            assertThat(running.findValuesAsText("submission_id")).containsExactly("2");
            assertThat(running.findValuesAsText("start_time")).containsExactly("1970-01-01T00:00:01.500+00:00");
            assertThat(List.of("judgement_type_id", "end_time", "end_contest_time"))
                    .allMatch(name -> running.path(0).path(name).isNull());
            assertThat(get(cy, "practice/languages/retired").path("extensions")).isNotEmpty();
        }
    }
}
