package dev.krait.judge.core.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is known of an input while it is being built: a range for each variable, and from those, for any expression. A
 * chosen value is a range of one. Where a scope's rows are still to come, a range holds for all of them.
 */
final class Estimates {
    /** How far a scope's rows have got, within the current row of its parent. */
    enum Stage {
        WAITING,
        RUNNING,
        DONE
    }

    /** A sum over a scope that has been started. */
    private static final class Total {
        Range finishedRows = Range.of(0);
        Range laterRow = Range.ALL;
    }

    final Range[] ranges;

    /** Whether each later row is taken to add as much to a sum as the current one. */
    boolean sharing;

    private final Values values;
    private final Stage[] stages;
    private final int[] positions;
    private final IdentityHashMap<Expr.Sum, Total> totals = new IdentityHashMap<>();
    private final List<List<Expr.Sum>> sumsByScope = new ArrayList<>();
    private @Nullable Variable supposed;
    private Range supposition = Range.ALL;

    Estimates(Structure structure, List<Rule> rules, Range[] ranges, Values values) {
        this.ranges = ranges.clone();
        this.values = values;
        this.stages = new Stage[structure.scopes.size()];
        this.positions = new int[stages.length];
        Arrays.fill(stages, Stage.WAITING);
        stages[structure.root.id] = Stage.RUNNING;
        structure.scopes.forEach(scope -> sumsByScope.add(new ArrayList<>()));
        for (Rule rule : rules) {
            for (Expr.Sum sum : rule.sums()) {
                if (totals.putIfAbsent(sum, new Total()) == null) {
                    sumsByScope.get(sum.scope().id).add(sum);
                }
            }
        }
    }

    Range of(Variable variable) {
        return supposed != null && variable.id() == supposed.id() ? supposition : ranges[variable.id()];
    }

    void restore(Range[] earlier) {
        System.arraycopy(earlier, 0, ranges, 0, ranges.length);
    }

    Stage stage(Scope scope) {
        return stages[scope.id];
    }

    /** The index of a running scope's current row. */
    int position(Scope scope) {
        return positions[scope.id];
    }

    /** How many rows a running scope has after the current one. */
    long rowsLeft(Scope scope) {
        return ranges[scope.length().id()].low() - position(scope) - 1;
    }

    void startRun(Scope scope) {
        for (Expr.Sum sum : sumsByScope.get(scope.id)) {
            Total total = total(sum);
            total.finishedRows = Range.of(0);
            total.laterRow = estimate(sum.term(), null);
        }
        stages[scope.id] = Stage.RUNNING;
    }

    void startRow(Scope scope, int position) {
        positions[scope.id] = position;
        resetChildren(scope);
    }

    void finishRow(Scope scope) {
        List<Expr.Sum> sums = sumsByScope.get(scope.id);
        for (int i = 0; i < sums.size(); i++) {
            Total total = total(sums.get(i));
            total.finishedRows = total.finishedRows.plus(estimate(sums.get(i).term(), null));
        }
    }

    void finishRun(Scope scope) {
        stages[scope.id] = Stage.DONE;
    }

    private void resetChildren(Scope scope) {
        for (int i = 0; i < scope.children.size(); i++) {
            stages[scope.children.get(i).id] = Stage.WAITING;
            resetChildren(scope.children.get(i));
        }
    }

    boolean must(Constraint.Condition condition, Rule rule) {
        return estimate(condition.left(), rule).must(condition.relation(), estimate(condition.right(), rule));
    }

    boolean may(Rule rule) {
        Constraint.Condition condition = rule.condition();
        return estimate(condition.left(), rule).may(condition.relation(), estimate(condition.right(), rule));
    }

    /** Whether the rule may hold if the variable, in one of its rows, lies in this range. */
    boolean may(Rule rule, Variable variable, Range range) {
        supposed = variable;
        supposition = range;
        boolean may = may(rule);
        supposed = null;
        return may;
    }

    /** @param rule the one that the expression is a part of, if it may read other rows */
    Range estimate(Expr expr, @Nullable Rule rule) {
        if (expr instanceof Expr.Value value) {
            return of(value.variable());
        }
        if (expr instanceof Expr.Constant constant) {
            return Range.of(constant.value());
        }
        if (expr instanceof Expr.Binary binary) {
            return estimate(binary.left(), rule).apply(binary.operator(), estimate(binary.right(), rule));
        }
        if (expr instanceof Expr.Position position) {
            return stage(position.scope()) == Stage.RUNNING
                    ? Range.of(position(position.scope()))
                    : new Range(0, Math.max(0, of(position.scope().length()).high() - 1));
        }
        return expr instanceof Expr.Sum sum ? sum(sum) : element((Expr.Element) expr, Objects.requireNonNull(rule));
    }

    private Range element(Expr.Element element, Rule rule) {
        Variable variable = element.variable();
        if (stage(rule.scope()) != Stage.RUNNING) {
            return rule.parallel().contains(variable) ? of(variable) : Range.ALL;
        }
        int row = 0;
        for (int level = 0; level < element.indexes().size() && row >= 0; level++) {
            Range index = estimate(element.indexes().get(level), rule);
            row = index.isSingle() ? values.find(variable.scope().path.get(level), row, index.low()) : -1;
        }
        return row >= 0 && row < values.size(variable) ? Range.of(values.get(variable, row)) : Range.ALL;
    }

    private Range sum(Expr.Sum sum) {
        Scope scope = sum.scope();
        if (stage(scope) == Stage.DONE) {
            return total(sum).finishedRows;
        }
        Range term = estimate(sum.term(), null);
        if (stage(scope) == Stage.RUNNING) {
            Total total = total(sum);
            Range later = sharing ? new Range(term.low(), total.laterRow.high()) : total.laterRow;
            return total.finishedRows.plus(term).plus(later.times(Range.of(rowsLeft(scope))));
        }
        Range length = of(scope.length());
        Variable inOneRow = supposed;
        if (inOneRow == null || !scope.contains(inOneRow.scope())) {
            return length.times(term);
        }
        supposed = null;
        Range otherRow = estimate(sum.term(), null);
        supposed = inOneRow;
        return term.plus(otherRow.times(new Range(Math.max(0, length.low() - 1), Math.max(0, length.high() - 1))));
    }

    private Total total(Expr.Sum sum) {
        return Objects.requireNonNull(totals.get(sum));
    }
}
