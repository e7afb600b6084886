package dev.krait.judge.core.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.problem.Comparison;
import dev.krait.judge.core.problem.ComparisonChoice;
import dev.krait.judge.core.problem.ComparisonMode;
import dev.krait.judge.core.problem.DisplaySettings;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.problem.Validation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, "~" stands for a line break. */
class ComparisonModesTest {
    private static Optional<Mismatch> compare(String mode, String tolerance, String answer, String output) {
        return compare(List.of(), mode, tolerance, answer, output);
    }

    private static Optional<Mismatch> compare(
            List<String> own, String mode, String tolerance, String answer, String output) {
        ComparisonChoice choice = new ComparisonChoice(
                Optional.ofNullable(mode).map(ComparisonMode::named),
                Optional.ofNullable(tolerance).map(Comparison::tolerance),
                Optional.empty());
        TestCase test =
                TestCase.of("1", new byte[0], new TestSettings(List.of(), Map.of(), own, DisplaySettings.SECRET));
        return DefaultComparison.mismatch(
                test.withAnswer(bytes(answer)), new Content.Held(bytes(output)), Validation.DEFAULT.with(choice));
    }

    private static byte[] bytes(String text) {
        return text.replace('~', '\n').getBytes(UTF_8);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            exact          |      | a b~          | a b~               | true
            exact          |      | a b~          | a b                | false
            exact          |      | a b~          | A b~               | false
            exact          |      | a b~          | 'a b ~'            | false
            exact          | 0.1  | a 1~          | a 1.05~            | true
            lines          |      | a b~~c~       | 'a b \t\r~ ~c  ~~' | true
            lines          |      | 'a ~b~~'      | a~b                | true
            lines          |      | a b~          | a  b~              | false
            lines          |      | a~b~          | a~ b~              | false
            lines          |      | a~b~          | a~~b~              | false
            lines          |      | a~b~          | ~a~b~              | false
            lines          |      | a~b~          | a b~               | false
            lines          |      | a~b~          | a~B~               | false
            lines          |      | ''            | ' ~'               | true
            numbers        |      | 7             | The sum is: 7.     | true
            numbers        |      | 7             | 3 + 4 = 7          | false
            numbers        |      | 1 2           | 2 1                | false
            numbers        |      | -3            | x=-3               | true
            numbers        |      | 3             | x=-3               | false
            numbers        |      | 3             | x−3                | true
            numbers        |      | -3            | x = −3             | true
            numbers        |      | 3             | x-3                | true
            numbers        |      | 5 3           | 5-3                | true
            numbers        |      | 1 2           | (1,2)              | true
            numbers        |      | 1 -2          | 1,-2               | true
            numbers        |      | 1.2           | 1,2                | false
            numbers        |      | 2 0 7         | +2.00 -0 007       | true
            numbers        |      | -0.5          | is -.5             | true
            numbers        |      | 5 6           | No.5 is...6        | true
            numbers        |      | 1.2 3         | 1.2.3              | true
            numbers        |      | 1500 3        | 1.5e+3 and 3eggs   | true
            numbers        |      | 12            | 1 2                | false
            numbers        |      | x 12          | x 123              | false
            numbers        |      | 9007199254740993 | 9007199254740992 | false
            numbers        | 1e-3 | pi=3.1416     | 3.14159!           | true
            numbers        | 1e-3 | pi=3.1416     | 3.1                | false
            any-order      |      | a b~c~        | ' C~~a  b'         | true
            any-order      |      | a b~c~        | c~b a~             | false
            any-order      |      | a~a~b~        | a~b~b~             | false
            any-order      |      | a~b~          | b~a~a~             | false
            any-order      |      | a~a~          | a~                 | false
            any-order      |      | a~b~          | a b~               | false
            any-order      |      | ab c~         | a bc~              | false
            any-order      |      | 1~            | 1.0~               | false
            any-order      | 0.01 | 1 9~1.001 5~  | 0.999 5~1.002 9~   | true
            any-order      | 0.01 | 10~2~         | 2~9.99~            | true
            any-order      | 0.01 | 1~5~          | 1~1.001~           | false
            any-order      | 0.01 | a 1~b 2~      | a 2~b 1~           | false
            any-order      | 0.01 | a 1~b~        | b~                 | false
            any-order      | 2    | 1~100~        | -90~3~             | true
            any-order-deep |      | a b~c~        | c~b a~             | true
            any-order-deep |      | a b~c~        | a c~b~             | false
            any-order-deep |      | a a b~        | a b b~             | false
            any-order-deep | 0.01 | 1 x 2~3~      | 3~2.001 0.999 x~   | true
            """)
    void eachModePassesExactlyWhatItSays(String mode, String tolerance, String answer, String output, boolean passes) {
        assertThat(compare(mode, tolerance, answer, output).isEmpty()).isEqualTo(passes);
    }

    @Test
    void aChoiceOutranksATestsOwnSettingsOnlyWhereItSpeaks() {
        List<String> own = List.of("case_sensitive", "float_tolerance", "0.1");
        assertThat(compare(own, "tokens", null, "a 1", "A 1.05")).isEmpty();
        assertThat(compare(own, "any-order", null, "a~1", "1.05~a")).isEmpty();
        assertThat(compare(own, "any-order", null, "a~1", "1~A")).isPresent();
        assertThat(compare(own, "exact", null, "1", "1.05")).isPresent();
        assertThat(compare(own, null, "0.01", "1", "1.05")).isPresent();
        assertThat(compare(own, null, "0.01", "a", "A")).isPresent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            exact     | 1~     | 1           | WHITESPACE     | line 1: expected the whitespace "\\n", got ""
            exact     | Yes~   | yes~        | CASE           | line 1: expected "Yes", got "yes"
            exact     | Yes~   | yes         |                | line 1: expected "Yes", got "yes"
            exact     | 1 2 3~ | 1  2~       |                | line 1: expected the whitespace " ", got "  "
            lines     | a~No~  | 'a ~no ~~'  | CASE           | line 2: expected "No", got "no"
            lines     | a~b~   | 'a ~ b'     | WHITESPACE     | line 2: expected the whitespace "", got " "
            numbers   | 1~2~   | first: 1~   | TOO_FEW_VALUES | line 2: expected "2", got the end of the output
            numbers   | 1~     | none~       |                | line 1: expected "1", got the end of the output
            numbers   | 1~     | ''          | EMPTY          | line 1: expected "1", got the end of the output
            numbers   | none~  | 5~          |                | line 1: expected the end of the output, got "5"
            numbers   | 2.46   | x=2.5;      | ROUNDING       | line 1: expected "2.46", got "2.5"
            any-order | a~b c~ | b d~a~      |                | line 1: "b d" is extra, and "b c" is missing (any order is allowed)
            any-order | a~b~   | b~          |                | the line "a" is missing (any order is allowed)
            any-order | a~     | a~a~        |                | line 2: "a" is extra (any order is allowed)
            any-order | a~     | ''          | EMPTY          | the line "a" is missing (any order is allowed)
            """)
    void messagesAndHintsAreTrueOfTheMode(
            String mode, String answer, String output, NearMiss.Kind hint, String message) {
        Mismatch found = compare(mode, null, answer, output).orElseThrow();
        assertThat(found.describe()).isEqualTo(message);
        assertThat(found.nearMiss().map(NearMiss::kind)).isEqualTo(Optional.ofNullable(hint));
    }

    @Test
    void theDifferenceMarksTheMissingLineAndTheExtraOne() {
        Difference shown =
                compare("any-order", null, "a~b c~", "b d~a~").orElseThrow().difference();
        assertThat(shown.expected()).contains(new Difference.Line(2, true, "", "b c", ""));
        assertThat(shown.got()).contains(new Difference.Line(1, true, "", "b d", ""));
    }

    @Test
    void aFloodIsNotReadToItsEnd() {
        assertThat(compare("any-order-deep", "0.1", "1~", "1 ".repeat(2_000_000))
                        .orElseThrow()
                        .describe())
                .isEqualTo("the output has far more values than the answer");
    }

    @Test
    void manyPointsWithNoiseAreMatchedUpInAnyOrder() {
        Random random = new Random(1);
        StringBuilder answer = new StringBuilder();
        List<String> output = new ArrayList<>();
        for (int i = 0; i < 10_000; i++) {
            answer.append(1_000_000 + i % 2).append(' ').append(i / 2).append('\n');
            output.add((1_000_000 + i % 2 + random.nextDouble(-0.9, 0.9)) + " " + i / 2);
        }
        Collections.shuffle(output, random);
        assertThat(compare("any-order", "1e-6", answer.toString(), String.join("\n", output)))
                .isEmpty();
        output.set(77, "1000000 0.5");
        assertThat(compare("any-order", "1e-6", answer.toString(), String.join("\n", output)))
                .isPresent();
    }

    /** Points in hundredths, so dense that most have several possible partners, against a search of all permutations. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aToleranceInAnyOrderAgreesWithTryingEveryOrder(boolean deep) {
        Random random = new Random(2);
        int passed = 0;
        for (int round = 0; round < 1500; round++) {
            List<int[]> answer = points(random, 1 + round % 6);
            List<int[]> output = points(random, answer.size());
            boolean fits = fits(answer, output, deep);
            passed += fits ? 1 : 0;
            assertThat(compare(deep ? "any-order-deep" : "any-order", "0.02", text(answer), text(output))
                            .isEmpty())
                    .as("%s against %s", text(output), text(answer))
                    .isEqualTo(fits);
        }
        assertThat(passed).isBetween(300, 1200);
    }

    private static List<int[]> points(Random random, int count) {
        return Stream.generate(() -> random.ints(2, -3, 4).toArray())
                .limit(count)
                .toList();
    }

    private static String text(List<int[]> points) {
        return points.stream()
                .map(point -> point[0] + "e-2 " + point[1] + "e-2~")
                .collect(Collectors.joining());
    }

    private static boolean fits(List<int[]> answer, List<int[]> output, boolean deep) {
        for (int[] got : output) {
            int[] wanted = answer.get(0);
            boolean close = (Math.abs(wanted[0] - got[0]) <= 2 && Math.abs(wanted[1] - got[1]) <= 2)
                    || (deep && Math.abs(wanted[0] - got[1]) <= 2 && Math.abs(wanted[1] - got[0]) <= 2);
            List<int[]> rest = new ArrayList<>(output);
            rest.remove(got);
            if (close && fits(answer.subList(1, answer.size()), rest, deep)) {
                return true;
            }
        }
        return answer.isEmpty();
    }
}
