package dev.krait.judge.core.input;

import java.util.List;

/** Brings values back within their bounds after others have changed, as {@code K} in {@code K <= N}. */
final class Repair {
    /** A change may break a bound that was looked at earlier. */
    private static final int ROUNDS = 4;

    private final Structure structure;
    private final Values values;

    private Repair(Structure structure, Values values) {
        this.structure = structure;
        this.values = values;
    }

    /** Lowers what is too high, and then raises what is too low. The result may still be illegal. */
    static void run(Structure structure, List<Constraint.Comparison> comparisons, Values values) {
        Repair repair = new Repair(structure, values);
        for (boolean lowering : new boolean[] {true, false}) {
            boolean changed = true;
            for (int round = 0; changed && round < ROUNDS; round++) {
                changed = false;
                for (Constraint.Comparison comparison : comparisons) {
                    changed |= repair.moveSide(comparison, lowering);
                }
            }
        }
    }

    /** Lowers the left side or raises the right, if that is a lone variable. Returns whether a value has changed. */
    private boolean moveSide(Constraint.Comparison comparison, boolean lowering) {
        Constraint.Condition condition = comparison.condition();
        Expr side = lowering ? condition.left() : condition.right();
        Expr bound = lowering ? condition.right() : condition.left();
        if (!(side instanceof Expr.Value value)
                || value.variable().kind() == Variable.Kind.LENGTH
                || condition.relation() == Constraint.Relation.UNEQUAL) {
            return false;
        }
        int margin = condition.relation() == Constraint.Relation.LESS ? 1 : 0;
        Evaluator evaluator = new Evaluator(structure, values);
        boolean changed = false;
        for (int row = 0; row < values.rows(comparison.scope()); row++) {
            evaluator.enter(comparison.scope(), row);
            if (!evaluator.holds(comparison)) {
                long limit = evaluator.value(bound);
                values.set(
                        value.variable(),
                        evaluator.row(value.variable().scope()),
                        lowering ? limit - margin : limit + margin);
                changed = true;
            }
        }
        return changed;
    }
}
