package dev.krait.judge.core.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.base.Parallel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheTest {
    @TempDir
    Path root;

    private static FileSet filled(int value) {
        byte[] bytes = new byte[1000];
        Arrays.fill(bytes, (byte) value);
        return new FileSet(Map.of("a/program", new FileSet.Entry(bytes, true)));
    }

    private static String digest(FileSet files) {
        return new Digest().add(files).hex();
    }

    @Test
    void aKeyCoversNamesModesAndContents() {
        FileSet plain = FileSet.of("a/program", filled(1).bytes("a/program").orElseThrow());
        assertThat(Stream.of(filled(1), filled(2), plain, plain.mapNames(name -> "b/program"))
                        .map(CacheTest::digest))
                .doesNotHaveDuplicates();
        assertThat(new Digest().add("ab").add("c").hex())
                .isNotEqualTo(new Digest().add("a").add("bc").hex());
    }

    @Test
    void anEntryThatIsCutShortOrDamagedIsAMiss() throws IOException {
        Cache cache = new Cache(root, 1 << 20);
        cache.put("key", filled(1));
        assertThat(cache.get("key").map(CacheTest::digest)).contains(digest(filled(1)));
        Path file = Folders.filesUnder(root).get(0);
        byte[] whole = Files.readAllBytes(file);
        for (int length : List.of(0, 3, 500, whole.length - 1)) {
            Files.write(file, Arrays.copyOf(whole, length));
            assertThat(cache.get("key")).isEmpty();
        }
        whole[500]++;
        Files.write(file, whole);
        assertThat(cache.get("key")).isEmpty();
    }

    @Test
    void staysWithinItsBoundAndKeepsWhatWasUsedLast() {
        Cache cache = new Cache(root, 10_000);
        for (int i = 0; i < 40; i++) {
            Folders.filesUnder(root)
                    .forEach(file -> file.toFile().setLastModified(file.toFile().lastModified() - 10_000));
            cache.get("key0");
            cache.put("key" + i, filled(i));
        }
        assertThat(Folders.filesUnder(root).stream()
                        .mapToLong(file -> file.toFile().length())
                        .sum())
                .isLessThanOrEqualTo(10_000);
        assertThat(cache.get("key0")).isPresent();
        assertThat(cache.get("key1")).isEmpty();
    }

    @Test
    void survivesOtherWritersAndDeletion() {
        Parallel.run(4, () -> {
            Cache cache = new Cache(root.resolve("cache"), 1 << 20);
            for (int i = 0; i < 200; i++) {
                cache.put("key", filled(7));
                cache.get("key").ifPresent(files -> assertThat(digest(files)).isEqualTo(digest(filled(7))));
                if (i % 20 == 0) {
                    Folders.delete(root.resolve("cache"));
                }
            }
        });
        Cache cache = new Cache(root.resolve("cache"), 1 << 20);
        cache.put("key", filled(7));
        assertThat(cache.get("key")).isPresent();
    }
}
