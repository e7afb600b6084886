package dev.krait.judge.core.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.testing.Tree;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchivesTest {
    private final Scratch scratch = new Scratch();
    private final Archives archives = new Archives(scratch);

    @TempDir
    Path root;

    @AfterEach
    void clean() {
        scratch.close();
    }

    private void refused(Path archive, String... parts) {
        assertThatThrownBy(() -> archives.unpack(archive))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(parts)
                .hasMessageContaining(archive.toString());
    }

    @Test
    void readsWindowsSeparatorsAndShowsPathsAsTheUsersOwn() {
        Path archive = new Tree(root).zip("all.zip", "ada\\a.py", "print()");
        Path file = archives.unpack(archive).resolve("ada/a.py");
        assertThat(file).hasContent("print()");
        assertThat(archives.shown(file.toString())).isEqualTo(archive + "/ada/a.py");
    }

    @ParameterizedTest
    @CsvSource({
        "IBM437, Jos\u00e9 M\u00fcller",
        "IBM850, S\u00f8ren \u00c1lvarez",
        "windows-1252, Jos\u00e9 M\u00fcller",
        "IBM866, \u0418\u0432\u0430\u043d \u041f\u0435\u0442\u0440\u043e\u0432",
        "Shift_JIS, \u5c71\u7530\u8868",
        "GBK, \u5f20\u4e09",
        "UTF-8, \u0645\u0631\u064a\u0645"
    })
    void readsNamesInTheCodePagesOfWindows(String charset, String name) throws IOException {
        Path archive = root.resolve("all.zip");
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(archive)) {
            zip.setEncoding(charset);
            zip.setUseLanguageEncodingFlag(false);
            zip.putArchiveEntry(new ZipArchiveEntry(name + "/a.py"));
            zip.closeArchiveEntry();
        }
        assertThat(archives.unpack(archive).resolve(name + "/a.py")).exists();
    }

    @Test
    void oneContestantsFilesDoNotCostTheOthersTheirs() {
        Tree tree = new Tree(root);
        for (String folder : List.of("many", "node_modules")) {
            tree.zip(
                    folder + ".zip",
                    IntStream.range(0, 13_000)
                            .boxed()
                            .flatMap(i -> Stream.of(folder + "/" + i, ""))
                            .toArray(String[]::new));
        }
        String longName = "x".repeat(300) + ".py";
        Path archive = tree.zip(
                "all.zip",
                "ada.zip",
                tree.read("many.zip"),
                "bo.zip",
                tree.read("node_modules.zip"),
                "cy/a.py",
                "1",
                "cy//a.py",
                "2",
                "dee/" + longName,
                "3");
        Path folder = archives.unpackDownload(archive);
        assertThatThrownBy(() -> archives.unpackUpload(folder.resolve("ada.zip"), Archives.Allowance.ofStudent()))
                .hasMessageContaining("12500 entries");
        assertThat(archives.unpackUpload(folder.resolve("bo.zip"), Archives.Allowance.ofStudent())
                        .resolve("node_modules"))
                .isEmptyDirectory();
        assertThat(archives.fault(folder.resolve("cy/a.py"))).contains("in the archive twice");
        assertThat(folder.resolve("dee")).isDirectoryContaining("glob:**xxx*.py");
        refused(archive, "cy//a.py", "twice");
    }

    @Test
    void refusesEntriesThatLeadOutside() throws IOException {
        Tree tree = new Tree(root);
        refused(tree.zip("up.zip", "a/../../escape", "x"), "a/../../escape", "outside");
        refused(tree.zip("absolute.zip", root + "/escape", "x"), "outside");
        tree.write("canary", "secret");
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(tree.path("link.zip"))) {
            ZipArchiveEntry link = new ZipArchiveEntry("link");
            link.setUnixMode(0120777);
            zip.putArchiveEntry(link);
            zip.write(tree.path("canary").toString().getBytes(UTF_8));
            zip.closeArchiveEntry();
        }
        refused(tree.path("link.zip"), "\"link\"", "outside");
        assertThat(tree.path("escape")).doesNotExist();
    }

    @Test
    void refusesWhatExceedsItsLimits() throws IOException {
        Tree tree = new Tree(root);
        refused(
                tree.zip(
                        "many.zip",
                        IntStream.rangeClosed(0, 100_000)
                                .boxed()
                                .flatMap(i -> Stream.of("f" + i, ""))
                                .toArray(String[]::new)),
                "100000 entries");
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(tree.path("huge.zip"))) {
            for (String name : List.of("a", "b", "c")) {
                ZipArchiveEntry entry = new ZipArchiveEntry(name);
                entry.setMethod(ZipEntry.DEFLATED);
                entry.setCrc(0);
                entry.setSize(2_000_000_000L);
                entry.setCompressedSize(1);
                zip.addRawArchiveEntry(entry, new ByteArrayInputStream(new byte[1]));
            }
        }
        refused(tree.path("huge.zip"), "4 GiB");
        tree.zip("n.zip", "a", "");
        for (int i = 0; i < 3; i++) {
            tree.zip("n.zip", "n.zip", tree.read("n.zip"));
        }
        Path nested = tree.path("n.zip");
        for (int i = 0; i < 3; i++) {
            nested = archives.unpack(nested).resolve("n.zip");
        }
        refused(nested, "nest more than 3");
        refused(tree.write("broken.zip", "not a zip"), "not a readable zip");
    }
}
