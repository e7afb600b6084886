package dev.krait.judge.core.input;

import java.util.ArrayList;
import java.util.List;

/**
 * Narrows the variables' ranges by the comparisons, so that a value can be chosen with which the rest of the input can
 * still be legal. It reasons about intervals only, so now and then it allows a value that leads nowhere.
 */
final class Solver {
    /** In {@code a < b} with {@code b < a}, each round would gain only 2. */
    private static final int MOST_ROUNDS = 50;

    private static final int NEIGHBOURS = 40;

    final Estimates known;
    private final Alphabets alphabets;
    private boolean changed;

    Solver(Estimates known, Alphabets alphabets) {
        this.known = known;
        this.alphabets = alphabets;
    }

    /** Those of the rules that the present ranges do not already guarantee. */
    List<Rule> open(List<Rule> rules) {
        List<Rule> open = new ArrayList<>();
        for (Rule rule : rules) {
            if (!known.must(rule.condition(), rule)) {
                open.add(rule);
            }
        }
        return open;
    }

    /** False if the rules cannot hold. The ranges are then of no more use. */
    boolean propagate(List<Rule> rules) {
        changed = true;
        for (int round = 0; changed && round < MOST_ROUNDS; round++) {
            changed = false;
            for (int i = 0; i < rules.size(); i++) {
                if (!revise(rules.get(i))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Restricts a variable, and the others as far as follows. If that leaves it no value, nothing changes. */
    boolean restrict(Variable variable, Range range, List<Rule> rules) {
        Range narrowed = alphabets.trim(variable, known.of(variable).and(range));
        if (narrowed.isEmpty()) {
            return false;
        }
        Range[] before = rules.isEmpty() ? known.ranges : known.ranges.clone();
        known.ranges[variable.id()] = narrowed;
        if (propagate(rules)
                && (known.stage(variable.scope()) == Estimates.Stage.RUNNING || !isAbsent(variable.scope()))) {
            return true;
        }
        known.restore(before);
        return false;
    }

    /** Gives the variable this value or, failing that, one as near as can be found. */
    boolean settle(Variable variable, long wanted, List<Rule> rules) {
        Range range = known.of(variable);
        long start = range.nearest(wanted);
        for (int step = 0; step < NEIGHBOURS; step++) {
            if (choose(variable, alphabets.step(variable, start, -step), rules)
                    || (step > 0 && choose(variable, alphabets.step(variable, start, step), rules))) {
                return true;
            }
        }
        for (Rule rule : rules) {
            if (chooseMultiple(variable, start, rule, rules)) {
                return true;
            }
        }
        for (long end : new long[] {range.low(), range.high()}) {
            for (long value = start, last = ~start; value != last; last = value, value = Range.middle(value, end)) {
                if (choose(variable, value, rules)) {
                    return true;
                }
            }
        }
        return choose(variable, range.high(), rules);
    }

    boolean choose(Variable variable, long value, List<Rule> rules) {
        return restrict(variable, Range.of(value), rules);
    }

    /** For a rule such as {@code x % 1000 == 0}, which few neighbours meet. */
    private boolean chooseMultiple(Variable variable, long near, Rule rule, List<Rule> rules) {
        if (!(rule.condition().left() instanceof Expr.Binary binary)
                || binary.operator() != Expr.Operator.REMAINDER
                || !binary.left().equals(new Expr.Value(variable))) {
            return false;
        }
        long divisor = Math.max(1, known.estimate(binary.right(), rule).low());
        long below = near
                - Math.floorMod(
                        near - known.estimate(rule.condition().right(), rule).low(), divisor);
        return choose(variable, below, rules) || choose(variable, below + divisor, rules);
    }

    private boolean revise(Rule rule) {
        if (isAbsent(rule.scope())) {
            return true;
        }
        List<Constraint.Condition> guards = rule.comparison().guards();
        for (int i = 0; i < guards.size(); i++) {
            if (!known.must(guards.get(i), rule)) {
                return true;
            }
        }
        if (!known.may(rule)) {
            return leaveEmpty(rule.scope());
        }
        for (int i = 0; i < rule.variables().size(); i++) {
            Variable variable = rule.variables().get(i);
            if (!known.of(variable).isSingle() && binds(rule, variable) && !narrow(variable, allowed(rule, variable))) {
                return false;
            }
        }
        return true;
    }

    /** Whether no more of the scope's rows are to be made within the current rows. */
    private boolean isAbsent(Scope scope) {
        for (int i = 0; i < scope.path.size(); i++) {
            Scope level = scope.path.get(i);
            if (known.stage(level) == Estimates.Stage.DONE
                    || known.of(level.length()).high() == 0) {
                return true;
            }
        }
        return false;
    }

    /** A rule about an array's elements says nothing of other variables while the array may be empty. */
    private boolean binds(Rule rule, Variable variable) {
        for (int i = 0; i < rule.scope().path.size(); i++) {
            Scope level = rule.scope().path.get(i);
            if (!level.contains(variable.scope()) && known.of(level.length()).low() == 0) {
                return false;
            }
        }
        return !isAbsent(variable.scope());
    }

    private boolean narrow(Variable variable, Range range) {
        Range old = known.of(variable);
        if (range.low() <= old.low() && range.high() >= old.high()) {
            return true;
        }
        Range narrowed = alphabets.trim(variable, old.and(range));
        if (narrowed.isEmpty()) {
            return leaveEmpty(variable.scope());
        }
        known.ranges[variable.id()] = narrowed;
        changed = true;
        return true;
    }

    /** No row of the scope can be legal, which is a contradiction only if it must have one. */
    private boolean leaveEmpty(Scope scope) {
        return known.stage(scope) == Estimates.Stage.WAITING && narrow(scope.length(), Range.of(0));
    }

    private Range allowed(Rule rule, Variable variable) {
        Range range = known.of(variable);
        return new Range(
                known.may(rule, variable, Range.of(range.low()))
                        ? range.low()
                        : firstAllowed(rule, variable, range.low(), range.high()),
                known.may(rule, variable, Range.of(range.high()))
                        ? range.high()
                        : firstAllowed(rule, variable, range.high(), range.low()));
    }

    /** The first value on the way from one end, which is not allowed, to the other. */
    private long firstAllowed(Rule rule, Variable variable, long from, long to) {
        Constraint.Condition condition = rule.condition();
        boolean upwards = from < to;
        Expr own = upwards ? condition.right() : condition.left();
        Expr other = upwards ? condition.left() : condition.right();
        if (condition.relation() == Constraint.Relation.EQUAL && isJust(other, variable)) {
            own = other;
            other = upwards ? condition.right() : condition.left();
        }
        // The usual case, a variable alone on its side, needs no search.
        if (condition.relation() != Constraint.Relation.UNEQUAL && isJust(own, variable)) {
            Range bound = known.estimate(other, rule);
            int gap = condition.relation() == Constraint.Relation.LESS ? 1 : 0;
            long first = upwards ? bound.low() + gap : bound.high() - gap;
            if (upwards ? first > from : first < from) {
                return first;
            }
        }
        long refused = from;
        long allowed = to;
        for (long middle = Range.middle(refused, allowed);
                middle != refused && middle != allowed;
                middle = Range.middle(refused, allowed)) {
            if (known.may(rule, variable, new Range(Math.min(from, middle), Math.max(from, middle)))) {
                allowed = middle;
            } else {
                refused = middle;
            }
        }
        return allowed;
    }

    private static boolean isJust(Expr expr, Variable variable) {
        return expr instanceof Expr.Value value && value.variable().id() == variable.id();
    }
}
