package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class PyPyTest {
    private static final String SOLUTION = """
            import platform
            class Solution:
                def twice(self, n):
                    return 2 * n if platform.python_implementation() == "PyPy" else 0
            """;

    @Test
    void theOptionChoosesPyPyWhichHasPythonsDriverAndATimeFactorOfItsOwn(@TempDir Path folder) {
        Programs.require("pypy3");
        Tree tree = new Tree(folder);
        tree.write(
                "p/krait.yaml",
                "signature: int twice(int n)\ntime_factor: {pypy3: 3}\ntests: [{input: '4', output: '8'}]");
        Path solution = tree.write("ada.py", SOLUTION);

        Krait.run("check", tree.path("p"), solution).expect(1);
        assertThat(Krait.run("check", tree.path("p"), solution, "--language", "pypy3")
                        .expect(0)
                        .out())
                .contains("(pypy3, class)", "the time limit for pypy3 is 6 s");
        Krait.run("check", tree.path("p"), solution, "--language", "pypy").isRefusal("--language", "pypy3");
    }

    @Test
    void otherLanguagesAreLeftAloneAndIncludedFilesServeBothPythons(@TempDir Path folder) {
        Programs.require("pypy3");
        Tree tree = new Tree(folder);
        tree.in("p").problem("languages: [c, python3]").test("data/secret/1", 4, 8);
        tree.write("p/include/python3/given.py", "FACTOR = 2");
        tree.write("class/ada.py", "from given import FACTOR\nprint(FACTOR * int(input()))");
        tree.write("class/bob.c", Tree.DOUBLER);

        assertThat(Krait.json("grade", tree.path("p"), tree.path("class"), "--language", "pypy3")
                        .results()
                        .values())
                .extracting(result -> result.get("language").asText() + " "
                        + result.get("verdict").asText())
                .containsExactly("pypy3 AC", "c AC");
    }
}
