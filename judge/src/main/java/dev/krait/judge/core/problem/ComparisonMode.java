package dev.krait.judge.core.problem;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What must be the same in an output and its answer. */
public enum ComparisonMode {
    TOKENS,
    EXACT,
    /** Exact, but for whitespace at the ends of lines and of the text. */
    LINES,
    NUMBERS,
    /** The lines, or the elements of a returned list. */
    ANY_ORDER,
    /** Also the tokens of each line, or the elements of the lists inside. */
    ANY_ORDER_DEEP;

    /** Takes the name that users write, or says in an {@link IllegalArgumentException} what it must be. */
    public static ComparisonMode named(String name) {
        List<String> names =
                Arrays.stream(values()).map(ComparisonMode::toString).toList();
        if (!names.contains(name)) {
            throw new IllegalArgumentException("must be one of " + String.join(", ", names) + ", not \"" + name + "\"");
        }
        return values()[names.indexOf(name)];
    }

    public boolean ignoresOrder() {
        return this == ANY_ORDER || this == ANY_ORDER_DEEP;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
