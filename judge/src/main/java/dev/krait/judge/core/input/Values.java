package dev.krait.judge.core.input;

import java.util.Arrays;

/**
 * One input, as a column for each variable. A scope's rows are numbered through the whole input, in its order, and a
 * column has a value for each row of the variable's scope. The root's one row is 0.
 */
final class Values {
    private final Longs[] columns;

    /** For each length, the sums of its column so far, which are where the runs of rows end. */
    private final Longs[] ends;

    Values(Structure structure) {
        columns = new Longs[structure.variables.size()];
        ends = new Longs[columns.length];
        Arrays.setAll(columns, unused -> new Longs());
        Arrays.setAll(ends, unused -> new Longs());
    }

    /** Appends to the variable's column. */
    void add(Variable variable, long value) {
        if (variable.kind() == Variable.Kind.LENGTH) {
            Longs sums = ends[variable.id()];
            sums.add(sums.size() == 0 ? value : sums.get(sums.size() - 1) + value);
        }
        columns[variable.id()].add(value);
    }

    /** Replaces a value that is not a length. */
    void set(Variable variable, int row, long value) {
        columns[variable.id()].set(row, value);
    }

    long get(Variable variable, int row) {
        return columns[variable.id()].get(row);
    }

    long[] slice(Variable variable, int from, int to) {
        return columns[variable.id()].slice(from, to);
    }

    /** The length of the variable's column. */
    int size(Variable variable) {
        return columns[variable.id()].size();
    }

    /** The first of the scope's rows in a row of its parent. The parent's row may be the one after its last. */
    int start(Scope scope, int parentRow) {
        return parentRow == 0 ? 0 : end(scope, parentRow - 1);
    }

    /** The row after the last of the scope's rows in a row of its parent. */
    int end(Scope scope, int parentRow) {
        return (int) ends[scope.length().id()].get(parentRow);
    }

    /** The row at a position within a row of the parent. Negative if there is none. */
    int find(Scope scope, int parentRow, long position) {
        boolean exists = position >= 0 && parentRow < size(scope.length()) && position < get(scope.length(), parentRow);
        return exists ? start(scope, parentRow) + (int) position : -1;
    }

    /** How many rows the scope has in the whole input. */
    int rows(Scope scope) {
        return scope.kind == Scope.Kind.ROOT ? 1 : start(scope, size(scope.length()));
    }

    /** The row of the parent that holds this row of the scope. */
    int parentRow(Scope scope, int row) {
        int low = 0;
        for (int high = size(scope.length()) - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (end(scope, middle) > row) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** Drops this row of the scope and the later ones, with all that is in them. */
    void truncate(Scope scope, int row) {
        for (Scope child : scope.children) {
            truncate(child, start(child, row));
            ends[child.length().id()].truncate(row);
        }
        scope.variables.forEach(variable -> columns[variable.id()].truncate(row));
    }

    String text(Scope string, int parentRow) {
        StringBuilder text = new StringBuilder();
        for (int row = start(string, parentRow); row < end(string, parentRow); row++) {
            text.appendCodePoint((int) get((Variable) string.element(), row));
        }
        return text.toString();
    }
}
