package dev.krait.judge.server.statement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Tree;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatementTest {
    @TempDir
    Path folder;

    private static List<String> shown(Reading reading) {
        return reading.statement().samples().stream()
                .flatMap(sample -> sample.panes().stream()
                        .map(pane -> sample.number() + " " + pane.label() + ": "
                                + pane.text().strip()))
                .toList();
    }

    private static String page(Reading reading, String language) {
        StringOutput page = new StringOutput();
        TemplateEngine.createPrecompiled(ContentType.Html)
                .render("web/statement.jte", Map.of("statement", reading.statement(), "language", language), page);
        return page.toString();
    }

    @Test
    void eachLanguageHasOneTextAndEnglishIsFirst() {
        Tree tree = Reading.problem(folder, "").test("data/sample/1", "<b>", 1);
        tree.write("statement/problem.de.md", "Hallo");
        tree.write("statement/problem.en.md", "Hello");
        tree.write("statement/problem.en.pdf", "unused");
        tree.write("statement/problem.sv.pdf", "%PDF");
        Reading reading = Reading.of(tree);
        assertThat(reading.statement().texts()).map(Statement.Text::language).containsExactly("en", "de", "sv");
        assertThat(reading.files()).containsOnlyKeys("statement/problem.sv.pdf", "sample/1.in", "sample/1.ans");
        assertThat(page(reading, "xx"))
                .contains("Hello", "?language=de", "Deutsch", "&lt;b&gt;", "files/sample/1.in", "Copy")
                .doesNotContain("Hallo");
        assertThat(page(reading, "sv")).contains("<iframe src=\"files/statement/problem.sv.pdf\"");
    }

    @Test
    void domjudgesStatementsLieAtTheRoot() {
        Tree tree = Reading.problem(folder, "");
        tree.write("problem.txt", "a <b>");
        assertThat(page(Reading.of(tree), "")).contains("a &lt;b&gt;");
        tree.write("problem.html", "<html><title>T</title><body onload=x()><p>Hi</p><img src=a.png></body></html>");
        tree.write("a.png", "x");
        assertThat(Reading.of(tree).content()).isEqualTo("<p>Hi</p><img src=\"files/a.png\" alt=\"\" />");
    }

    @Test
    void aPlainFolderShowsOnlyItsSamplesAndAPlainlyNamedText() {
        Tree tree =
                new Tree(folder).test("sample10", 10, 20).test("sample2", 2, 4).test("1", "SECRET", "SECRET");
        tree.write("README.md", "the trick");
        tree.write("sample2.out", "stray");
        assertThat(Reading.of(tree).statement().texts()).isEmpty();
        tree.write("problem.pdf", "%PDF-1.4");
        assertThat(Reading.of(tree).files()).containsEntry("problem.pdf", "%PDF-1.4");
        tree.write("statement.md", "Double [it](1.in).");
        Reading reading = Reading.of(tree);
        assertThat(reading.content()).contains("Double it.");
        assertThat(shown(reading)).containsExactly("1 Input: 2", "1 Output: 4", "2 Input: 10", "2 Output: 20");
        assertThat(reading.files().values()).containsExactlyInAnyOrder("2", "4", "10", "20");
    }

    @Test
    void standInsTakeThePlaceOfASamplesOwnFiles() {
        Tree tree = Reading.problem(folder, "")
                .test("data/sample/1", "SECRET", "SECRET")
                .test("data/sample/2", 2, "SECRET");
        for (String name : List.of(
                "1.in.statement",
                "1.in.download",
                "1.ans.statement",
                "1.ans.download",
                "2.out",
                "2.files/map.txt",
                "3.in.statement")) {
            tree.write("data/sample/" + name, name + "\r\n");
        }
        tree.write("data/sample/2.files/blob", new byte[] {1, 0, 0, 0});
        tree.write("data/sample/2.yaml", "args: [--fast]");
        Reading reading = Reading.of(tree);
        assertThat(shown(reading))
                .containsExactly(
                        "1 Input: 1.in.statement",
                        "1 Output: 1.ans.statement",
                        "2 Arguments: --fast",
                        "2 Input: 2",
                        "2 map.txt: 2.files/map.txt",
                        "2 Output: 2.out",
                        "3 Input: 3.in.statement");
        assertThat(reading.statement().samples().get(1).downloads()).containsExactly("sample/2.files/blob");
        assertThat(reading.files())
                .containsEntry("sample/1.in", "1.in.download")
                .containsEntry("sample/1.ans", "1.ans.download")
                .containsEntry("sample/2.ans", "2.out")
                .doesNotContainValue("SECRET");
    }

    @Test
    void theInputOfAnInteractiveOrMultiPassProblemStaysSecret() {
        for (String type : List.of("interactive", "multi-pass")) {
            Tree tree = Reading.problem(folder.resolve(type), "type: " + type)
                    .test("data/sample/1", "SECRET", "SECRET")
                    .test("data/sample/2", "SECRET", "SECRET");
            tree.script("output_validator/run", "exit 42");
            tree.write("data/sample/1.interaction", "<1\n>2\n");
            tree.write("data/sample/1.in.download", "for the tool");
            Reading reading = Reading.of(tree);
            assertThat(shown(reading)).containsExactly("1 Interaction: <1\n>2");
            assertThat(reading.files())
                    .isEqualTo(Map.of("sample/1.interaction", "<1\n>2", "sample/1.in", "for the tool"));
            assertThat(reading.warnings()).singleElement().asString().contains("2.in", ".interaction");
        }
    }

    @Test
    void aLongSampleIsCutBetweenCharactersAndDownloadedWhole() {
        String wide = "a" + "é".repeat(20_000);
        Reading reading = Reading.of(Reading.problem(folder, "").test("data/sample/1", wide, "1\n".repeat(500)));
        List<Sample.Pane> panes = reading.statement().samples().get(0).panes();
        assertThat(panes.get(0).text()).isEqualTo("a" + "é".repeat(8191));
        assertThat(panes.get(1).text()).hasLineCount(200);
        assertThat(reading.files()).containsEntry("sample/1.in", wide);
        assertThat(page(reading, "")).contains("only the start").doesNotContain("Copy");
    }

    @Test
    void templatesGoByLanguageAndOtherFilesAreAttachments() throws IOException {
        Tree tree = Reading.problem(folder, "languages: [cpp, java, python3, c]");
        for (String name : List.of(
                "tool.py",
                ".hidden",
                "inner/x",
                "templates/cpp/a.cpp",
                "templates/cpp/main.cpp",
                "templates/default/start.py",
                "templates/rust/a.rs")) {
            tree.write("attachments/" + name, "\uFEFF" + name + "\r\n");
        }
        Files.createSymbolicLink(tree.path("attachments/link.in"), Path.of("../data/secret/1.in"));
        Reading reading = Reading.of(tree);
        assertThat(reading.statement().templates())
                .isEqualTo(Map.of(
                        "cpp", new Statement.Template("main.cpp", "templates/cpp/main.cpp\n"),
                        "python3", new Statement.Template("start.py", "templates/default/start.py\n")));
        assertThat(reading.statement().attachments())
                .containsExactlyInAnyOrder("attachments/tool.py", "attachments/templates/cpp/a.cpp")
                .hasSameElementsAs(reading.files().keySet());
        assertThat(reading.warnings()).hasSize(2);
    }

    @Test
    void theShippedProblemsReadCleanlyAndHaveTemplates() {
        for (String name : List.of("snakegame", "snakeandpriest")) {
            Reading reading = Reading.of(new Tree(Path.of("../problems", name)));
            assertThat(reading.warnings()).isEmpty();
            assertThat(reading.statement().templates()).containsOnlyKeys("cpp", "java", "javascript", "python3");
            assertThat(reading.content()).contains("files/statement/sample.svg").doesNotContain("$");
        }
    }
}
