package dev.krait.judge.server.statement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.sandbox.Sandbox;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class LatexTest {
    private static final Supplier<Sandbox> NO_SANDBOX = () -> {
        throw new JudgeException("no isolation");
    };

    @TempDir
    Path folder;

    private Tree problem(String latex) {
        Tree tree = Reading.problem(folder, "constants: {n: 100}")
                .test("data/sample/1", 1, 1)
                .test("data/sample/2", 2, 2);
        tree.write("statement/problem.en.tex", latex);
        return tree;
    }

    private static Reading convert(Tree tree) {
        Programs.require("pandoc");
        try (Sandbox sandbox = Sandbox.open(Optional.empty(), List.of())) {
            return Reading.of(tree, () -> sandbox, System.getenv());
        }
    }

    @Test
    void theFormatsSubsetBecomesAPage() {
        Tree tree = problem("""
                \\problemname{Title}
                \\newcommand{\\most}{10^5}
                \\illustration{0.3}{cat}{By \\href{https://example.org/a%20b}{Ann}}
                <<Quoted>> {\\small little} \\t{typed} 50\\% $\\most<< \\constant{n}$ % hidden
                \\begin{Input}\\input{part}\\end{Input}
                \\nextsample
                \\begin{wrapfigure}{r}{5cm}\\includegraphics[width=2in]{cat.png}\\caption{Wrapped}\\label{w}\\end{wrapfigure}
                See \\ref{w}.
                \\begin{tabular}{r} cell \\end{tabular}
                \\begin{verbatim}
                a % b << \\input{solution}
                \\end{verbatim}
                """);
        tree.write("statement/part.tex", "\uFEFFCafé.\r\n");
        tree.write("statement/cat.png", "cat");
        tree.write("statement/solution.tex", "SECRET");
        Reading reading = convert(tree);
        assertThat(reading.warnings()).isEmpty();
        assertThat(reading.content())
                .contains(
                        "class=\"illustration w3\"",
                        "src=\"files/statement/cat.png\"",
                        "href=\"https://example.org/a%20b\"",
                        "«Quoted»",
                        "<span class=\"tex-small\">little</span>",
                        "<code>typed</code>",
                        "50%",
                        "<span class=\"math inline\">10^5&lt;&lt; 100</span>",
                        ">Input</h2>",
                        "Café.",
                        "width=\"192\"",
                        "Figure 1: Wrapped",
                        "See 1.",
                        "<td align=\"right\">cell</td>",
                        "a % b &lt;&lt; \\input{solution}")
                .doesNotContain("Title", "hidden", "SECRET", "style");
        assertThat(reading.places()).containsExactly(List.of(1), List.of(2));
        assertThat(reading.files().keySet())
                .filteredOn(name -> !name.startsWith("sample/"))
                .containsExactly("statement/cat.png");
    }

    @Test
    void aPictureInPdfIsConvertedOrElseLinked() {
        Programs.require("pdftocairo");
        Tree tree = problem("\\includegraphics{plan} \\includegraphics{broken.pdf}");
        tree.write("statement/broken.pdf", "no PDF");
        tree.write("statement/plan.pdf", """
                %PDF-1.1
                1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
                2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
                3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 30 20]>> endobj
                trailer <</Root 1 0 R>>
                """);
        Reading reading = convert(tree);
        assertThat(reading.content())
                .contains("src=\"files/statement/plan.pdf.svg\"", "href=\"files/statement/broken.pdf\"");
        assertThat(reading.files().get("statement/plan.pdf.svg")).contains("<svg");
    }

    @Test
    void whatPandocRefusesIsShownAsSource() {
        Reading reading = convert(problem("\\begin{itemize} never closed"));
        assertThat(reading.text().kind()).isEqualTo(Statement.Kind.SOURCE);
        assertThat(reading.warnings()).singleElement().asString().contains("problem.en.tex", "pandoc");
    }

    @Test
    void withoutPandocOrASandboxThePdfOrElseTheSourceIsShown() {
        Tree tree = problem("% the trick is\nUp to \\constant{n}. % greedy\n\\input{../data/secret/1.in}");
        Reading source = Reading.of(tree, NO_SANDBOX, Map.of());
        assertThat(source.text().kind()).isEqualTo(Statement.Kind.SOURCE);
        assertThat(source.content()).isEqualTo("Up to 100. %\n");
        assertThat(source.warnings()).anyMatch(warning -> warning.contains("install pandoc"));

        tree.write("problem.pdf", "%PDF");
        Reading pdf = Reading.of(tree, NO_SANDBOX, System.getenv());
        assertThat(pdf.text().kind()).isEqualTo(Statement.Kind.PDF);
        assertThat(pdf.files()).containsEntry(pdf.content(), "%PDF");
    }

    @Test
    void aStatementThatReadsItselfIsRefused() {
        Reading reading = Reading.of(problem("Again \\input{problem.en}"), NO_SANDBOX, Map.of());
        assertThat(reading.warnings()).singleElement().asString().contains("problem.en.tex", "reads itself");
        assertThat(reading.statement().texts()).isEmpty();
    }
}
