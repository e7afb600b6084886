package dev.krait.judge.core.format;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.TestCase;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A krait.yaml as it is read, with no program run. */
class DefinitionTest extends Reading {
    private static final String LAYOUT = "input: N\nconstraints: 1 <= N <= 100\n";
    private static final String ONE_TEST = "tests: [{input: 1, output: 2}]\n";

    private Problem read(String file) {
        tree.write("krait.yaml", file);
        return problem();
    }

    private void refuses(String file, String message) {
        assertThatThrownBy(() -> read(file)).isInstanceOf(InputException.class).hasMessageContaining(message);
    }

    /** A slash with spaces around it ends a line. */
    private static String examples(String pasted) {
        return "examples: |\n" + pasted.replace(" / ", "\n").indent(2);
    }

    private static List<String> groups(Problem problem) {
        return problem.groups().stream()
                .map(group -> group.name() + " " + (int) group.maxScore() + " "
                        + group.tests().stream().map(TestCase::name).toList())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Input / 2 / 1 2 / Output / 3 / Input / 0 / Output / 0",
                "Example 1: / Input: 2 / 1 2  / Output: 3 / Explanation: 1 + 2 / Output: is a sum /  / Example 2: / Input: 0 / Output: 0",
                "Sample Input 1 /  / 2 / 1 2 /  / Sample Output 1 /  / 3 /  / Sample Input 2 / 0 / Sample Output 2 / 0",
                "Examples / InputCopy / 2 / 1\u00a02 / OutputCopy / 3 / inputCopy / 0 / outputCopy / 0 / Note / Nothing to add",
                "Sample Input 1 Copy / Copy / 2 / 1 2 / Sample Output 1Copy / 3 / SAMPLE INPUT: / 0 / SAMPLE OUTPUT: / 0",
                "### Input #1 / ``` / 2 / 1 2 / ``` / **Output:** / ```text / 3 / ``` / Example 2 /   Input: /     0 /   Output: /   0"
            })
    void examplesAreReadAsStatementsPrintThem(String pasted) {
        assertThat(tests(read(examples(pasted))))
                .containsExactly("sample/example-1: 2\n1 2\n > 3\n", "sample/example-2: 0\n > 0\n");
    }

    @Test
    void anOutputKeepsItsShape() {
        assertThat(tests(read(examples("Input / 2 / Output /  * / *** /  / Output: 4"))))
                .containsExactly("sample/example-1: 2\n >  *\n***\n\nOutput: 4\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            int[] f(int[] a, int k) | Input: a = [1, -2], k = 3 / Output: [3, 1]        | [1,-2] / 3 > [3,1]
            int f(int[] a, int k)   | Input: k = 3, a = [] / Output: 0 / Note: any will do | [] / 3 > 0
            int f(int[] a, int k)   | Input / [1] / 3 / Output / −1                     | [1] / 3 > -1
            boolean f(char[][] g)   | Input: grid = / [['a',"b"] / ,["]",","]] / Output: True | [["a","b"],["]",","]] > true
            String f(String s)      | Input: s = "k = 1, \\"x\\"" / Output: ""           | "k = 1, \\"x\\"" > ""
            TreeNode f(ListNode l)  | Input: l = [1,2] / Output: [1, null, 2]           | [1,2] > [1,null,2]
            double f(long n)        | Input: n = 3000000000 / Output: 2.50000           | 3000000000 > 2.50000
            void f(int[] a, int k)  | Input: a = [2], k = 1 / Output: [3].              | [2] / 1 > [3]
            class C { C(int n) {} int get() {} void put(int v) {} } | Input / ["C", "put", "get"] / [[1], [2], [null]] / Output / [null, null, 2] | ["C","put","get"] / [[1],[2],[]] > [null,null,2]
            """)
    void aFunctionsExamplesBecomeOneValueALine(String signature, String pasted, String expected) {
        assertThat(tests(read("signature: |\n  " + signature + "\n" + examples(pasted))))
                .containsExactly(
                        "sample/example-1: " + expected.replace(" / ", "\n").replace(" > ", "\n > ") + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Input: a = [1,2.5], k = 1 / Output: 1       | :3: examples does not fit the signature: expected an int for an element of a, but found 2.5
            Input: a = [], k = 2147483648 / Output: 1   | expected an int for k
            Input: a = [1] / Output: 1                  | expected an int for k, but nothing follows
            Input: a = [1], k = 1, m = 2 / Output: 1    | expected the end of the input, but found m
            Input: a = [1], k = 1 / Output: 2, a = [_]  | :4: examples does not fit the signature: expected the end of the output
            Input: a = [1], k = 1 / Output: [1]         | expected an int for the output
            Input: a = [1], k = 1 / Example 2:          | :3: examples has an Input with no Output
            Output: 1                                   | has an Output with no Input
            Sample Input 1    Sample Output 1           | side by side
            a = [1], k = 1                              | has no example
            """)
    void anExampleThatCannotBeUsedIsRefused(String pasted, String message) {
        refuses("signature: int f(int[] a, int k)\n" + examples(pasted), message);
    }

    @Test
    void anExplanationWithNoHeadingIsNotTakenForOutput() {
        refuses(
                examples("Sample Input 1 / 1 / Sample Output 1 / 2 /  / Twice one is two, so print it."),
                ":7: examples has a sentence");
    }

    @Test
    void testsMayBeWrittenAsYamlValues() {
        assertThat(tests(read("""
                signature: String f(List<String> words)
                tests:
                  - {name: list, input: ["1", "a b"], output: "1 a"}
                  - {input: 'words = []', output: null}
                """))).containsExactly("list: [\"1\",\"a b\"]\n > \"1 a\"\n", "test-2: []\n > null\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            # A comment / constrains: /   - N > 0     | krait.yaml:2: constrains is not a known key; did you mean constraints?
            tests: [{inptu: 1}]                       | inptu is not a known key; did you mean input?
            unit_tests: [A.java]                      | krait.yaml:1: unit_tests names A.java, which is not among
            unit_tests: ref.py                        | names no file of JUnit, unittest or pytest tests
            data_files: [../secret]                   | which is not among the problem's files
            files: {input: a/b.in}                    | must be the name of a file, with no folder
            files: {input: a, output: a}              | must not be a file that the program is given
            tests: [{output: 1}] / show: tset-1       | krait.yaml:2: show has tset-1, which matches no test
            solution: ref.pi                          | names ref.pi, which is missing; did you mean ref.py?
            solution: .                               | not the problem's
            solution: ref.py                          | the problem has no tests
            ``                                        | the problem has no tests
            constraints: N > 0                        | need an input or a signature
            tests: [{input: 1}]                       | has a test with no output
            tests: [{name: a, output: 1}, {name: a, output: 2}] | has the name of another test
            tests: [{name: ../a, output: 1}]          | must be usable as a file's name
            examples: /   Input: 1 /   Output: 2      | must be pasted text
            groups: [{name: a}]                       | points is missing
            groups: [{name: a/b, points: 1}]          | must be usable as a folder's name
            groups: [{points: 1}] / tests: [{output: 1, points: 2}] | has points, which do not go with groups
            input: N / constraints: 1 <= N <= 9 / examples: "Input: 10\\nOutput: 1" | krait.yaml:3: test sample/example-1 is not a valid input
            """)
    void aFaultyFileIsRefusedWithItsLine(String file, String message) {
        tree.write("ref.py", "");
        refuses(file.replace(" / ", "\n"), message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"krait.yml", "krait.yaml.txt", "Krait.yaml"})
    void aMisnamedFileIsNotIgnored(String name) {
        tree.test("1", 1, 2).write(name, "compare: exact");
        assertThatThrownBy(this::problem).hasMessageEndingWith(name + ": is not read; its name must be krait.yaml");
    }

    @Test
    void theFileMakesAProblemWhereverItIs() {
        tree.write("one/krait.yaml", ONE_TEST.replace("\n", "\r\n").getBytes(UTF_16));
        tree.zip("two.zip", "inner/krait.yaml", ONE_TEST);
        tree.in("three").problem("").write("krait.yaml", ONE_TEST);
        assertThat(problems(tree.root()))
                .extracting(problem -> problem.name() + " " + tests(problem))
                .containsExactly(
                        "one [test-1: 1\n > 2\n]", "three [secret/test-1: 1\n > 2\n]", "two [test-1: 1\n > 2\n]");
        assertThat(problems(tree.path("one/krait.yaml")))
                .extracting(Problem::name)
                .containsExactly("one");
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"../outside.py", "ABSOLUTE", "a/../../p/ref.py", ".hidden.py"})
    void anArchiveNamesNoProgramOutsideItself(String name) {
        String named = name.replace("ABSOLUTE", tree.write("outside.py", "").toString());
        Path zip = tree.zip("p.zip", "krait.yaml", "solution: " + named + "\n" + ONE_TEST, "ref.py", "");
        assertThatThrownBy(() -> problems(zip)).hasMessageContaining("lies outside the problem");
    }

    @Test
    void filesAreTestsBesideTheWrittenOnesButTheJurysProgramsAreNot() {
        tree.test("data/sample/1", 1, 2).test("data/secret/1", 3, 6).test("checker/own", 0, 0);
        write("input1.txt, output1.txt");
        Problem problem = read("validator: checker\n" + ONE_TEST);
        assertThat(groups(problem)).containsExactly("sample 0 [sample/1]", "secret 100 [test-1, secret/1, 1]");
        assertThat(problem.limits()).isEqualTo(ProblemLimits.DEFAULT);
    }

    @Test
    void aTestGoesIntoEachGroupWhoseConstraintsItMeets() {
        tree.test("big", 50, 0).test("data/secret/large/own", 2, 0);
        String groups = "groups: [{name: small, points: 30, constraints: N <= 9}, {name: large, points: 50}]\n";
        Problem problem = read(LAYOUT + groups + ONE_TEST);
        assertThat(groups(problem))
                .containsExactly(
                        "secret/small 30 [secret/small/test-1]",
                        "secret/large 50 [secret/large/test-1, secret/large/own, secret/large/big]");
        assertThat(problem.scoring().maxScore()).isEqualTo(80);
        refuses(LAYOUT + groups, "group secret/small has no test");
        refuses(LAYOUT + "groups: [{points: 1, constraints: N <= 9}]", "test big meets the constraints of no group");
    }

    @Test
    void testsHaveTheirOwnPointsAndArguments() {
        Problem problem = read("""
                tests:
                  - {name: a, output: 1, points: 3, args: -n 2}
                  - {name: b, output: 1, sample: true}
                  - {name: c, output: 1}
                """);
        assertThat(groups(problem)).containsExactly("sample 0 [b]", "a 3 [a]", "c 0 [c]");
        assertThat(problem.tests().get(1).settings().arguments()).containsExactly("-n", "2");
        assertThat(problem.tests())
                .extracting(test -> test.settings().display().fullFeedback())
                .containsExactly(true, false, false);
        assertThat(warnings).singleElement().asString().contains("krait.yaml:4: test c has no points");
    }

    @Test
    void theOutputLimitFitsTheLargestAnswer() {
        tree.test("1", 1, "1".repeat(9 << 20));
        assertThat(read("").limits().output()).isGreaterThan(18 << 20);
    }
}
