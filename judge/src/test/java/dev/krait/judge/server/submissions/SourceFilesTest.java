package dev.krait.judge.server.submissions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceFilesTest {
    @TempDir
    Path folder;

    private static SourceFiles.Upload file(String name, int size) {
        return new SourceFiles.Upload(name, new byte[size]);
    }

    private SourceFiles.Upload zip(String... entries) {
        return new SourceFiles.Upload(
                "all.zip", Folders.read(new Tree(folder).zip("all.zip", entries), Quantities.MIB));
    }

    private static void refuses(String message, SourceFiles.Upload... uploads) {
        assertThatThrownBy(() -> SourceFiles.of(List.of(uploads), 100))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining(Scratch.systemFolder() + "/krait");
    }

    @Test
    void aNameLosesItsPathAndAZipItsWrapping() {
        assertThat(SourceFiles.of(List.of(file("C:\\Users\\ada\\a.c", 50), file("../../b.h", 50)), 100)
                        .names())
                .containsExactly("a.c", "b.h");
        assertThat(SourceFiles.of(
                                List.of(zip(
                                        "work/Main.java", "x", "work/p/A.java", "y", "__MACOSX/._x", "z".repeat(500))),
                                100)
                        .names())
                .containsExactly("Main.java", "p/A.java");
    }

    @Test
    void whatCouldNotBeJudgedIsRefused() {
        refuses("limit of 100 bytes", file("a.c", 50), file("b.c", 51));
        refuses("limit of 100 bytes", zip("a.c", "x".repeat(101)));
        refuses("all.zip: more than 1 MiB unpacked", zip("a.c", "x".repeat(2 << 20)));
        refuses("all.zip", zip("../a.c", "x"));
        refuses("all.zip: not a readable zip", file("all.zip", 10));
        refuses("Two files are called a.c", file("x/a.c", 1), file("y/a.c", 1));
        refuses("both a file and a folder", zip("p/a.c", "x", "b.c", "x"), file("p", 1));
        Stream.of("..", "x/", ".krait", "a\n.c", "é".repeat(101))
                .forEach(name -> refuses("cannot be called", file(name, 1)));
        refuses(
                "at most 100 files",
                IntStream.range(0, 101).mapToObj(i -> file(i + ".c", 0)).toArray(SourceFiles.Upload[]::new));
    }
}
