package dev.krait.judge.core.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.files.Window;
import dev.krait.judge.core.problem.Comparison;
import dev.krait.judge.core.problem.ComparisonMode;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The one change that would make a wrong output pass the default comparison.
 *
 * @param expected the answer's token where the two first differ, in quotes; for an output that stops early, a count
 * @param got the same of the output
 */
public record NearMiss(Kind kind, String expected, String got) {
    private static final Pattern MODEST_NUMBER = Pattern.compile("[+-]?[\\d.]{1,100}(?:[eE][+-]?\\d{1,3})?");

    /** The only way in which the output differs. */
    public enum Kind {
        WHITESPACE,
        EMPTY,
        TOO_FEW_LINES,
        TOO_FEW_VALUES,
        CASE,
        NUMBER_FORMAT,
        ROUNDING,
        EXTRA_OUTPUT
    }

    public boolean stopsEarly() {
        return kind == Kind.EMPTY || kind == Kind.TOO_FEW_LINES || kind == Kind.TOO_FEW_VALUES;
    }

    /** Empty if the output is wrong in more than one way, or in any other. */
    static Optional<NearMiss> at(TokenMismatch first) {
        Cursor expected = first.expected();
        Cursor got = first.got();
        if (first.inSpace()) {
            return DefaultComparison.nextMismatch(
                                    expected.copy(),
                                    got.copy(),
                                    first.settings().withAnySpace())
                            .isEmpty()
                    ? Optional.of(new NearMiss(Kind.WHITESPACE, "", ""))
                    : Optional.empty();
        }
        if (!got.hasToken()) {
            return ifEmpty(got.bytes()).or(() -> shortfall(first));
        }
        Optional<Kind> kind = expected.hasToken()
                ? spelling(first)
                : Optional.of(Kind.EXTRA_OUTPUT)
                        .filter(extra -> expected.atBeginning().advance());
        return kind.map(only -> new NearMiss(only, expected.quoteToken(0), got.quoteToken(0)));
    }

    static Optional<NearMiss> ifEmpty(Window output) {
        return output.skip(0, true) == output.size() ? Optional.of(new NearMiss(Kind.EMPTY, "", "")) : Optional.empty();
    }

    private static Optional<NearMiss> shortfall(TokenMismatch first) {
        Count got = Count.of(first.got());
        Count expected = Count.of(first.expected());
        // Lines are worth counting only if the output is laid out as the answer is.
        boolean byLines = first.settings().mode() != ComparisonMode.NUMBERS
                && got.lines() == first.expected().lineOfToken() - 1
                && got.lines() < expected.lines();
        NearMiss miss = byLines
                ? new NearMiss(Kind.TOO_FEW_LINES, Integer.toString(expected.lines()), Integer.toString(got.lines()))
                : new NearMiss(
                        Kind.TOO_FEW_VALUES, Integer.toString(expected.tokens()), Integer.toString(got.tokens()));
        return got.tokens() == 0 ? Optional.empty() : Optional.of(miss);
    }

    private static Optional<Kind> spelling(TokenMismatch first) {
        if (differsOnlyIn(first, NearMiss::isSameButForCase)) {
            return Optional.of(Kind.CASE);
        }
        if (differsOnlyIn(first, numbers((one, other) -> one.compareTo(other) == 0))) {
            return Optional.of(Kind.NUMBER_FORMAT);
        }
        return differsOnlyIn(first, numbers(NearMiss::isRounding)) ? Optional.of(Kind.ROUNDING) : Optional.empty();
    }

    /** Whether the test excuses every token that differs. */
    private static boolean differsOnlyIn(TokenMismatch first, BiPredicate<String, String> excused) {
        Cursor expected = first.expected().copy();
        Cursor got = first.got().copy();
        while (DefaultComparison.spaceMismatch(expected, got, first.settings()) < 0
                && (DefaultComparison.matches(expected, got, first.settings())
                        || excused.test(expected.token(), got.token()))) {
            if (!expected.hasToken()) {
                return true;
            }
            expected.advance();
            got.advance();
        }
        return false;
    }

    private static boolean isSameButForCase(String expected, String got) {
        String wanted = lowerCase(expected);
        return !wanted.isEmpty() && wanted.indexOf('\uFFFD') < 0 && wanted.equals(lowerCase(got));
    }

    private static String lowerCase(String token) {
        return new String(token.getBytes(ISO_8859_1), UTF_8).toLowerCase(Locale.ROOT);
    }

    private static BiPredicate<String, String> numbers(BiPredicate<BigDecimal, BigDecimal> related) {
        return (expected, got) -> number(expected)
                .flatMap(wanted -> number(got).filter(given -> related.test(wanted, given)))
                .isPresent();
    }

    private static Optional<BigDecimal> number(String token) {
        return MODEST_NUMBER.matcher(token).matches()
                        && Comparison.NUMBER.matcher(token).matches()
                ? Optional.of(new BigDecimal(token))
                : Optional.empty();
    }

    /** Near misses that could as well be chance do not count: 0 for 0.4, 3 for 2.1, or 0.6 for 0.5. */
    private static boolean isRounding(BigDecimal one, BigDecimal other) {
        BigDecimal coarse = one.scale() < other.scale() ? one : other;
        BigDecimal fine = one.scale() < other.scale() ? other : one;
        if (coarse.compareTo(fine) == 0) {
            return true;
        }
        if (coarse.scale() == fine.scale()) {
            return coarse.scale() >= 2
                    && coarse.precision() >= 3
                    && coarse.subtract(fine).abs().compareTo(coarse.ulp()) == 0;
        }
        return coarse.signum() != 0
                && Stream.of(RoundingMode.HALF_UP, RoundingMode.DOWN)
                        .anyMatch(mode -> fine.setScale(coarse.scale(), mode).compareTo(coarse) == 0);
    }

    /** Up to the last token. */
    private record Count(int lines, int tokens) {
        static Count of(Cursor place) {
            Cursor cursor = place.atBeginning();
            int tokens = 0;
            int end = 0;
            while (cursor.advance()) {
                tokens++;
                end = cursor.end();
            }
            return new Count(cursor.bytes().lineAt(end), tokens);
        }
    }
}
