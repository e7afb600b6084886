package dev.krait.judge.core.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.testing.Tree;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class CleanCopyTest {
    @Example
    void windows1252TextIsConvertedAndOtherBytesAreNot() {
        try (Scratch scratch = new Scratch()) {
            Tree tree = new Tree(scratch.newFolder());
            Path text = tree.write("1.ans", new byte[] {'h', (byte) 0xe9, (byte) 0x80});
            assertThat(CleanCopy.of(text, scratch).orElseThrow()).hasBinaryContent("h\u00e9\u20ac".getBytes(UTF_8));
            assertThat(CleanCopy.of(tree.write("2.ans", new byte[] {1, (byte) 0xe9}), scratch))
                    .isEmpty();
        }
    }

    @Example
    void aLetterAtTheEndDecidesTheEncodingOfAFileOfAnySize() {
        try (Scratch scratch = new Scratch()) {
            Tree tree = new Tree(scratch.newFolder());
            for (int length : new int[] {0, 1, 7, 8, 65_535, 65_536, 200_000}) {
                String text = "x".repeat(length) + "\u00e9";
                assertThat(CleanCopy.of(tree.write("1.in", text.getBytes(ISO_8859_1)), scratch)
                                .orElseThrow())
                        .hasBinaryContent(text.getBytes(UTF_8));
                assertThat(CleanCopy.of(tree.write("2.in", text.getBytes(UTF_8)), scratch))
                        .isEmpty();
            }
        }
    }

    @Property(seed = "5", tries = 300)
    void givesWhatCleaningInMemoryGives(@ForAll long seed) {
        Random random = new Random(seed);
        String alphabet = List.of("ab\n", "a\r", "a\r\r\n\u00e9", "aaaaaaaaaaaaaaaaaaaaaaa\r\n", "a\r\n\0")
                .get(random.nextInt(5));
        StringBuilder text = new StringBuilder(random.nextInt(3) == 0 ? "\ufeff" : "");
        random.ints(random.nextInt(random.nextBoolean() ? 20 : 70_000), 0, alphabet.length())
                .forEach(i -> text.append(alphabet.charAt(i)));
        byte[] bytes = text.toString()
                .getBytes(List.of(UTF_8, UTF_8, StandardCharsets.UTF_16LE).get(random.nextInt(3)));
        try (Scratch scratch = new Scratch()) {
            Path file = new Tree(scratch.newFolder()).write("1.in", bytes);
            Optional<Path> copy = CleanCopy.of(file, scratch);
            assertThat(new Content.Stored(copy.orElse(file)).bytes()).isEqualTo(Text.clean(bytes));
            assertThat(copy.isPresent()).isEqualTo(!Arrays.equals(bytes, Text.clean(bytes)));
        }
    }
}
