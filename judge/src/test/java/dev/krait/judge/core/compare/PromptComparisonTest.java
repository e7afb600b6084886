package dev.krait.judge.core.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.problem.Comparison;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestSettings;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PromptComparisonTest {
    /** In an output, ^ is a read. In all texts, / is a line break. The first answer is the test's, and ; parts them. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Number please ^25/                         | 25/;36/                                     | true
            Welcome!/Number/^/25/                      | 25/;36/                                     | true
            Zahl？^25/                                 | Enter n: 25/                                | true
            ^25/                                       | Enter n: 25/;Enter n: 36/                   | true
            a ^b ^Sum: 7/                              | Type the first/Type the second/Sum: 7/      | true
            ^^Sum: 7/                                  | Number 1: Number 2: Sum: 7/;Number 1: Sum: 3/ | true
            n/^even/n/^odd/n/^                         | even/odd/;odd/                              | true
            n? ^even/n? ^odd/n? ^                      | Give n: even/Give n: odd/Give n:            | true
            1) add/2) quit/> ^x? ^3/1) add/2) quit/> ^ | 3/;4/                                       | true
            n ^Choose/a) one/b) two/^3/                | 3/;4/                                       | true
            n: ^7/Press Enter^                         | 7/                                          | true
            Table 1/n ^m ^7/                           | Table 1/7/                                  | true
            n: ^26/                                    | 25/                                         | false
            n: ^24/25/                                 | 25/                                         | false
            25/^                                       | Enter n: 36/;Enter n: 25/                   | false
            24/25/26/^                                 | 25/                                         | false
            n: ^24/^25/^26/^                           | 25/                                         | false
            YES/^NO/^                                  | NO/;YES/                                    | false
            YES/x/^NO/^                                | NO/;YES/                                    | false
            n: ^Sum is 3/^Sum is 7/                    | Sum is 7/                                   | false
            n: ^Found it/^Done/                        | Done/;Found it/Done/                        | false
            n: ^Total: 7/                              | Sum: 7/                                     | false
            n: ^The answer is 7/                       | 7/                                          | false
            n: ^prime/                                 | Enter n: not prime/                         | false
            n: ^Buzz/                                  | Fizz/Buzz/                                  | false
            n: ^Volume 5/                              | Area 3/Volume 5/                            | false
            n: ^5/                                     | Min: 1 Max: 5/                              | false
            n: ^7/                                     | Prime: 7/;Composite: 8/                     | false
            n: ^7/                                     | Enter n: Prime: 7/;Enter n: Composite: 8/   | false
            n: ^7/                                     | 7/Have a nice day/;8/Have a nice day/       | false
            n: ^                                       | Hello there/                                | false
            Prompt: 25/                                | 25/                                         | false
            """)
    void onlyPromptsAreLeftOut(String output, String answers, boolean matches) {
        List<TestCase> tests = Stream.of(answers.replace('/', '\n').split(";"))
                .map(answer -> TestCase.of("t", new byte[0], TestSettings.NONE).withAnswer(answer.getBytes(UTF_8)))
                .toList();
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        List<Integer> reads = new ArrayList<>();
        for (byte sign : output.replace('/', '\n').getBytes(UTF_8)) {
            if (sign == '^') {
                reads.add(printed.size());
            } else {
                printed.write(sign);
            }
        }
        PromptComparison comparison = new PromptComparison(
                tests.get(0).answer().bytes(),
                new AnswerPrompts(tests),
                printed.toByteArray(),
                reads,
                Comparison.of(List.of()));
        assertThat(comparison.matches()).isEqualTo(matches);
    }
}
