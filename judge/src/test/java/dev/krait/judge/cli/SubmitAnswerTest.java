package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Tree;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class SubmitAnswerTest {
    private Tree tree;
    private Tree problem;

    @BeforeEach
    void threeTests(@TempDir Path folder) {
        tree = new Tree(folder);
        problem = tree.in("twice").problem("type: [scoring, submit-answer]");
        problem.test("data/sample/01", 1, 2).test("data/secret/01", 10, 20).test("data/secret/02", 11, 22);
    }

    @Test
    void eachFileIsCheckedAsItsTestsOutputHoweverItIsNamedOrSaved() {
        tree.write("class/ada/01.out", "20\n");
        tree.write("class/ada/02.out", "22\r\n".getBytes(StandardCharsets.UTF_16));
        tree.write("class/ada/solver.py", "print(2 * int(input()))");
        tree.zip("class/bob.zip", "out/output_1.txt", "20", "out/output_2.txt", "23");
        tree.write("class/cy/02.ans", "22");
        tree.write("class/di/twice.py", "print(2 * int(input()))");
        tree.write("class/ed/01.out", "20");
        tree.write("class/ed/01.txt", "21");

        Map<String, JsonNode> results = Krait.json("grade", problem.root(), tree.path("class"))
                .expect(0)
                .results();

        assertThat(results.values())
                .extracting(result -> result.get("verdict").asText() + " "
                        + result.get("score").asInt())
                .containsExactly("AC 100", "WA 50", "WA 50", "CE 0", "CE 0");
        assertThat(results.get("cy").get("message").asText()).contains("no output was submitted", "01.out");
        assertThat(results.get("di").get("message").asText()).contains("takes no program", "01.out, 02.out");
        assertThat(results.get("ed").get("message").asText()).contains("01.out and 01.txt are different");
        assertThat(Krait.json("grade", problem.root(), tree.path("class/ada")).results())
                .containsOnlyKeys("ada");
    }

    @Test
    void testsOfOneNameAreToldApartByTheirFolders() {
        Tree grouped = tree.in("grouped").problem("type: submit-answer");
        grouped.test("data/secret/a/1", 1, 2).test("data/secret/b/1", 2, 4);

        Krait.run("check", grouped.root(), tree.zip("both.zip", "a/1.out", "2", "b/1.out", "4"))
                .expect(0);
        assertThat(Krait.run("check", grouped.root(), tree.write("1.out", "2"))
                        .expect(1)
                        .out())
                .contains("name it a/1.out or b/1.out");
    }

    @Test
    void examplesMayBeOutputsOrPrograms() {
        problem.write("submissions/accepted/solver.py", "print(2 * int(input()))");
        problem.write("submissions/accepted/files/01.out", "20");
        problem.write("submissions/accepted/files/02.out", "22");
        problem.write("submissions/accepted/short/02.out", "22");

        assertThat(Krait.run("verify", problem.root()).out())
                .contains("accepted/short: gets WA on secret/01")
                .containsPattern("accepted/files +AC")
                .containsPattern("accepted/solver.py +AC");
    }
}
