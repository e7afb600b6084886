package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.archive.Archives;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class DomjudgeExportTest {
    private Tree tree;
    private Tree problem;

    @BeforeEach
    void aProblemWithANestedValidatorThatTakesAnArgument(@TempDir Path folder) {
        tree = new Tree(folder);
        problem = tree.in("twice")
                .problem("constants: {factor: 2}")
                .test("data/sample/1", 1, 2)
                .test("data/secret/1", 4, 8);
        problem.write("statement/problem.en.md", "Double $n \\le 10^9$.");
        problem.write("input_validators/v.py", "exit(42)");
        problem.write("data/sample/test_group.yaml", "output_validator_args: ['42']");
        problem.write("data/secret/test_group.yaml", "output_validator_args: ['42']");
        problem.script("output_validator/run", "exec python3 \"$(dirname \"$0\")/lib/v.py\" \"$@\"");
        problem.write(
                "output_validator/lib/v.py",
                "import sys\nexit(int(sys.argv[4]) if int(input()) == {{factor}} * int(open(sys.argv[1]).read()) else 43)");
        problem.write("submissions/accepted/two/main.py", "import factor\nprint(factor.F * int(input()))");
        problem.write("submissions/accepted/two/factor.py", "F = {{factor}}");
        problem.write("submissions/rejected/one.py", "print(2)");
    }

    @Test
    void theZipIsLaidOutAsTheImporterReadsItAndVerifies() throws IOException {
        Path zip = tree.path("twice.zip");
        Krait.run("export", problem.root(), "--for", "domjudge", "--out", zip).expect(0);

        assertThat(Archives.names(zip).stream().filter(name -> name.startsWith("output_validator")))
                .contains("output_validators/validator/build")
                .allMatch(name -> name.matches("output_validators/validator/[^/]+"));
        try (ZipFile files = new ZipFile(zip.toFile())) {
            assertThat(files.stream().map(ZipEntry::getName))
                    .contains(
                            "problem.yaml",
                            "data/secret/1.ans",
                            "submissions/accepted/two/",
                            "submissions/wrong_answer/one.py");
            assertThat(Programs.text(files.getInputStream(files.getEntry("domjudge-problem.ini"))))
                    .isEqualTo("timelimit = 2\n");
            assertThat(Programs.text(files.getInputStream(files.getEntry("problem.html"))))
                    .contains("n ≤ 10<sup>9</sup>", "Sample 1");
        }
        assertThat(Krait.run("verify", zip).expect(0).out())
                .containsPattern("accepted/two +AC")
                .containsPattern("one.py +WA");
    }

    @Test
    void whatDomjudgeWouldJudgeOtherwiseIsRefused() {
        problem.write("data/secret/1.yaml", "args: [--fast]");

        Krait.run("export", problem.root(), "--for", "domjudge", "--out", tree.path("twice.zip"))
                .isRefusal("a test with args", "DOMjudge");
    }
}
