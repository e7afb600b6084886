package dev.krait.judge.core.base;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;

/** Sizes, times and counts, worded for people. */
public final class Quantities {
    public static final long KIB = 1024;
    public static final long MIB = KIB * KIB;

    private Quantities() {}

    public static String size(long bytes) {
        if (bytes < KIB) {
            return count(bytes, "byte");
        }
        return bytes < MIB ? number(bytes / (double) KIB, 1) + " KiB" : number(bytes / (double) MIB, 1) + " MiB";
    }

    public static double seconds(Duration time) {
        return time.toNanos() / 1e9;
    }

    public static Duration ofSeconds(double seconds) {
        return Duration.ofNanos(Math.round(seconds * 1e9));
    }

    public static String time(Duration time) {
        return number(seconds(time), 3) + " s";
    }

    /** Rounded, with no trailing zeros. */
    public static String number(double value, int decimals) {
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
