package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The drivers that are made from a signature. */
@Tag("slow")
class FunctionsTest {
    private static final Path SOLUTIONS = Krait.FIXTURES.resolve("programs/echo");
    private static final String ECHO = """
            time_limit: 10
            signature: |
              class Echo {
                  Echo(int[][] start) {}
                  long add(long a, int b) {}
                  double half(double x) {}
                  List<List<String>> words(List<List<String>> given) {}
                  char[] letters(char[] given, boolean keep) {}
                  ListNode list(ListNode head) {}
                  TreeNode tree(TreeNode root) {}
                  void fail(int code) {}
              }
            """;
    private static final String WORDS = "[[\"a\\\"\\\\\\n\",\"é ✓\"],[],[\"\"]]";

    private static Tree echo(Path folder) {
        Tree tree = new Tree(folder);
        tree.write("krait.yaml", ECHO);
        return tree.test(
                "1-types",
                "[\"Echo\",\"add\",\"half\",\"words\",\"letters\",\"letters\",\"list\",\"tree\",\"tree\",\"fail\"]\n"
                        + "[[[[],[7]]],[5000000000,2],[-3],[" + WORDS
                        + "],[[\"x\",\"\\\"\"],true],[[\"x\"],false],[[]],"
                        + "[[1,null,2,3]],[[]],[0]]",
                "[null,5000000002,-1.5," + WORDS + ",[\"x\",\"\\\"\"],[],[7],[1,null,2,3],[],null]");
    }

    @ParameterizedTest
    @CsvSource({
        "Echo.java, javac",
        "echo.cpp, g++",
        "echo.py, python3",
        "echo.js, node",
        "echo.go, go",
        "echo.rs, rustc"
    })
    void everyTypeComesBackAndAFailureNamesTheSolutionsLine(String file, String compiler, @TempDir Path folder)
            throws IOException {
        Programs.require(compiler);
        String list = "1,".repeat(200_000) + "1]";
        String path = "[" + "1,null,".repeat(200_000) + "1]";
        echo(folder)
                .test(
                        "2-deep",
                        "[\"Echo\",\"list\",\"tree\"]\n[[[[],[7]]],[[" + list + "],[" + path + "]]",
                        "[null,[7," + list + "," + path + "]")
                .test("3-fails", "[\"Echo\",\"add\",\"fail\"]\n[[[[],[7]]],[1,1],[1]]", "[null,2,null]");
        Path solution = SOLUTIONS.resolve(file);
        Outcome outcome = Krait.run("check", folder, solution, "--json", folder.resolve("report.json"))
                .expect(1);
        assertThat(Outcome.testsOf(new Outcome(1, Files.readString(folder.resolve("report.json")), "").result()))
                .containsExactly("1-types AC", "2-deep AC", "3-fails RTE");
        List<String> lines = Files.readAllLines(solution);
        int failing = lines.size() - (lines.get(lines.size() - 1).startsWith("}") ? 1 : 0);
        assertThat(outcome.out()).contains("debugging").containsPattern(file + "(:|\", line )" + failing + "\\b");
    }

    @Test
    void aVoidFunctionsAnswerIsTheArgumentThatItChanges(@TempDir Path folder) {
        Tree tree = new Tree(folder);
        tree.write(
                "p/krait.yaml",
                "signature: void fill(int n, int[] a)\nresult: a\nexamples: |\n  Input: n = 4, a = [1,2]\n  Output: [4,2]\n");
        tree.write("s/right.py", "class Solution:\n    def fill(self, n, a): a[0] = n\n");
        tree.write("s/returns.py", "class Solution:\n    def fill(self, n, a): return [n, 2]\n");
        tree.write(
                "s/misspelt.java", "class Solution {\n    void fill(int n, int[] a) {\n        a[0] = m;\n    }\n}\n");
        Map<String, JsonNode> results =
                Krait.json("grade", tree.path("p"), tree.path("s")).results();
        assertThat(results.get("right").get("verdict").asText()).isEqualTo("AC");
        assertThat(results.get("returns").get("verdict").asText()).isEqualTo("WA");
        assertThat(results.get("misspelt").get("message").asText()).contains(".java:3: error");
    }

    @Test
    void anExportWorksWithOnlyWhatOtherJudgesKnow(@TempDir Path folder) throws IOException {
        Programs.require("node");
        Tree problem = echo(folder.resolve("echo"));
        problem.write("krait.yaml", ECHO + "constraints: b <= 2\n");
        for (String file : List.of("Echo.java", "echo.cpp", "echo.py", "echo.js")) {
            problem.write("submissions/accepted/" + file, Files.readString(SOLUTIONS.resolve(file)));
        }
        Path zip = folder.resolve("echo.zip");
        Krait.run("export", problem.root(), "--out", zip).expect(0);
        Tree standard = new Tree(folder.resolve("standard"));
        try (ZipInputStream entries = new ZipInputStream(Files.newInputStream(zip))) {
            for (ZipEntry entry = entries.getNextEntry(); entry != null; entry = entries.getNextEntry()) {
                if (!entry.getName().startsWith("echo/drivers/")) {
                    standard.write(entry.getName(), entries.readAllBytes());
                }
            }
        }
        Krait.run("verify", standard.path("echo")).expect(0);
        Krait.run("check", zip, SOLUTIONS.resolve("Echo.java")).expect(0);
        standard.replace("echo/data/secret/1-types.in", "000,2]", "000,3]");
        assertThat(Krait.run("verify", standard.path("echo")).expect(1).out()).contains("the input breaks b <= 2");
    }
}
