package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class LegacyScoreTest {
    @Test
    void aScoreForARejectedOutputIsIgnoredAndVerifyWarns(@TempDir Path folder) {
        Tree problem = new Tree(folder).test("data/secret/1", 1, 2);
        problem.write("problem.yaml", "type: scoring\nvalidation: custom score\nlimits: {time_limit: 2}");
        problem.script("output_validators/v/run", "echo 5 >$3score.txt; exit 43");
        Path wrong = problem.write("submissions/wrong_answer/a.py", "print(3)");
        var result = Krait.json("check", folder, wrong).expect(1).result();
        assertThat(result.get("verdict").asText()).isEqualTo("WA");
        assertThat(result.get("score").asDouble()).isZero();
        Outcome verified = Krait.run("verify", folder);
        assertThat(verified.out() + verified.err()).contains("writes a score for an output that it rejects");
    }
}
