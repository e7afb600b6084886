package dev.krait.judge.tools.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.krait.judge.core.archive.Archives;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.testing.Tree;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whose files are which in a download. Nothing is built or run: a file's content only tells it from the others. */
class CourseSystemsTest {
    private static final Languages LANGUAGES = Languages.builtIn();
    private static final String UUID = "-3f2b8c1e-5a7d-4e21-9c3b-7d1e0f6a2b44";

    private final Scratch scratch = new Scratch();
    private Tree tree;

    @BeforeEach
    void layOut(@TempDir Path root) {
        tree = new Tree(root);
    }

    @AfterEach
    void clean() {
        scratch.close();
    }

    private List<String> read(Archives archives, Path... paths) {
        Intake intake = new Intake(List.of(Problem.plain("sum", tree.path("sum"), List.of())), LANGUAGES, archives);
        Stream.of(paths).forEach(intake::add);
        return intake.submissions().stream().map(CourseSystemsTest::describe).toList();
    }

    /** Names and contents in turn. Checks that they give the same zipped, unpacked, and as a zip in a folder. */
    private List<String> read(String... entries) {
        for (int i = 0; i < entries.length; i += 2) {
            tree.write("unpacked/" + entries[i], entries[i + 1].getBytes(StandardCharsets.ISO_8859_1));
        }
        List<String> zipped = read(new Archives(scratch), tree.zip("folder/download.zip", entries));
        assertThat(read(new Archives(scratch), tree.path("unpacked"))).isEqualTo(zipped);
        assertThat(read(new Archives(scratch), tree.path("folder"))).isEqualTo(zipped);
        return zipped;
    }

    private static String describe(Submission submission) {
        return submission.contestant().label() + ": "
                + submission
                        .source()
                        .refusal()
                        .map(RuntimeException::getMessage)
                        .orElseGet(() -> submission.source().files().entrySet().stream()
                                .map(file -> file.getKey() + "=" + Folders.beginning(file.getValue(), 20))
                                .sorted()
                                .collect(Collectors.joining(" ")));
    }

    private String zip(String... entries) {
        tree.zip("made.zip", entries);
        return tree.read("made.zip");
    }

    private String zipWithFiles(int count) {
        return zip(Stream.concat(
                        Stream.of("a.py", "1"),
                        IntStream.range(1, count).boxed().flatMap(i -> Stream.of(".cache/" + i, "")))
                .toArray(String[]::new));
    }

    @Test
    void canvasMarksALateResubmissionWithAUuid() {
        assertThat(read(
                        "ada_1_91_Main" + UUID + ".java",
                        "new",
                        "bo_2_92_main-7.py",
                        "old",
                        "bo_2_93_main" + UUID + ".py",
                        "new",
                        "cy_3_94_a" + UUID.replace('3', '9') + ".py",
                        "old",
                        "cy_3_95_a" + UUID + ".py",
                        "new",
                        "dee_4_96_a-2.py.txt",
                        "new",
                        "eli_5_97_work" + UUID + ".zip",
                        zip("a.py", "new")))
                .containsExactly(
                        "ada (1): Main.java=new",
                        "bo (2): main.py=new",
                        "cy (3): a.py=new",
                        "dee (4): a.py=new",
                        "eli (5): a.py=new");
    }

    @Test
    void aCanvasQuizPutsTheStudentsIdBeforeTheQuestions() {
        assertThat(read(
                        "example_ada101_question_555_9001_a.py", "import b",
                        "example_ada101_question_556_9002_b-1.py", "1",
                        "example-smith_bo102_question_555_9003_sum.py", "2",
                        "example-smith_bo102_question_556_9004_sum-1.py", "3",
                        "_103_question_555_9005_a.py", "4",
                        "examplecy_104_9006_hw1_question_1_2_a.py", "5"))
                .containsExactly(
                        "103: a.py=4",
                        "example-smith_bo (102): sum.py=2",
                        "example-smith_bo (102): sum.py=3",
                        "example_ada (101): a.py=import b b.py=1",
                        "examplecy (104): hw1_question_1_2_a.py=5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Oct 3, 2025 926 PM             | Oct 3, 2025 1159 PM
            Oct 3, 2025 1205 AM            | Oct 3, 2025 105 AM
            Oct 3, 2025 1159 AM            | Oct 3, 2025 1200 PM
            Sep 30, 2025 1159 PM           | Oct 1, 2025 0741 AM
            Dec 31, 2025 1159 PM           | Jan 1, 2026 100 AM
            9 March, 2025 1159PM           | 10 March, 2025 900AM
            30 mrt. 2025 2359              | 3 oktober 2025 2025
            30 juin 2025 23 h 59           | 1 juil. 2025 09 h 00
            3 de abril de 2025 100 p. m.   | 3 de abril de 2025 200 p. m.
            2025-09-30 2359                | 2025-10-03 0900
            """)
    void brightspaceCountsTheLastAttempt(String earlier, String last) {
        assertThat(read(
                        "index.html",
                        "<html>",
                        "4101-880 - Ada Example - " + earlier + "/old.py",
                        "old",
                        "4101-880 - Ada Example - " + last + "/a.py",
                        "new",
                        "4102-880 - Ada Example - " + last + " - a - final.py",
                        "new",
                        "4102-880 - Ada Example - " + earlier + " - old.py",
                        "old",
                        "77-880 - Group 2025 - Bo Example - " + earlier + "/a.py",
                        "old",
                        "77-880 - Group 2025 - Cy Example - " + last + " - work.zip",
                        zip("a.py", "new")))
                .containsExactly(
                        "Ada Example (4101): a.py=new",
                        "Ada Example (4102): a - final.py=new",
                        "Group 2025 (77): a.py=new");
    }

    @Test
    void aBrightspaceDateThatCanBeReadTwoWaysIsNotGuessed() {
        assertThat(read("1-8 - Ada Example - 03-10-2025 2359/a.py", "1")).containsExactly("Ada Example (1): a.py=1");
        assertThat(read(
                        "1-8 - Ada Example - 03-10-2025 2359/a.py",
                        "1",
                        "1-8 - Ada Example - 10-03-2025 2359/a.py",
                        "2",
                        "2-8 - Bo Example - 10-03-2025 2359/a.py",
                        "3"))
                .containsExactly(
                        "Ada Example - 03-10-2025 2359 (1): a.py=1",
                        "Ada Example - 10-03-2025 2359 (1): a.py=2",
                        "Bo Example (2): a.py=3");
    }

    @Test
    void gradescopeGivesEachSubmitterARow() {
        String metadata = """
                ---
                submission_7:
                  :submitters:
                  - :name: Ada Example
                    :sid: '007'
                    :email: ada@example.org
                  - :name: Bo Example
                    :sid:
                    :email: bo@example.org
                  :created_at: 2025-10-03 21:59:07.938335000 Z
                  :results:
                    output: |+
                      \u0007 a bell, which YAML forbids

                ...
                submission_8:
                  :submitters:
                  - :name: Ada Example
                    :sid: '007'
                  :created_at: 2025-10-02 09:00:00.000000000 Z
                  :history:
                  - :submitters: []
                    :created_at: 2025-10-09 09:00:00.000000000 Z
                """;
        assertThat(read(
                        "assignment_1_export/submission_metadata.yml", metadata,
                        "assignment_1_export/submission_7/a.py", "new",
                        "assignment_1_export/submission_8/a.py", "old",
                        "assignment_1_export/submission_9/a.py", "unlisted"))
                .containsExactly(
                        "Ada Example (007): a.py=new",
                        "Bo Example (bo@example.org): a.py=new",
                        "submission_9: a.py=unlisted");
    }

    @Test
    void aStudentsZipsHaveTheSameLimitsWhereverTheyLie() {
        String threeDeep = zip("2.zip", zip("3.zip", zip("a.py", "1")));
        assertThat(read(
                        "Ada_1_assignsubmission_file/a.zip",
                        zipWithFiles(12_501),
                        "Bo_2_assignsubmission_file/1.zip",
                        threeDeep,
                        "Cy_3_assignsubmission_file/0.zip",
                        zip("1.zip", threeDeep),
                        "Dee_4_assignsubmission_file/" + "d/".repeat(40) + "b.py",
                        "2",
                        "Dee_4_assignsubmission_file/a.py",
                        "1"))
                .containsExactly(
                        "Ada (1): a.zip: more than 12500 entries, the limit for one student's zips",
                        "Bo (2): a.py=1",
                        "Cy (3): 3.zip: archives nest more than 3 deep",
                        "Dee (4): a.py=1");
    }

    @Test
    void studentsDoNotShareAnAllowance() {
        String zip = zipWithFiles(8);
        Path download = tree.zip(
                "download.zip", "ada.zip", zip, "bo.zip", zip, "cy/a.py", "1", "cy/a.py/b", "2", "cy/c.py", "3");
        assertThat(read(new Archives(scratch, 10, 1 << 20), download))
                .containsExactly("ada: a.py=1", "bo: a.py=1", "cy: c.py=3");
    }

    @Test
    void largeZipsShareOneBoundThatSparesSmallOnes() {
        String large = "0".repeat(17 << 20);
        for (String student : List.of("ada", "bo")) {
            tree.zip("in/" + student + ".zip", "a.py", "1", ".cache", large);
        }
        tree.zip("in/cy.zip", "a.py", "1", ".cache", large.substring(2 << 20));
        Intake intake = new Intake(
                List.of(Problem.plain("sum", tree.path("sum"), List.of())),
                LANGUAGES,
                new Archives(scratch, 100, 20 << 20));
        intake.add(tree.path("in"));
        assertThat(intake.submissions())
                .extracting(submission -> submission.source().files().size())
                .containsExactly(1, 0, 1);
        assertThat(intake.submissions().get(1).source().refusal()).containsInstanceOf(JudgeException.class);
    }

    @Test
    void aBrokenZipAmongStudentsZipsIsOneMoreStudentAndAloneIsRefused() {
        Path broken = tree.write("bo.zip", "cut short");
        assertThat(read(new Archives(scratch), broken, tree.zip("ada.zip", "src/a.py", "1")))
                .satisfiesExactly(
                        ada -> assertThat(ada).isEqualTo("ada: a.py=1"),
                        bo -> assertThat(bo).startsWith("bo: bo.zip: not a readable zip"));
        assertThatThrownBy(() -> read(new Archives(scratch), broken)).hasMessageContaining("not a readable zip");
    }

    @Test
    void aPathThatClimbsOutOfAStudentsFolderCostsNobodyElse() {
        Path download =
                tree.zip("download.zip", "ada/a.py", "1", "bo/../../a.py", "2", "cy/../ada/a.py", "3", "cy/a.py", "4");
        assertThat(read(new Archives(scratch), download))
                .containsExactly(
                        "ada: a.py=1",
                        "bo: a.py: its path in the zip has \"..\" or a null character in it",
                        "cy: a.py=4");
    }

    @Test
    void aSingleSolutionIsNotHeldToAStudentsLimits() {
        zipWithFiles(12_501);
        Intake intake = new Intake(
                List.of(Problem.plain("sum", tree.path("sum"), List.of())), LANGUAGES, new Archives(scratch));
        assertThat(intake.solution(tree.path("made.zip")).files()).containsOnlyKeys("a.py");
    }
}
