package dev.krait.judge.core.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.problem.Comparison;
import dev.krait.judge.core.problem.ComparisonChoice;
import dev.krait.judge.core.problem.ComparisonMode;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.problem.Validation;
import dev.krait.judge.core.signature.SignatureReader;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonComparisonTest {
    private static final String DESIGN =
            "class Bag { public Bag() {} public long size() {} public double mean() {} public int[] all() {} }";

    /** The settings are a mode, a tolerance, or both. */
    private static Optional<Mismatch> compare(String type, String settings, String answer, String output) {
        String source = type.equals("design") ? DESIGN : type + " f(int n)";
        List<String> words = settings == null ? List.of() : List.of(settings.split(" "));
        ComparisonChoice choice = new ComparisonChoice(
                words.stream().filter(word -> word.matches("[a-z].*")).findAny().map(ComparisonMode::named),
                words.stream().filter(word -> word.matches("\\d.*")).findAny().map(Comparison::tolerance),
                Optional.of(
                        SignatureReader.read(Yaml.value(Path.of("krait.yaml"), 1, "signature", source), Yaml.NOTHING)));
        byte[] calls = "[\"Bag\",\"size\",\"mean\",\"all\",\"all\"]\n[[],[],[],[],[]]\n".getBytes(UTF_8);
        return DefaultComparison.mismatch(
                TestCase.of("1", calls, TestSettings.NONE).withAnswer((answer + "\n").getBytes(UTF_8)),
                new Content.Held(output.getBytes(UTF_8)),
                Validation.DEFAULT.with(choice));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int[][]      |                | [[1,2],[]]        | ' [ [1, 2],\t[ ] ]'
            String       |                | "é/"              | "\\u00e9\\/"
            long         |                | 9007199254740993  | 9007199254740993
            double       |                | 2.00000           | 2
            double       | exact          | 2.00000           | 2
            double[]     |                | [0,1e9]           | [0.00001,1000010000]
            double       | 0.5            | 1                 | 1.5
            double       |                | Infinity          | Infinity
            int          | 0.1            | 100               | 110
            ListNode     |                | null              | []
            TreeNode     |                | [1,null,2,null]   | [1,null,2]
            TreeNode[]   | any-order      | [[1,2,null],null] | [[],[1,2]]
            int[][]      | any-order      | [[1,2],[3]]       | [[3],[1,2]]
            int[][][]    | any-order-deep | [[[1,2],[3]],[]]  | [[],[[3],[2,1]]]
            double[][]   | any-order      | [[1,9],[1.000001,5]] | [[0.999999,5],[1.000002,9]]
            double[][]   | any-order-deep | [[1,2],[3]]       | [[3],[2.000001,1]]
            design       | any-order      | [null,1,0.5,[1,2],[3]] | [null,1,0.500001,[2,1],[3]]
            """)
    void theSameValuePassesHoweverItIsWritten(String type, String settings, String answer, String output) {
        assertThat(compare(type, settings, answer, output).map(Mismatch::describe))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int[][]  |           | [[1],[],[5]]     | [[1],[],[7]]     | at [2][0]: expected 5, got 7
            int[]    |           | [1,2]            | [1]              | at [1]: expected 2, got the end of the list
            int[][]  |           | []               | [[]]             | at [0]: expected the end of the list, got a list
            int[]    |           | []               | null             | expected a list, got null
            int[]    |           | [1]              | [[1]]            | at [0]: expected 1, got a list
            int      |           | 1                | {"a":1}          | expected 1, got an object
            int      |           | 1                | "1"              | expected 1, got "1"
            int      |           | 1                | ''               | expected 1, got the end of the output
            int      |           | 1                | 1 1              | expected the end of the output, got 1
            int      |           | 1000000000       | 1000000001       | expected 1000000000, got 1000000001
            long     |           | 9007199254740993 | 9007199254740992 | expected 9007199254740993, got 9007199254740992
            boolean  |           | true             | 1                | expected true, got 1
            String   |           | "Ab"             | "ab"             | expected "Ab", got "ab"
            String   |           | "a b"            | "a  b"           | expected "a b", got "a  b"
            String   |           | "null"           | null             | expected "null", got null
            String   | 0.1       | "1.0"            | "1.01"           | expected "1.0", got "1.01"
            double   |           | 1                | 1.000011         | expected 1, got 1.000011
            double   |           | 1                | NaN              | expected 1, got NaN
            double   | exact     | 1                | 1.000001         | expected 1, got 1.000001
            double   | 1e-9      | 1                | 1.000001         | expected 1, got 1.000001
            TreeNode | any-order | [1,2,3]          | [1,3,2]          | at [1]: expected 2, got 3
            TreeNode |           | [1]              | [1,null,2]       | at [2]: expected the end of the list, got 2
            int[]    | any-order | [1,1,2]          | [2,1,2]          | 2 is extra, and 1 is missing (any order is allowed)
            int[][]  | any-order | [[1,2]]          | [[2, 1]]         | [2, 1] is extra, and [1,2] is missing (any order is allowed)
            TreeNode[] | any-order-deep | [[1,2]]   | [[2,1]]          | [2,1] is extra, and [1,2] is missing (any order is allowed)
            int[]    | any-order | [1]              | [[1]]            | the output has a list where the signature has none
            int[]    |           | [1,2]            | [1,2             | the output is not valid JSON: it ends too soon
            int[]    |           | [1,2]            | [1,2]]           | the output is not valid JSON: it cannot be read from "]"
            boolean  |           | true             | True             | the output is not valid JSON: it cannot be read from "True"
            design   | 0.1       | [null,100,1]     | [null,101,1]     | at [1]: expected 100, got 101
            design   | any-order-deep | [null,1,1,[1],[2]] | [null,1,1,[2],[1]] | at [3]: 2 is extra, and 1 is missing (any order is allowed)
            """)
    void anotherValueFailsAndTheMessageSaysWhere(
            String type, String settings, String answer, String output, String message) {
        Mismatch found = compare(type, settings, answer, output).orElseThrow();
        assertThat(found.describe()).isEqualTo(message);
        assertThat(found.difference().got()).anyMatch(Difference.Line::differs);
    }

    @Test
    void theDifferenceMarksTheValue() {
        assertThat(compare("int[]", null, "[1,25,3]", "[1, 26, 3]")
                        .orElseThrow()
                        .difference())
                .isEqualTo(new Difference(
                        List.of(new Difference.Line(1, true, "[1,", "25", ",3]")),
                        List.of(new Difference.Line(1, true, "[1, ", "26", ", 3]"))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tokens", "any-order", "any-order-deep"})
    void absurdOutputIsOnlyWrong(String mode) {
        for (String output : List.of(
                "[".repeat(500_000),
                "[[" + "9".repeat(500_000) + "]]",
                "[[1e999999999999]]",
                "[[" + "1,".repeat(200_000) + "1]]",
                "[[\"" + "x".repeat(500_000),
                "\0\0[\0",
                "]")) {
            Mismatch found = compare("double[][]", mode, "[[1]]", output).orElseThrow();
            assertThat(found.describe()).hasSizeLessThan(200);
            assertThat(found.difference().got()).anyMatch(Difference.Line::differs);
        }
    }

    @Test
    void anAnswerThatIsNoValueIsTheProblemsFault() {
        assertThatThrownBy(() -> compare("boolean", null, "True", "true"))
                .isInstanceOf(JudgeException.class)
                .hasMessageStartingWith("the test's answer is not valid JSON");
    }
}
