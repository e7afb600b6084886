package dev.krait.judge.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The program prints a new number on every run, so a result that was reused shows by its message. */
@Tag("slow")
class ResumeTest {
    private static final String FICKLE = """
            #include <stdio.h>
            #include <time.h>
            int main(void) {
                struct timespec now;
                clock_gettime(CLOCK_REALTIME, &now);
                fprintf(stderr, "%ld", now.tv_nsec);
                if (getchar() == 'T') while (clock() < CLOCKS_PER_SEC);
                printf("%ld\\n", now.tv_nsec);
            }
            """;

    private Tree tree;

    @BeforeEach
    void layOut(@TempDir Path root) {
        Programs.require("gcc");
        tree = new Tree(root);
        tree.test("p/1", "a", "x").test("p/2", "b", "x").test("p/3", "T", "x").write("in/ada/s.c", FICKLE);
    }

    /** What each test left on standard error, by contestant and test. */
    private Map<String, String> grade(Object... options) {
        List<Object> command =
                new ArrayList<>(List.of("grade", tree.path("p"), tree.path("in"), "--all-tests", "--time-limit", 0.05));
        command.addAll(List.of(options));
        Map<String, String> marks = new TreeMap<>();
        Krait.jsonWith(Map.of("KRAIT_CACHE", tree.path("cache").toString()), command.toArray())
                .expect(0)
                .results()
                .forEach((name, result) -> result.get("tests")
                        .forEach(test -> marks.put(name + test.get("name").asText(), test.toString())));
        return marks;
    }

    private static List<String> same(Map<String, String> before, Map<String, String> after) {
        return after.keySet().stream()
                .filter(test -> after.get(test).equals(before.get(test)))
                .toList();
    }

    @Test
    void onlyWhatHasChangedOrTimedOutRunsAgain() {
        Map<String, String> first = grade();
        tree.write("in/late/s.c", FICKLE + "\n");
        Map<String, String> second = grade("--resume");
        assertThat(second).hasSize(6);
        assertThat(same(first, second)).containsExactly("ada1", "ada2");

        tree.test("p/2", "b", "y").test("p/4", "d", "x").write("in/ada/s.c", FICKLE + "// edited\n");
        Map<String, String> third = grade("--resume");
        assertThat(same(second, third)).containsExactly("late1");
        assertThat(same(third, grade("--resume", "--memory-limit", 100))).isEmpty();

        Map<String, String> afresh = grade();
        assertThat(same(third, afresh)).isEmpty();
        assertThat(same(afresh, grade("--resume"))).hasSize(6);
    }

    @Test
    void aRecordThatWasCutShortCostsOnlyItsOwnTest() {
        Map<String, String> first = grade("--jobs", 1);
        Tree cache = tree.in("cache");
        cache.contents()
                .forEach((name, text) ->
                        cache.write(name, text.substring(0, text.length() - 3).getBytes(ISO_8859_1)));
        Map<String, String> second = grade("--resume");
        assertThat(same(first, second)).containsExactly("ada1");
        assertThat(same(second, grade("--resume"))).containsExactly("ada1", "ada2");
    }
}
