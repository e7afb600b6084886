package dev.krait.judge.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestNamesTest extends Reading {
    /** A # stands for the test's number. */
    @ParameterizedTest
    @CsvSource({
        "input#.txt, output#.txt, #",
        "input/input0#.txt, output/output0#.txt, 0#",
        "in/#.txt, out/#.txt, #",
        "in/abc#a.in, out/abc#a.out, abc#a",
        "in/abc#i.in, out/abc#i.out, abc#i",
        "in#.txt, ans#.txt, #",
        "tests/#, tests/#.a, tests/#",
        "#.dat, #.ans, #",
        "I.#, O.#, #",
        "sum.in.#, sum.out.#, sum.#",
        "sum.i#a, sum.o#a, sum.#a",
        "sum.g1-#.in, sum.g1-#.sol, sum.g1-#",
        "#-sum.in, #-sum.ok, #-sum",
        "sum_input#.txt, sum_output#.txt, sum_#",
        "input.#, output.#, #",
        "#.in.txt, #.out.txt, #",
        "#.IN.TXT, #.Out.txt, #",
        "input#.txt.txt, output#.txt, #",
        "#.in, #.in.out, #.in",
        "Test#/SUM.INP, Test#/sum.out, Test#/SUM",
        "case#/input.txt, case#/expected_output.txt, case#",
        "#/stdin, #/stdout, #",
        "test#.txt, test#_expected.txt, test#",
        "test#.txt, answer#.txt, #",
        "tests/#.in, answers/#.ans, #",
        "inputs/t#.txt, expected/t#.txt, t#",
        "testInput#.txt, testOutput#.txt, test#",
        "testin#.txt, testout#.txt, test#",
        "input#.txt, output0#.txt, #",
        "in/00#.txt, out/#.txt, 00#",
        "#.in, 0#.out, #",
        "biginput#.csv, bigoutput#.txt, big#",
        "input (#).txt, output (#).txt, (#)",
        "input# - Copy.txt, output# - Copy.txt, # - Copy",
        "in/max_out_#.txt, out/max_out_#.txt, max_out_#",
        "data/in_out/in#.txt, data/in_out/out#.txt, data/in_out/#",
        "subtask#/in/a.txt, subtask#/out/a.txt, subtask#/a",
        "тест#.in.txt, тест#.out.txt, тест#"
    })
    void aLayoutIsOneProblemInNaturalOrder(String input, String answer, String name) {
        List<String> numbers = List.of("1", "2", "10");
        numbers.forEach(number -> write((input + "," + answer).replace("#", number)));
        write("README.txt, solution.py, input.tex, output.tex");
        assertThat(problems(tree.root()))
                .singleElement()
                .satisfies(problem -> assertThat(tests(problem))
                        .isEqualTo(numbers.stream()
                                .map(number -> (name + ": " + input + " > " + answer).replace("#", number))
                                .toList()));
        assertThat(warnings).singleElement().asString().endsWith(" as 3 tests");
        assertThat(problem().tests()).hasSize(3);
        assertThat(warnings).hasSize(2);
    }

    @Test
    void theRuleIsNamed() {
        write("input/input00.txt, output/output00.txt");
        problem();
        assertThat(warnings).containsExactly(tree.root() + ": read input/input*.txt with output/output*.txt as 1 test");
    }

    @Test
    void aWordForARoleMayBePartOfAName() {
        write("in/1.txt, out/1.txt, in/ok_1.txt, out/ok_1.txt, in/i.txt, out/i.txt, in/o.txt, out/o.txt");
        assertThat(tests(problem()))
                .containsExactly(
                        "1: in/1.txt > out/1.txt",
                        "i: in/i.txt > out/i.txt",
                        "o: in/o.txt > out/o.txt",
                        "ok_1: in/ok_1.txt > out/ok_1.txt");
    }

    @ParameterizedTest
    @CsvSource({"1.in, 1.ans, 1.out", "1.in, 1.out, 1.expected", "in1.txt, ans1.txt, out1.txt"})
    void ofTwoAnswersOneIsPreferredAndTheOtherNamed(String input, String answer, String other) {
        write(input + "," + answer + "," + other);
        assertThat(tests(problem())).containsExactly("1: " + input + " > " + answer);
        assertThat(warnings).last().asString().endsWith("no test uses them: " + other);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "in1.txt, input1.txt, out1.txt | in1.txt and input1.txt could each be the input for out1.txt",
                "in1.txt, out1.txt, output1.txt | out1.txt and output1.txt could each be the answer to in1.txt",
                "1.in, 1.out, 2.in, 2.sol, in1.txt, out1.txt | 1.in and in1.txt would both be test 1",
                "in1.txt, out1.txt, in2.txt | in2.txt: has no answer",
                "1/input.txt, 1/output.txt, 2/input.txt | 2/input.txt: has no answer",
                "input1.txt | input1.txt: has no answer",
                "main, main.o, main.c, notes.txt | holds no problem"
            })
    void whatIsAmbiguousOrIncompleteIsRefusedByName(String files, String message) {
        write(files);
        assertThatThrownBy(() -> problems(tree.root()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2.in.txt, 2.out.txt | 1 2 |",
                "input2.txt, output2.txt, input3.txt, output3.txt, input0.txt, output0.txt | 0 1 2 3 |",
                "7.in.txt, 7.out.txt | 1 | 7.in.txt, 7.out.txt",
                "input.txt, output.txt | 1 | input.txt, output.txt",
                "old/2.in.txt, old/2.out.txt | 1 | old/2.in.txt, old/2.out.txt",
                "in1, out1, in2, out2 | 1 | in1, out1, in2, out2",
                "in2, input2, out2 | 1 | in2, input2, out2",
                "2.out | 1 | 2.out",
                "2.ans, 2.inn | 1 | 2.ans",
                "2.in.txt | 1 | 2.in.txt",
                "2.in.gz, 2.txt | 1 | 2.in.gz, 2.txt",
                "big.in.gz, big.out.gz, more-tests.zip, contests.zip | 1 | big.in.gz, big.out.gz, more-tests.zip",
                "2.yaml, 1.yml, 2.files/a | 1 | 1.yml, 2.files/a, 2.yaml"
            })
    void otherFilesJoinStandardTestsOnlyIfTheyContinueTheNumbering(String files, String names, String leftOut) {
        write("1.in, 1.out, " + files);
        assertThat(problem().tests()).extracting(TestCase::name).containsExactly(names.split(" "));
        assertThat(warnings.stream().filter(warning -> warning.contains("left out")))
                .map(warning -> warning.substring(warning.lastIndexOf(": ") + 2))
                .isEqualTo(Stream.ofNullable(leftOut).toList());
    }

    @Test
    void numbersThatDifferOnlyInPaddingStayApartIfEachHasItsAnswer() {
        write("in1, out1, in01, out01");
        assertThat(tests(problem())).containsExactly("01: in01 > out01", "1: in1 > out1");
    }

    @ParameterizedTest
    @CsvSource({"README.txt, solution/README.txt", "problem.txt, problem_solution.txt", "data.csv, results.csv"})
    void notesThatPairUpByChanceAreNotATest(String first, String second) {
        write("input1.txt, output1.txt, " + first + "," + second);
        assertThat(tests(problem())).containsExactly("1: input1.txt > output1.txt");
        assertThat(warnings).last().asString().endsWith(": " + first + ", " + second);
    }

    @Test
    void aPairWithNoNumberIsATestIfOthersAreNamedAsItIs() {
        write("1.txt, 1.res, big.txt, big.res");
        assertThat(tests(problem())).containsExactly("1: 1.txt > 1.res", "big: big.txt > big.res");
    }

    @ParameterizedTest
    @CsvSource({"tests/sample1.in, tests/sample1.out", "sum_sample_input.txt, sum_sample_output.txt"})
    void samplesAloneAreReportedWhereverTheirNamesSaySo(String input, String answer) {
        write(input + "," + answer);
        problem();
        assertThat(warnings).last().asString().endsWith("holds only samples, so a wrong program may pass");
    }

    @Test
    void numberedFilesInWordsOfAnotherLanguageAreNamed() {
        write("1.in, 1.out, vhod2.txt, izhod2.txt");
        assertThat(problem().tests()).hasSize(1);
        assertThat(warnings).singleElement().asString().contains("vhod2.txt", "izhod2.txt");
    }

    @Test
    void filesThatAreNotTestDataCauseNoWarning() {
        write("1.in, 1.out, README.md, notes.txt, sol1.cpp, main.o, Makefile, statement.md, results.csv, 1.png");
        tree.write("a.out", "\177ELF");
        assertThat(problem().tests()).hasSize(1);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a/1.in, a/1.out, b/1.in, b/1.out | a b |",
                "a/1.in, a/1.out, b/in1, b/out1 | a | b: left out",
                "a/1.in, a/1.out, input.txt, output.txt | a | input.txt, output.txt",
                "tests/1.in, tests/1.out, more/in1, more/out1 | p | more/in1, more/out1",
                "a/in1, a/out1, a/in2, a/out2, b/in/1.in, b/out/1.out | a b |",
                "a/1/in, a/1/out, a/2/in, a/2/out, b/1/in, b/1/out | a b |",
                "group1/in1, group1/out1, group1/in2, group1/out2, group2/in1, group2/out1 | p |",
                "tests/01, tests/01.a, statements/example.01, statements/example.01.a | p |"
            })
    void aFolderIsDividedIntoProblems(String files, String names, String warning) {
        write(files);
        assertThat(problems(tree.root())).extracting(Problem::name).containsExactly(names.split(" "));
        assertThat(warnings.stream().filter(text -> text.contains("left out")))
                .hasSize(warning == null ? 0 : 1)
                .allMatch(text -> text.contains(warning));
    }

    @Test
    void aZipIsReadAsItsFolderIs() {
        Path zip = tree.zip("sum.zip", "sum/in/1.txt", "1", "sum/out/1.txt", "2", "__MACOSX/sum/in/._1.txt", "");
        for (Path path : List.of(zip, tree.root())) {
            assertThat(problems(path)).singleElement().satisfies(problem -> {
                assertThat(problem.name()).isEqualTo("sum");
                assertThat(tests(problem)).containsExactly("1: 1 > 2");
            });
        }
    }

    @Test
    void aZipThatIsReadAsAProblemIsNotReportedAsLeftOut() {
        tree.zip("sum-tests.zip", "1.in", "1", "1.out", "2");
        write("max/1.in, max/1.out");
        assertThat(problems(tree.root())).extracting(Problem::name).containsExactly("max", "sum-tests");
        assertThat(warnings).isEmpty();
    }

    @Test
    void anInteractiveProblemNeedsOnlyInputs() {
        assertThat(new Pairing(List.of("input1.txt", "input2.txt", "notes.txt"), false).others())
                .extracting(Pairing.Pair::name)
                .containsExactly("1", "2");
    }

    @Test
    void manyFilesArePaired() {
        List<String> files = IntStream.range(0, 10_000)
                .boxed()
                .flatMap(number -> Stream.of("input/input" + number + ".txt", "output/output" + number + ".txt"))
                .toList();
        assertThat(new Pairing(files, true).others())
                .hasSize(10_000)
                .allMatch(pair -> pair.answer().orElseThrow().equals("output/output" + pair.name() + ".txt"));
    }

    @ParameterizedTest
    @CsvSource({"01.in, 01.ans, 01", "input01.txt, output01.txt, 01", "input01.txt, output01.txt, input01"})
    void aTestHasItsSettingsAndFiles(String input, String answer, String stem) {
        write(input + "," + answer + "," + stem + ".files/words.in");
        tree.write(stem + ".yaml", "args: [-v]\noutput_validator_args: [case_sensitive]");
        assertThat(problem().tests()).singleElement().satisfies(test -> {
            assertThat(test.settings().arguments()).containsExactly("-v");
            assertThat(test.settings().outputValidatorArguments()).containsExactly("case_sensitive");
            assertThat(test.readFiles().names()).containsExactly("words.in");
        });
        assertThat(warnings).noneMatch(warning -> warning.contains("left out"));
    }
}
