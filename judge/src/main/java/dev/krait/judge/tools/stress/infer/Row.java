package dev.krait.judge.tools.stress.infer;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The single tokens of one pass through a block, by field. It also sees those of the rows around it. */
final class Row {
    private static final int NO_COUNT = -1;
    private static final int MOST_DIGITS = 8;

    private final @Nullable Row outer;
    private final Map<Integer, String> tokens = new HashMap<>(4);

    Row(@Nullable Row outer) {
        this.outer = outer;
    }

    void put(int field, String token) {
        tokens.put(field, token);
    }

    /** The row that holds the repeat of which this is one pass. The whole input stands for itself. */
    Row outer() {
        return outer == null ? this : outer;
    }

    String token(int field) {
        String own = tokens.get(field);
        return own != null ? own : outer == null ? "" : outer.token(field);
    }

    /** Negative unless the token is a plain number of modest size. */
    int count(int field) {
        String token = token(field);
        boolean plain = !token.isEmpty()
                && token.length() <= MOST_DIGITS
                && (token.length() == 1 || token.charAt(0) != '0')
                && token.chars().allMatch(digit -> digit >= '0' && digit <= '9');
        return plain ? Integer.parseInt(token) : NO_COUNT;
    }
}
