package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The problem is to print the greater of two numbers. Its one test, 1 2, lets much pass. */
@Tag("slow")
class StrengthenTest {
    private static final String RIGHT = "a > b ? a : b";
    private static final String FILE = "solution: ref.c\ninput: A B\nconstraints: -9 <= A, B <= 9\n";

    private Tree tree;
    private Tree problem;

    private static String program(String result) {
        return "#include <stdio.h>\nint main(void) {\n    int a, b;\n    scanf(\"%d %d\", &a, &b);\n    printf(\"%d\\n\", "
                + result + ");\n}\n";
    }

    @BeforeEach
    void write(@TempDir Path folder) {
        tree = new Tree(folder);
        problem = tree.in("max");
        problem.write("krait.yaml", FILE);
        problem.write("ref.c", program(RIGHT));
        problem.test("first", "1 2", 2);
        tree.write("class/ada.c", program(RIGHT));
    }

    private JsonNode strengthen(int status, Object... more) {
        return Krait.json(Stream.concat(
                                Stream.of("strengthen", problem.root(), "--seed", 1, "--seconds", 2), Stream.of(more))
                        .toArray())
                .expect(status)
                .json();
    }

    private List<String> accepted() {
        return Krait.json("grade", problem.root(), tree.path("class")).results().entrySet().stream()
                .filter(result -> result.getValue().get("verdict").asText().equals("AC"))
                .map(Map.Entry::getKey)
                .toList();
    }

    @Test
    void exposesTheWrongAndAddsTestsThatRejectThem() {
        tree.write("class/bo.c", program("a < 0 && b < 0 ? 0 : " + RIGHT));
        tree.write("class/<b>cy.py", "a, b = map(int, input().split())\nprint(max(a, b) + 0 // (a - b))\n");
        tree.write("class/dee.c", program("a"));
        JsonNode found = strengthen(1, tree.path("class"), "--apply", "--html", tree.path("report.html"));
        assertThat(found.get("exposed").findValuesAsText("contestant")).containsExactly("<b>cy", "bo");
        assertThat(found.get("exposed").findValuesAsText("verdict")).containsExactly("RTE", "WA");
        assertThat(found.at("/exposed/0/input").asText()).matches("(-?\\d) \\1\n");
        assertThat(found.at("/exposed/1/input").asText()).matches("-\\d -\\d\n");
        assertThat(found.get("unreached_bounds"))
                .map(JsonNode::asText)
                .containsExactly("A = -9", "B = -9", "A = 9", "B = 9");
        assertThat(tree.read("report.html")).contains("&lt;b&gt;cy").doesNotContain("<b>cy");
        assertThat(problem.read("data/secret/strengthened-1.desc")).contains("exposes");
        assertThat(accepted()).containsExactly("ada");
        Krait.run("verify", problem.root()).expect(0);
        assertThat(strengthen(0, tree.path("class")).get("tests")).isEmpty();
    }

    @Test
    void aSlowProgramIsExposedOnlyWellBeyondTheLimit() {
        String spins = "int spin(int ms) { while (clock() < ms * (CLOCKS_PER_SEC / 1000)) {} return 0; }\n";
        tree.write("class/bo.c", "#include <time.h>\n" + spins + program("spin(a == 9 ? 9000 : 0) + (" + RIGHT + ")"));
        tree.write("class/cy.c", "#include <time.h>\n" + spins + program("spin(a == 9 ? 130 : 0) + (" + RIGHT + ")"));
        JsonNode exposed =
                strengthen(1, tree.path("class"), "--time-limit", 0.1).get("exposed");
        assertThat(exposed.findValuesAsText("contestant")).containsExactly("bo");
        assertThat(exposed.findValuesAsText("verdict")).containsExactly("TLE");
    }

    @Test
    void anInputOnWhichMostAgreeAgainstTheReferenceIsDisputed() {
        problem.write("ref.c", program("a == 0 ? 99 : " + RIGHT));
        tree.write("class/bo.c", program(RIGHT));
        tree.write("class/cy.c", program(RIGHT));
        JsonNode found = strengthen(1, tree.path("class"), "--out", tree.path("out"));
        assertThat(found.get("exposed")).isEmpty();
        assertThat(found.at("/disputed/0/answer").asText()).isEqualTo("99\n");
        assertThat(found.at("/disputed/0/submissions").asInt()).isEqualTo(3);
        assertThat(tree.in("out").contents().values()).doesNotContain("99\n");
    }

    @Test
    void soIsOneOnWhichTheProblemsOwnSolutionsDiffer() {
        problem.write("submissions/accepted/other.c", program("a < 0 ? 99 : " + RIGHT));
        tree.write("class/bo.c", program("a < 0 ? 98 : " + RIGHT));
        JsonNode found = strengthen(1, tree.path("class"));
        assertThat(found.get("exposed")).isEmpty();
        assertThat(found.at("/disputed/0/solution").asText()).endsWith("other.c");
    }

    @Test
    void withNoValidatorOnlyTheGeneratorsInputsAreUsed() {
        problem.write("krait.yaml", "solution: ref.c\n");
        tree.write("class/bo.c", program("a < 0 ? 0 : b"));
        Path generator = tree.write("make.py", "print(7, 5)");
        JsonNode found = strengthen(1, tree.path("class"), "--generator", generator);
        assertThat(found.get("validated").asBoolean()).isFalse();
        assertThat(found.get("exposed").findValuesAsText("input")).containsExactly("7 5\n");
    }

    @Test
    void withNoSubmissionsMutantsStandIn() {
        JsonNode mutants = strengthen(1).get("mutants");
        assertThat(mutants.get("rejected_after").asInt())
                .isGreaterThan(mutants.get("rejected_before").asInt());
        assertThat(mutants.get("survivors").findValuesAsText("change")).containsExactly("> to >=");
        assertThat(mutants.at("/survivors/0/line").asInt()).isEqualTo(5);
    }

    /** The smallest inputs that reject the mutants are all near 0 or at a bound. */
    @Test
    void spareTestsCatchAMistakeThatNoMutantMakes() {
        problem.write("krait.yaml", FILE.replace("9", "999"));
        tree.write("class/bo.c", program("(a % 999) / 10 && (b % 999) / 10 ? 1000 : " + RIGHT));
        assertThat(accepted()).containsExactly("ada", "bo");
        Path generator = tree.write(
                "make.py",
                "import sys\nn = int(sys.argv[1]) % 400\nprint(*([999] * 2 if n < 100 else [500 + n, 316]))");
        strengthen(1, "--generator", generator, "--apply");
        assertThat(problem.in("data/secret").contents().values()).anyMatch(text -> text.matches("[678]\\d\\d 316\n"));
        assertThat(accepted()).containsExactly("ada");
    }

    @Test
    void aTestGoesIntoTheGroupsThatAdmitItAndGenerateKeepsIt() {
        problem = tree.in("scored").problem("type: scoring\nuuid: 6f1b6c1e-3f0a-4a53-9d0e-0c4c1f0a7b11\n");
        problem.write("statement/problem.en.md", "Print the greater number.");
        problem.write("submissions/accepted/ref.c", program(RIGHT));
        problem.write(
                "input_validators/range.py",
                "import sys\nnumbers = list(map(int, input().split()))\n"
                        + "exit(42 if len(numbers) == 2 and int(sys.argv[1]) <= min(numbers) <= max(numbers) <= 9 else 43)\n");
        problem.write(
                "generators/pair.py",
                "import random, sys\nrandom.seed(sys.argv[1])\nprint(random.randint(int(sys.argv[2]), 9), 9)\n");
        problem.write("generators/generators.yaml", """
                data:
                  secret:
                    data:
                      positive:
                        test_group.yaml: {max_score: 40, input_validator_args: ["1"]}
                        data: {a: "pair.py {seed} 8"}
                      any:
                        test_group.yaml: {max_score: 60, input_validator_args: ["-9"]}
                        data: {b: "pair.py {seed} 1"}
                """);
        Krait.run("generate", problem.root()).expect(0);
        tree.write("class/bo.c", program("a <= 0 ? 99 : " + RIGHT));
        strengthen(1, tree.path("class"), "--apply");
        assertThat(problem.in("data").contents().keySet())
                .filteredOn(name -> name.endsWith("-1.in"))
                .containsExactly("secret/any/strengthened-1.in");
        Krait.run("generate", problem.root(), "--check").expect(0);
        Krait.run("verify", problem.root()).expect(0);
        assertThat(Krait.json("grade", problem.root(), tree.path("class"))
                        .results()
                        .get("bo")
                        .get("score")
                        .asInt())
                .isEqualTo(40);
    }
}
