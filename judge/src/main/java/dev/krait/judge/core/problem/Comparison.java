package dev.krait.judge.core.problem;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The settings of the default comparison, for one test. */
public record Comparison(
        ComparisonMode mode,
        boolean caseSensitive,
        boolean spaceSensitive,
        Optional<BigDecimal> absoluteTolerance,
        Optional<BigDecimal> relativeTolerance) {
    /** The format's grammar of a number. Java's own parsers take more. */
    public static final Pattern NUMBER =
            Pattern.compile("[+-]?+(?:[0-9]++\\.?+[0-9]*+|\\.[0-9]++)(?:[eE][+-]?+[0-9]++)?+");

    /** Reads {@code output_validator_args}, or says in an {@link IllegalArgumentException} what is wrong with them. */
    public static Comparison of(List<String> arguments) {
        return of(arguments, true);
    }

    /** Only version 2025-09 forbids giving a tolerance twice. Before it, the last one counts. */
    public static Comparison of(List<String> arguments, boolean allowsRepeats) {
        Set<String> flags = new HashSet<>();
        Map<String, BigDecimal> tolerances = new HashMap<>();
        Iterator<String> words = arguments.iterator();
        while (words.hasNext()) {
            String word = words.next();
            List<String> kinds =
                    switch (word) {
                        case "case_sensitive", "space_change_sensitive" -> List.of();
                        case "float_absolute_tolerance" -> List.of("absolute");
                        case "float_relative_tolerance" -> List.of("relative");
                        case "float_tolerance" -> List.of("absolute", "relative");
                        default ->
                            throw new IllegalArgumentException(
                                    "\"" + word + "\" is not a setting of the default comparison");
                    };
            flags.add(word);
            String value = kinds.isEmpty() || !words.hasNext() ? "" : words.next();
            for (String kind : kinds) {
                if (tolerances.put(kind, tolerance(value, word + " ")) != null && !allowsRepeats) {
                    throw new IllegalArgumentException("the " + kind + " tolerance is given twice");
                }
            }
        }
        return new Comparison(
                ComparisonMode.TOKENS,
                flags.contains("case_sensitive"),
                flags.contains("space_change_sensitive"),
                Optional.ofNullable(tolerances.get("absolute")),
                Optional.ofNullable(tolerances.get("relative")));
    }

    /** Reads a tolerance, or says in an {@link IllegalArgumentException} what it needs. */
    public static BigDecimal tolerance(String value) {
        return tolerance(value, "");
    }

    private static BigDecimal tolerance(String value, String subject) {
        if (!NUMBER.matcher(value).matches() || value.startsWith("-") || Double.isInfinite(Double.parseDouble(value))) {
            throw new IllegalArgumentException(subject + "needs a number that is not negative, not \"" + value + "\"");
        }
        return Double.parseDouble(value) == 0 ? BigDecimal.ZERO : new BigDecimal(value);
    }

    public Comparison withAnySpace() {
        return new Comparison(mode, caseSensitive, false, absoluteTolerance, relativeTolerance);
    }

    public Comparison withTolerance(BigDecimal error) {
        return new Comparison(mode, caseSensitive, spaceSensitive, Optional.of(error), Optional.of(error));
    }

    public boolean hasTolerance() {
        return absoluteTolerance.isPresent() || relativeTolerance.isPresent();
    }
}
