package dev.krait.judge.tools.stress.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Comparator;

/**
 * How large an input is to a reader. Any two different inputs are ordered, so shrinking comes to an end.
 *
 * @param symbols numbers count one each, and so does every other character but whitespace
 * @param magnitude the sum of the numbers' sizes, a negative one counting a little more
 */
public record Size(long symbols, int length, double magnitude, String text) implements Comparable<Size> {
    private static final Comparator<Size> ORDER = Comparator.comparingLong(Size::symbols)
            .thenComparingInt(Size::length)
            .thenComparingDouble(Size::magnitude)
            .thenComparing(Size::text);

    public static Size of(byte[] input) {
        return of(new String(input, ISO_8859_1));
    }

    static Size of(String text) {
        long symbols = 0;
        double magnitude = 0;
        double value = -1;
        for (int i = 0; i <= text.length(); i++) {
            char letter = i < text.length() ? text.charAt(i) : ' ';
            if (letter >= '0' && letter <= '9') {
                symbols += value < 0 ? 1 : 0;
                value = Math.min(1e30, Math.max(0, value) * 10 + (letter - '0'));
                continue;
            }
            boolean sign = letter == '-' && value < 0 && i + 1 < text.length() && Character.isDigit(text.charAt(i + 1));
            symbols += letter > ' ' && !sign ? 1 : 0;
            magnitude += Math.max(0, value) + (sign ? 0.5 : 0);
            value = -1;
        }
        return new Size(symbols, text.length(), magnitude, text);
    }

    @Override
    public int compareTo(Size other) {
        return ORDER.compare(this, other);
    }

    public boolean isBelow(Size other) {
        return compareTo(other) < 0;
    }
}
