package dev.krait.judge.core.input;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Narrows the ranges before an input is built, so that it reaches its style's bounds and is no larger than it should be. */
record SizeLimits(InputSpace space, Solver solver) {
    /** The most values in an input, unless a bound asks for more. */
    static final double USUAL_VALUES = 1.1e6;

    /** Returns the variables that have to be least or greatest in their rows, which no range can say. */
    Map<Variable, ValuePattern> apply(Style style) {
        Map<Variable, ValuePattern> atBounds = reach(style.bounds());
        space.cases.map(Scope::length).ifPresent(count -> {
            Range range = solver.known.of(count);
            if (style.sizes() == Style.Sizes.ONE_CASE) {
                solver.settle(count, 1, space.rules);
            } else if (style.sizes() == Style.Sizes.ONE_LARGE_CASE) {
                solver.settle(count, Math.min(100, Range.middle(range.low(), range.high()) + 1), space.rules);
            }
        });
        boolean oneCase = style.sizes() == Style.Sizes.ONE_LARGE_CASE;
        double room = Math.max(USUAL_VALUES, values(space.structure.root, 0, oneCase));
        long growth = 0;
        for (long step = Integer.MAX_VALUE / 2 + 1; step > 0; step /= 2) {
            if (growth + step <= style.growth() && values(space.structure.root, growth + step, oneCase) <= room) {
                growth += step;
            }
        }
        for (Variable size : space.sizes) {
            long most = Range.add(solver.known.of(size).low(), growth);
            if (size.scope().kind != Scope.Kind.CALLS && !solver.restrict(size, Range.atMost(most), space.rules)) {
                solver.settle(size, most, space.rules);
            }
        }
        return atBounds;
    }

    private Map<Variable, ValuePattern> reach(List<Bound> bounds) {
        Range[] free = solver.known.ranges.clone();
        bounds.forEach(bound -> bound.impose(solver, space.rules));
        Range[] imposed = solver.known.ranges.clone();
        solver.known.restore(free);
        Map<Variable, ValuePattern> atBounds = new HashMap<>();
        for (Variable variable : bounds.isEmpty() ? List.<Variable>of() : space.structure.variables) {
            Range range = imposed[variable.id()];
            if (variable.scope() == space.structure.root || space.sizes.contains(variable)) {
                solver.restrict(variable, range, space.rules);
            } else if (range.isSingle()) {
                boolean high = range.low() > Range.middle(free[variable.id()].low(), free[variable.id()].high());
                atBounds.put(variable, high ? ValuePattern.GREATEST : ValuePattern.LEAST);
            }
        }
        return atBounds;
    }

    /** How many values a row of the scope has, if each length is so far above its least. */
    double values(Scope scope, long growth, boolean oneCase) {
        double values = scope.variables.size();
        for (Scope child : scope.children) {
            Range length = solver.known.of(child.length());
            boolean single = oneCase && space.cases.equals(Optional.of(child));
            values += (single ? 1 : (double) length.nearest(Range.add(length.low(), growth)))
                    * values(child, growth, oneCase);
        }
        return values;
    }
}
