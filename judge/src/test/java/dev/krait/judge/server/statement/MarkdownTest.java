package dev.krait.judge.server.statement;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Tree;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarkdownTest {
    @TempDir
    Path folder;

    private Reading read(String markdown) {
        Tree tree = Reading.problem(folder, "constants: {n: {value: 1000, tex: 10^3}}");
        tree.write("statement/problem.en.md", markdown);
        return Reading.of(tree);
    }

    private String html(String markdown) {
        return read(markdown).content().replace("&#61;", "=").replace("&#43;", "+");
    }

    private static String inline(String tex) {
        return "<span class=\"math inline\">" + tex + "</span>";
    }

    @Test
    void formulasAreLeftAsTheyAreWritten() {
        assertThat(html("$a_1 * b_2 * \\{c\\}$ and *$x<y$*, $ n \\le {{n.tex}} $, $\\$5$, {{n}}"))
                .contains(
                        inline("a_1 * b_2 * \\{c\\}"),
                        "<em>" + inline("x&lt;y") + "</em>",
                        inline("n \\le 10^3"),
                        inline("\\$5"),
                        "1000");
        assertThat(html("Sum\n$$\na \\\\\n- b\n=\n$$\nafter, $$c_1\nd_1\n$$ *end*"))
                .contains(
                        "<span class=\"math display\">a \\\\\n- b\n=</span>",
                        "<span class=\"math display\">c_1\nd_1</span>",
                        "<em>end</em>");
        assertThat(html("> $$\n> a\n> $$ is *so*")).contains("display\">a</span>", "<em>so</em>");
        assertThat(html("| a | b |\n| --- | --: |\n| $|s|$ | 2 |"))
                .contains("<td>" + inline("|s|") + "</td>", "<td align=\"right\">2</td>");
    }

    @Test
    void pricesAndCodeAreNoFormulas() {
        for (String text : List.of(
                "$5 and $6",
                "$5-$6",
                "5$ or 6$",
                "\\$a\\$",
                "`$a$`",
                "$1 in `a$`",
                "```\n$a$\n$$\n```",
                "    $$",
                "$$\n\ntext")) {
            assertThat(html(text)).as(text).contains("$").doesNotContain("math");
        }
    }

    @Test
    void footnotesLinkToIdsThatCannotBeThePagesOwn() {
        assertThat(html("# Top\nText[^1] <p id=source name=x class=card>a</p>\n\n[^1]: Note"))
                .contains(
                        "<h2>Top</h2>",
                        "href=\"#in-statement-fn-1\"",
                        "id=\"in-statement-fn-1\"",
                        "<p id=\"in-statement-source\">");
    }

    @Test
    void nothingActiveOrFromOutsideIsLeft() {
        Reading reading = read("""
                <script>alert(1)</script><style>p{}</style><form><input><button>b</button></form><iframe src=x></iframe>
                <p style="color:red" onclick="alert(1)">kept</p><svg onload=alert(1)></svg><a href=" JaVa&#9;script:alert(1)">c</a>

                [a](javascript:alert(1)) [d](data:text/html,x) ![b](https://example.org/b.png) ![c](//example.org/c.png) [e](/logout)
                [web](https://example.org/)
                """);
        assertThat(reading.content())
                .contains("<p>kept</p>", "href=\"https://example.org/\"")
                .doesNotContain(
                        "script", "alert", "style", "<form", "<input", "<button", "<iframe", "<svg", "<img", "data:",
                        "logout");
        assertThat(reading.warnings()).anyMatch(warning -> warning.contains("b.png"));
    }

    @Test
    void onlyWhatIsReferredToAndPublicIsOffered() throws IOException {
        Tree tree = new Tree(folder);
        for (String name : List.of(
                "statement/a b+é.png",
                "statement/stray.png",
                "statement/solution.pdf",
                "attachments/tool.py",
                "data/secret/1.png",
                "submissions/accepted/a.py")) {
            tree.write(name, "x");
        }
        Files.createSymbolicLink(tree.path("statement/link.png"), Path.of("../data/secret/1.in"));
        Reading reading = read("""
                ![x](<a b+é.png>) [tool](../attachments/tool.py) ![](link.png) ![](../data/secret/1.png) ![](none.png)
                [a](../data/secret/1.in) [b](%2e%2e/submissions/accepted/a.py) [c](../problem.yaml) [d](../..) [e](%00)
                """);
        assertThat(reading.files()).containsOnlyKeys("statement/a b+é.png", "attachments/tool.py");
        assertThat(reading.content())
                .contains("src=\"files/statement/a%20b%2B%C3%A9.png\"", "href=\"files/attachments/tool.py\"");
        assertThat(reading.warnings()).hasSize(8);
    }

    @Test
    void samplesStandWhereTheyAreAskedFor() {
        new Tree(folder).test("data/sample/1", 1, 1).test("data/sample/2", 2, 2).test("data/sample/3", 3, 3);
        assertThat(read("a\n\n{{nextsample}}\n\n`{{nextsample}}`").places()).containsExactly(List.of(1), List.of(2, 3));
        Reading reading = read("{{nextsample}} b {{remainingsamples}}\n\n{{nextsample}}");
        assertThat(reading.places()).containsExactly(List.of(1), List.of(2, 3), List.of(), List.of());
        assertThat(reading.warnings()).singleElement().asString().contains("problem.en.md", "none is left");
    }

    @Test
    void aFileAsEditorsSaveItReadsAsACleanOne() {
        String text = "## Café\n\n$$\nx\n$$\n";
        String clean = read(text).content();
        String windows = text.replace("\n", "\r\n");
        for (byte[] saved : List.of(
                ("\uFEFF" + windows).getBytes(UTF_8),
                windows.getBytes(Charset.forName("UTF-16")),
                windows.getBytes(Charset.forName("UTF-16LE")),
                windows.getBytes(Charset.forName("windows-1252")))) {
            new Tree(folder).write("statement/problem.en.md", saved);
            assertThat(Reading.of(new Tree(folder)).content())
                    .contains("<h2>Café</h2>")
                    .isEqualTo(clean);
        }
    }

    @Test
    void sizeAndNestingAreLimited() {
        Reading large = read("a".repeat((1 << 20) + 1));
        assertThat(large.statement().texts()).isEmpty();
        assertThat(large.warnings()).singleElement().asString().contains("problem.en.md", "1 MiB");
        assertThat(html("<div>".repeat(5000))).hasSize(256 * "<div></div>".length());
        for (String opening : List.of("> ", "- ", "*a ", "![")) {
            assertThat(html(opening.repeat(5000) + "deep" + " b*](#)".repeat(5000)))
                    .as(opening)
                    .contains("deep");
        }
    }
}
