package dev.krait.judge.core.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.grade.Contestant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RosterTest {
    private static final String MOODLE =
            "Identifier,Full name,Status,Grade,Maximum grade\nParticipant 1,\"%s\",,,10\nParticipant 2,Cy Other,,,10\n";
    private static final String CANVAS =
            "Student,ID,SIS User ID,Lab (7)\nPoints Possible,,,10\n\"%s\",1,s1,\n\"Other, Cy\",2,s2,\n";
    private static final String BLACKBOARD =
            "Last Name,First Name,Username,Lab [Total Pts: 10 Score] |7\n\"%s\",,1,\nOther,Cy,2,\n";
    private static final String POLISH_TEAMS = """
            Identyfikator,Nazwa,Wydział,Stan,Zespół,Oceniający,Ocena,Maks,Zmiana,Kiedy,Uwagi
            Uczestnik 1,Ada Example,Beta,x,"%1$s",Cy Example,,10,Tak,-,
            Uczestnik 2,Bo Example,Alfa,x,"%1$s",Cy Example,,10,Tak,-,
            Uczestnik 3,Cy Example,Alfa,x,Beta,Cy Example,,10,Tak,-,
            Uczestnik 4,Dee Example,Alfa,x,Gamma,Cy Example,,10,Tak,-,
            """;

    /** Each contestant is "name#id", or a name alone. Gives the certainty of each one's match, and the students' ids. */
    private static List<String> match(String gradebook, String... contestants) {
        List<Contestant> all = Stream.of(contestants)
                .map(text -> text.split("#(?=\\w+$)"))
                .map(parts -> new Contestant(parts[0], parts.length > 1 ? Optional.of(parts[1]) : Optional.empty()))
                .toList();
        Roster roster = new Roster(
                ExportReader.read(new Sheet(gradebook.getBytes(UTF_8), ',')).orElseThrow(), all);
        return all.stream()
                .map(roster::find)
                .map(match -> match.students().isEmpty()
                        ? "none"
                        : match.certainty() + " "
                                + match.students().stream()
                                        .map(Export.Student::id)
                                        .toList())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            exampleada        | Example, Ada       | CERTAIN
            Zoe ONeil         | O'Neil, Zoë        | CERTAIN
            mller_zo          | Müller, Zoë        | CERTAIN
            Zoe Müller        | M?ller, Zoe        | CERTAIN
            Soeren Mueller    | Søren Müller       | CERTAIN
            Lukasz Strauss    | Łukasz Strauß      | CERTAIN
            петровиван        | Иван Петров        | CERTAIN
            李明              | 明 李              | CERTAIN
            Ada Example       | Ada Marie Example  | UNCONFIRMED
            exampleadamarie   | Example, Ada       | UNCONFIRMED
            exampleada        | Example, Ada Marie | UNCONFIRMED
            Ivan Petrov       | Иван Петров        | UNCONFIRMED
            Иван Петров       | ???? ??????        | UNCONFIRMED
            Bo Example        | Ada Example        | CONTRADICTED
            examplebo         | Example, Ada       | CONTRADICTED
            Amy Example       | May Example        | CONTRADICTED
            Robots            | Bo                 | CONTRADICTED
            Олег Петров       | Иван Петров        | CONTRADICTED
            李华              | 李明               | CONTRADICTED
            Cy Other          | Иван Петров        | CONTRADICTED
            Cy Other          | Cy Other Example   | CONTRADICTED
            """)
    void anIdCountsUnlessTheNamesContradictIt(String downloaded, String listed, String certainty) {
        for (String gradebook : List.of(MOODLE, CANVAS, BLACKBOARD)) {
            assertThat(match(gradebook.formatted(listed), downloaded + "#1")).containsExactly(certainty + " [1]");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            R&D              | Ramp;D
            R&D              | RD
            I <3 C           | I lt;3 C
            <b>Bold</b>      | Bold
            Ada's: A/B_test  | Adas AB test
            Équipe C++       | Équipe C++
            Dee Example      | Dee Example
            """)
    void aTeamsMembersAreFoundInAnyLanguage(String team, String folder) {
        String polish = POLISH_TEAMS.formatted(team);
        String english = polish.replace("Identyfikator", "Identifier").replace("Zespół", "Group");
        for (String worksheet : List.of(polish, english)) {
            assertThat(match(worksheet, folder + "#3", "Beta#4", "Dee#4", "Гамма#4"))
                    .containsExactly("CERTAIN [1, 2]", "CERTAIN [3]", "CONTRADICTED [4]", "CONTRADICTED [4]");
        }
    }

    @Test
    void teamsWhoseFoldersWouldHaveOneNameAreNotGuessed() {
        assertThat(match(POLISH_TEAMS.formatted("Gam/ma"), "Gamma#9")).containsExactly("AMBIGUOUS [1, 2, 4]");
        assertThat(match(POLISH_TEAMS.formatted("R&D").replace("Gamma", "RD"), "Ramp;D#8", "RD#9"))
                .containsExactly("CERTAIN [1, 2]", "CERTAIN [4]");
    }

    @Test
    void aTeamNamedAfterItsNumberIsNotThatParticipant() {
        assertThat(match(POLISH_TEAMS.formatted("3"), "3#3")).containsExactly("CERTAIN [1, 2]");
    }

    @Test
    void blackboardsColumnsMayBeInAnyOrder() {
        assertThat(match("Lab [Total Pts: 10 Score],First Name,Last Name,Username\n,Ada,Example,ada\n", "ada#ada"))
                .containsExactly("CERTAIN [ada]");
    }

    @Test
    void aMarkerWhoAlsoSubmitsIsNoTeamAndOldMoodleNamesEachMember() {
        assertThat(match(POLISH_TEAMS.formatted("Red"), "Cy Example#3", "Red-Bo Example#2"))
                .containsExactly("CERTAIN [3]", "CERTAIN [2]");
    }

    @Test
    void anonymousMarkingGoesById() {
        String hidden = "Identifier,Status,Grade,Maximum grade\nParticipant 1,Submitted,,10\n";
        assertThat(match(hidden, "Participant#1")).containsExactly("CERTAIN [1]");
        assertThat(match(hidden, "Ada Example#1")).containsExactly("UNCONFIRMED [1]");
        String named = MOODLE.formatted("Ada Example");
        assertThat(match(named.replace("Participant ", "Teilnehmer/in"), "Teilnehmerin#1"))
                .containsExactly("CERTAIN [1]");
        assertThat(match(named, "Deltagare#1", "Deltagare#2")).containsExactly("UNCONFIRMED [1]", "UNCONFIRMED [2]");
    }

    @Test
    void canvasGroupsQuizzesAndOtherSystemsIds() {
        assertThat(match(CANVAS.formatted("Example, Ada"), "projectgroup3#1", "Cy Other#s2", "Bo Example#s1"))
                .containsExactly("UNCONFIRMED [1]", "CERTAIN [2]", "none");
        assertThat(match(CANVAS.formatted("李明"), "1#1")).containsExactly("CERTAIN [1]");
        assertThat(match(CANVAS.formatted("Student 2"), "student#21")).containsExactly("CERTAIN [1]");
    }

    @Test
    void aFolderThatIsOneStudentsIdAndAnothersNumberIsNotGuessed() {
        assertThat(match(CANVAS.formatted("Example, Ada").replace("s2", "1"), "1"))
                .containsExactly("AMBIGUOUS [1, 2]");
    }

    @Test
    void canvasGroupsMayHaveAnyNameWhereTheWholeDownloadIsOfGroups() {
        String gradebook = CANVAS.formatted("Example, Ada") + "\"Example, Bo\",3,s3,\n\"Example, Dee\",4,s4,\n";
        assertThat(match(gradebook, "robots#1", "nightowls#3")).containsExactly("UNCONFIRMED [1]", "UNCONFIRMED [3]");
        assertThat(match(gradebook, "robots#1", "examplebo#3")).containsExactly("CONTRADICTED [1]", "CERTAIN [3]");
        assertThat(match(gradebook, "robots#1", "owls#2", "cats#3"))
                .containsExactly("CONTRADICTED [1]", "CONTRADICTED [2]", "CONTRADICTED [3]");
    }
}
