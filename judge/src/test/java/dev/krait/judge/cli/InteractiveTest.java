package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Interactive and multi-pass problems. Each test's input tells the validator what to do, and the validator the program. */
@Tag("alone")
@Tag("slow")
class InteractiveTest {
    /** Sends the program its orders, from the answer file, and expects "hello" back. */
    private static final String VALIDATOR = """
            #include <stdio.h>
            #include <string.h>
            #include <time.h>
            #include <unistd.h>
            int main(int count, char **arguments) {
                char plan[99] = "", orders[99] = "", got[99] = "";
                fscanf(fopen(arguments[1], "r"), "%98s", plan);
                fscanf(fopen(arguments[2], "r"), "%98s", orders);
                if (!strcmp(plan, "think")) while (clock() < 1.6 * CLOCKS_PER_SEC);
                puts(orders), fflush(stdout);
                if (!strcmp(plan, "leave")) return 43;
                if (!strcmp(plan, "linger")) return close(1), usleep(400000), 43;
                if (!strcmp(plan, "crash")) return *(volatile int *)0;
                if (!strcmp(plan, "hang")) sleep(20);
                if (!strcmp(plan, "close")) close(1);
                if (!strcmp(plan, "pour")) for (int i = 0; i < 300000; i++) puts("more");
                if (!strcmp(plan, "chat")) for (int i = 0; i < 5000; i++) scanf("%98s", got), puts("again"), fflush(stdout);
                if (!strcmp(plan, "drain")) while (getchar() != EOF);
                return scanf("%98s", got) == 1 && !strcmp(got, "hello") ? 42 : 43;
            }
            """;

    private static final String PROGRAM = """
            #include <stdio.h>
            #include <stdlib.h>
            #include <string.h>
            #include <unistd.h>
            #define IS(word) !strcmp(orders, word)
            int main(void) {
                char orders[99] = "";
                scanf("%98s", orders);
                if (IS("quit")) return 0;
                if (IS("abort")) abort();
                if (IS("needy") && scanf("%98s", orders) != 1) abort();
                if (IS("patient")) while (getchar() != EOF);
                if (IS("stall")) for (volatile long i = 0; i < 30000000000; i++);
                if (IS("mute")) close(1), sleep(20);
                if (IS("flood")) for (int i = 0; i < 4000000; i++) puts("flood");
                if (IS("chat")) for (int i = 0; i < 5000; i++) puts("what"), fflush(stdout), scanf("%*s");
                if (IS("reopen") && !(freopen("/dev/stdin", "r", stdin) && freopen("/dev/stdout", "w", stdout))) abort();
                if (IS("spy") && fopen(".krait/test.ans", "r")) abort();
                puts(IS("rude") ? "goodbye" : "hello"), fflush(stdout);
                if (IS("spin")) for (volatile long i = 0; i < 30000000000; i++);
                return IS("sour");
            }
            """;

    private Tree tree;

    @BeforeEach
    void layOut(@TempDir Path root) {
        Programs.require("gcc");
        tree = new Tree(root);
    }

    /** Each case is the validator's plan, the program's orders, and the verdict. */
    private JsonNode judge(Isolation mode, String... cases) {
        tree.write(
                "p/problem.yaml",
                "problem_format_version: 2025-09\ntype: interactive\nlimits: {time_limit: 0.2, validation_time: "
                        + (cases[0].startsWith("hang") ? 0.2 : 20) + "}");
        tree.write("p/output_validator/v.c", VALIDATOR);
        List<String> expected = new ArrayList<>();
        for (String each : cases) {
            String[] words = each.split(" ");
            String name = "secret/" + (10 + expected.size()) + "-" + words[0] + "-" + words[1];
            tree.test("p/data/" + name, words[0], words[1]);
            expected.add(name + " " + words[2]);
        }
        JsonNode result = Krait.json(
                        "check", tree.path("p"), tree.write("s.c", PROGRAM), "--all-tests", "--isolation", mode)
                .result();
        assertThat(Outcome.testsOf(result)).as(result.toPrettyString()).isEqualTo(expected);
        return result;
    }

    @ParameterizedTest
    @EnumSource(Isolation.class)
    void whoeverFailsFirstDecides(Isolation mode) {
        Krait.requireIsolation(mode);
        JsonNode result = judge(
                mode,
                "ask rude WA",
                "ask polite AC",
                "ask quit WA",
                "ask abort RTE",
                "ask sour RTE",
                "ask spin TLE",
                "ask mute WA",
                "ask reopen AC",
                "ask spy AC",
                "leave needy WA",
                "leave spin WA",
                "linger needy WA",
                "close patient AC",
                "pour polite AC",
                "drain flood OLE",
                "crash needy JE",
                "close stall TLE");
        assertThat(result.at("/tests/0/transcript").asText()).isEqualTo("<rude\n>goodbye");
        assertThat(result.at("/tests/14/transcript").asText())
                .contains("left out")
                .hasSizeLessThan(4000);
    }

    @Test
    void waitingOnEachOtherIsTheProgramsFaultButWaitingForWorkIsNot() {
        JsonNode result = judge(Isolation.NONE, "ask needy TLE", "think polite AC", "chat chat AC");
        assertThat(result.at("/tests/0/message").asText()).contains("wall-clock");
    }

    @Test
    void aValidatorThatHangsOnceTheProgramHasEndedIsAJudgeError() {
        judge(Isolation.NONE, "hang polite JE");
    }

    /** Wants each pass to add one, until 3. It counts the passes in its feedback folder. */
    private Path counting(String settings, String talk) {
        tree.write("p/problem.yaml", "problem_format_version: 2025-09\n" + settings);
        tree.test("p/data/secret/1", 0, "").script("p/output_validator/run", """
                read n <$1; %s read got; echo "pass $n" >>$3judgemessage.txt
                [ ! -e $3nextpass.in ] || exit 1
                [ "$got" = $((n + 1)) ] || exit 43
                [ $got = 3 ] || echo $got >$3nextpass.in
                exit 42""".formatted(talk));
        return tree.path("p");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void passesShareOnlyWhatTheValidatorHandsOn(boolean interactive) {
        String type = interactive ? "type: [interactive, multi-pass]\n" : "type: multi-pass\n";
        Path problem = counting(
                type + "allow_file_writing: true\nlimits: {time_limit: 1, validation_passes: 3}",
                interactive ? "echo $n;" : "");
        Path right = tree.write(
                "right.c", Tree.DOUBLER.replace("2*n", "fopen(\"memo\",\"r\")||!fopen(\"memo\",\"w\")?0:n+1"));
        assertThat(Krait.json("check", problem, right)
                        .expect(0)
                        .result()
                        .at("/tests/0/message")
                        .asText())
                .isEqualTo("pass 0\npass 1\npass 2");
        JsonNode wrong = Krait.json("check", problem, tree.write("wrong.c", Tree.DOUBLER.replace("2*n", "1")))
                .expect(1)
                .result();
        assertThat(wrong.get("verdict").asText()).isEqualTo("WA");
        assertThat(wrong.at("/tests/0/transcript").asText()).isEqualTo("<0\n>1\n---\n<1\n>1");
    }

    @ParameterizedTest
    @CsvSource({"multi-pass, validation_passes is 2", "pass-fail, type is not multi-pass"})
    void aPassTooManyIsAJudgeError(String type, String cause) {
        Path problem = counting("limits: {time_limit: 1}\ntype: " + type, "");
        Path right = tree.write("right.c", Tree.DOUBLER.replace("2*n", "n+1"));
        assertThat(Krait.json("check", problem, right)
                        .expect(3)
                        .result()
                        .get("message")
                        .asText())
                .contains(cause);
    }
}
