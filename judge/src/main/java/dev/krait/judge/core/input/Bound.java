package dev.krait.judge.core.input;

import java.util.List;
import java.util.stream.IntStream;

/** The least or the greatest value that a variable can have in a legal input. */
public final class Bound {
    final Variable variable;
    final long value;
    final boolean upper;

    Bound(Variable variable, long value, boolean upper) {
        this.variable = variable;
        this.value = value;
        this.upper = upper;
    }

    boolean isReachedBy(Values values) {
        return IntStream.range(0, values.size(variable)).anyMatch(row -> values.get(variable, row) == value);
    }

    /** Restricts the solver to inputs that reach it in every row. If there are none, nothing changes. */
    boolean impose(Solver solver, List<Rule> rules) {
        Range[] before = solver.known.ranges.clone();
        if (requireRow(variable.scope(), solver, rules) && solver.choose(variable, value, rules)) {
            return true;
        }
        solver.known.restore(before);
        return false;
    }

    static boolean requireRow(Scope scope, Solver solver, List<Rule> rules) {
        return scope.path.stream().allMatch(level -> solver.restrict(level.length(), Range.atLeast(1), rules));
    }

    /** Such as {@code N = 200000}. */
    @Override
    public String toString() {
        return variable.name() + " = " + variable.quote(value);
    }
}
