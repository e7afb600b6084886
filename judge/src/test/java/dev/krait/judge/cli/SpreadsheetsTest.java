package dev.krait.judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class SpreadsheetsTest {
    private static final String CANVAS = """
            Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (71),Lab 2 (72),Lab 2 (73),Current Score
            ,,,,,Manual Posting,,,
                Points Possible,,,,,15.00,10.00,0.00,(read only)
            "Example, Ada",1,007,ada,A,%s,9.00,,"1,5"
            "Example, Bo",2,008,bo,A,%s,,,
            "Example, Cy",3,009,cy,A,EX,,,
            "Example, Ada",4,010,ada2,A,3.00,,,
            """;

    private Tree tree;

    @BeforeEach
    void layOut(@TempDir Path root) {
        Programs.require("gcc");
        tree = new Tree(root).test("problems/a/1", 1, 2).test("problems/b/1", 1, 2);
    }

    private void submit(String... names) {
        Stream.of(names).forEach(name -> tree.write("in/" + name, Tree.DOUBLER));
    }

    private Outcome grade(Object... options) {
        return Krait.run(Stream.concat(Stream.of("grade", tree.path("problems"), tree.path("in")), Stream.of(options))
                .toArray());
    }

    private Outcome fill(Object... options) {
        return grade(Stream.concat(
                        Stream.of("--gradebook", tree.path("export.csv"), "--gradebook-out", tree.path("filled.csv")),
                        Stream.of(options))
                .toArray());
    }

    private String expectFilled(
            String charset, String template, List<String> before, List<String> after, Object... options) {
        tree.write("export.csv", template.formatted(before.toArray()).getBytes(Charset.forName(charset)));
        String printed = fill(options).expect(0).out();
        assertThat(tree.path("filled.csv"))
                .hasBinaryContent(template.formatted(after.toArray()).getBytes(Charset.forName(charset)));
        return printed;
    }

    @Test
    void theCsvHasARowEachAndNoFormula() {
        submit("=1+1/a.c", "Zo\u00eb \"Z\", Jr;@x/a.c", "Zo\u00eb \"Z\", Jr;@x/b.c", "bo_LATE_2_9_b.c", "cy_3_8_a.c");
        grade("--csv", tree.path("out/grades.csv")).expect(0);
        assertThat(tree.path("out/grades.csv")).hasBinaryContent("""
                        \ufeffContestant,Id,a verdict,a score,b verdict,b score,Total,Late,Notes\r
                        '=1+1,,AC,100,,,100,,\r
                        "Zo\u00eb ""Z"", Jr;'@x",,AC,100,AC,100,200,,\r
                        bo,2,,,AC,100,100,late,\r
                        cy,3,AC,100,,,100,,\r
                        """.getBytes(UTF_8));
    }

    @Test
    void canvasIsMatchedByIdAndScaled() {
        submit(
                "exampleada_1_91_a.c",
                "exampleada_1_92_b.c",
                "examplebo_LATE_2_93_a.c",
                "examplecy_3_94_a.c",
                "exampleada_5_95_a.c");
        assertThat(expectFilled("UTF-8", CANVAS, List.of("", "2.00"), List.of("15", "7.5"), "--column", "lab 1"))
                .containsSubsequence("2 of 4 students", "did not match", "exampleada (5)")
                .containsSubsequence("No submission", "Example, Ada (4)")
                .contains("2.00 by 7.5", "Excused", "Late");
        String semicolons =
                "\ufeff" + CANVAS.replace(',', ';').replace('.', ',').replace("\n", "\r\n");
        expectFilled("UTF-8", semicolons, List.of("", ""), List.of("15", "7,5"), "--column", "71");
    }

    @Test
    void moodlesWorksheetMayBeInAnyLanguage() {
        submit("Ad\u00e9 Example_11_assignsubmission_file/a.c", "Bo Example_12_assignsubmission_file/notes.pdf");
        expectFilled("UTF-8", """
                \ufeffIdentifier,"Full name",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (grade)","Feedback comments"
                "Participant 11","Ad\u00e9 Example",Submitted,%s,25.00,Yes,-,"two
                ""lines"", kept"
                "Participant 12","Bo Example",Submitted,%s,25.00,Yes,-,""", List.of("", ""), List.of("12.5", "0"));
        expectFilled("windows-1252", """
                Id,Nome,Stato,Valutazione,"Voto massimo","La valutazione pu\u00f2 essere modificata",Modifica,Commenti
                Partecipante11,"Ad\u00e9 Example",Consegnato,%s,"25,00",S\u00ec,-,
                """, List.of(""), List.of("\"12,5\""));
    }

    @Test
    void aTeamsGradeGoesToItsMembers() {
        submit("Team 1_13_assignsubmission_file/a.c");
        expectFilled("UTF-8", """
                Identifier,Full name,Group,Grade,Maximum grade
                Participant 11,Ada Example,Team_1,%1$s,10.00
                Participant 12,Bo Example,Team_1,%1$s,10.00
                Participant 13,Cy Example,Team_2,,10.00
                """, List.of(""), List.of("5"));
    }

    @Test
    void aTeamsNumberIsNeverTakenForAParticipantsAndDoubtsAreListed() {
        submit("Ramp;D_13_assignsubmission_file/a.c", "Unlisted_14_assignsubmission_file/a.c");
        assertThat(expectFilled("UTF-8", """
                        Идентификатор,Полное имя,Статус,Группа,Оценка,Максимальная оценка,Можно изменить,Изменено,Отзыв
                        Участник 11,Ada Example,x,R&D,%1$s,10.00,Да,-,
                        Участник 12,Bo Example,x,R&D,%1$s,10.00,Да,-,
                        Участник 13,Cy Example,x,Beta,,10.00,Да,-,
                        Участник 14,Dee Example,x,Beta,,10.00,Да,-,
                        """, List.of(""), List.of("5")))
                .containsSubsequence("the name does not, so no grade", "Unlisted (14): Dee Example (14)");
    }

    @Test
    void blackboardKeepsItsEncodingAndFoldersMatchByLoginOrUniqueName() {
        submit("HW_ada_attempt_2025-03-01-09-30-00_a.c", "s2/a.c", "s2/b.c", "Cy Example/a.c", "Dee Example/a.c");
        expectFilled("UTF-16LE", """
                \ufeff"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Total [Total Pts: up to 1,000 Score] |8"\t"HW [Total Pts: 1,000 Score] |9"\r
                "Example"\t"Ada"\t"ADA"\t"s1"\t""\t"%s"\r
                "Example"\t"Bo"\t"bo"\t"s2"\t""\t"%s"\r
                "Example"\t"Cy"\t"cy"\t"s3"\t""\t"%s"\r
                "Example"\t"Dee"\t"dee1"\t"s4"\t""\t""\r
                "Example"\t"Dee"\t"dee2"\t"s5"\t""\t""\r
                """, List.of("Needs Grading", "", ""), List.of("500", "1000", "500"));
    }

    @Test
    void aJudgeErrorIsNoGrade() {
        submit("exampleada_1_91_a.c", "exampleada_1_92_b.c", "examplebo_2_93_a.c");
        tree.in("problems/b")
                .problem("")
                .test("data/secret/1", 1, 2)
                .write("output_validator/broken.c", "int main() { return 1; }");
        tree.write("export.csv", CANVAS.formatted("1.00", ""));
        assertThat(fill("--column", "Lab 1", "--csv", tree.path("grades.csv"))
                        .expect(3)
                        .out())
                .containsSubsequence("(JE)", "Example, Ada (1)");
        assertThat(tree.read("filled.csv")).isEqualTo(CANVAS.formatted("1.00", "7.5"));
        assertThat(tree.read("grades.csv")).contains("exampleada,1,AC,100,JE,,,,");
    }

    @Test
    void whatCannotBeUsedIsRefusedBeforeGrading() {
        submit("ada/a.c");
        fill().isRefusal("export.csv", "no such file");
        tree.write("export.csv", "First name,Last name,ID number,Assignment: Lab (Real)\nAda,Example,1,-\n");
        fill().isRefusal("export.csv", "grading worksheet");
        tree.zip("export.csv", "sheet.xml", "");
        fill().isRefusal("is a workbook");
        Path export = tree.write("export.csv", CANVAS.formatted("", ""));
        Map<String, String> before = tree.contents();
        Map.of(
                        fill(), "several columns of grades; give --column one of \"Lab 1 (71)\"",
                        fill("--column", "Lab 2"), "one of \"Lab 2 (72)\", \"Lab 2 (73)\"",
                        fill("--column", "Lab 3"), "no column of grades named \"Lab 3\"",
                        fill("--column", "73"), "no maximum in points",
                        fill("--json", export), "would overwrite",
                        grade("--gradebook", export, "--gradebook-out", tree.path("in/../export.csv")),
                                "would overwrite",
                        grade("--gradebook", export), "go together",
                        grade("--csv", tree.path("in/ada/a.c")), "one of the inputs")
                .forEach((outcome, message) -> {
                    outcome.isRefusal(message);
                    assertThat(outcome.out()).isEmpty();
                });
        assertThat(tree.contents()).isEqualTo(before);
    }
}
