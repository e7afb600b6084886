package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The snake game's classes, in every shape, on its samples. */
@Tag("slow")
class DriversTest {
    private static final Path SHAPES = Krait.FIXTURES.resolve("shapes");
    private static Tree problem;

    @BeforeAll
    static void copyTheSamples(@TempDir Path root) {
        Programs.require("g++", "python3", "node");
        Path snakegame = Krait.ROOT.resolve("problems/snakegame");
        problem = new Tree(root.resolve("snakegame")).problem("");
        problem.in("drivers").copyOf(snakegame.resolve("drivers"));
        problem.in("data/secret").copyOf(snakegame.resolve("data/sample"));
    }

    private static JsonNode grade(String folder) {
        JsonNode results = Krait.json("grade", problem.root(), SHAPES.resolve(folder), "--time-limit", 10)
                .expect(0)
                .json()
                .get("results");
        assertThat(results).hasSameSizeAs(Folders.list(SHAPES.resolve(folder)));
        return results;
    }

    @ParameterizedTest
    @ValueSource(strings = {"class", "program"})
    void everyShapeRunsUnchangedInItsForm(String form) {
        assertThat(grade(form))
                .isNotEmpty()
                .allSatisfy(result -> assertThat(result.get("verdict").asText() + " "
                                + result.get("form").asText())
                        .as(result.toString())
                        .isEqualTo("AC " + form));
    }

    @Test
    void errorsCarryTheContestantsOwnFileAndLine() {
        assertThat(grade("lines")).isNotEmpty().allSatisfy(result -> {
            String file = Path.of(result.get("source").asText()).getFileName().toString();
            assertThat(result.get("verdict").asText()).isEqualTo(file.startsWith("compile") ? "CE" : "RTE");
            assertThat(result.get("message").asText()
                            + result.at("/tests/0/stderr").asText())
                    .containsPattern(Pattern.quote(file) + "(:|\", line )7\\b")
                    .doesNotContain("import java.math");
        });
    }

    @Test
    void wordsInCommentsAndStringsDoNotDecideTheFormButTheOptionDoes(@TempDir Path root) {
        String source = new Tree(SHAPES).read("class/bare.py");
        Path chatty = new Tree(root).write("a.py", source + "\n# sys.stdin\nNOTE = 'no input() here'\n");
        assertThat(Krait.run("check", problem.root(), chatty).expect(0).out()).contains("(python3, class)");
        Krait.run("check", problem.root(), chatty, "--form", "program").expect(1);
        Path reading = new Tree(root).write("b.py", source + "\ndef unused():\n    return input()\n");
        Krait.run("check", problem.root(), reading).expect(1);
        Krait.run("check", problem.root(), reading, "--form", "class").expect(0);
    }

    @Test
    void anyProblemCanHaveADriver(@TempDir Path root) {
        Tree own = new Tree(root).problem("").test("data/secret/1", 21, 42);
        own.write("drivers/c/driver.yaml", "{detect: '\\btwice\\(', entry: driver.c, includes_submission: true}");
        own.write("drivers/c/driver.c", "#include \"{{submission}}\"\n" + Tree.DOUBLER.replace("2*n", "twice(n)"));
        Krait.run("check", root, own.write("my \"file\".c", "int twice(int n) { return 2 * n; }"))
                .expect(0);
    }
}
