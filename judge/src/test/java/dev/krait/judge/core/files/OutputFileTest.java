package dev.krait.judge.core.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
    @TempDir
    Path folder;

    private static void failHalfWay(OutputStream output) throws IOException {
        output.write(new byte[1 << 20]);
        throw new IOException("No space left on device");
    }

    @Test
    void aWriteThatFailsLeavesTheOldFileAndNothingElse() {
        Tree tree = new Tree(folder);
        Path file = tree.write("report.html", "old");
        assertThatThrownBy(() -> OutputFile.write(file, OutputFileTest::failHalfWay))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("report.html", "No space left");
        assertThatThrownBy(() -> OutputFile.write(tree.path("new.html"), OutputFileTest::failHalfWay))
                .isInstanceOf(InputException.class);
        assertThat(tree.contents()).isEqualTo(Map.of("report.html", "old"));
    }

    @Test
    void theOldFileStandsUntilTheNewOneIsWhole() {
        Tree tree = new Tree(folder);
        OutputFile.write(tree.write("report.html", "old"), output -> {
            output.write('n');
            output.flush();
            assertThat(tree.read("report.html")).isEqualTo("old");
        });
        assertThat(tree.contents()).isEqualTo(Map.of("report.html", "n"));
    }

    @Test
    void linksAreFollowedAndPermissionsKept() throws IOException {
        Tree tree = new Tree(folder);
        Path real = Files.setPosixFilePermissions(
                tree.write("elsewhere/grades.csv", "old"), PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(tree.path("link"), Path.of("elsewhere/grades.csv"));
        Path dangling = Files.createSymbolicLink(tree.path("dangling"), Path.of("elsewhere/new.csv"));
        OutputFile.write(link, "one".getBytes(UTF_8));
        OutputFile.write(dangling, "two".getBytes(UTF_8));
        assertThat(link).isSymbolicLink();
        assertThat(dangling).isSymbolicLink();
        assertThat(tree.in("elsewhere").contents()).isEqualTo(Map.of("grades.csv", "one", "new.csv", "two"));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-r-----");
        assertThat(Files.getPosixFilePermissions(dangling))
                .isEqualTo(Files.getPosixFilePermissions(tree.write("plain", "")));
    }

    @Test
    void aPipeIsWrittenToDirectly() {
        Tree tree = new Tree(folder);
        Programs.run(new ProcessBuilder("mkfifo", tree.path("pipe").toString())).expect(0);
        CompletableFuture<Outcome> reader = CompletableFuture.supplyAsync(() -> Programs.run(
                new ProcessBuilder("timeout", "30", "cat", tree.path("pipe").toString())));
        OutputFile.write(tree.path("pipe"), "through".getBytes(UTF_8));
        assertThat(reader.join().out()).isEqualTo("through");
        assertThat(Files.isRegularFile(tree.path("pipe"))).isFalse();
    }
}
