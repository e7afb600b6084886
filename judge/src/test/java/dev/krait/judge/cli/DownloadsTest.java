package dev.krait.judge.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class DownloadsTest {
    private static final String RIGHT = Tree.DOUBLER;
    private static final String WRONG = Tree.DOUBLER.replace("2*n", "3*n");

    private Tree tree;

    @BeforeEach
    void layOut(@TempDir Path root) {
        Programs.require("gcc");
        tree = new Tree(root).test("problems/twice/1", 1, 2).test("problems/thrice/1", 1, 3);
    }

    /** Checks too that the download gives the same when it is unpacked into a folder inside another. */
    private JsonNode grade(String problems, String... entries) {
        for (int i = 0; i < entries.length; i += 2) {
            tree.write("unpacked/download/" + entries[i], entries[i + 1].getBytes(ISO_8859_1));
        }
        JsonNode zipped = Krait.json("grade", tree.path(problems), tree.zip("download.zip", entries))
                .expect(0)
                .json();
        assertThat(rows(Krait.json("grade", tree.path(problems), tree.path("unpacked"))
                        .json()))
                .isEqualTo(rows(zipped));
        return zipped;
    }

    private static List<String> rows(JsonNode report) {
        List<String> rows = new ArrayList<>();
        report.get("results")
                .forEach(result -> rows.add(Stream.of("contestant", "contestant_id", "problem", "verdict")
                        .map(name -> result.get(name).asText())
                        .collect(Collectors.joining("|"))));
        return rows;
    }

    private static List<String> skipped(JsonNode report) {
        return report.get("skipped").findValuesAsText("source").stream()
                .map(source -> source.replaceFirst(".*download.zip/", ""))
                .toList();
    }

    @Test
    void moodle() {
        tree.zip("inner.zip", "lab/twice.c", RIGHT, "__MACOSX/lab/._twice.c", "x");
        tree.zip("outer.zip", "inner.zip", tree.read("inner.zip"));
        JsonNode report = grade(
                "problems/twice",
                "Sam O'Neil_11_assignsubmission_file/my work.c",
                RIGHT,
                "Sam O'Neil_11_assignsubmission_onlinetext/onlinetext.html",
                "<p>Done</p>",
                "Sam O'Neil_12_assignsubmission_file_/twice.c",
                WRONG,
                "\u674e \u660e_13_assignsubmission_file_main.c",
                "#include \"my_parts.h\"\n",
                "\u674e \u660e_13_assignsubmission_file_my_parts.h",
                RIGHT,
                ". Bo_14_assignsubmission_file/outer.zip",
                tree.read("outer.zip"),
                "Cy_15_assignsubmission_file/essay.docx",
                "PK",
                "Dee_16_assignsubmission_file_work.zip",
                "cut short",
                "__MACOSX/._Dee_16_assignsubmission_file_work.zip",
                "x");
        assertThat(rows(report))
                .containsExactly(
                        ". Bo|14|twice|AC",
                        "Cy|15|twice|CE",
                        "Dee|16|twice|CE",
                        "Sam O'Neil|11|twice|AC",
                        "Sam O'Neil|12|twice|WA",
                        "\u674e \u660e|13|twice|AC");
        assertThat(report.at("/results/1/message").asText()).contains("essay.docx", "no source in a known language");
        assertThat(report.at("/results/2/message").asText()).contains("work.zip", "not a readable zip");
        assertThat(skipped(report))
                .containsExactlyInAnyOrder(
                        "__MACOSX",
                        ". Bo_14_assignsubmission_file/outer.zip/inner.zip/__MACOSX",
                        "Sam O'Neil_11_assignsubmission_onlinetext/onlinetext.html");
    }

    @Test
    void canvas() {
        JsonNode report = grade(
                "problems",
                "exampleada_101_9001_Twice.c",
                RIGHT,
                "exampleada_101_9002_Twice-1.c",
                WRONG,
                "exampleada_101_9003_thrice.c-2.txt",
                WRONG,
                "examplebo_LATE_102_9004_twice.c",
                "#include \"parts.h\"\n",
                "examplebo_LATE_102_9005_parts-1.h",
                RIGHT,
                "examplebo_103_9006_hw_1_2_final.c",
                RIGHT,
                "examplecy_104_text.html",
                "<p>int main</p>",
                "LATE_anon_a1B2c_9007_twice.c",
                RIGHT);
        assertThat(rows(report))
                .containsExactly(
                        "a1B2c|a1B2c|twice|AC",
                        "exampleada|101|thrice|AC",
                        "exampleada|101|twice|WA",
                        "examplebo|102|twice|AC",
                        "examplebo|103|thrice|CE",
                        "examplebo|103|twice|CE",
                        "examplecy|104|thrice|CE",
                        "examplecy|104|twice|CE");
        assertThat(skipped(report))
                .containsExactly(
                        "exampleada_101_9001_Twice.c", "examplebo_103_9006_hw_1_2_final.c", "examplecy_104_text.html");
        assertThat(Krait.run(
                                "grade",
                                tree.path("problems"),
                                tree.path("unpacked/download/examplebo_LATE_102_9004_twice.c"))
                        .out())
                .containsPattern("examplebo \\(102\\) .* \\(late\\)");
    }

    @Test
    void aCanvasNumberIsNotTakenForAProblems() {
        tree.test("tasks/task/1", 1, 2).test("tasks/task1/1", 1, 2).test("tasks/lab2/1", 1, 2);
        JsonNode report = grade("tasks", "ada_1_7_task-1.c", RIGHT, "bo_2_8_lab-2.c", RIGHT, "cy_3_9_lab-2-1.c", RIGHT);
        assertThat(rows(report)).containsExactly("ada|1|task1|CE", "bo|2|lab2|AC", "cy|3|lab2|AC");
        assertThat(report.at("/results/0/message").asText()).contains("ambiguous", "task or task1");
    }

    @Test
    void aStudentsOwnNumberedFilesAreNoDownload() {
        assertThat(rows(grade("problems/twice", "ada/try_1_2_final.c", RIGHT, "bo/try_1_2_final.c", WRONG)))
                .containsExactly("ada|null|twice|AC", "bo|null|twice|WA");
    }

    @Test
    void reportsOfAnEarlierGradingAreNoContestants() {
        tree.write("in/class/ada/twice.c", RIGHT);
        for (int run = 0; run < 2; run++) {
            Krait.run(
                            "grade",
                            tree.path("problems/twice"),
                            tree.path("in"),
                            "--html",
                            tree.path("in/r.html"),
                            "--junit",
                            tree.path("in/r.xml"),
                            "--feedback",
                            tree.path("in/pages"),
                            "--json",
                            tree.path("in/r.json"),
                            "--csv",
                            tree.path("in/r.csv"))
                    .expect(0);
        }
        assertThat(tree.read("in/r.csv").lines().skip(1)).containsExactly("ada,,AC,100,100,,");
    }

    @Test
    void blackboard() {
        String first = "HW_1_ada_e_attempt_2025-03-01-09-30-00";
        String last = "HW_1_ada_e_attempt_2025-03-02-08-00-00";
        String empty = "HW_1_cy_attempt_2025-03-01-10-00-00.txt";
        JsonNode report = grade(
                "problems",
                first + ".txt",
                "Name: Ada (Addie) Example (ada_e)\r\n",
                first + "_twice.c",
                WRONG,
                first + "_thrice.c",
                WRONG,
                last + ".txt",
                "Name: Ada (Addie) Example (ada_e)\r\n\r\nFiles:\r\n\tOriginal filename: twice.c\r\n\tFilename: " + last
                        + "_tw69ce.c\r\n",
                last + "_tw69ce.c",
                RIGHT,
                "HW_1_bo_e_attempt_2025-03-01-10-00-00_thrice.c",
                WRONG,
                empty,
                "Nom : Cy Ex\u00e9mple (cy)\n");
        assertThat(rows(report))
                .containsExactly(
                        "Ada (Addie) Example|ada_e|twice|AC",
                        "Cy Ex\u00e9mple|cy|thrice|CE",
                        "Cy Ex\u00e9mple|cy|twice|CE",
                        "bo_e|bo_e|thrice|AC");
        assertThat(skipped(report))
                .containsExactly(first + ".txt", first + "_thrice.c", first + "_twice.c", last + ".txt", empty);
    }
}
