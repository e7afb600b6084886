package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputsTest {
    @TempDir
    Path folder;

    private Tree tree;

    @BeforeEach
    void layOut() {
        tree = new Tree(folder);
        tree.in("p").test("1", 1, 2).write("empty.ans", "");
        tree.write("p/empty.in", "");
        tree.write("s/ada/p.c", Tree.DOUBLER);
        tree.write("s/ada/data.csv", "1,2\n");
        tree.write("s/bo/p.c", Tree.DOUBLER);
        tree.write("check.txt", "a checker");
    }

    private Outcome grade(Object... more) {
        return Krait.run(Stream.concat(Stream.of("grade", tree.path("p"), tree.path("s")), Stream.of(more))
                .toArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"--json", "--csv", "--html", "--junit"})
    void noReportReplacesAnInput(String option) throws IOException {
        Files.createSymbolicLink(tree.path("soft"), tree.path("p/1.ans"));
        Files.createLink(tree.path("hard"), tree.path("p/1.ans"));
        Files.createSymbolicLink(tree.path("p/2.in"), tree.write("shared/two.txt", "2\n"));
        Map<String, String> before = tree.contents();
        for (String name : List.of(
                "s/ada/p.c",
                "s/ada/data.csv",
                "p/1.ans",
                "p/empty.ans",
                "s/../p/1.in",
                "soft",
                "hard",
                "shared/two.txt")) {
            grade(option, tree.path(name)).isRefusal(name, "one of the inputs", option);
        }
        grade(option, tree.path("check.txt"), "--checker", tree.path("check.txt"))
                .isRefusal("one of the inputs");
        Krait.run("grade", tree.path("p"), option, tree.path("s/ada/p.c"), tree.path("s/bo/p.c"))
                .isRefusal("ada/p.c", "name missing");
        assertThat(tree.contents()).isEqualTo(before);
    }

    @Test
    void everyCommandSparesItsInputs() {
        Map<String, String> before = tree.contents();
        Path answer = tree.path("p/1.ans");
        Krait.run("check", tree.path("p"), tree.path("s/bo"), "--json", tree.path("s/bo/p.c"))
                .isRefusal("one of the inputs");
        Krait.run("stress", tree.path("p"), tree.path("s/bo"), "--json", answer).isRefusal("one of the inputs");
        Krait.run("verify", tree.path("p"), "--json", answer).isRefusal("one of the inputs");
        Krait.run("generate", tree.path("p"), "--json", answer).isRefusal("one of the inputs");
        Krait.run("export", tree.path("p"), "--out", tree.path("p.zip"), "--json", answer)
                .isRefusal("one of the inputs");
        assertThat(tree.contents()).isEqualTo(before);
    }

    @Test
    @Tag("slow")
    void aReportMayGoIntoAnInputFolderAndOverAnEarlierOne() {
        Object[] reports = {
            "--json",
            tree.path("s/r.json"),
            "--csv",
            tree.path("s/r.csv"),
            "--html",
            tree.path("p/r.html"),
            "--junit",
            tree.path("p/r.xml"),
            "--feedback",
            tree.path("p/pages")
        };
        grade(reports).expect(0);
        tree.write("s/cy/p.c", Tree.DOUBLER);
        grade(reports).expect(0);
        for (String report : List.of("s/r.json", "s/r.csv", "p/r.html", "p/r.xml", "p/pages/cy.html")) {
            assertThat(tree.read(report)).as(report).contains("cy");
        }
        tree.write("s/ada/ada.html", "her own page");
        grade("--feedback", tree.path("s/ada")).isRefusal("ada.html", "one of the inputs");
        assertThat(tree.read("s/ada/ada.html")).isEqualTo("her own page");
    }
}
