package dev.krait.judge.core.input;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Counts and lengths that must change together, such as {@code N} and the lengths of {@code A[N]} and {@code P[N - 1]}.
 * It has one size in each row of {@code anchor}.
 *
 * @param variables they differ only by constants
 * @param scopes those whose lengths are among the variables
 * @param indexes variables that are bounded by the size, and so may name its items
 */
record Dimension(Scope anchor, Set<Variable> variables, List<Scope> scopes, List<Variable> indexes) {
    /** Every variable is in exactly one. */
    static List<Dimension> all(Structure structure, List<Constraint> constraints) {
        List<Constraint.Condition> conditions = constraints.stream()
                .filter(Constraint.Comparison.class::isInstance)
                .map(Constraint.Comparison.class::cast)
                .filter(comparison -> comparison.guards().isEmpty())
                .map(Constraint.Comparison::condition)
                .toList();
        Map<Variable, Set<Variable>> equal = new LinkedHashMap<>();
        structure.variables.forEach(variable -> equal.put(variable, new LinkedHashSet<>(List.of(variable))));
        Set<Variable> sameInAllRows = new HashSet<>();
        for (Constraint.Condition condition : conditions) {
            Optional<Variable> left = shifted(condition.left());
            Optional<Variable> right = shifted(condition.right());
            if (condition.relation() == Constraint.Relation.EQUAL && left.isPresent() && right.isPresent()) {
                Set<Variable> both = requireNonNull(equal.get(left.get()));
                both.addAll(equal.get(right.get()));
                both.forEach(variable -> equal.put(variable, both));
                if (condition.flatten().anyMatch(Expr.Element.class::isInstance)) {
                    sameInAllRows.addAll(both);
                }
            }
        }
        return equal.values().stream()
                .distinct()
                .map(variables -> of(structure, conditions, variables, sameInAllRows))
                .toList();
    }

    private static Dimension of(
            Structure structure,
            List<Constraint.Condition> conditions,
            Set<Variable> variables,
            Set<Variable> sameInAllRows) {
        Scope anchor = structure.scopes.stream()
                .filter(scope -> variables.stream()
                        .allMatch(variable -> scope.contains(variable.scope())
                                && !(scope == variable.scope() && sameInAllRows.contains(variable))))
                .reduce(structure.root, (outer, inner) -> inner);
        List<Scope> scopes = structure.scopes.stream()
                .filter(scope -> scope.kind != Scope.Kind.ROOT && scope.kind != Scope.Kind.METHOD)
                .filter(scope -> variables.contains(scope.length()))
                .toList();
        List<Variable> indexes = conditions.stream()
                .filter(condition ->
                        condition.relation().holds(-1) && !condition.relation().holds(1))
                .filter(condition ->
                        shifted(condition.right()).filter(variables::contains).isPresent()
                                || (withoutShift(condition.right()) instanceof Expr.Position position
                                        && scopes.contains(position.scope())))
                .flatMap(condition -> shifted(condition.left()).stream())
                .filter(index -> index.kind() != Variable.Kind.LENGTH && !variables.contains(index))
                .filter(index -> anchor.contains(index.scope()))
                .distinct()
                .toList();
        return new Dimension(anchor, variables, scopes, indexes);
    }

    /** The variable of an expression such as {@code N}, {@code N - 1} or {@code grid[0].length}. */
    static Optional<Variable> shifted(Expr expr) {
        Expr inner = withoutShift(expr);
        if (inner instanceof Expr.Element element) {
            return Optional.of(element.variable());
        }
        return inner instanceof Expr.Value value ? Optional.of(value.variable()) : Optional.empty();
    }

    private static Expr withoutShift(Expr expr) {
        if (expr instanceof Expr.Binary binary) {
            boolean adds = binary.operator() == Expr.Operator.ADD;
            if (binary.right() instanceof Expr.Constant && (adds || binary.operator() == Expr.Operator.SUBTRACT)) {
                return withoutShift(binary.left());
            }
            if (binary.left() instanceof Expr.Constant && adds) {
                return withoutShift(binary.right());
            }
        }
        return expr;
    }

    /** The greatest of the variables' first values in a row of the anchor. */
    long size(Values values, int row) {
        return variables.stream()
                .flatMapToLong(variable ->
                        rows(values, row, variable.scope()).limit(1).mapToLong(own -> values.get(variable, own)))
                .max()
                .orElse(0);
    }

    /** The scope's rows within a row of the anchor. */
    IntStream rows(Values values, int row, Scope scope) {
        int from = row;
        int to = row + 1;
        for (Scope step : scope.path.subList(anchor.path.size(), scope.path.size())) {
            from = values.start(step, from);
            to = values.start(step, to);
        }
        return IntStream.range(from, to);
    }
}
