package dev.krait.judge.core.signature;

/** The type of an argument or a result. */
public sealed interface Type {
    /** A type that has no type inside it. Lists and trees of nodes hold {@code int} values. */
    enum Basic implements Type {
        INT,
        LONG,
        DOUBLE,
        BOOLEAN,
        CHAR,
        STRING,
        LIST_NODE,
        TREE_NODE
    }

    /**
     * An array or a list. In a test file both are a JSON array.
     *
     * @param isList Java spells it {@code List<T>}, and not {@code T[]}
     */
    record Sequence(Type element, boolean isList) implements Type {}
}
