package dev.krait.judge.tools.stress.infer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.files.Content;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, "/" ends a line and ";" a sample. */
class GuessTest {
    private static byte[] bytes(String text) {
        return (text.strip().replace('/', '\n') + "\n").getBytes(UTF_8);
    }

    private static Optional<Guess> guess(String samples, Guess.Ranges ranges) {
        return Guess.from(
                Stream.of(samples.split(";"))
                        .<Content>map(text -> new Content.Held(bytes(text)))
                        .toList(),
                ranges);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5/3 1 4 1 5                               | N/A[N]                               | 1/2              | 2/1
            2/3/4 -1 2/2/7 7                          | T/repeat T:/  N/  A[N]               | 1/1/-7           | 1/1/-70
            3/1/4/1 2/1 3/3 4/2/2 1                   | T/repeat T:/  N/  repeat N - 1:/    U V | 1/3/1 2/3 2   | 1/3/1 2/2 1
            2 3/#../.#.;3 2/../##/.#                  | N M/repeat N:/  S                    | 1 4/#..#         | 1 4/#.x#
            2 4/0110/1011                             | N M/repeat N:/  S                    | 1 1/0            | 1 2/0
            3/101                                     | N/S                                  | 2/01             | 2/012
            2 3/5 1 9/4 4 2                           | N M/repeat N:/  A[M]                 | 1 1/9            | 1 2/9
            5/1 2/1 3/3 4/3 5                         | N/repeat N - 1:/  U V                | 3/3 1/2 3        | 4/1 2/2 3/3 1
            3 3/1 2 50/2 3 7/3 1 9                    | N M/repeat M:/  U V X                | 2 1/2 1 30       | 2 1/1 1 30
            5 3/9 2 7 7 1/1 5/2 2/3 4                 | N M/A[N]/repeat M:/  L R             | 2 1/1 1/2 2      | 2 1/1 1/2 1
            3/2 4 5/1 7/4 1 1 2 9                     | N/repeat N:/  M A[M]                 | 1/1 3            | 1/2 3
            6/3 6 1 2 5 4                             | N/A[N]                               | 2/2 1            | 2/1 1
            7 12/2 3 5 8 13 21 34                     | N X/A[N]                             | 2 1/3 5          | 2 1/5 3
            5/1 2 3 4 5                               | N/A[N]                               | 3/7 7 2          | 3/0 1 2
            5 2/10 40 30 20 10                        | N X/A[N]                             | 2 2/1 1          | 2 3/1 1
            4/add 5/del 5/add 2/add 9                 | N/repeat N:/  S X                    | 1/del 1          | 1/dad 1
            2/1.5 105/2.25 3                          | N/repeat N:/  X Y                    | 1/1.75 105       | 1/1.755 105
            4/1 1 3;5/1 2 1 3                         | N/A[N - 1]                           | 3/1 2            | 3/2 1
            3/1/2/3/2/1 2/2 3;2/5/6/3/1 1/1 2/2 2     | N/repeat N:/  X/M/repeat M:/  L R    | 1/4/1/1 1        | 1/4/1/1 2
            """)
    void theLayoutAndWhatIsLegalComeFromTheSamples(String samples, String layout, String legal, String illegal) {
        Guess guess = guess(samples, Guess.Ranges.MODEST).orElseThrow();
        assertThat(guess.yaml()).startsWith("input: |\n  " + layout.replace("/", "\n  ") + "\nconstraints: |\n");
        for (String sample : (samples + ";" + legal).split(";", -1)) {
            assertThat(guess.admits(bytes(sample)))
                    .as("%s in%n%s", sample, guess.yaml())
                    .isTrue();
        }
        assertThat(guess.admits(bytes(illegal))).as(guess.yaml()).isFalse();
    }

    @Test
    void whiteSpaceAndEncodingChangeNothing() {
        Content sloppy =
                new Content.Held("\uFEFF 2\r\n\r\n3 \r\n4\t-1  2\r\n\r\n2\r\n7 7".getBytes(StandardCharsets.UTF_16LE));
        assertThat(Guess.from(List.of(sloppy), Guess.Ranges.MODEST).map(Guess::yaml))
                .contains(guess("2/3/4 -1 2/2/7 7", Guess.Ranges.MODEST)
                        .orElseThrow()
                        .yaml());
    }

    @Test
    void anEmptyArrayKeepsItsBlankLine() {
        Guess guess = guess("3/3/7 8 9/0//2/5 6", Guess.Ranges.SEEN).orElseThrow();
        assertThat(guess.conform(bytes("2 /0//2/5  6 "))).isEqualTo(bytes("2/0//2/5 6"));
    }

    @Test
    void aCautiousGuessKeepsWhatTheSamplesOnlyHintAt() {
        String samples = "3 9/1 70/8 20/4 40;2 6/5 10/2 30";
        for (String doubtful : List.of("1 9/1 70", "2 9/1 70/1 70", "2 6/7 10/2 30")) {
            assertThat(guess(samples, Guess.Ranges.CAUTIOUS).orElseThrow().admits(bytes(doubtful)))
                    .as(doubtful)
                    .isFalse();
        }
        assertThat(guess(samples, Guess.Ranges.CAUTIOUS).orElseThrow().admits(bytes("2 9/1 70/1 60")))
                .isTrue();
        assertThat(guess(samples, Guess.Ranges.MODEST).orElseThrow().admits(bytes("1 9/1 70")))
                .isTrue();
    }

    @Test
    void quotesAndCommentSignsInAnAlphabetStayCharacters() {
        Guess guess = guess("7/a\"\\#-'$", Guess.Ranges.MODEST).orElseThrow();
        assertThat(guess.admits(bytes("6/$'-#\\\""))).isTrue();
        assertThat(guess.admits(bytes("1/%"))).isFalse();
    }

    @Test
    void aGeneratorsValuesStayInTheirRangeButItsCountsMayFall() {
        Guess guess = guess(
                        "2/5/50 61 52 70 66/6/55 51 69 64 64 58;2/7/60 53 57 68 50 59 63/5/62 54 67 56 65",
                        Guess.Ranges.SEEN)
                .orElseThrow();
        assertThat(guess.admits(bytes("1/2/70 50"))).isTrue();
        assertThat(guess.admits(bytes("1/2/70 49"))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"17 42/33 91;25 64/81 70/55 13/29 40", "90 80 70;60 50 40 30 20", ""})
    void linesThatNothingCountsFitNoLayout(String samples) {
        assertThat(guess(samples, Guess.Ranges.MODEST)).isEmpty();
    }
}
