package dev.krait.judge.core.input;

import java.util.List;
import java.util.stream.Stream;

/** One fact about a legal input. A line of constraints gives several, with those that it implies. */
sealed interface Constraint {
    Origin origin();

    enum Relation {
        LESS,
        AT_MOST,
        EQUAL,
        UNEQUAL;

        /** @param order negative, zero or positive, as from {@code compareTo} */
        boolean holds(int order) {
            return switch (this) {
                case LESS -> order < 0;
                case AT_MOST -> order <= 0;
                case EQUAL -> order == 0;
                case UNEQUAL -> order != 0;
            };
        }
    }

    record Condition(Expr left, Relation relation, Expr right) {
        Stream<Expr> flatten() {
            return Stream.concat(left.flatten(), right.flatten());
        }
    }

    /** The condition holds in each row of the scope in which all the guards do. */
    record Comparison(Origin origin, Scope scope, Condition condition, List<Condition> guards) implements Constraint {
        Comparison(Origin origin, Scope scope, Expr left, Relation relation, Expr right) {
            this(origin, scope, new Condition(left, relation, right), List.of());
        }
    }

    /** The variable has one of these values, which are in ascending order. */
    record Member(Origin origin, Variable variable, List<Long> values) implements Constraint {}

    /** The string is one of these words. */
    record Words(Origin origin, Scope string, List<String> words) implements Constraint {}

    /** Two strings differ in each row of the scope, which lies within the scopes that hold them. */
    record Different(Origin origin, Scope scope, Scope one, Scope other) implements Constraint {}

    /** No two rows of {@code scope} have the same key, within one run of {@code outer}, which contains it. */
    record Distinct(Origin origin, Scope outer, Scope scope, List<Part> key) implements Constraint {}

    /** The variable's values are in order, within one run of {@code outer}, which contains its scope. */
    record Sorted(Origin origin, Scope outer, Variable variable, boolean descending, boolean strict)
            implements Constraint {}

    /** The tree's values ascend strictly from left to right. */
    record SearchTree(Origin origin, Scope tree) implements Constraint {}

    /**
     * Each run of the rows of {@code from} and {@code to} is the edges of a graph. Their scopes are the same, or have
     * one parent. Comparisons of their own bound the vertices and the number of edges.
     *
     * @param first the number of the first vertex: 0 or 1
     */
    record Graph(Origin origin, Property property, Expr vertices, Variable from, Variable to, int first)
            implements Constraint {
        enum Property {
            TREE,
            /** No loop, and no two edges between the same vertices in either direction. */
            SIMPLE,
            /** Whatever the edges' directions. */
            CONNECTED,
            /** No directed cycle. */
            ACYCLIC
        }
    }
}
