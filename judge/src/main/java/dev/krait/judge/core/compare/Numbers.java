package dev.krait.judge.core.compare;

import dev.krait.judge.core.files.Window;
import dev.krait.judge.core.problem.Comparison;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds numbers in text, and tells whether two are equal or close. A number is its text, so none is rounded. */
final class Numbers {
    /** U+2212 in UTF-8, with a character for each byte. */
    static final String MINUS_SIGN = "\u00e2\u0088\u0092";

    /** Exact arithmetic on numbers beyond these sizes could be made to take for ever. */
    private static final int MOST_EXACT_DIGITS = 2000;

    private static final Pattern HUGE_EXPONENT = Pattern.compile("[eE][+-]?0*+[1-9]\\d{4}");

    private Numbers() {}

    /** Where the next number starts, or the end of the text. After a letter or a digit, "-" and "." are punctuation. */
    static int nextStart(Window text, int from) {
        int start = from;
        while (start < text.size() && !isDigit(text, start)) {
            start++;
        }
        if (start == text.size()) {
            return start;
        }
        if (hasMark(text, start, ".") && !is(text, start - 2, ".")) {
            start--;
        }
        return start - (hasMark(text, start, "-") ? 1 : hasMark(text, start, MINUS_SIGN) ? MINUS_SIGN.length() : 0);
    }

    static int end(Window text, int start) {
        int end = start;
        while (end < text.size() && !isDigit(text, end) && !is(text, end, ".")) {
            end++;
        }
        end = endOfDigits(text, end);
        if (is(text, end, ".") && isDigit(text, end + 1)) {
            end = endOfDigits(text, end + 1);
        }
        int exponent = end + (is(text, end + 1, "+-") ? 2 : 1);
        return is(text, end, "eE") && isDigit(text, exponent) ? endOfDigits(text, exponent) : end;
    }

    /** Whether a mark comes just before a position, with no ASCII letter or digit before it. */
    private static boolean hasMark(Window text, int position, String mark) {
        int start = position - mark.length();
        for (int i = 0; i < mark.length(); i++) {
            if (at(text, start + i) != mark.charAt(i)) {
                return false;
            }
        }
        int before = at(text, start - 1);
        return before >= 0x80 || !Character.isLetterOrDigit(before);
    }

    private static int endOfDigits(Window text, int from) {
        int end = from;
        while (isDigit(text, end)) {
            end++;
        }
        return end;
    }

    private static boolean isDigit(Window text, int position) {
        int value = at(text, position);
        return value >= '0' && value <= '9';
    }

    private static boolean is(Window text, int position, String choices) {
        return choices.indexOf(at(text, position)) >= 0;
    }

    /** Outside the text there are spaces. */
    private static int at(Window text, int position) {
        return position < 0 || position >= text.size() ? ' ' : text.at(position) & 0xff;
    }

    /** One spelling for all numbers of the same value. Any other text stays as it is. */
    static String canonical(String number) {
        return exact(number).map(value -> value.stripTrailingZeros().toString()).orElse(number);
    }

    static boolean areEqual(String expected, String got) {
        return exact(expected)
                .flatMap(wanted -> exact(got).filter(given -> given.compareTo(wanted) == 0))
                .isPresent();
    }

    private static Optional<BigDecimal> exact(String number) {
        return Comparison.NUMBER.matcher(number).matches() && isModest(number)
                ? Optional.of(new BigDecimal(number))
                : Optional.empty();
    }

    /** Doubles decide, unless their rounding could: 1.1 is within 0.1 of 1, though not in binary. */
    static boolean areClose(String expected, String got, Comparison settings) {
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
