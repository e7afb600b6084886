package dev.krait.judge.core.input;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Limits on lengths that no line states. For example, an array of distinct digits has at most 10 elements. */
record ImpliedLimits(InputSpace space) {
    List<Constraint.Comparison> all() {
        List<Constraint.Comparison> limits = new ArrayList<>();
        for (Constraint constraint : space.constraints) {
            if (constraint instanceof Constraint.Distinct distinct) {
                limits.add(limit(distinct, distinct.outer(), distinct.scope(), distinct.key()));
            } else if (constraint instanceof Constraint.Sorted sorted && sorted.strict()) {
                limits.add(limit(sorted, sorted.outer(), sorted.variable().scope(), List.of(sorted.variable())));
            }
        }
        space.structure.scopes.stream()
                .filter(scope -> scope.kind == Scope.Kind.CALLS
                        && space.range(scope.length()).high() == Long.MAX_VALUE)
                .forEach(calls -> limitOnCalls(calls).ifPresent(limits::add));
        return limits;
    }

    /** The calls of all methods are at most the total of the limits on single ones. */
    private Optional<Constraint.Comparison> limitOnCalls(Scope calls) {
        List<Rule> limits = space.rules.stream()
                .filter(rule -> rule.sums().stream().anyMatch(sum -> sum.scope() == calls))
                .filter(rule -> rule.condition().right() instanceof Expr.Constant)
                .toList();
        return limits.stream()
                .map(rule -> rule.condition().right())
                .reduce((a, b) -> new Expr.Binary(Expr.Operator.ADD, a, b))
                .map(total -> new Constraint.Comparison(
                        limits.get(0).comparison().origin(),
                        calls.parent(),
                        new Expr.Value(calls.length()),
                        Constraint.Relation.AT_MOST,
                        total));
    }

    private Constraint.Comparison limit(Constraint cause, Scope outer, Scope scope, List<Part> key) {
        Expr rows = Expr.sum(new Expr.Constant(1), scope, outer);
        return new Constraint.Comparison(
                cause.origin(), outer.parent(), rows, Constraint.Relation.AT_MOST, choices(key, outer.parent()));
    }

    /** How many different values the parts can have, in terms of the variables of a scope around them. */
    private Expr choices(List<Part> parts, Scope around) {
        if (parts.size() == 2 && parts.get(0) instanceof Variable one && parts.get(1) instanceof Variable other) {
            return pairs(one, other, around);
        }
        Expr product = new Expr.Constant(1);
        for (Part part : parts) {
            Expr factor;
            if (part instanceof Variable variable) {
                factor = choices(variable, around);
            } else if (part instanceof Scope list) {
                Range length = space.range(list.length());
                Expr each = choices(list.parts, around);
                // There are fewer lists that are shorter than there are of the greatest length, unless an item has one
                // choice.
                factor = new Expr.Binary(Expr.Operator.POWER, each, new Expr.Constant(length.high()));
                for (long shorter = length.low(); shorter < Math.min(length.high(), Long.SIZE); shorter++) {
                    factor = new Expr.Binary(
                            Expr.Operator.ADD,
                            factor,
                            new Expr.Binary(Expr.Operator.POWER, each, new Expr.Constant(shorter)));
                }
            } else {
                factor = choices(((Part.Tuple) part).parts(), around);
            }
            product = new Expr.Binary(Expr.Operator.MULTIPLY, product, factor);
        }
        return product;
    }

    /** There are fewer if both come from one range and must differ, or be in order. */
    private Expr pairs(Variable one, Variable other, Scope around) {
        Expr first = choices(one, around);
        Expr second = choices(other, around);
        Range gap = Range.of(space.range(one).high())
                .apply(Expr.Operator.SUBTRACT, Range.of(space.range(other).high()));
        Set<Expr> both = Set.of(new Expr.Value(one), new Expr.Value(other));
        Constraint.Relation relation = space.rules.stream()
                .filter(rule -> rule.comparison().guards().isEmpty() && new Range(-1, 1).contains(gap.low()))
                .map(Rule::condition)
                .filter(condition -> both.equals(Set.copyOf(List.of(condition.left(), condition.right()))))
                .map(Constraint.Condition::relation)
                .min(Comparator.naturalOrder())
                .orElse(Constraint.Relation.EQUAL);
        Expr fewer = new Expr.Binary(Expr.Operator.MIN, first, second);
        return switch (relation) {
            case LESS, AT_MOST ->
                new Expr.Binary(
                        Expr.Operator.DIVIDE,
                        new Expr.Binary(Expr.Operator.MULTIPLY, fewer, fewer.plus(1)),
                        new Expr.Constant(2));
            case UNEQUAL ->
                new Expr.Binary(
                        Expr.Operator.MULTIPLY, fewer, new Expr.Binary(Expr.Operator.MAX, first, second).plus(-1));
            case EQUAL -> new Expr.Binary(Expr.Operator.MULTIPLY, first, second);
        };
    }

    private Expr choices(Variable variable, Scope around) {
        Range ranks = space.alphabets.ranks(variable, space.range(variable));
        Expr low = new Expr.Constant(ranks.low());
        Expr high = new Expr.Constant(ranks.high());
        Expr self = new Expr.Value(variable);
        for (Rule rule : space.alphabets.isListed(variable) ? List.<Rule>of() : space.rules) {
            Constraint.Condition condition = rule.condition();
            boolean plain = rule.comparison().guards().isEmpty() && condition.relation() != Constraint.Relation.UNEQUAL;
            int gap = condition.relation() == Constraint.Relation.LESS ? 1 : 0;
            if (plain && condition.left().equals(self) && isFixedIn(condition.right(), around)) {
                high = new Expr.Binary(
                        Expr.Operator.MIN, high, condition.right().plus(-gap));
            } else if (plain && condition.right().equals(self) && isFixedIn(condition.left(), around)) {
                low = new Expr.Binary(Expr.Operator.MAX, low, condition.left().plus(gap));
            }
        }
        Expr count = new Expr.Binary(Expr.Operator.SUBTRACT, high, low).plus(1);
        return new Expr.Binary(Expr.Operator.MAX, count, new Expr.Constant(0));
    }

    private static boolean isFixedIn(Expr expr, Scope scope) {
        return expr.flatten().noneMatch(part -> part instanceof Expr.Position || part instanceof Expr.Element)
                && expr.variables().stream()
                        .allMatch(variable -> variable.scope().contains(scope));
    }
}
