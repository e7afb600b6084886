package dev.krait.judge.core.input;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/** Removes a range of a dimension's items, in one row of its anchor, with all that must follow. */
final class Removal {
    /** What becomes of the values that may be indexes of the items. */
    enum Indexes {
        /** They are plain numbers, which only have to stay in range. */
        KEEP,
        /** They are renumbered, and a row that names a removed item goes too, as an edge goes with its vertex. */
        DROP,
        /** They are renumbered, and a removed item is merged into a neighbour. */
        MERGE
    }

    private final Reductions input;
    private final Values before;
    private final Edit edit;
    private final Dimension dimension;
    private final int row;
    private final long from;
    private final long to;

    /** For a removed vertex, the one that it has been merged into. Both count from 0. */
    private final Map<Long, Long> merged = new HashMap<>();

    Removal(Reductions input, Dimension dimension, int row, long from, long to) {
        this.input = input;
        this.before = input.values();
        this.edit = new Edit(input.structure(), before);
        this.dimension = dimension;
        this.row = row;
        this.from = from;
        this.to = to;
    }

    Values result(Indexes indexes) {
        for (Variable variable : dimension.variables()) {
            change(variable, count -> count - (to - from));
        }
        for (Constraint.Graph graph : input.constraints(Constraint.Graph.class)) {
            if (indexes == Indexes.MERGE && dimension.indexes().containsAll(List.of(graph.from(), graph.to()))) {
                rows(graph.from().scope().parent()).forEach(parentRow -> contract(graph, parentRow));
            }
        }
        for (Scope scope : input.structure().scopes) {
            if (scope != dimension.anchor() && dimension.anchor().contains(scope)) {
                trim(scope);
            }
        }
        if (indexes != Indexes.KEEP) {
            dimension.indexes().forEach(variable -> renumber(variable, indexes));
        }
        return edit.result();
    }

    private IntStream rows(Scope scope) {
        return dimension.anchor().contains(scope) ? dimension.rows(before, row, scope) : IntStream.empty();
    }

    private void change(Variable variable, LongUnaryOperator function) {
        Values values = edit.values();
        rows(variable.scope())
                .forEach(own -> values.set(variable, own, function.applyAsLong(values.get(variable, own))));
    }

    private boolean isRemoved(long item) {
        return item >= from && item < to;
    }

    /** Merges the removed vertices along their edges, so that a tree stays a tree and a graph stays connected. */
    private void contract(Constraint.Graph graph, int parentRow) {
        Scope edges = graph.from().scope();
        long[] tails = ends(graph, graph.from(), parentRow);
        long[] heads = ends(graph, graph.to(), parentRow);
        boolean simple = input.constraints(Constraint.Graph.class).stream()
                .anyMatch(other ->
                        other.from().equals(graph.from()) && other.property() == Constraint.Graph.Property.SIMPLE);
        merged.clear();
        for (int edge = 0; edge < tails.length; edge++) {
            long tail = survivor(tails[edge]);
            long head = survivor(heads[edge]);
            if (tail != head && (isRemoved(tail) || isRemoved(head))) {
                merged.put(isRemoved(head) ? head : tail, isRemoved(head) ? tail : head);
            }
        }
        Set<List<Long>> seen = new HashSet<>();
        for (int edge = 0; edge < tails.length; edge++) {
            long tail = survivor(tails[edge]);
            long head = survivor(heads[edge]);
            edit.values().set(graph.from(), before.start(edges, parentRow) + edge, tail + graph.first());
            edit.values().set(graph.to(), before.start(graph.to().scope(), parentRow) + edge, head + graph.first());
            if ((tail == head && tails[edge] != heads[edge])
                    || (simple && !seen.add(List.of(Math.min(tail, head), Math.max(tail, head))))) {
                drop(edges, parentRow, edge);
            }
        }
    }

    private long[] ends(Constraint.Graph graph, Variable end, int parentRow) {
        return IntStream.range(before.start(end.scope(), parentRow), before.end(end.scope(), parentRow))
                .mapToLong(edge -> before.get(end, edge) - graph.first())
                .toArray();
    }

    private long survivor(long vertex) {
        long current = vertex;
        for (Long next = merged.get(current); next != null; next = merged.get(current)) {
            // Skipping a step keeps the chains short.
            long afterNext = merged.getOrDefault(next, next);
            merged.put(current, afterNext);
            current = afterNext;
        }
        return current;
    }

    /** Removes one row, with those in the same place in parallel arrays, and lowers their count. */
    private void drop(Scope scope, int parentRow, int place) {
        if (edit.removed(scope).get(before.start(scope, parentRow) + place)) {
            return;
        }
        Dimension own = input.dimensionOf(scope.length());
        for (Scope sibling : own.scopes()) {
            if (sibling.parent() == scope.parent()
                    && before.get(sibling.length(), parentRow) == before.get(scope.length(), parentRow)) {
                edit.removed(sibling).set(before.start(sibling, parentRow) + place);
            }
        }
        for (Variable count : own.variables()) {
            if (!own.equals(dimension) && count.scope() == scope.parent()) {
                edit.values().set(count, parentRow, edit.values().get(count, parentRow) - 1);
            }
        }
    }

    /**
     * Removes the rows that a run now has too many. They lie as far into it as the range does into the dimension, which
     * is right for {@code A[N]}, for the parents {@code P[N - 1]} and for the pairs {@code B[2 * N]}.
     */
    private void trim(Scope scope) {
        Optional<Expr> count = dimension.scopes().contains(scope)
                ? Optional.of(new Expr.Value(scope.length()))
                : input.count(scope).filter(expr -> !Collections.disjoint(expr.variables(), dimension.variables()));
        if (count.isEmpty()) {
            return;
        }
        Evaluator evaluator = new Evaluator(input.structure(), edit.values());
        long size = dimension.size(before, row);
        rows(scope.parent()).forEach(parentRow -> {
            int start = before.start(scope, parentRow);
            int length = before.end(scope, parentRow) - start;
            evaluator.enter(scope.parent(), parentRow);
            long wanted = Math.max(0, evaluator.value(count.get()));
            if (wanted < length
                    && edit.removed(scope).get(start, start + length).isEmpty()) {
                int first = start + (int) Math.min((double) wanted, (double) from * length / size);
                edit.removed(scope).set(first, first + length - (int) wanted);
            }
        });
    }

    private void renumber(Variable variable, Indexes indexes) {
        Scope scope = variable.scope();
        boolean ownItem = dimension.scopes().contains(scope);
        if (ownItem && input.isDistinct(variable)) {
            closeGaps(variable);
            return;
        }
        long first = Math.min(1, Math.max(0, input.simplest(variable)));
        if (indexes == Indexes.DROP && !ownItem && scope != dimension.anchor()) {
            rows(scope.parent()).forEach(parentRow -> {
                int start = before.start(scope, parentRow);
                IntStream.range(start, before.end(scope, parentRow))
                        .filter(own -> isRemoved(before.get(variable, own) - first))
                        .forEach(own -> drop(scope, parentRow, own - start));
            });
        }
        change(variable, value -> {
            long item = survivor(value - first);
            return first + (item >= to ? item - (to - from) : isRemoved(item) ? Math.max(0, from - 1) : item);
        });
    }

    /** A permutation loses the values that its removed items had, whatever their places. */
    private void closeGaps(Variable variable) {
        long[] gone = rows(variable.scope())
                .filter(edit.removed(variable.scope())::get)
                .mapToLong(own -> before.get(variable, own))
                .sorted()
                .toArray();
        change(variable, value -> value + Math.min(0, Arrays.binarySearch(gone, value) + 1));
    }
}
