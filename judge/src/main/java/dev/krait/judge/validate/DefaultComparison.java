package dev.krait.judge.validate;

import dev.krait.judge.problem.Comparison;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.regex.Pattern;

/** The format's default output validator. It compares bytes, and assumes no encoding. */
public final class DefaultComparison {
    /** Exact arithmetic on numbers beyond these sizes could be made to take for ever. */
    private static final int MOST_EXACT_DIGITS = 2000;

    private static final Pattern HUGE_EXPONENT = Pattern.compile("[eE][+-]?0*+[1-9]\\d{4}");

    private DefaultComparison() {}

    public static Ruling compare(byte[] answer, byte[] output, Comparison settings) {
        if (Arrays.equals(answer, output)) {
            return Ruling.ACCEPTED;
        }
        Cursor expected = new Cursor(answer);
        Cursor got = new Cursor(output);
        boolean more = true;
        while (more) {
            more = expected.advance();
            got.advance();
            int differsAt = expected.tokenMismatch(got, settings.caseSensitive());
            if (differsAt >= 0 && !(settings.hasTolerance() && isClose(expected.token(), got.token(), settings))) {
                int line = (got.hasToken() ? got : expected).lineOfToken();
                return rejection(line, expected.quoteToken(differsAt), got.quoteToken(differsAt));
            }
            differsAt = settings.spaceSensitive() ? expected.spaceMismatch(got) : -1;
            if (differsAt >= 0) {
                return rejection(
                        got.lineOfSpace(differsAt),
                        "the whitespace " + expected.quoteSpace(differsAt),
                        got.quoteSpace(differsAt));
            }
        }
        return Ruling.ACCEPTED;
    }

    private static Ruling rejection(int line, String expected, String got) {
        return Ruling.rejected("line " + line + ": expected " + expected + ", got " + got);
    }

    /** Doubles decide, unless their rounding could: 1.1 is within 0.1 of 1, though not in binary. */
    private static boolean isClose(String expected, String got, Comparison settings) {
        if (!Comparison.NUMBER.matcher(expected).matches()
                || !Comparison.NUMBER.matcher(got).matches()) {
            return false;
        }
        BigDecimal absolute = settings.absoluteTolerance().orElse(BigDecimal.ZERO);
        BigDecimal relative = settings.relativeTolerance().orElse(BigDecimal.ZERO);
        double wanted = Double.parseDouble(expected);
        double given = Double.parseDouble(got);
        double error = Math.abs(given - wanted);
        double allowed = Math.max(absolute.doubleValue(), relative.doubleValue() * Math.abs(wanted));
        double rounding = 8 * Math.ulp(Math.max(allowed, Math.max(Math.abs(wanted), Math.abs(given))));
        if (Math.abs(error - allowed) > rounding || !isModest(expected) || !isModest(got)) {
            return Double.isFinite(error) && error <= allowed;
        }
        BigDecimal exact = new BigDecimal(expected);
        return new BigDecimal(got).subtract(exact).abs().compareTo(absolute.max(relative.multiply(exact.abs()))) <= 0;
    }

    private static boolean isModest(String number) {
        return number.length() <= MOST_EXACT_DIGITS
                && !HUGE_EXPONENT.matcher(number).find();
    }
}
