package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Served;
import dev.krait.judge.testing.Tree;
import dev.krait.judge.testing.Visitor;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands on a problem that is one krait.yaml and its solution. */
@Tag("slow")
class OneFileTest {
    private static final String DOUBLING = """
            solution: ref.c
            input: N
            constraints: 1 <= N <= 1000
            examples: |
              Input
              4
              Output
              8
            """;
    private static final String GROUPS =
            "groups: [{name: small, points: 30, constraints: N <= 9}, {name: all, points: 70}]\n";

    private Tree tree;
    private Tree problem;
    private Path wrong;

    @BeforeEach
    void write(@TempDir Path folder) {
        tree = new Tree(folder);
        problem = tree.in("double");
        problem.write("krait.yaml", DOUBLING);
        problem.write("ref.c", Tree.DOUBLER);
        wrong = tree.write("wrong.c", Tree.DOUBLER.replace("2*n", "n<500?2*n:0"));
    }

    private JsonNode check(Path solution, int status) {
        return Krait.json("check", problem.root(), solution, "--all-tests")
                .expect(status)
                .result();
    }

    private List<Integer> inputsIn(String folder) {
        return tree.in(folder).contents().entrySet().stream()
                .filter(file -> file.getKey().endsWith(".in"))
                .map(file -> Integer.parseInt(file.getValue().strip()))
                .toList();
    }

    @Test
    void generatingChangesNoVerdictAndLosesNoFile() {
        problem.write("krait.yaml", DOUBLING + GROUPS);
        JsonNode before = check(wrong, 1);
        assertThat(before.get("score").asInt()).isEqualTo(30);
        assertThat(before.get("generated_tests").asInt())
                .isEqualTo(before.get("tests").size() - 1);
        Krait.run("generate", problem.root(), "--check").expect(1);
        assertThat(problem.contents()).containsOnlyKeys("krait.yaml", "ref.c");

        Krait.run("generate", problem.root()).expect(0);
        assertThat(inputsIn("double/data/secret/small"))
                .contains(1, 9)
                .allMatch(n -> n <= 9)
                .doesNotHaveDuplicates();
        assertThat(inputsIn("double/data/secret/all")).contains(1, 1000);
        JsonNode after = check(wrong, 1);
        assertThat(Outcome.testsOf(after)).isEqualTo(Outcome.testsOf(before));
        assertThat(after.get("generated_tests").asInt()).isZero();

        String edited = "data/" + after.at("/tests/1/name").asText() + ".ans";
        problem.test("data/secret/own", 3, 6).write(edited, "edited");
        Krait.run("generate", problem.root(), "--check").expect(1);
        problem.replace("krait.yaml", "1000", "499");
        assertThat(Krait.run("check", problem.root(), wrong).err()).contains("is out of date");
        Krait.run("generate", problem.root()).expect(0);
        assertThat(Krait.run("check", problem.root(), wrong).expect(0).err()).isEmpty();
        assertThat(problem.read("data/secret/own.in")).isEqualTo("3\n");
        assertThat(problem.in(".replaced").contents().values()).containsExactly("edited");
        Krait.run("generate", problem.root(), "--check").expect(0);
    }

    @Test
    void cachedTestsFollowTheSolutionAndTheFile() {
        assertThat(Krait.run("check", problem.path("krait.yaml"), wrong)
                        .expect(1)
                        .out())
                .contains("generated from its constraints");
        problem.write("ref.c", tree.read("wrong.c"));
        check(wrong, 0);
        problem.write("ref.c", Tree.DOUBLER);
        problem.replace("krait.yaml", "1000", "499");
        check(wrong, 0);
    }

    @Test
    void withOtherTestsNoneAreGeneratedAndTheSolutionAnswersThem() {
        problem.write("krait.yaml", DOUBLING + "tests: [{name: written, input: 5}]");
        problem.write("lone.in", "600\n");
        assertThat(Outcome.testsOf(check(wrong, 1))).containsExactly("sample/example-1 AC", "written AC", "lone WA");
    }

    @Test
    void aSolutionThatFailsAnExampleIsNotTrusted() {
        problem.replace("krait.yaml", "8", "9");
        String message = "krait.yaml:5: test sample/example-1 and the reference solver";
        Krait.run("check", problem.root(), wrong).isRefusal(message);
        Krait.run("stress", problem.root(), wrong).isRefusal(message);
        Krait.run("generate", problem.root()).isRefusal(message);
        assertThat(Krait.run("verify", problem.root()).expect(1).out()).contains(message);
    }

    @Test
    void aValidatorAddsToTheConstraints() {
        problem.write("krait.yaml", DOUBLING + "validator: even.py");
        problem.write("even.py", "exit(43 if int(input()) % 2 else 42)");
        assertThat(Krait.run("generate", problem.root()).expect(0).err()).contains("its validator rejects");
        assertThat(inputsIn("double/data")).contains(1000).allMatch(n -> n % 2 == 0);
        Krait.run("generate", problem.root(), "--random", 5, "--seed", 1, "--out", tree.path("out"))
                .expect(0);
        assertThat(inputsIn("out")).hasSize(5).allMatch(n -> n % 2 == 0);
    }

    @Test
    void aGeneratorTakesThePlaceOfTheModelsOwn() {
        problem.write("krait.yaml", DOUBLING + GROUPS + "generator: sevens.py");
        problem.write("sevens.py", "import sys\nprint(7 * (int(sys.argv[1]) % 3 + 1))");
        assertThat(check(wrong, 0).get("tests")).hasSize(1 + 1 + 3);
    }

    @Test
    void stressKeepsWithinTheConstraints() {
        problem.write("krait.yaml", DOUBLING + GROUPS);
        Krait.run("stress", problem.root(), wrong, "--group", "small", "--cases", 9, "--seed", 1)
                .expect(0);
        Outcome found = Krait.json("stress", problem.root(), wrong, "--cases", 500, "--seed", 1)
                .expect(1);
        assertThat(found.json().at("/failure/input").asText()).isEqualTo("500\n");
        Outcome shrunk = Krait.json("check", problem.root(), wrong, "--shrink").expect(1);
        assertThat(shrunk.json().at("/failure/input").asText()).isEqualTo("500\n");
    }

    @Test
    void theSolutionIsNoContestant() {
        Path ada = problem.write("ada.c", Tree.DOUBLER);
        problem.test("data/secret/1", 1, 2);
        assertThat(Krait.json("grade", problem.root(), problem.root()).results())
                .containsOnlyKeys("ada");
        assertThat(Krait.json("grade", problem.root(), ada, problem.path("ref.c"))
                        .results())
                .containsOnlyKeys("ada");
    }

    @ParameterizedTest
    @CsvSource({"program, cpp, wrong.cpp", "function, python3, wrong.py"})
    void aNewProblemWorksAtOnce(String kind, String language, String wrongFile) {
        Tree made = tree.in("my-problem");
        Krait.run("new", made.root(), "--kind", kind, "--language", language).expect(0);
        Krait.run("verify", "--strict", made.root()).expect(0);
        assertThat(Krait.json("check", made.root(), made.path(wrongFile))
                        .result()
                        .get("verdict")
                        .asText())
                .isEqualTo("WA");
    }

    @Test
    void theOnlineJudgeStoresTheTestsAndShowsNoneOfTheJurysFiles() throws InterruptedException {
        String file = "solution: ref.py\nsignature: int twice(int n)\nconstraints: 1 <= n <= 1000\n"
                + "examples: |\n  Input: n = 4\n  Output: 8\n";
        String solution = "class Solution:\n    def twice(self, n): return 2 * n\n";
        Path zip = tree.zip("twice.zip", "krait.yaml", file, "ref.py", solution);
        Path exposed = tree.zip(
                "open.zip", "krait.yaml", file.replace("ref", "attachments/ref"), "attachments/ref.py", solution);
        try (Served server = new Served("--data", tree.path("server"))) {
            Visitor admin = server.signIn("admin");
            assertThat(admin.post("/admin/problems", "packages", Visitor.Upload.of(exposed))
                            .expect(400)
                            .text())
                    .contains("lies where contestants may download it");
            admin.post("/admin/problems", "practice", "on", "packages", Visitor.Upload.of(zip))
                    .expect(200);
            String page = "/contests/practice/problems/twice/";
            assertThat(admin.get(page).text())
                    .contains("1 &lt;&#61; n &lt;&#61; 1000")
                    .doesNotContain("ref.py");
            assertThat(admin.get(page).body()).contains("def twice(self, n: int)");
            assertThat(admin.get(page + "files/sample/example-1.ans").body()).isEqualTo("8\n");
            admin.get(page + "files/ref.py").expect(404);
            admin.get(page + "files/krait.yaml").expect(404);
            String slip = solution.replace("2 * n", "2 * n % 2000");
            assertThat(admin.awaitVerdict(admin.submit("practice", "twice", "python3", slip))
                            .text())
                    .contains("wrong answer");
        }
    }
}
