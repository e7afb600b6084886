package dev.krait.judge.core.input;

import java.math.BigDecimal;

/**
 * A place that holds one long in each row of its scope.
 *
 * @param id its index in {@link Structure#variables}
 * @param name as constraints write it, such as {@code N}, {@code grid[i][j]} or {@code s.length}
 * @param decimals a {@link Kind#DECIMAL} is held multiplied by ten to this power
 */
record Variable(int id, String name, Scope scope, Kind kind, int decimals) implements Part {
    enum Kind {
        /** A layout's integer, which may be any long but has no range of its own to generate from. */
        INTEGER(Long.MIN_VALUE, Long.MAX_VALUE),
        INT(Integer.MIN_VALUE, Integer.MAX_VALUE),
        LONG(Long.MIN_VALUE, Long.MAX_VALUE),
        /** A number with a stated limit on its decimals. */
        DECIMAL(Long.MIN_VALUE, Long.MAX_VALUE),
        /** A number with any decimals, held like a {@link #DECIMAL} and rounded if need be. */
        DOUBLE(Long.MIN_VALUE, Long.MAX_VALUE),
        BOOLEAN(0, 1),
        /** A Unicode code point. */
        CHARACTER(0, Character.MAX_CODE_POINT),
        /** How many rows a scope has. The input does not spell it out. */
        LENGTH(0, Long.MAX_VALUE),
        /** The children of a tree's node: {@link Scope#LEFT} plus {@link Scope#RIGHT}. */
        CHILDREN(0, 3);

        final long least;
        final long most;

        Kind(long least, long most) {
            this.least = least;
            this.most = most;
        }
    }

    /** A value as a message shows it. */
    String quote(long value) {
        if (kind != Kind.CHARACTER) {
            return spell(value);
        }
        return value >= ' ' && value <= '~' ? "'" + spell(value) + "'" : String.format("U+%04X", value);
    }

    /** A value as an input spells it, without quotes. */
    String spell(long value) {
        return switch (kind) {
            case DECIMAL, DOUBLE ->
                BigDecimal.valueOf(value, decimals).stripTrailingZeros().toPlainString();
            case BOOLEAN -> Boolean.toString(value != 0);
            case CHARACTER -> Character.toString((int) value);
            default -> Long.toString(value);
        };
    }
}
