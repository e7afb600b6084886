package dev.krait.judge.core.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScratchTest {
    private static final String CLAIM = "claim-00000000-0000-0000-0000-000000000000";

    @TempDir
    Path folder;

    @Test
    void onlyFoldersWhoseOwnerHasGoneAreSwept() throws IOException {
        Tree tree = new Tree(folder);
        for (String name : List.of("krait-1", ".krait-2", "krait-sandbox-3", "krait-notes")) {
            tree.write(name + "/" + CLAIM, "");
            tree.write(name + "/0/output", "left");
        }
        tree.write("krait-4/thesis.tex", "no claim");
        try (Scratch scratch = Scratch.beside(tree.path("report"))) {
            scratch.root();
        }
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("krait-notes", "krait-4");
    }

    @Test
    void largeOutputsAreCutOnceTheyFillHalfTheRoomAndSmallOnesStayWhole() {
        Content large = new Content.Held(new byte[8 << 20]);
        try (Scratch scratch = Scratch.beside(folder.resolve("report"))) {
            Spool spool = new Spool(scratch);
            List<Content> kept =
                    Stream.generate(() -> spool.keep(large)).limit(80).toList();
            assertThat(kept.get(0).size()).isEqualTo(large.size());
            assertThat(kept.stream().mapToLong(Content::size).sum()).isLessThan(128 << 20);
            assertThat(spool.keep(new Content.Held(new byte[30_000])).size()).isEqualTo(30_000);
        }
    }
}
