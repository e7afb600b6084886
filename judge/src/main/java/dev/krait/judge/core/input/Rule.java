package dev.krait.judge.core.input;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A comparison, with what the generator has to know of it again and again.
 *
 * @param variables all that it reads, in any row
 * @param parallel those that it reads only at the same place in another array, as {@code a} in {@code a[i] < b[i]}
 */
record Rule(Constraint.Comparison comparison, List<Variable> variables, Set<Variable> parallel, List<Expr.Sum> sums) {
    static Rule of(Constraint.Comparison comparison) {
        List<Expr> parts = Stream.concat(Stream.of(comparison.condition()), comparison.guards().stream())
                .flatMap(Constraint.Condition::flatten)
                .toList();
        Set<Variable> variables = new LinkedHashSet<>();
        Set<Variable> parallel = new HashSet<>();
        Set<Variable> others = new HashSet<>();
        List<Expr.Sum> sums = new ArrayList<>();
        for (Expr part : parts) {
            if (part instanceof Expr.Value value) {
                variables.add(value.variable());
                others.add(value.variable());
            } else if (part instanceof Expr.Element element) {
                variables.add(element.variable());
                boolean samePlace = element.indexes().stream().allMatch(Expr.Position.class::isInstance);
                (samePlace ? parallel : others).add(element.variable());
            } else if (part instanceof Expr.Sum sum) {
                sums.add(sum);
            }
        }
        parallel.removeAll(others);
        return new Rule(comparison, List.copyOf(variables), parallel, sums);
    }

    Scope scope() {
        return comparison.scope();
    }

    Constraint.Condition condition() {
        return comparison.condition();
    }

    /** Whether a row of the scope has a say in it. */
    boolean concerns(Scope other) {
        return other.contains(scope()) || variables.stream().anyMatch(variable -> other.contains(variable.scope()));
    }
}
