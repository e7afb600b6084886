package dev.krait.judge.core.input;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Proposes smaller legal inputs: with rows removed, and with simpler values. Counts follow their arrays, indexes are
 * renumbered, and a tree stays a tree.
 */
final class Reductions {
    private static final int MOST_SINGLE_VALUES = 200;

    private final Structure structure;
    private final List<Constraint> constraints;
    private final Format format;
    private final Predicate<byte[]> take;
    private final List<Dimension> dimensions;
    private Values values;

    /** @param take says whether it keeps a candidate, from which the next ones are then made */
    Reductions(InputModel model, Values start, Predicate<byte[]> take) {
        this.structure = model.structure();
        this.constraints = model.constraints();
        this.format = model.format();
        this.take = take;
        this.dimensions = Dimension.all(structure, constraints);
        this.values = start;
    }

    /** @param effort into how many pieces an array is cut, at most */
    void removeRows(int effort) {
        for (Dimension dimension : dimensions) {
            boolean counts = counts(dimension);
            for (int row = 0; counts && row < Math.min(effort, values.rows(dimension.anchor())); row++) {
                removeRows(dimension, row, effort);
            }
        }
    }

    /** Whether it is the size of some rows, or of what their values name, such as a graph's vertices. */
    private boolean counts(Dimension dimension) {
        return !dimension.scopes().isEmpty()
                || dimension.indexes().stream().anyMatch(index -> index.scope() != dimension.anchor())
                || structure.scopes.stream()
                        .skip(1)
                        .flatMap(scope -> count(scope).stream())
                        .anyMatch(count -> !Collections.disjoint(count.variables(), dimension.variables()));
    }

    private void removeRows(Dimension dimension, int row, int effort) {
        long size = dimension.size(values, row);
        if (size > 2 && !remove(dimension, row, 0, size - 1)) {
            remove(dimension, row, 1, size);
        }
        for (long pieces = 2; pieces <= Math.min(effort, 2 * size); pieces *= 2) {
            size = dimension.size(values, row);
            long length = (size + pieces - 1) / pieces;
            for (long end = size; end > 0; end -= length) {
                remove(dimension, row, Math.max(0, end - length), end);
            }
        }
    }

    private boolean remove(Dimension dimension, int row, long from, long to) {
        return to <= dimension.size(values, row)
                && Stream.of(Removal.Indexes.MERGE, Removal.Indexes.DROP, Removal.Indexes.KEEP)
                        .limit(dimension.indexes().isEmpty() ? 1 : 3)
                        .anyMatch(indexes -> offer(() -> new Removal(this, dimension, row, from, to).result(indexes)));
    }

    /** Makes all of a variable's values simpler at once, and then, if there are few, each alone. */
    void simplifyValues() {
        for (Variable variable : structure.variables) {
            if (variable.kind() == Variable.Kind.CHILDREN
                    || !dimensionOf(variable).scopes().isEmpty()
                    || variable.kind() == Variable.Kind.LENGTH) {
                continue;
            }
            long simplest = simplest(variable);
            int rows = values.size(variable);
            long[] ascending = Longs.distinct(values.slice(variable, 0, rows));
            long unit = Range.power(10, variable.decimals());
            int below = -1 - Arrays.binarySearch(ascending, simplest);
            long offset = below < 0 ? -1 - below : below;
            if (!change(variable, 0, rows, value -> simplest)) {
                change(variable, 0, rows, value -> simplest + (Arrays.binarySearch(ascending, value) - offset) * unit);
                change(variable, 0, rows, value -> value / unit * unit);
            }
            for (int row = 0; row < rows && rows <= MOST_SINGLE_VALUES; row++) {
                simplifyValue(variable, row, simplest, unit);
            }
        }
    }

    /** Tries the simplest values, and then searches between those and the present one. */
    private void simplifyValue(Variable variable, int row, long simplest, long unit) {
        long direction = Long.compare(values.get(variable, row), simplest);
        long refused = simplest;
        for (long step = 0; step < 3; step++) {
            long value = simplest + direction * step * unit;
            if (Long.compare(values.get(variable, row), value) != direction
                    || direction == 0
                    || change(variable, row, row + 1, old -> value)) {
                return;
            }
            refused = value;
        }
        for (long kept = values.get(variable, row); ; ) {
            long middle = Range.middle(refused, kept);
            if (middle == refused || middle == kept) {
                return;
            }
            if (change(variable, row, row + 1, old -> middle)) {
                kept = middle;
            } else {
                refused = middle;
            }
        }
    }

    private boolean change(Variable variable, int from, int to, LongUnaryOperator function) {
        return offer(() -> {
            Values changed = new Edit(structure, values).values();
            IntStream.range(from, to)
                    .forEach(row -> changed.set(variable, row, function.applyAsLong(values.get(variable, row))));
            return changed;
        });
    }

    private boolean offer(Supplier<Values> change) {
        Values candidate;
        try {
            candidate = change.get();
            Repair.run(structure, constraints(Constraint.Comparison.class), candidate);
        } catch (ArithmeticException e) {
            return false;
        }
        boolean inTypes = structure.variables.stream()
                .allMatch(variable -> Arrays.stream(candidate.slice(variable, 0, candidate.size(variable)))
                        .allMatch(new Range(variable.kind().least, variable.kind().most)::contains));
        if (!inTypes
                || new Validator(structure, candidate)
                        .firstViolation(constraints)
                        .isPresent()
                || !take.test(format.write(candidate))) {
            return false;
        }
        values = candidate;
        return true;
    }

    Structure structure() {
        return structure;
    }

    Values values() {
        return values;
    }

    <T extends Constraint> List<T> constraints(Class<T> kind) {
        return constraints.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    Dimension dimensionOf(Variable variable) {
        return dimensions.stream()
                .filter(dimension -> dimension.variables().contains(variable))
                .findFirst()
                .orElseThrow();
    }

    boolean isDistinct(Variable variable) {
        return constraints(Constraint.Distinct.class).stream()
                .anyMatch(distinct -> distinct.key().equals(List.of(variable)));
    }

    /** What a scope's length is said to equal. */
    Optional<Expr> count(Scope scope) {
        Expr length = new Expr.Value(scope.length());
        return scope.count()
                .or(() -> constraints(Constraint.Comparison.class).stream()
                        .map(Constraint.Comparison::condition)
                        .filter(condition -> condition.relation() == Constraint.Relation.EQUAL
                                && condition.left().equals(length))
                        .map(Constraint.Condition::right)
                        .findFirst());
    }

    /** The value nearest to zero, or to the letter a, that the constant bounds allow. */
    long simplest(Variable variable) {
        Range range = Range.ALL;
        Expr self = new Expr.Value(variable);
        for (Constraint.Comparison comparison : constraints(Constraint.Comparison.class)) {
            Constraint.Condition condition = comparison.condition();
            int gap = condition.relation() == Constraint.Relation.LESS ? 1 : 0;
            if (condition.relation() == Constraint.Relation.UNEQUAL
                    || !comparison.guards().isEmpty()) {
                continue;
            }
            if (condition.left() instanceof Expr.Constant low
                    && condition.right().equals(self)) {
                range = range.and(Range.atLeast(low.value() + gap));
            } else if (condition.right() instanceof Expr.Constant high
                    && condition.left().equals(self)) {
                range = range.and(Range.atMost(high.value() - gap));
            }
        }
        long wanted = range.nearest(variable.kind() == Variable.Kind.CHARACTER ? 'a' : 0);
        return constraints(Constraint.Member.class).stream()
                .filter(member ->
                        member.variable().equals(variable) && !member.values().contains(wanted))
                .map(member -> member.values().get(0))
                .findFirst()
                .orElse(wanted);
    }
}
