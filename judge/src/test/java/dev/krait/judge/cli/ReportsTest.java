package dev.krait.judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.grade.Contestant;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Tree;
import dev.krait.judge.tools.report.page.FeedbackNames;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ReportsTest {
    @TempDir
    Path folder;

    @Test
    void feedbackShowsSharedTestsAndOfTheOthersOnlyTheVerdict() {
        Tree tree = new Tree(folder);
        tree.in("p")
                .problem("")
                .test("data/sample/1", 1, 2)
                .test("data/secret/a-descriptive", "hiddeninput", "hiddenanswer")
                .test("data/secret/b-crashing", "hiddencrash", 0)
                .test("data/secret/c-open", "sharedinput", "sharedanswer");
        tree.write("p/data/secret/c-open.yaml", "full_feedback: true\nhint: mind the gap");
        tree.script("p/output_visualizer/run", "cat $1 > $3teamimage.svg");
        tree.write(
                "s/ada.py",
                "import sys\ns = input()\nprint(s, file=sys.stderr)\nif 'crash' in s: int(s)\nprint(2 if s == '1' else s.upper())");
        tree.write("s/neighbour.py", "print('theirs'");
        Krait.run(
                        "grade",
                        tree.path("p"),
                        tree.path("s"),
                        "--all-tests",
                        "--feedback",
                        tree.path("f"),
                        "--html",
                        tree.path("r.html"))
                .expect(0);

        assertThat(tree.in("f").contents()).containsOnlyKeys("ada.html", "neighbour.html");
        assertThat(tree.read("f/ada.html"))
                .contains(
                        "sample/1",
                        "Hidden test 2",
                        "RTE",
                        "c-open",
                        "sharedinput",
                        "sharedanswer",
                        "SHAREDINPUT",
                        "mind the gap")
                .containsOnlyOnce("<img")
                .contains(Base64.getEncoder().encodeToString("sharedinput\n".getBytes(UTF_8)))
                .doesNotContainIgnoringCase(
                        "hiddeninput", "hiddenanswer", "hiddencrash", "descriptive", "crashing", "ValueError")
                .doesNotContain("neighbour", "theirs", folder.toString());
        assertThat(tree.read("f/neighbour.html")).contains("SyntaxError");
        assertThat(tree.read("r.html")).contains("hiddeninput", "hiddenanswer", "a-descriptive");
    }

    @Test
    void feedbackNeverShowsAValidatorsMessageToJudges() {
        Tree tree = new Tree(folder);
        tree.in("p").problem("").test("data/sample/1", 1, 2).test("data/secret/1", 2, 4);
        tree.script(
                "p/output_validator/run",
                "echo for-judges > $3judgemessage.txt; echo for-judges >&2; grep -q 1 && exit 43");
        tree.write("s/rejected.py", "print(1)");
        tree.write("s/unjudged.py", "print(0)");
        Krait.run("grade", tree.path("p"), tree.path("s"), "--feedback", tree.path("f"), "--html", tree.path("r.html"))
                .expect(3);
        assertThat(tree.in("f").contents().values()).hasSize(2).noneMatch(page -> page.contains("for-judges"));
        assertThat(tree.read("r.html")).contains("for-judges").doesNotContain("<mark>");
    }

    @Test
    void pagesGetSafeAndDistinctNames() {
        FeedbackNames names = new FeedbackNames();
        assertThat(Stream.of("Ann Lee", "ann lee", "Ann/Lee", "../..", "NUL", "李 雷")
                        .map(Contestant::named)
                        .map(names::next))
                .containsExactly("Ann-Lee", "ann-lee_2", "Ann-Lee_3", "contestant", "NUL_", "李-雷");
        assertThat(names.next(new Contestant("Ann Lee", Optional.of("42")))).isEqualTo("Ann-Lee-42");
        assertThat(names.next(new Contestant("𠀀".repeat(300), Optional.of("𠀀".repeat(300))))
                        .getBytes(UTF_8))
                .hasSizeLessThan(256 - ".html".length());
    }

    @Test
    void junitHasASuiteForEachSubmissionWhateverItPrinted() throws Exception {
        Tree tree = new Tree(folder).test("p/1", 1, 2).test("p/2", 2, 4);
        tree.write("s/ada.c", Tree.DOUBLER);
        tree.write("s/<b> & \"o\".py", "print(2 if input() == '1' else '\\0\\x1b]]>\\uffff')");
        tree.write("s/cy.py", "(");
        Krait.run("grade", tree.path("p"), tree.path("s"), "--junit", tree.path("new/j.xml"))
                .expect(0);
        var xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(tree.path("new/j.xml").toFile());
        XPath path = XPathFactory.newInstance().newXPath();
        assertThat(path.evaluate("concat(/*/@tests, ' ', /*/@failures, ' ', /*/@errors, ' ', count(//testcase))", xml))
                .isEqualTo("5 2 0 5");
        assertThat(path.evaluate("//testcase[failure/@type='WA']/@classname", xml))
                .isEqualTo("<b> & \"o\".p");
        assertThat(path.evaluate("//testsuite[@name='cy.p']/testcase[@name='build']/failure", xml))
                .contains("SyntaxError");
        assertThat(path.evaluate("//testsuite[@name='ada.p']/@failures", xml)).isEqualTo("0");
    }

    @Test
    void aPlaceThatCannotTakeAReportIsRefusedBeforeGrading() {
        Tree tree = new Tree(folder).test("p/1", 1, 2);
        Path source = tree.write("s/ada.c", Tree.DOUBLER);
        Krait.run("grade", tree.path("p"), source, "--html", source).isRefusal("ada.c", "one of the inputs");
        Krait.run("grade", tree.path("p"), source, "--feedback", tree.path("p/1.in"))
                .isRefusal("1.in", "in the way");
        Krait.run("grade", tree.path("p"), source, "--html", tree.path("x"), "--junit", tree.path("x"))
                .isRefusal("--html", "--junit");
        assertThat(source).hasContent(Tree.DOUBLER);
    }
}
