package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IntakeTest {
    private Tree tree;

    @BeforeEach
    void layOut(@TempDir Path root) {
        Programs.require("gcc");
        tree = new Tree(root).test("problems/twice/1", 1, 2).test("problems/other/1", 1, 3);
    }

    private List<String> grade(String problems, String submissions) {
        JsonNode report = Krait.json("grade", tree.path(problems), tree.path(submissions))
                .expect(0)
                .json();
        List<String> lines = new ArrayList<>();
        report.get("results")
                .forEach(result -> lines.add(result.get("contestant").asText() + " "
                        + result.get("problem").asText() + " "
                        + result.get("verdict").asText()));
        report.get("skipped")
                .forEach(file -> lines.add("skipped "
                        + tree.path(submissions)
                                .relativize(Path.of(file.get("source").asText()))));
        return lines;
    }

    @Test
    void everyFileIsPartOfAResultOrListed() throws IOException {
        for (String name : List.of(
                "ada/twice.c",
                "ada/Other.c",
                "ada/extra/scratch.c",
                "ada/twice.pdf",
                "ada/.DS_Store",
                "bo/twice/src/x.c",
                "cy/twice.docx",
                "loose.c")) {
            tree.write("in/" + name, Tree.DOUBLER);
        }
        tree.zip("in/dee/twice.zip", "project/main.c", Tree.DOUBLER);
        tree.zip("in/eli.zip", "eli/twice.c", Tree.DOUBLER);
        tree.write("in/flo.zip", "broken");
        Files.createSymbolicLink(tree.path("in/bo/twice/answer.txt"), tree.path("problems/twice/1.ans"));
        assertThat(grade("problems", "in"))
                .containsExactly(
                        "ada other WA",
                        "ada twice AC",
                        "bo twice AC",
                        "cy twice CE",
                        "dee twice AC",
                        "eli twice AC",
                        "skipped ada/.DS_Store",
                        "skipped ada/extra/scratch.c",
                        "skipped ada/twice.pdf",
                        "skipped bo/twice/answer.txt",
                        "skipped flo.zip",
                        "skipped loose.c");
    }

    @Test
    void withOneProblemNamesAreFree() {
        tree.write("in/Zo\u00eb O'Neil.c", Tree.DOUBLER);
        tree.write("in/-o.c", Tree.DOUBLER);
        tree.write("in/ada/homework 1.c", Tree.DOUBLER);
        tree.write("in/bo/twice.c", Tree.DOUBLER);
        tree.write("in/bo/other.c", Tree.DOUBLER);
        tree.write("in/cy/twice.c", "#include \"parts.h\"\n");
        tree.write("in/cy/parts.h", Tree.DOUBLER);
        tree.write("in/README.md", "Hand in here.");
        assertThat(grade("problems/twice", "in"))
                .containsExactly(
                        "-o twice AC",
                        "Zo\u00eb O'Neil twice AC",
                        "ada twice AC",
                        "bo twice AC",
                        "cy twice AC",
                        "skipped README.md",
                        "skipped bo/other.c");
    }

    @Test
    void differentContestantsAreNeverMerged() {
        tree.write("in/class/ada/twice.c", Tree.DOUBLER);
        tree.write("in/class/bo/twice (1).c", Tree.DOUBLER.replace("2*n", "n"));
        tree.write("in/class/cy/twice.c", Tree.DOUBLER.replace("2*n", "n"));
        assertThat(grade("problems/twice", "in")).containsExactly("ada twice AC", "bo twice WA", "cy twice WA");
        Path ada = tree.path("in/class/ada");
        assertThat(Krait.json("grade", tree.path("problems/twice"), ada, ada, tree.path("in/class/cy"))
                        .results())
                .containsOnlyKeys("ada/twice", "cy/twice");
        assertThat(Krait.json("grade", tree.path("problems"), ada, tree.path("in/class/cy/twice.c"))
                        .results())
                .containsOnlyKeys("ada", "cy");
        String latin = "cd $0/in/class && mv ada $(printf 'm\\374ller') && mv bo $(printf 'm\\366ller')";
        Programs.run(new ProcessBuilder("sh", "-c", latin, tree.root().toString()))
                .expect(0);
        assertThat(grade("problems", "in"))
                .containsExactly("cy twice WA", "m\u00f6ller twice WA", "m\u00fcller twice AC");
    }

    @Test
    void aZipMayOrMayNotHaveAFolderAroundTheContestants() {
        tree.zip("flat.zip", "ada/twice.c", Tree.DOUBLER);
        tree.zip("wrapped.zip", "class/ada/twice.c", Tree.DOUBLER);
        assertThat(grade("problems", "flat.zip"))
                .isEqualTo(grade("problems", "wrapped.zip"))
                .containsExactly("ada twice AC");
    }
}
