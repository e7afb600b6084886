package dev.krait.judge.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Precompiled headers and warm compilers must change nothing but the time. */
@Tag("slow")
class QuickBuildsTest {
    private Tree tree;

    @BeforeEach
    void layOut(@TempDir Path root) {
        tree = new Tree(root);
        tree.test("p/1", 1, 1);
    }

    private Map<String, String> grade(Map<String, String> variables, Object... options) {
        Map<String, String> outcomes = new TreeMap<>();
        Krait.jsonWith(
                        variables,
                        Stream.concat(Stream.of("grade", tree.path("p"), tree.path("in")), Stream.of(options))
                                .toArray())
                .expect(0)
                .results()
                .forEach((name, result) -> outcomes.put(
                        name,
                        result.get("verdict").asText() + " "
                                + result.get("message").asText()));
        return outcomes;
    }

    @Test
    void aHeaderIsPrecompiledForAClassAndUsedOnlyWhereItComesFirst() {
        Programs.require("g++");
        Map<String, String> variables = Map.of(
                "KRAIT_CACHE", tree.path("cache").toString(),
                "KRAIT_LANGUAGES",
                        tree.write("languages.yaml", "cpp: {precompiled_header: cassert}")
                                .toString());
        String rest = "#include <cstdio>\nint main() { int n = 0; assert(++n); printf(\"%d\", n); }\n";
        Stream.of("a", "b", "c")
                .forEach(name -> tree.write("in/" + name + ".cpp", "// " + name + "\n#include <cassert>\n" + rest));
        tree.write("in/defined.cpp", "#define NDEBUG\n#include <cassert>\n" + rest);
        tree.write("in/broken.cpp", "#include <cassert>\nint main() { return missing; }\n");
        Map<String, String> outcomes = grade(variables);
        assertThat(outcomes)
                .containsEntry("a", "AC ")
                .containsEntry("defined", "WA 1: line 1: expected \"1\", got \"0\"");
        assertThat(outcomes.get("broken"))
                .startsWith("CE broken.cpp")
                .contains("broken.cpp:2:")
                .doesNotContain("header.h");

        Tree cache = tree.in("cache");
        Map<String, String> kept = cache.contents();
        String header = kept.keySet().stream()
                .filter(name -> name.contains("/header-"))
                .findFirst()
                .orElseThrow();
        assertThat(kept.get(header)).startsWith("gpch");
        cache.write(
                header,
                kept.get(header).substring(0, kept.get(header).length() / 2).getBytes(ISO_8859_1));
        tree.write("in/a.cpp", "#include <cassert>\n" + rest);
        assertThat(grade(variables)).as("with the header damaged").isEqualTo(outcomes);
    }

    @Test
    void aWarmCompilerKeepsNothingOfOneBuildForTheNext() {
        String main = "class Main { public static void main(String[] a) { System.out.println(Secret.ONE + %s); } }";
        tree.write("in/a/Main.java", main.formatted(0));
        tree.write("in/a/Secret.java", "class Secret { static final int ONE = 1; }");
        tree.write("in/b/Main.java", main.formatted("0 + 0"));
        tree.write("in/c/Main.java", main.formatted("(".repeat(200_000) + 0 + ")".repeat(200_000)));
        tree.write("in/d/Main.java", main.formatted(0) + " class Secret { static int ONE = 2; }");
        Map<String, String> outcomes = grade(Map.of(), "--jobs", 1);
        assertThat(outcomes.get("a")).isEqualTo("AC ");
        assertThat(outcomes.get("b")).startsWith("CE Main.java:1: error: cannot find symbol");
        assertThat(outcomes.get("c")).startsWith("CE ");
        assertThat(outcomes.get("d")).endsWith("got \"2\"");
    }
}
