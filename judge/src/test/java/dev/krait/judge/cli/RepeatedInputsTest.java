package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Generators that give the same input again. */
@Tag("slow")
class RepeatedInputsTest {
    private Tree tree;
    private Path right;

    @BeforeEach
    void layOut(@TempDir Path root) {
        Programs.require("gcc");
        tree = new Tree(root);
        right = tree.write("right.c", Tree.DOUBLER);
    }

    private Path generator(String number) {
        return tree.write("p/generators/gen.c", """
                #include <stdio.h>
                #include <stdlib.h>
                #include <time.h>
                int main(int n, char **a) { long seed = atol(a[1]); printf("%ld\\n", NUMBER); }
                """.replace("NUMBER", number));
    }

    private Outcome stress(String number, Path solution, int cases) {
        return Krait.json(
                "stress",
                "--generator",
                generator(number),
                "--reference",
                right,
                solution,
                "--seed",
                1,
                "--cases",
                cases);
    }

    @Test
    void aGeneratorThatIsSeededFromTheClockIsNamed() {
        Outcome outcome = stress("time(0) % 1000", right, 12).expect(0);
        long cases = outcome.json().get("cases").asLong();
        assertThat(cases)
                .as("one a second")
                .isLessThanOrEqualTo(outcome.json().get("seconds").asLong() + 2);
        assertThat(outcome.err()).contains("No failure in " + cases + " case", "seeded from the clock");
    }

    @Test
    void aSearchEndsWhenThereAreTooFewInputs() {
        Outcome outcome = stress("seed % 3", right, 10).expect(0);
        assertThat(outcome.json().get("cases").asInt()).isEqualTo(3);
        assertThat(outcome.json().get("repeats").asInt()).isEqualTo(47);
        assertThat(outcome.err()).contains("few possible inputs", "--cases 10").doesNotContain("clock");
    }

    @Test
    void theRepeatCommandReachesAFailureThatCameAfterManyRepeats() {
        Path wrong = tree.write("wrong.c", Tree.DOUBLER.replace("2*n", "0"));
        Outcome first = stress("(long) (seed % 40 == 0)", wrong, 100).expect(1);
        String command =
                first.err().substring(first.err().lastIndexOf("krait stress")).strip();
        Outcome again =
                Krait.json(Stream.of(command.split(" ")).skip(1).toArray()).expect(1);
        assertThat(again.json().get("cases").asInt()).isEqualTo(2);
    }

    @Test
    void randomTestsSayThatAGeneratorIgnoresItsSeed() {
        generator("5L");
        tree.in("p").problem("").write("submissions/accepted/right.c", Tree.DOUBLER);
        tree.write(
                "p/generators/generators.yaml",
                "solution: /submissions/accepted/right.c\ndata: {secret: {data: {a: 'gen.c {seed}'}}}");
        Krait.run("generate", tree.path("p"), "--random", 40, "--out", tree.path("out"))
                .isRefusal("only 1 distinct input", "seems to ignore the seed");
    }
}
