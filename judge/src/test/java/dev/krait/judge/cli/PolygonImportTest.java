package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Served;
import dev.krait.judge.testing.Tree;
import dev.krait.judge.testing.Visitor;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The programs are Python scripts that behave as testlib's do, since testlib.h takes seconds to compile. */
@Tag("slow")
class PolygonImportTest {
    private static final String XML = """
            <?xml version="1.0" encoding="utf-8" standalone="no"?>
            <problem revision="3" short-name="twice">
              <names><name language="english" value="Twice &amp; more"/></names>
              <statements><statement language="english" path="statements/english/problem.tex" type="application/x-tex"/></statements>
              <judging input-file="" output-file="">
                <testset name="tests">
                  <time-limit>1500</time-limit><memory-limit>268435456</memory-limit>
                  <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
                  <tests>
                    <test method="manual" sample="true" group="0"/>
                    <test cmd="gen 30" method="generated" group="large"/>
                    <test cmd="gen 2" method="generated" group="small" points="10.0"/>
                    <test cmd="many" from-file="4" method="generated" group="small" points="20.0"/>
                  </tests>
                  <groups>
                    <group name="0" points="0.0" points-policy="complete-group"/>
                    <group name="large" points="70.0" points-policy="complete-group"><dependencies><dependency group="small"/></dependencies></group>
                    <group name="small" points-policy="each-test"><dependencies><dependency group="0"/></dependencies></group>
                  </groups>
                </testset>
              </judging>
              <files><executables>
                <executable><source path="files/gen.py" type="python.3"/></executable>
                <executable><source path="files/many.py" type="python.3"/></executable>
              </executables></files>
              <assets>
                <checker type="testlib"><source path="files/check.py" type="python.3"/></checker>
                <validators><validator><source path="files/val.py" type="python.3"/></validator></validators>
                <solutions>
                  <solution tag="main"><source path="solutions/right.py" type="python.3"/></solution>
                  <solution tag="wrong-answer"><source path="solutions/wrong.py" type="python.3"/></solution>
                  <solution tag="do-not-run"><source path="solutions/wrong.py" type="python.3"/></solution>
                </solutions>
              </assets>
            </problem>
            """;

    private Tree tree;
    private Tree polygon;

    @BeforeEach
    void aStandardPackage(@TempDir Path folder) {
        tree = new Tree(folder);
        polygon = tree.in("twice-3$windows");
        polygon.write("problem.xml", XML);
        polygon.write("tests/01", "1\r\n");
        polygon.write(
                "statements/english/problem.tex",
                "\\begin{problem}{Twice}{in}{out}{1}{2}\r\nDouble \\t{n}.\r\n\\InputFile\r\nn\r\n\\end{problem}");
        polygon.write("files/gen.py", "import sys\nprint(sys.argv[1])");
        polygon.write("files/many.py", "open('4', 'w').write('4\\n')");
        polygon.write(
                "files/val.py",
                "import re, sys\nsys.exit(0 if re.fullmatch(rb'[1-9]\\d*\\n', sys.stdin.buffer.read()) else 3)");
        polygon.write(
                "files/check.py",
                "import sys\nsys.exit(abs(int(open(sys.argv[2]).read())) != int(open(sys.argv[3]).read()))");
        polygon.write("solutions/right.py", "print(2 * int(input()))");
        polygon.write("solutions/wrong.py", "n = int(input())\nprint(0 if n == 4 else -2 * n)");
    }

    @Test
    void theImportVerifiesAndCanBeGeneratedAgain() {
        assertThat(Krait.run("import", polygon.root(), "--out", tree.path("twice"))
                        .expect(0)
                        .out())
                .contains("with 4 tests", "tag do-not-run", "the commands of many");

        Krait.run("verify", tree.path("twice"), "--strict").expect(0);
        Krait.run("generate", tree.path("twice"), "--check").expect(0);
        assertThat(tree.read("twice/statement/problem.en.tex"))
                .isEqualTo("\\problemname{Twice \\& more}\n\nDouble \\texttt{n}.\n\\section*{Input}\nn\n");
        assertThat(tree.read("twice/generators/generators.yaml")).contains("generate: gen 30");
        Krait.run("import", polygon.root(), "--out", tree.path("twice")).isRefusal("is not empty");
    }

    @Test
    void aPackageIsJudgedDirectlyByItsCheckerPointsAndDependencies() {
        JsonNode result = Krait.json("check", polygon.root(), polygon.path("solutions/wrong.py"))
                .expect(1)
                .result();

        assertThat(result.get("problem").asText()).isEqualTo("twice");
        assertThat(result.get("score").asInt()).isEqualTo(10);
        assertThat(result.get("max_score").asInt()).isEqualTo(100);
        assertThat(result.get("time_limit_ms").asInt()).isEqualTo(1500);
    }

    @Test
    void aCheckersPointsAreOutOfTheTestsAndWithoutPointsOnlyFullMarksPass() {
        polygon.write(
                "files/check.py",
                "import sys\ndef quitp(p): print('points', p, file=sys.stderr); sys.exit(7)\nquitp(5)");

        assertThat(Krait.json("check", polygon.root(), polygon.path("solutions/right.py"))
                        .result()
                        .get("score")
                        .asDouble())
                .isEqualTo(5 + 5 + 5);

        polygon.write("problem.xml", XML.replaceAll(" points=\"[\\d.]+\"", ""));
        polygon.replace("files/check.py", "quitp(5)", "quitp(0.5)");
        assertThat(Krait.json("check", polygon.path("problem.xml"), polygon.path("solutions/right.py"))
                        .result()
                        .get("verdict")
                        .asText())
                .isEqualTo("WA");
    }

    @Test
    void theCheckerSeesWhatTheInteractorWritesAndTheAnswerComesFromTheMainSolution() {
        polygon.replace(
                "problem.xml",
                "<validators>",
                "<interactor><source path='files/talk.py' type='python.3'/></interactor><validators>");
        polygon.write(
                "files/talk.py",
                "import sys\nprint(open(sys.argv[1]).read().strip(), flush=True)\nopen(sys.argv[2], 'w').write(input() + '0')");

        Krait.run("import", polygon.root(), "--out", tree.path("twice")).expect(0);

        assertThat(tree.read("twice/data/sample/01.ans")).isEqualTo("20");
        assertThat(Krait.json("check", tree.path("twice"), polygon.path("solutions/wrong.py"))
                        .result()
                        .get("score")
                        .asInt())
                .isEqualTo(10);
    }

    @Test
    void theUploadPageTakesItAndPyPyIsJudgedOnIt() throws InterruptedException {
        Programs.require("pypy3");
        String[] entries = polygon.contents().entrySet().stream()
                .flatMap(file -> Stream.of(file.getKey(), file.getValue()))
                .toArray(String[]::new);
        Path zip = tree.zip("twice-3$windows.zip", entries);
        String onlyInPyPy = "import __pypy__\nprint(-2 * int(input()))";

        try (Served server = new Served("--data", tree.path("server"))) {
            Visitor admin = server.signIn("admin");
            admin.post("/admin/problems", "practice", "on", "packages", Visitor.Upload.of(zip))
                    .expect(200);

            assertThat(admin.get("/contests/practice/problems/twice/").text()).contains("Double", "PyPy 3");
            assertThat(admin.awaitVerdict(admin.submit("practice", "twice", "pypy3", onlyInPyPy))
                            .text())
                    .contains("accepted", "100");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<problem revision | <!DOCTYPE p [<!ENTITY e SYSTEM \"tests/01\">]><problem revision | has a DOCTYPE",
                "</assets> | </asset> | is not well-formed XML",
                "files/check.py | ../check.py | which is outside the package",
                "tests/%02d.a | tests/%s%n | must have one number in it",
                "dependency group=\"0\" | dependency group=\"large\" | depend on each other in a circle",
                "<judging | <judging run-count=\"2\" | runs a solution twice",
                "1500 | soon | where a number from 1 to 3600000 belongs"
            })
    void aFaultIsNamedAndNothingIsWritten(String old, String replacement, String message) {
        tree.write("check.py", "");
        polygon.replace("problem.xml", old, replacement);

        Krait.run("import", polygon.root(), "--out", tree.path("twice")).isRefusal("problem.xml", message);
        assertThat(tree.path("twice")).doesNotExist();
    }
}
