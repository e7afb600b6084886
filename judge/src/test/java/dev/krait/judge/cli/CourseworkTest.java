package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class CourseworkTest {
    private final Tree tree;

    CourseworkTest(@TempDir Path folder) {
        this.tree = new Tree(folder);
    }

    private Outcome grade(Object... options) {
        return Krait.run(Stream.concat(Stream.of("grade", tree.path("sum"), tree.path("in")), Stream.of(options))
                .toArray());
    }

    @Test
    void promptsAreIgnoredOnRequestAndTheSummarySaysSo() {
        tree.in("sum").test("1", "3 4", "Enter a: Enter b: Sum 7").test("2", "1 1", "Enter a: Enter b: Sum 2");
        tree.write("in/ada.py", "print('Two numbers')\nprint('Sum', sum(map(int, input().split())))");
        tree.write("in/bo.c", """
                #include <stdio.h>
                int main() { int a, b; printf("a"); scanf("%d", &a); printf("b"); scanf("%d", &b); printf("Sum %d", a + b); }
                """);
        tree.write("in/cy.py", "input('a'), print('Sum 7')");
        tree.write("in/di.py", "print('Sum 2'), print('Sum 7'), input()");
        tree.write("in/ed.py", "print('Total', sum(map(int, input().split())))");

        assertThat(grade().expect(0).out())
                .contains("2 students with WA on sum would pass with --ignore-prompts: ada, bo\n")
                .contains("1 student with WA on sum would pass with --compare numbers: ed\n");
        assertThat(grade("--ignore-prompts", "--json", "-").results().values())
                .extracting(result -> result.get("verdict").asText())
                .containsExactly("AC", "AC", "WA", "WA", "WA");
    }

    @Test
    void gradescopeGetsOneStudentsResultWithNoHiddenTest() throws IOException {
        tree.in("sum").test("sample", 1, 2).test("secret", 31337, 62674).test("zero", 0, 0);
        tree.write("in/main.py", "from triple import triple\nprint(triple(int(input())))");
        tree.write("in/triple.py", "def triple(n): return 3 * n");
        Path file = tree.path("results/results.json");

        grade("--score", "per-test", "--gradescope", file).expect(0);

        JsonNode results = new ObjectMapper().readTree(file.toFile());
        assertThat(results.get("score").asDouble()).isEqualTo(33.333333);
        assertThat(results.get("output_format").asText()).isEqualTo("text");
        assertThat(results.get("tests").findValuesAsText("status")).containsExactly("failed", "failed", "passed");
        assertThat(results.get("tests").findValuesAsText("score")).containsExactly("0", "0", "33.333333");
        assertThat(results.at("/tests/0/output").asText()).contains("Expected output:\n2", "Output:\n3");
        assertThat(results.toString()).doesNotContain("31337", "62674", "94011");
    }

    @Test
    void gradescopeRefusesAClass() {
        tree.in("sum").test("1", 1, 2);
        tree.write("in/ada/a.py", "");
        tree.write("in/bo/a.py", "");
        grade("--gradescope", tree.path("results.json")).isRefusal("2 students");
    }

    @Test
    void sourcesAreWrittenCleanAndNeverAmongTheInputs() {
        tree.in("sum").test("1", 1, 2);
        tree.zip(
                "in/Ada Example_12_assignsubmission_file/work.zip",
                "p/sol (1).py",
                "# caf\u00e9\r\nprint(2)\r\n",
                "p/a.pdf",
                "");
        tree.write("in/Bo_13_assignsubmission_file/B.PY", "print(3)\n");

        grade("--sources", tree.path("in/sources")).isRefusal("--sources cannot write there");
        grade("--sources", tree.path("sources")).expect(0);

        assertThat(tree.in("sources").contents())
                .isEqualTo(
                        Map.of("Ada-Example-12/sol.py", "# caf\u00c3\u00a9\nprint(2)\n", "Bo-13/B.py", "print(3)\n"));
    }
}
