package dev.krait.judge.core.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that repeats. Each repetition is a <i>row</i>, which holds the scope's parts. Each row of the parent has
 * its own run of rows, as many as {@link #length} says there. A scope changes only while its structure is built.
 */
final class Scope implements Part {
    static final long LEFT = 1;
    static final long RIGHT = 2;

    enum Kind {
        /** The whole input: one row. */
        ROOT,
        /** A layout's block of lines. */
        REPEAT,
        /** An array or a linked list. Its one part is the element. */
        ARRAY,
        /** Its one part is the character. */
        STRING,
        /** A row for each node, in level order. Its parts are the value and the children. */
        TREE,
        /** A design problem's calls, without the constructor's. Its parts are the methods. */
        CALLS,
        /** One row in a call of this method, and none in a call of another. Its parts are the arguments. */
        METHOD
    }

    final int id;
    final String name;
    final Kind kind;

    /** From the outermost scope below the root to this one. Empty for the root. */
    final List<Scope> path;

    /** In the order of the input. */
    final List<Part> parts = new ArrayList<>();

    /** All that have a value in each row, with the lengths of the children. */
    final List<Variable> variables = new ArrayList<>();

    final List<Scope> children = new ArrayList<>();

    private final @Nullable Scope parent;
    private final @Nullable Variable length;
    private final @Nullable Expr count;

    Scope(int id, String name, Kind kind, @Nullable Variable length, @Nullable Expr count) {
        this.id = id;
        this.name = name;
        this.kind = kind;
        this.length = length;
        this.count = count;
        this.parent = length == null ? null : length.scope();
        this.path = parent == null
                ? List.of()
                : Stream.concat(parent.path.stream(), Stream.of(this)).toList();
    }

    /** The root has none. */
    Scope parent() {
        return Objects.requireNonNull(parent);
    }

    /** A variable of the parent. The root has none. */
    Variable length() {
        return Objects.requireNonNull(length);
    }

    /** What a layout says that the length is. Empty where the input itself shows where the rows end. */
    Optional<Expr> count() {
        return Optional.ofNullable(count);
    }

    Part element() {
        return parts.get(0);
    }

    /** Whether this is the other scope, or lies around it. */
    boolean contains(Scope other) {
        return path.size() <= other.path.size() && (path.isEmpty() || other.path.get(path.size() - 1) == this);
    }

    /** Whether constraints reach its rows by an index, as in {@code a[i]}. */
    boolean isIndexed() {
        return kind == Kind.ARRAY || kind == Kind.STRING || kind == Kind.TREE;
    }

    @Override
    public String toString() {
        return name;
    }
}
