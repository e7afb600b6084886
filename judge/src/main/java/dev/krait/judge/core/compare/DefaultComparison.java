package dev.krait.judge.core.compare;

import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Window;
import dev.krait.judge.core.problem.Comparison;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;

/** The format's default output validator. It compares bytes, and assumes no encoding. */
public final class DefaultComparison {
    /** Exact arithmetic on numbers beyond these sizes could be made to take for ever. */
    private static final int MOST_EXACT_DIGITS = 2000;

    private static final Pattern HUGE_EXPONENT = Pattern.compile("[eE][+-]?0*+[1-9]\\d{4}");

    private DefaultComparison() {}

    /**
     * Where an output first goes wrong. The cursors stand at the tokens there.
     *
     * @param inSpace it is the whitespace before the tokens that differs
     * @param offset of the first wrong byte, in the token or the whitespace
     */
    public record Mismatch(Cursor expected, Cursor got, boolean inSpace, int offset) {
        public String describe() {
            return inSpace
                    ? "line " + got.lineOfSpace(offset) + ": expected the whitespace " + expected.quoteSpace(offset)
                            + ", got " + got.quoteSpace(offset)
                    : "line " + (got.hasToken() ? got : expected).lineOfToken() + ": expected "
                            + expected.quoteToken(offset) + ", got " + got.quoteToken(offset);
        }
    }

    /** Both are read as streams. What they have in common at the start is skipped without splitting it into tokens. */
    public static Optional<Mismatch> mismatch(Content answer, Content output, Comparison settings) {
        Window wanted = new Window(answer);
        Window given = new Window(output);
        int same = wanted.sameBytes(0, given, 0, Math.min(wanted.size(), given.size()));
        if (same == wanted.size() && same == given.size()) {
            return Optional.empty();
        }
        int lastTokenEnd = wanted.skipBack(wanted.skipBack(same, false), true);
        return mismatch(new Cursor(wanted, lastTokenEnd), new Cursor(given, lastTokenEnd), settings);
    }

    /** Moves both cursors on to the next difference. */
    static Optional<Mismatch> mismatch(Cursor expected, Cursor got, Comparison settings) {
        boolean more = true;
        while (more) {
            if (!settings.spaceSensitive()) {
                expected.skipEqualTokens(got, settings.caseSensitive());
            }
            more = expected.advance();
            got.advance();
            if (!matches(expected, got, settings)) {
                return Optional.of(
                        new Mismatch(expected, got, false, expected.tokenMismatch(got, settings.caseSensitive())));
            }
            int differsAt = settings.spaceSensitive() ? expected.spaceMismatch(got) : -1;
            if (differsAt >= 0) {
                return Optional.of(new Mismatch(expected, got, true, differsAt));
            }
        }
        return Optional.empty();
    }

    /** Whether the one token passes for the other. */
    public static boolean matches(Cursor expected, Cursor got, Comparison settings) {
        return expected.tokenMismatch(got, settings.caseSensitive()) < 0
                || (settings.hasTolerance() && isClose(expected.token(), got.token(), settings));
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
