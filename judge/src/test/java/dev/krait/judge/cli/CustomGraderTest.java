package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class CustomGraderTest {
    /** The first flag is worth so many points for each accepted member. */
    private static final String GRADER = """
            import sys
            members = [line.split() for line in sys.stdin]
            print("AC", int(sys.argv[1]) * sum(verdict == "AC" for verdict, score in members))
            """;

    private Tree problem;
    private Path twoOfThree;

    @BeforeEach
    void twoGroupsOfWhichOneIsCustom(@TempDir Path folder) {
        problem = new Tree(folder.resolve("p"));
        problem.write("problem.yaml", "type: scoring\nlimits: {time_limit: 2}");
        problem.test("data/secret/a/1", 1, 2).test("data/secret/a/2", 2, 4).test("data/secret/a/3", 3, 6);
        problem.test("data/secret/b/1", 4, 8);
        problem.write("data/secret/a/testdata.yaml", "grading: custom\ngrader_flags: 7\non_reject: continue");
        twoOfThree = new Tree(folder).write("a.py", "n = int(input())\nprint(0 if n == 2 else 2 * n)");
    }

    @Test
    void theGraderGetsItsFlagsAndTheMembersOfItsOwnGroups() {
        problem.write("graders/grader.py", GRADER);

        JsonNode result =
                Krait.json("check", problem.root(), twoOfThree).expect(0).result();

        assertThat(result.get("score").asInt()).isEqualTo(2 * 7 + 1);
        assertThat(result.get("max_score").asInt()).isEqualTo(3 * 7 + 1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "print('TLE 5') | TLE | grader gives TLE",
                "print('AC 5'); exit(1) | JE | exited with status 1",
                "print('AC') | JE | must print a verdict and a score",
                "print('JE 0') | JE | reported a judge error",
                "print( | JE | does not build"
            })
    void aGraderThatRejectsOrFailsGivesNoScore(String grader, String verdict, String message) {
        problem.write("graders/grader.py", grader);

        JsonNode result = Krait.json("check", problem.root(), twoOfThree).result();

        assertThat(result.get("verdict").asText()).isEqualTo(verdict);
        assertThat(result.get("message").asText()).contains(message);
        assertThat(result.get("score").asInt()).isZero();
    }
}
