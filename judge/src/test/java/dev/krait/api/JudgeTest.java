package dev.krait.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class JudgeTest {
    /** Doubles a number, unless it is above 20. */
    private static final String WRONG = Tree.DOUBLER.replace("2*n", "n>20?0:2*n");

    @TempDir
    Path folder;

    private Tree tree;

    @BeforeEach
    void layOut() {
        tree = new Tree(folder).test("p/1", 1, 2).test("p/2", 21, 42).test("p/3", 3, 6);
        tree.write("s/ada.c", Tree.DOUBLER);
        tree.write("s/bo.c", WRONG);
        tree.write("s/cy.c", "int main( {");
    }

    @Test
    void aResultOutlivesItsJudgeAndCarriesTheWarnings() {
        Path zip = tree.zip("p.zip", "1.in", "21\n", "1.ans", "42\n", "2.out", "0\n");
        Result result;
        try (Judge judge = Judge.open()) {
            result = judge.check(zip, tree.path("s/bo.c"));
        }
        assertThat(result.verdict()).isEqualTo(Verdict.WA);
        assertThat(result.message()).isEqualTo("1: line 1: expected \"42\", got \"0\"");
        assertThat(result.warnings()).singleElement().asString().contains(zip.toString(), "2.out");
        assertThatThrownBy(() -> result.tests().clear()).isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void manyAreGradedUnderTheOptions() {
        try (Judge judge = Judge.open(Options.defaults().withScorePerTest().withJobs(1))) {
            assertThat(judge.grade(tree.path("p"), tree.path("s")).best())
                    .map(result -> result.contestant() + " " + result.verdict() + " " + Math.round(result.score()) + " "
                            + result.tests().size())
                    .containsExactly("ada AC 100 3", "bo WA 67 3", "cy CE 0 0");
        }
    }

    @Test
    void aStressTestFindsTheSmallestFailingInput() {
        StressOptions how = StressOptions.defaults()
                .withSeed(1)
                .withCases(20)
                .withReference(tree.path("s/ada.c"))
                .withGenerator(
                        tree.write(
                                "g.c",
                                "#include <stdio.h>\n#include <stdlib.h>\nint main(int c,char**v){printf(\"%d\\n\",atoi(v[1])%1000);}"))
                .withValidator(tree.write(
                        "v.c", "#include <stdio.h>\nint main(){int n;return scanf(\"%d\",&n)==1&&n>=0?42:43;}"));
        try (Judge judge = Judge.open()) {
            StressResult.Failure failure =
                    judge.stress(tree.path("s/bo.c"), how).failure().orElseThrow();
            assertThat(List.of(failure.input(), failure.answer(), failure.output()))
                    .containsExactly("21\n", "42\n", "0\n");
            StressResult right = judge.stress(tree.path("p"), tree.path("s/ada.c"), how);
            assertThat(right.failure()).isEmpty();
            assertThat(right.cases()).isEqualTo(20);
            assertThat(judge.stress(tree.path("s/cy.c"), how)
                            .failure()
                            .orElseThrow()
                            .verdict())
                    .isEqualTo(Verdict.CE);
        }
    }

    @Test
    void unusableInputIsAnExceptionThatNamesIt() {
        Judge judge = Judge.open();
        assertThatThrownBy(() -> judge.check(tree.path("nowhere"), tree.path("s/ada.c")))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("nowhere");
        judge.close();
        assertThatThrownBy(() -> judge.check(tree.path("p"), tree.path("s/ada.c")))
                .isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> Options.defaults().withTimeLimit(Duration.ZERO))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void closingEndsACallInProgress() throws InterruptedException {
        String marker = "marker-" + UUID.randomUUID();
        Path sleeper = tree.write(
                "sleeps.c",
                "#include <unistd.h>\nint main(){execl(\"/bin/sh\",\"sh\",\"-c\",\"sleep 25;:\",\"" + marker
                        + "\",NULL);}");
        Judge judge = Judge.open(Options.defaults().withTimeLimit(Duration.ofSeconds(30)));
        CompletableFuture<Throwable> thrown =
                CompletableFuture.supplyAsync(() -> catchThrowable(() -> judge.check(tree.path("p"), sleeper)));
        Programs.await("it runs", () -> !Programs.marked(marker).isEmpty());
        judge.close();
        assertThat(thrown.join()).isInstanceOf(CancellationException.class);
        assertThat(Programs.marked(marker)).isEmpty();
    }

    @Test
    void theManualShowsTheExampleThatIsRun() {
        Tree project = new Tree(Krait.ROOT);
        String example = project.read("judge/src/test/java/dev/krait/api/SnakeGameTest.java");
        assertThat(project.read("docs/java-api.md"))
                .contains(example.substring(example.indexOf("class SnakeGameTest")));
    }
}
