package dev.krait.judge.core.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Plans the values that a style asks for, a run of rows at a time. {@link InputBuilder} keeps those that are allowed. */
final class Proposals {
    private static final int LARGEST_DECK = 1 << 22;

    private final Style style;
    private final Chance chance;
    private final Estimates known;
    private final List<Column> columns;
    private final List<Graphs> graphs;
    private final List<Constraint.Distinct> distinct;
    private final List<Constraint.Words> words;
    private final List<Constraint.SearchTree> searchTrees;
    private final Map<Variable, ValuePattern> atBounds;
    private Style.Shape shape;

    /** @param atBounds the variables that have to be least or greatest */
    Proposals(InputSpace space, Style style, Chance chance, Estimates known, Map<Variable, ValuePattern> atBounds) {
        this.distinct = space.all(Constraint.Distinct.class);
        this.style = style;
        this.chance = chance;
        this.known = known;
        this.atBounds = atBounds;
        this.shape = style.shape();
        this.columns = space.structure.variables.stream()
                .map(variable -> new Column(variable, space, chance))
                .toList();
        Set<Variable> seen = new HashSet<>();
        this.graphs = space.all(Constraint.Graph.class).stream()
                .filter(graph -> seen.add(graph.from()))
                .map(graph -> new Graphs(graph, space))
                .toList();
        this.words = space.all(Constraint.Words.class);
        this.searchTrees = space.all(Constraint.SearchTree.class);
    }

    Column column(Variable variable) {
        return columns.get(variable.id());
    }

    /** Chooses the patterns for the variables in a scope, which is the whole input or one test case. */
    void restyle(Scope scope) {
        boolean mixed = style.pattern() == ValuePattern.MIXED;
        if (mixed) {
            shape = chance.oneIn(2) ? Style.Shape.RANDOM : chance.pick(List.of(Style.Shape.values()));
        }
        int index = 0;
        for (Column column : columns) {
            if (!column.isSize && scope.contains(column.variable.scope())) {
                ValuePattern atBound = atBounds.isEmpty() ? null : atBounds.get(column.variable);
                boolean unlimited = atBound != null || (mixed && style.spread() > 2 && chance.oneIn(12));
                column.restyle(
                        atBound != null ? atBound : style.pattern().forVariable(index++, chance),
                        unlimited ? Style.UNLIMITED : style.spread());
            }
        }
    }

    /** @param fair the ranges to draw from, which leave each row its share of any sum */
    void planRun(Scope scope, int rows, Range[] fair) {
        for (Variable variable : scope.variables) {
            if (!column(variable).isSize && !isPlannedElsewhere(variable)) {
                column(variable).plan(fair[variable.id()], rows);
            }
        }
        for (Constraint.Distinct unique : distinct) {
            if (unique.outer() == scope
                    && unique.scope() != scope
                    && unique.key().get(0) instanceof Variable variable) {
                long most = rows;
                for (Scope level = unique.scope(); level != scope; level = level.parent()) {
                    most = Range.multiply(most, fair[level.length().id()].high());
                }
                column(variable).planDeck(fair[variable.id()], Math.min(most, LARGEST_DECK));
            }
        }
        for (Graphs edges : graphs) {
            Constraint.Graph graph = edges.graph;
            if (scope.id == Math.min(graph.from().scope().id, graph.to().scope().id)) {
                long[][] ends =
                        edges.draw(known.estimate(graph.vertices(), null).low(), rows, shape, chance);
                column(graph.from()).planStructure(ends[0]);
                column(graph.to()).planStructure(ends[1]);
            }
        }
        if (scope.kind == Scope.Kind.TREE) {
            planTree(scope, rows);
        } else if (scope.kind == Scope.Kind.CALLS) {
            planCalls(scope, rows);
        }
    }

    /** Picks a word for each string of the scope's next row that must be one of a few. */
    void planWords(Scope scope) {
        for (int i = 0; i < words.size(); i++) {
            Scope string = words.get(i).string();
            if (string.parent() == scope) {
                Range length = known.of(string.length());
                List<String> fitting = words.get(i).words().stream()
                        .filter(word -> length.contains(word.codePoints().count()))
                        .toList();
                long[] word = chance.pick(fitting.isEmpty() ? words.get(i).words() : fitting)
                        .codePoints()
                        .asLongStream()
                        .toArray();
                column((Variable) string.element()).planStructure(word);
                column(string.length()).planStructure(new long[] {word.length});
            }
        }
    }

    private boolean isPlannedElsewhere(Variable variable) {
        for (Graphs edges : graphs) {
            if (variable.id() == edges.graph.from().id()
                    || variable.id() == edges.graph.to().id()) {
                return true;
            }
        }
        return !words.isEmpty() && words.stream().anyMatch(set -> set.string() == variable.scope());
    }

    private void planTree(Scope tree, int nodes) {
        long[] children = BinaryTrees.draw(nodes, shape, chance);
        column((Variable) tree.parts.get(1)).planStructure(children);
        if (searchTrees.stream().anyMatch(search -> search.tree() == tree)) {
            long[] values = column((Variable) tree.element()).planned;
            long[] ascending = values.clone();
            Arrays.sort(ascending);
            int[] order = BinaryTrees.inOrder(children);
            for (int i = 0; i < nodes; i++) {
                values[order[i]] = ascending[i];
            }
            column((Variable) tree.element()).planStructure(values);
        }
    }

    /** Some methods are called more often than others, and which those are changes from input to input. */
    private void planCalls(Scope calls, int count) {
        List<Scope> lots = new ArrayList<>();
        for (Scope method : calls.children) {
            column(method.length()).planStructure(new long[count]);
            lots.addAll(Collections.nCopies(1 + chance.below(4), method));
        }
        for (int call = 0; call < count; call++) {
            column(chance.pick(lots).length()).planned[call] = 1;
        }
    }
}
