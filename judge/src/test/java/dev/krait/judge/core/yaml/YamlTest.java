package dev.krait.judge.core.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.krait.judge.core.base.Quantities;
import java.lang.management.ManagementFactory;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class YamlTest {
    /** Quadratic copying shows in the memory that is allocated: 2 GiB for a word of 1 MiB. */
    @ParameterizedTest
    @ValueSource(strings = {"a: %s", "a: '%s'", "a: \"%s\"", "a: |-\n  %s", "a: >-\n  %s", "{a: %s}", "#%1$s\na: %1$s"})
    void aLongWordIsNotCopiedAgainAndAgain(String form) {
        String word = "é\uD83D\uDE00" + "x".repeat(1 << 20);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        Yaml file = Yaml.parse("f.yaml", form.formatted(word));
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(200 * Quantities.MIB);
        assertThat(file.get("a").text()).isEqualTo(word);
    }

    @Test
    void errorsAfterALongWordAreStillFound() {
        String start = "a: " + "x".repeat(5000);
        assertThatThrownBy(() -> Yaml.parse("f.yaml", start + "\nb: [\n}"))
                .hasMessageStartingWith("f.yaml:3: not valid");
        assertThatThrownBy(() -> Yaml.parse("f.yaml", start + "\1x\nb: 1")).hasMessageContaining("special characters");
    }

    @Test
    void anInheritedKeyNamesItsOwnFile() {
        Yaml merged = Yaml.parse("a.yaml", "x: 1")
                .over(Yaml.parse("b.yaml", "x: 2\ny: 3").over(Yaml.parse("c.yaml", "z: 4")));
        assertThat(merged.entries().values())
                .map(value -> value.describe("is " + value.text()))
                .containsExactly("a.yaml:1: x is 1", "b.yaml:2: y is 3", "c.yaml:1: z is 4");
    }

    @Test
    void eachLineOfATextKnowsItsNumber() {
        Yaml file = Yaml.parse("f.yaml", "a: |\n  x\n\n  y\nb:\n  - z\n  - w\nc: v\nd:\n  p\n  q\n");
        assertThat(Stream.of("a", "b", "c", "none").flatMap(key -> file.get(key).lines().stream()))
                .map(line -> line.location() + " " + line.text())
                .containsExactly("f.yaml:2 x", "f.yaml:3 ", "f.yaml:4 y", "f.yaml:6 z", "f.yaml:7 w", "f.yaml:8 v");
        assertThatThrownBy(() -> file.get("d").lines()).hasMessageContainingAll("f.yaml:10", "write \"d: |\"");
    }

    @Test
    void aVeryLongNumberIsRefused() {
        Yaml number = Yaml.parse("f.yaml", "a: 0." + "1".repeat(10_000)).get("a");
        assertThatThrownBy(() -> number.number(0, 1)).hasMessageEndingWith("of at most 10000 characters");
    }
}
