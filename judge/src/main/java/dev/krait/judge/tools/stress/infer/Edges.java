package dev.krait.judge.tools.stress.infer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/** Two neighbouring columns that could be the ends of a graph's edges, or of ranges, within 1 to N or 0 to N - 1. */
record Edges(Column vertices, Column from, Column to) {
    static Optional<Edges> at(Column from, Column to) {
        boolean neighbours = from.line.equals(to.line) && to.array().isEmpty() && !from.repeats.isEmpty();
        if (!neighbours || from.kind() != Column.Kind.INTEGER || to.kind() != Column.Kind.INTEGER) {
            return Optional.empty();
        }
        return from.earlierIntegers().stream()
                .filter(vertices -> vertices.repeats.size() == from.repeats.size() - 1)
                .map(vertices -> new Edges(vertices, from, to))
                .filter(Edges::isInRange)
                .findFirst();
    }

    long first() {
        return Math.min(1, Math.min(from.values().getMin(), to.values().getMin()));
    }

    /** Some end must come near N, or N could be any large number. */
    private boolean isInRange() {
        long first = first();
        return first >= 0
                && Math.min(from.roomUnder(vertices), to.roomUnder(vertices)) >= 1 - first
                && Stream.of(from, to)
                        .flatMap(end -> end.cells.stream())
                        .anyMatch(end -> 2 * (end.value() + 1 - first) >= end.valueOf(vertices));
    }

    boolean all(LongPredicate rise) {
        return to.cells.stream().allMatch(end -> rise.test(end.value() - end.valueOf(from)));
    }

    boolean isSimple() {
        return all(rise -> rise != 0)
                && to.lists().stream()
                        .allMatch(edges -> edges.size()
                                == edges.stream()
                                        .map(end -> Set.of(end.value(), end.valueOf(from)))
                                        .distinct()
                                        .count());
    }

    boolean isConnected() {
        boolean noneIsBare = to.lists().size() == vertices.cells.size()
                || to.lists().size()
                        == vertices.cells.stream()
                                .filter(count -> count.value() > 1)
                                .count();
        return noneIsBare
                && to.lists().stream()
                        .allMatch(edges -> joins(edges) == edges.get(0).valueOf(vertices) - 1);
    }

    boolean areAsManyAsVertices() {
        return from.count().equals(Optional.of(Count.of(vertices.field, 0)));
    }

    boolean isTree() {
        return from.count().equals(Optional.of(Count.of(vertices.field, -1))) && isConnected();
    }

    /** How many of the edges join two components. */
    private long joins(List<Column.Cell> edges) {
        Map<Long, Long> parents = new HashMap<>();
        for (Column.Cell end : edges) {
            long one = root(parents, end.value());
            long other = root(parents, end.valueOf(from));
            if (one != other) {
                parents.put(one, other);
            }
        }
        return parents.size();
    }

    private static long root(Map<Long, Long> parents, long vertex) {
        long at = vertex;
        for (Long parent = parents.get(at); parent != null; parent = parents.get(at)) {
            long above = parents.getOrDefault(parent, parent);
            parents.put(at, above);
            at = above;
        }
        return at;
    }
}
