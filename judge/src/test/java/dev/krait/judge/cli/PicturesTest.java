package dev.krait.judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.Base64;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class PicturesTest {
    @TempDir
    Path folder;

    private Tree problemWith(String visualizer) {
        Tree tree = new Tree(folder);
        tree.in("p").problem("").test("data/sample/1", 3, 6).test("data/secret/1", 4, 8);
        tree.write("p/data/sample/test_group.yaml", "output_visualizer_args: [large]");
        tree.script("p/output_visualizer/run", visualizer);
        tree.write("s/ada.py", "print(7)");
        tree.write("s/bo.py", "print(9)");
        return tree;
    }

    @Test
    void theVisualizerIsCalledAsTheFormatSaysAndEachAudienceGetsItsImage() {
        Tree tree = problemWith("""
                echo $(cat $1 $2 -) $4 > $3teamimage.svg
                echo judges-1 > $3judgeimage-1.png; echo judges-2 > $3judgeimage-2.png; exit 7""");
        Outcome checked = Krait.run("check", tree.path("p"), tree.path("s/ada.py"), "--out", tree.path("out"))
                .expect(1);
        assertThat(checked.out()).contains("Pictures: 3 in " + tree.path("out"));
        assertThat(checked.err()).doesNotContain("picture");
        assertThat(tree.in("out").contents())
                .containsEntry("failing-teamimage.svg", "3 6 7 large\n")
                .containsEntry("failing.out", "7\n");

        Krait.run("grade", tree.path("p"), tree.path("s"), "--html", tree.path("r.html"), "--feedback", tree.path("f"))
                .expect(0);
        assertThat(tree.read("r.html"))
                .contains("data:image/png;base64," + base64("judges-2\n"))
                .doesNotContain("image/svg");
        assertThat(tree.read("f/bo.html"))
                .contains("data:image/svg+xml;base64," + base64("3 6 9 large\n"))
                .doesNotContain("image/png");
    }

    private static String base64(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    }

    @Test
    void theValidatorsFilesReachTheVisualizerAndItsOwnImagesAreKept() {
        Tree tree = problemWith("cat $3state - > $3judgeimage.svg");
        tree.in("p").problem("type: interactive");
        tree.script(
                "p/output_validator/run",
                "echo ask; read x; echo seen $x > $3state; echo own > $3teamimage.jpg; echo close > $3teammessage.txt; exit 43");
        tree.write("s/ada.py", "input(); print(7)");
        Outcome checked = Krait.run("check", tree.path("p"), tree.path("s/ada.py"), "--out", tree.path("out"))
                .expect(1);
        assertThat(checked.out())
                .containsSubsequence("Message to the contestant", "close", "Transcript", "ask")
                .doesNotContain("Expected", "Why");
        assertThat(tree.in("out").contents())
                .containsEntry("failing-judgeimage.svg", "seen 7\n")
                .containsEntry("failing-teamimage.jpg", "own\n");
    }

    @Test
    void aVisualizerThatFailsCostsOneWarningAndNoVerdict() {
        Tree tree = problemWith("cat >&2; exit 1");
        for (int round = 0; round < 2; round++) {
            Outcome outcome = Krait.json("grade", tree.path("p"), tree.path("s"), "--html", tree.path("r.html"))
                    .expect(0);
            assertThat(outcome.results().values())
                    .isNotEmpty()
                    .allMatch(result -> result.get("verdict").asText().equals("WA"));
            assertThat(outcome.err()).containsOnlyOnce("a picture is missing");
            assertThat(tree.read("r.html")).doesNotContain("<img");
            tree.script("p/output_visualizer/build", "exit 1");
        }
    }

    @Test
    void stressDrawsTheCaseThatItShows() {
        Tree tree = problemWith("cat $1 > $3teamimage.svg");
        tree.write("generate.py", "print(5)");
        tree.write("right.c", Tree.DOUBLER);
        tree.write("prompt.py", "print(2 * int(input('Enter n: ')))");
        Outcome outcome = Krait.json(
                        "stress",
                        tree.path("p"),
                        tree.path("prompt.py"),
                        "--generator",
                        tree.path("generate.py"),
                        "--reference",
                        tree.path("right.c"),
                        "--cases",
                        1,
                        "--out",
                        tree.path("out"))
                .expect(1);
        assertThat(outcome.json().at("/failure/explanation").asText()).contains("Enter n:");
        assertThat(outcome.err()).contains("Picture: " + tree.path("out/failing.svg"));
        assertThat(tree.read("out/failing.svg")).isEqualTo("5\n");
    }

    /** The expected texts are worked out from the statements' samples. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "snakegame|sample/1|0 0 1 2|Move 4: U from (1, 2) to (0, 2)",
                "snakegame|sample/1|<b>&\\0|Move 1: R from (0, 0) to (0, 1)",
                "snakegame|secret/long/56-wide-fold|''|got nothing",
                "snakeandpriest|sample/2|NIRVANA|Time 4: the priest is on 6,5",
                "snakeandpriest|sample/2|Snake2 8,5|Time 2: the priest is on 8,5",
                "snakeandpriest|sample/1|<b>&\\0|Time 9: the priest is on 2,10"
            })
    void theShippedVisualizersDrawTheDecidingMoment(String problem, String test, String output, String text)
            throws Exception {
        Tree tree = new Tree(folder);
        Tree shipped = new Tree(Krait.ROOT.resolve("problems/" + problem));
        tree.in("p").problem("").in("output_visualizer").copyOf(shipped.path("output_visualizer"));
        tree.write("p/data/secret/1.in", shipped.read("data/" + test + ".in"));
        tree.write("p/data/secret/1.ans", shipped.read("data/" + test + ".ans"));
        tree.write("wrong.py", "print('" + output + "')");
        Krait.run("check", tree.path("p"), tree.path("wrong.py"), "--out", tree.path("out"))
                .expect(1);
        var picture = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(tree.path("out/failing.svg").toFile());
        assertThat(picture.getDocumentElement().getTextContent()).contains(text);
    }
}
