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
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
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
                        "flo other CE",
                        "flo twice CE",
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
    void problemsAreToldByNameOrTitleAndNeverGuessed() {
        tree.in("titled/a")
                .problem("")
                .test("data/secret/1", 1, 2)
                .replace("problem.yaml", "Test", "Caf\u00c3\u00a9 Bill!");
        tree.in("titled/b").problem("").test("data/secret/1", 1, 3);
        tree.in("titled/c").problem("").test("data/secret/1", 1, 3);
        tree.write("in/ada/cafe_bill (2).c.txt", Tree.DOUBLER);
        tree.write("in/bo/test.c", Tree.DOUBLER);
        tree.write("in/cy/homework.c", Tree.DOUBLER);
        tree.zip("in/dee/work.zip", "x/B-main/src/main.c", Tree.DOUBLER, "x/A.c", Tree.DOUBLER);
        assertThat(grade("titled", "in"))
                .containsExactly(
                        "ada a AC",
                        "bo a CE",
                        "bo b CE",
                        "bo c CE",
                        "cy a CE",
                        "cy b CE",
                        "cy c CE",
                        "dee a AC",
                        "dee b WA",
                        "skipped bo/test.c",
                        "skipped cy/homework.c");
        assertThat(Krait.run("grade", tree.path("titled"), tree.path("in")).out())
                .contains(
                        "test.c: ambiguous: the name could mean b or c",
                        "homework.c: not named after a problem (a, b, c)");
    }

    @Test
    void aNameThatContainsOneProblemsWillDoWhereNoneIsExact() {
        for (String name : List.of(
                "ada/hw1_twice.c",
                "ada/MyOtherSolution.c",
                "bo/twice.c",
                "bo/twice_old.c",
                "bo/twice_or_other.c",
                "cy/twice_and_other.c",
                "dee/lab3-twice/main.c",
                "dee/another.c",
                "eli/twice/like_other.c")) {
            tree.write("in/" + name, Tree.DOUBLER);
        }
        assertThat(grade("problems", "in"))
                .containsExactly(
                        "ada other WA",
                        "ada twice AC",
                        "bo twice AC",
                        "cy other CE",
                        "cy twice CE",
                        "dee twice AC",
                        "eli twice AC",
                        "skipped bo/twice_old.c",
                        "skipped bo/twice_or_other.c",
                        "skipped cy/twice_and_other.c",
                        "skipped dee/another.c");
    }

    @Test
    void aJavaProjectGivesEachProblemItsOwnClasses() {
        String main =
                "package app; public class %s { public static void main(String[] a) { System.out.println(%s); } }";
        String read = "new java.util.Scanner(System.in).nextInt()";
        Tree project = tree.in("in/ada/homework");
        project.write("src/main/java/app/Twice.java", main.formatted("Twice", "app.tools.Sums.add(" + read + ", 1)"));
        project.write(
                "src/main/java/app/tools/Sums.java",
                "package app.tools; public class Sums { public static int add(int a, int b) { return a + b; } }");
        project.write(
                "src/main/java/app/Other.java", "package app; class Other { static int of(int n) { return 3 * n; } }");
        project.write("src/main/java/app/Main.java", main.formatted("Main", "Other.of(" + read + ")"));
        project.write("src/main/java/app/Draft.java", "does not compile");
        project.write("src/main/java/module-info.java", "module app { requires junit; }");
        project.write("src/test/java/app/TwiceTest.java", "import org.junit.Test;\nclass TwiceTest { Twice twice; }");
        project.write("target/classes/app/Twice.class", "");
        project.write("target/sources/app/Twice.java", "an old copy");
        project.write("pom.xml", "<project/>");
        project.write(".git/HEAD", "");
        assertThat(grade("problems", "in"))
                .containsExactly(
                        "ada other AC",
                        "ada twice AC",
                        "skipped ada/homework/.git",
                        "skipped ada/homework/pom.xml",
                        "skipped ada/homework/src/main/java/app/Draft.java",
                        "skipped ada/homework/src/main/java/module-info.java",
                        "skipped ada/homework/src/test/java/app/TwiceTest.java",
                        "skipped ada/homework/target");
    }

    @Test
    void whatLiesBesideAProgramDoesNotSpoilIt() {
        Programs.require("python3");
        String doubler = "print(2 * int(input()))\n";
        tree.write("in/ada/A.PY", doubler);
        tree.write("in/ada/report.pdf", new byte[33 << 20]);
        tree.write("in/bo/sol.py", "import tools.sums\nprint(tools.sums.twice(int(input())))");
        tree.write("in/bo/tools/sums.py", "def twice(n): return n * int(open('factor.txt').read())");
        tree.write("in/bo/factor.txt", "2");
        tree.write("in/bo/test_sol.py", "import sol");
        tree.write("in/bo/env/pyvenv.cfg", "");
        tree.write("in/bo/env/lib/main.py", "print 'old'");
        tree.write("in/cy/test/main.c", "int twice(int);\n" + Tree.DOUBLER.replace("2*n", "twice(n)"));
        tree.write("in/cy/sums.c", "int twice(int n) { return 2 * n; }");
        tree.write("in/cy/build/probe.c", "int main() {}");
        tree.write("in/dee/sol.py", "print(0)");
        tree.write("in/dee/sol (1).py", doubler);
        tree.write("in/eli/main.c", Tree.DOUBLER);
        tree.zip("in/eli/all.zip", "main.c", Tree.DOUBLER, "old.c", "int main() {}", "node_modules/x/index.js", "");
        tree.write("in/flo/.gitkeep", "");
        tree.write("in/ida/twice.c", "int doubled(int n) { return 2 * n; }");
        tree.write("in/ida/start.c", "int doubled(int);\n" + Tree.DOUBLER.replace("2*n", "doubled(n)"));
        tree.write("in/jo/answer.c", Tree.DOUBLER);
        tree.write("in/jo/generate.py", "print(1)");
        tree.write("in/gus.py.txt", doubler);
        tree.write("in/gus.pdf", "%PDF");
        assertThat(grade("problems/twice", "in"))
                .containsExactlyInAnyOrder(
                        "ada twice AC",
                        "bo twice AC",
                        "cy twice AC",
                        "dee twice AC",
                        "dee twice WA",
                        "eli twice AC",
                        "eli twice AC",
                        "flo twice CE",
                        "gus twice AC",
                        "ida twice AC",
                        "jo twice AC",
                        "skipped jo/generate.py",
                        "skipped ada/report.pdf",
                        "skipped bo/env/lib",
                        "skipped bo/env/pyvenv.cfg",
                        "skipped bo/test_sol.py",
                        "skipped cy/build",
                        "skipped eli/all.zip/node_modules",
                        "skipped eli/all.zip/old.c",
                        "skipped flo/.gitkeep",
                        "skipped gus.pdf");

        tree.write("checkouts/hal/src/sol.py", doubler);
        tree.write("checkouts/hal/pyproject.toml", "");
        assertThat(grade("problems/twice", "checkouts/hal")).containsExactly("hal twice AC", "skipped pyproject.toml");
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
