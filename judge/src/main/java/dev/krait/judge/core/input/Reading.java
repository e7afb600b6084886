package dev.krait.judge.core.input;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Collects the values of an input as a format reads them. */
final class Reading {
    static final int MOST_VALUES = 50_000_000;

    final Values values;

    private final Structure structure;

    /** The line of each value. It is kept only on a second reading, when something has to be reported. */
    private final Longs @Nullable [] lines;

    private int count;

    Reading(Structure structure, boolean keepsLines) {
        this.structure = structure;
        this.values = new Values(structure);
        this.lines = keepsLines
                ? structure.variables.stream().map(unused -> new Longs()).toArray(Longs[]::new)
                : null;
    }

    void add(Variable variable, long value, int line) {
        if (++count > MOST_VALUES) {
            throw new Format.Illegal(line, "an input may have at most " + MOST_VALUES + " numbers and characters");
        }
        values.add(variable, value);
        if (lines != null) {
            lines[variable.id()].add(line);
        }
    }

    void addString(Scope string, String text, int line) {
        int length = 0;
        for (int i = 0; i < text.length(); length++) {
            int character = text.codePointAt(i);
            add((Variable) string.element(), character, line);
            i += Character.charCount(character);
        }
        add(string.length(), length, line);
    }

    /** Gives their values to the names that the input does not spell out. */
    void finish() {
        structure.copies.forEach((copy, source) -> {
            if (values.size(source) > 0) {
                add(copy, values.get(source, 0), lines == null ? 0 : line(source, 0));
            }
        });
    }

    int line(Variable variable, int row) {
        return (int) Objects.requireNonNull(lines)[variable.id()].get(row);
    }
}
