package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class PlainFolderExportTest {
    @Test
    void aTestKeepsItsArgumentsAndFiles(@TempDir Path folder) {
        Tree tree = new Tree(folder);
        tree.write("p/input1.txt", "");
        tree.write("p/output1.txt", "hello");
        tree.write("p/1.yaml", "args: [words.txt]");
        tree.write("p/1.files/words.txt", "hello");
        Path solution = tree.write("cat.py", "import sys\nprint(open(sys.argv[1]).read())");
        Krait.run("export", tree.path("p"), "--out", tree.path("p.zip")).expect(0);
        for (String problem : new String[] {"p", "p.zip"}) {
            assertThat(Krait.json("check", tree.path(problem), solution)
                            .result()
                            .get("verdict")
                            .asText())
                    .isEqualTo("AC");
        }
    }
}
