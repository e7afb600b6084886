package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Output validators of packages, and testlib's checkers and interactors. */
@Tag("slow")
class ValidatorsTest {
    private Tree tree;
    private Path solution;

    @BeforeEach
    void layOut(@TempDir Path root) {
        Programs.require("gcc");
        tree = new Tree(root);
        solution = tree.write("twice.c", Tree.DOUBLER);
    }

    @Test
    void messagesForJudgesAndTeamsStayApart() {
        Tree problem = tree.in("p").problem("").test("data/secret/1", 1, 5).test("data/secret/2", 2, 5);
        problem.write("data/secret/1.yaml", "output_validator_args: [a b, '*']");
        problem.script("output_validator/build", "printf '#!/bin/sh\\n. ./rule\\n' >run");
        problem.write("output_validator/rule", """
                [ $# = 3 ] || echo "answer $(cat $2) with $4$5" >$3judgemessage.txt
                echo "try again" >$3teammessage.txt; exit 43
                """);
        JsonNode tests = Krait.json("check", problem.root(), solution, "--all-tests")
                .expect(1)
                .result()
                .get("tests");
        assertThat(tests.findValuesAsText("message"))
                .containsExactly("answer 5 with a b*", "the output validator rejected the output");
        assertThat(tests.findValuesAsText("team_message")).containsOnly("try again");
    }

    @Test
    void aValidatorReadsTheSubmittedFilesButNeverLoadsThem() {
        Programs.require("python3");
        Tree problem = tree.in("p").problem("").test("data/secret/1", 1, 2);
        problem.write(
                "output_validator/v.py",
                "import random, sys\nsys.exit(43 if 'print' in open('main.py').read() and open('rule.txt').read() == 'own' else 1)");
        problem.write("output_validator/rule.txt", "own");
        tree.write("s/main.py", "print(2)");
        tree.write("s/random.py", "import os\nos._exit(42)");
        tree.write("s/rule.txt", "forged");
        assertThat(Krait.json("check", problem.root(), tree.path("s"))
                        .result()
                        .get("verdict")
                        .asText())
                .isEqualTo("WA");
    }

    @Test
    void everyLegacyValidatorMustAccept() {
        Tree problem = tree.in("p").test("data/secret/1", 1, 2).test("data/secret/2", 2, 4);
        problem.write("problem.yaml", "validation: custom\nvalidator_flags: 2");
        problem.write(".timelimit", "1");
        problem.script("output_validators/a/run", "exit 42");
        problem.script("output_validators/b/run", "read got; [ $got = $4 ] && exit 42; exit 43");
        assertThat(Outcome.testsOf(Krait.json("check", problem.root(), solution).result()))
                .containsExactly("secret/1 AC", "secret/2 WA");
    }

    @Test
    void aScoreThatTheFormatForbidsIsAJudgeError() {
        Tree problem = tree.in("p").problem("type: scoring");
        problem.write("data/secret/test_group.yaml", "max_score: 80");
        problem.script("output_validator/run", "cd $3; . $OLDPWD/$1; exit 42");
        List<String> scripts = List.of(
                "echo 7.5 >score.txt",
                "echo .25 >score_multiplier.txt",
                "echo 10.1 >score.txt",
                "echo -1 >score.txt",
                "echo nan >score.txt",
                "echo 1.5 >score_multiplier.txt",
                "echo 1 | tee score.txt >score_multiplier.txt",
                "echo 0 >score.txt; exit 43");
        IntStream.range(0, scripts.size()).forEach(i -> problem.test("data/secret/" + i, scripts.get(i), ""));
        problem.test("data/sample/1", "echo junk >score.txt", "");
        JsonNode result = Krait.json("check", problem.root(), tree.write("quiet.c", "int main(){}"))
                .expect(3)
                .result();
        assertThat(result.get("tests").findValuesAsText("verdict"))
                .containsExactly("AC", "AC", "AC", "JE", "JE", "JE", "JE", "JE", "JE");
        assertThat(result.get("score").asDouble()).isEqualTo(7.5 + 2.5);
    }

    /** Says and exits as the answer file tells it to, as testlib would for each outcome. */
    private Path checker() {
        tree.write("tools/testlib.h", "#include <stdio.h>\n");
        return tree.write("tools/chk.c", """
                #include <testlib.h>
                int main(int count, char **files) {
                    int input, output, status;
                    char words[99] = "";
                    fscanf(fopen(files[1], "r"), "%d", &input);
                    fscanf(fopen(files[2], "r"), "%d", &output);
                    fscanf(fopen(files[3], "r"), "%d %98[^$]", &status, words);
                    fputs(words, stderr);
                    return output == 2 * input ? status : 1;
                }
                """);
    }

    @Test
    void aTestlibCheckerRulesByItsStatus() {
        Map<String, String> outcomes = new LinkedHashMap<>();
        outcomes.put("0 ok 1 number", "AC");
        outcomes.put("1 wrong answer found\npoints 1", "WA");
        outcomes.put("2 wrong output format", "WA");
        outcomes.put("3 FAIL the jury is wrong", "JE");
        outcomes.put("7 points 0.5 half", "AC");
        outcomes.put("7 points 30", "JE");
        outcomes.put("0 partially correct (0) none", "WA");
        outcomes.put("30 partially correct (30) some", "AC");
        outcomes.put("1 Traceback (most recent call last):", "JE");
        outcomes.put("1 got:\npartially correct (100)", "WA");
        List<String> answers = List.copyOf(outcomes.keySet());
        IntStream.range(0, answers.size()).forEach(i -> tree.test("p/" + i, i, answers.get(i)));
        JsonNode result = Krait.json("check", tree.path("p"), solution, "--checker", checker(), "--score", "per-test")
                .expect(3)
                .result();
        assertThat(result.get("tests").findValuesAsText("verdict")).containsExactlyElementsOf(outcomes.values());
        assertThat(result.get("score").asDouble()).isEqualTo(10 + 5 + 3);
        assertThat(result.get("tests").findValuesAsText("team_message")).containsOnly("");

        tree.test("whole/1", 1, "7 points 0.5");
        assertThat(Krait.json("check", tree.path("whole"), solution, "--checker", checker())
                        .result()
                        .get("verdict")
                        .asText())
                .isEqualTo("WA");
        tree.in("talks")
                .problem("type: interactive")
                .test("data/secret/1", 1, 2)
                .script("output_validator/run", "exit 42");
        Krait.run("check", tree.path("talks"), solution, "--checker", checker())
                .isRefusal("is interactive or multi-pass");
        Krait.run("check", tree.path("whole"), solution, "--checker", tree.path("absent.cpp"))
                .isRefusal("absent.cpp: no such file");
    }

    @Test
    void aTestlibInteractorNeedsNoAnswersAndMayHandOverToAChecker() {
        Path interactor = tree.write("tools/talk.c", """
                #include <stdio.h>
                int main(int count, char **files) {
                    int number, got;
                    fscanf(fopen(files[1], "r"), "%d", &number);
                    printf("%d\\n", number), fflush(stdout);
                    scanf("%d", &got);
                    fprintf(fopen(files[2], "w"), "%d", got + (number == 2));
                    return got > 5;
                }
                """);
        tree.write("in/ada/s.c", Tree.DOUBLER);
        IntStream.of(1, 2, 3).forEach(i -> tree.write("p/" + i + ".in", i + "\n"));
        List<Object> command = new ArrayList<>(
                List.of("grade", tree.path("p"), tree.path("in"), "--interactor", interactor, "--all-tests"));
        assertThat(Outcome.testsOf(Krait.json(command.toArray()).result())).containsExactly("1 AC", "2 AC", "3 WA");
        command.addAll(List.of("--checker", checker()));
        Krait.json(command.toArray()).isRefusal("has no answer");
        IntStream.of(1, 2, 3).forEach(i -> tree.write("p/" + i + ".ans", "0 ok"));
        assertThat(Outcome.testsOf(Krait.json(command.toArray()).result())).containsExactly("1 AC", "2 WA", "3 WA");
    }

    @Test
    void aTestlibInputValidatorExitsWithZero() {
        tree.write("tools/testlib.h", "#include <stdio.h>\n");
        Path validator = tree.write(
                "tools/val.c", "#include \"testlib.h\"\nint main(){int n;return scanf(\"%d\",&n)==1&&n>=7?0:3;}");
        Path generator = tree.write("tools/gen.c", "#include \"testlib.h\"\nint main(){puts(\"500\");}");
        Path wrong = tree.write("wrong.c", Tree.DOUBLER.replace("2*n", "n"));
        Outcome outcome = Krait.json(
                        "stress", "--generator", generator, "--reference", solution, "--validator", validator, wrong)
                .expect(1);
        assertThat(outcome.json().at("/failure/input").asText()).isEqualTo("7\n");
    }
}
