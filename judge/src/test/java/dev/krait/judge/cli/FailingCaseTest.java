package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** All of a failing case is shown or saved. */
@Tag("slow")
class FailingCaseTest {
    private static final String LONG_INPUT = "1\n".repeat(41);

    private Tree tree;
    private Path wrong;

    @BeforeEach
    void layOut(@TempDir Path root) {
        Programs.require("gcc", "python3");
        tree = new Tree(root);
        wrong = tree.write("s/wrong.c", Tree.DOUBLER.replace("2*n", "0"));
    }

    private Outcome stress(Map<String, String> variables, String generator, int cases) {
        return Krait.jsonWith(
                variables,
                "stress",
                "--generator",
                tree.write("gen.py", generator),
                "--reference",
                tree.write("right.c", Tree.DOUBLER),
                wrong,
                "--cases",
                cases,
                "--seed",
                1);
    }

    @Test
    void anInputThatIsTooLongToShowIsSavedOrElsePrintedInFull() {
        String generator = "print('1\\n' * 41, end='')";
        Outcome outcome = stress(Map.of(), generator, 1).expect(1);
        Path saved = Path.of(outcome.json().at("/failure/saved").asText());
        assertThat(saved).hasContent(LONG_INPUT);
        assertThat(outcome.err()).contains("Saved as " + saved);

        Path notAFolder = tree.write("cache", "");
        assertThat(stress(Map.of("KRAIT_CACHE", notAFolder.toString()), generator, 1)
                        .expect(1)
                        .err())
                .contains(LONG_INPUT, "was not saved");
    }

    @Test
    void aFailureIsStillShownWhenTheGeneratorCrashesLater() {
        // With --seed 1 the first case has an odd seed, and a later one an even seed.
        String generator = "import sys\nassert int(sys.argv[1]) % 2 == 1\nprint(21)";
        stress(Map.of(), generator, 30).isRefusal("Input:\n    21\n", "AssertionError");
    }

    @Test
    void onlyAnEarlierSavedFailureIsReplaced() {
        tree.test("p/1", 3, 6).write("out/failing.in", "mine");
        for (int run = 0; run < 2; run++) {
            assertThat(Krait.run("check", tree.path("p"), wrong, "--out", tree.path("out"))
                            .expect(1)
                            .out())
                    .contains("Saved as " + tree.path("out/failing-2.in"));
        }
        assertThat(tree.in("out").contents())
                .isEqualTo(Map.of(
                        "failing.in", "mine", "failing-2.in", "3\n", "failing-2.ans", "6\n", "failing-2.out", "0\n"));

        tree.test("p/failing", 4, 8).write("p/failing.out", "0\n");
        Krait.run("check", tree.path("p"), wrong, "--out", tree.path("p")).expect(1);
        assertThat(tree.in("p").contents()).containsEntry("failing.in", "4\n").containsEntry("failing-2.in", "3\n");
    }

    @Test
    void argumentsAndFilesAreShownToThoseWhoMaySeeTheTest() {
        Tree problem = tree.in("p").problem("");
        for (String group : List.of("sample", "secret")) {
            problem.test("data/" + group + "/1", 3, 6);
            problem.write("data/" + group + "/1.yaml", "args: [" + group + "-argument, 'two words']");
            problem.write("data/" + group + "/1.files/in/table.txt", group + "-table");
        }
        String[] sample = {"sample-argument", "two words", "in/table.txt", "sample-table"};
        assertThat(Krait.run("check", problem.root(), wrong, "--out", tree.path("out"))
                        .expect(1)
                        .out())
                .contains(sample);
        assertThat(tree.read("out/failing.files/in/table.txt")).isEqualTo("sample-table");
        assertThat(tree.read("out/failing.yaml")).contains("args", "\"sample-argument\"", "\"two words\"");

        Krait.run(
                        "grade",
                        problem.root(),
                        tree.path("s"),
                        "--all-tests",
                        "--html",
                        tree.path("r.html"),
                        "--feedback",
                        tree.path("f"),
                        "--junit",
                        tree.path("j.xml"))
                .expect(0);
        assertThat(tree.read("j.xml")).contains(sample).contains("secret-argument", "secret-table");
        assertThat(tree.read("r.html")).contains(sample).doesNotContain("count is partial");
        assertThat(tree.read("f/wrong.html")).contains(sample).doesNotContain("secret-");
    }
}
