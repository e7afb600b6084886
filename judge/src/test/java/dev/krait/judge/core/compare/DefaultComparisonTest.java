package dev.krait.judge.core.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.problem.Comparison;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DefaultComparisonTest {
    private record Ruling(boolean accepted, String message) {}

    private static Ruling rule(Content answer, Content output, Comparison settings) {
        return DefaultComparison.mismatch(answer, output, settings)
                .map(first -> new Ruling(false, first.describe()))
                .orElse(new Ruling(true, ""));
    }

    private static Ruling compare(String answer, String output, String arguments) {
        List<String> words = arguments.isEmpty() ? List.of() : List.of(arguments.split(" "));
        return rule(
                new Content.Held(answer.getBytes(ISO_8859_1)),
                new Content.Held(output.getBytes(ISO_8859_1)),
                Comparison.of(words, false));
    }

    @ParameterizedTest
    @CsvSource({
        "1.0, nan, false",
        "inf, 0, false",
        "inf, INF, true",
        "nan, 1, false",
        "1, 1.0abc, false",
        "1, 1d, false",
        "1, 1f, false",
        "1, 0x1p0, false",
        "1, Infinity, false",
        "1, 1e, false",
        "0, ., false",
        "0, -, false",
        "1, 1_0, false",
        "1, +1., true",
        "0.5, .5, true",
        "100, 1E+2, true",
        "0, -0, true",
        "1, 1.1, true",
        "1, 1.1000000000000000001, false",
        "1, 0.9, true",
        "1000, 1100, true",
        "1000, 1101, false",
        "1e999, 1.05e999, true",
        "1e999, 1e998, false",
        "1, 1e999, false",
        "1e999, 1, false",
        "0, 1e-99999999999, true",
        "1, 1e99999999999, false"
    })
    void numbersFollowTheFormatsGrammarAndTolerance(String answer, String output, boolean accepted) {
        assertThat(compare(answer, output, "float_tolerance 0.1").accepted()).isEqualTo(accepted);
    }

    /** The difference lies at, before and after the edge of a piece that is read from the file. */
    @ParameterizedTest
    @ValueSource(ints = {-3, -2, -1, 0, 1, 2})
    void filesAreComparedAcrossTheEdgesOfTheirPieces(int shift, @TempDir Path folder) {
        String start = "x\n".repeat(Content.PIECE / 2 - 5) + " ".repeat(8 + shift);
        Tree tree = new Tree(folder);
        Content answer = new Content.Stored(tree.write("answer", start + "1234 5\n"));
        Comparison usual = Comparison.of(List.of());
        assertThat(rule(answer, new Content.Stored(tree.write("spaced", start + "1234\n5")), usual)
                        .accepted())
                .isTrue();
        assertThat(rule(answer, new Content.Stored(tree.write("split", start + "12 34 5\n")), usual)
                        .message())
                .isEqualTo("line " + (Content.PIECE / 2 - 4) + ": expected \"1234\", got \"12\"");
    }

    /** The two sides reach the edges of their pieces at different tokens. */
    @Test
    void filesThatAreSpacedDifferentlyAreComparedToTheirEnds(@TempDir Path folder) {
        Tree tree = new Tree(folder);
        Content answer = new Content.Stored(tree.write("answer", "Yes 12345\n".repeat(30_000) + "end 1\n"));
        String spaced = " yes\t 12345 \r\n".repeat(30_000);
        Comparison usual = Comparison.of(List.of());
        assertThat(rule(answer, new Content.Stored(tree.write("right", spaced + "end 1")), usual)
                        .accepted())
                .isTrue();
        assertThat(rule(answer, new Content.Stored(tree.write("wrong", spaced + "end 12")), usual)
                        .message())
                .isEqualTo("line 30001: expected \"1\", got \"12\"");
    }

    @Test
    void eachToleranceWorksAlone() {
        assertThat(compare("1000", "1001", "float_absolute_tolerance 0.1").accepted())
                .isFalse();
        assertThat(compare("1000", "1001", "float_relative_tolerance 0.1").accepted())
                .isTrue();
        assertThat(compare("0", "0.01", "float_absolute_tolerance 0.1").accepted())
                .isTrue();
        assertThat(compare("0", "0.01", "float_relative_tolerance 0.1").accepted())
                .isFalse();
        assertThat(compare("1", "1.0", "").accepted()).isFalse();
    }

    @Test
    void aLongDecimalEqualsItself() {
        String number = "7".repeat(400) + "." + "3".repeat(200);
        assertThat(compare(number + "\n", number, "float_tolerance 1e-9").accepted())
                .isTrue();
        assertThat(compare(number, number + "0", "float_absolute_tolerance 0").accepted())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "float_tolerance",
                "float_tolerance x",
                "float_tolerance -1",
                "float_tolerance 1 float_absolute_tolerance 1",
                "case_insensitive"
            })
    void refusesBadSettings(String arguments) {
        assertThatThrownBy(() -> compare("", "", arguments)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void onlyAsciiLettersLoseTheirCase() {
        assertThat(compare("Yes", "yES", "").accepted()).isTrue();
        assertThat(compare("Yes", "yES", "case_sensitive").accepted()).isFalse();
        assertThat(compare("\u00c4", "\u00e4", "").accepted()).isFalse();
        assertThat(compare("[", "{", "").accepted()).isFalse();
    }

    @Test
    void namesTheLineAndBothTokens() {
        assertThat(compare("1\n2\n3\n", "1\n2\n4\n", "").message()).isEqualTo("line 3: expected \"3\", got \"4\"");
        assertThat(compare("1\n2\n", "1\n", "").message())
                .isEqualTo("line 2: expected \"2\", got the end of the output");
        assertThat(compare("1\n", "1\n\n2\n", "").message())
                .isEqualTo("line 3: expected the end of the output, got \"2\"");
        assertThat(compare("1 2\n", "1\t2\n", "space_change_sensitive").message())
                .isEqualTo("line 1: expected the whitespace \" \", got \"\\t\"");
    }

    @Test
    void strangeBytesAreRejectedWithAShortEscapedExcerpt() {
        assertThat(compare("42\n", "42\n\0\0", "").message()).endsWith("got \"\\x00\\x00\"");
        assertThat(compare("42", "\u00ff\u00fe\033[2J", "").message()).endsWith("got \"\\xff\\xfe\\x1b[2J\"");
        String huge = "9".repeat(8_000_000);
        assertThat(compare("42", huge, "float_tolerance 1e-6").message())
                .startsWith("line 1")
                .hasSizeLessThan(120);
        assertThat(compare(huge + "a", huge + "b", "").message())
                .contains("9a\"", "9b\"")
                .hasSizeLessThan(120);
    }

    @Property(seed = "1", tries = 3000)
    void agreesWithSplittingOnWhitespace(
            @ForAll @Chars({'a', 'A', ' ', '\n', '\r', '\t', '\f', 0x0b, 0x1c}) @StringLength(max = 4) String answer,
            @ForAll @Chars({'a', 'A', ' ', '\n', '\r', '\t', '\f', 0x0b, 0x1c}) @StringLength(max = 4) String output) {
        Function<String, List<String>> tokens = text -> Pattern.compile("\\S+")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
        assertThat(compare(answer, output, "case_sensitive").accepted())
                .isEqualTo(tokens.apply(answer).equals(tokens.apply(output)));
        assertThat(compare(answer, output, "space_change_sensitive").accepted())
                .isEqualTo(answer.equalsIgnoreCase(output));
    }
}
