package dev.krait.judge.core.input;

import java.math.BigInteger;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Works out expressions on one input, exactly, in a current row of each scope. */
final class Evaluator {
    /** A power with more bits is cut to this many, which no comparison with a long can tell. */
    private static final int MOST_BITS = 4096;

    private record Total(int parentRow, @Nullable BigInteger value) {}

    private final Values values;
    private final int[] rows;

    /** So that a comparison of each element with the sum takes linear time. */
    private final IdentityHashMap<Expr, Total> totals = new IdentityHashMap<>();

    /** Whether the last expression read something that the input does not have. */
    private boolean missing;

    /** Once a long has overflowed, the next is likely to, and exceptions are slow. */
    private boolean overflowed;

    Evaluator(Structure structure, Values values) {
        this.values = values;
        this.rows = new int[structure.scopes.size()];
    }

    int row(Scope scope) {
        return rows[scope.id];
    }

    void moveTo(Scope scope, int row) {
        rows[scope.id] = row;
    }

    /** Makes a row current, with those around it. */
    void enter(Scope scope, int row) {
        moveTo(scope, row);
        if (scope.kind != Scope.Kind.ROOT) {
            enter(scope.parent(), values.parentRow(scope, row));
        }
    }

    /** Whether it holds in the current row. */
    boolean holds(Constraint.Comparison comparison) {
        for (int i = 0; i < comparison.guards().size(); i++) {
            if (!holds(comparison.guards().get(i), false)) {
                return true;
            }
        }
        return holds(comparison.condition(), true);
    }

    /** Makes each row of a scope current in turn, until one fails the test. That one then stays current. */
    boolean inEveryRow(Scope scope, BooleanSupplier test) {
        overflowed = false;
        return scope.kind == Scope.Kind.ROOT
                ? test.getAsBoolean()
                : inEveryRow(scope.parent(), () -> inRun(scope, scope, test));
    }

    /** As {@link #inEveryRow}, but only within the current row of the parent of {@code outer}. */
    boolean inRun(Scope outer, Scope scope, BooleanSupplier test) {
        if (scope != outer) {
            return inRun(outer, scope.parent(), () -> inRun(scope, scope, test));
        }
        for (int row = start(scope), end = end(scope); row < end; row++) {
            rows[scope.id] = row;
            if (!test.getAsBoolean()) {
                return false;
            }
        }
        return true;
    }

    /** The first row of the scope in the current row of its parent. */
    int start(Scope scope) {
        return values.start(scope, row(scope.parent()));
    }

    int end(Scope scope) {
        return values.end(scope, row(scope.parent()));
    }

    /**
     * A division by zero makes it false.
     *
     * @param ifMissing the answer if it reads a row that does not exist
     */
    private boolean holds(Constraint.Condition condition, boolean ifMissing) {
        missing = false;
        if (!overflowed) {
            try {
                int order = Long.compare(value(condition.left()), value(condition.right()));
                return missing ? ifMissing : condition.relation().holds(order);
            } catch (ArithmeticException e) {
                overflowed = true;
            }
        }
        BigInteger left = exactly(condition.left());
        BigInteger right = exactly(condition.right());
        return missing
                ? ifMissing
                : left != null && right != null && condition.relation().holds(left.compareTo(right));
    }

    /** @throws ArithmeticException if it has no value, or a long overflows on the way */
    long value(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return constant.value();
        }
        if (expr instanceof Expr.Value value) {
            return get(value.variable(), row(value.variable().scope()));
        }
        if (expr instanceof Expr.Position position) {
            return (long) row(position.scope()) - start(position.scope());
        }
        if (expr instanceof Expr.Element element) {
            return get(element.variable(), rowOf(element));
        }
        if (expr instanceof Expr.Binary binary && binary.operator() != Expr.Operator.POWER) {
            long left = value(binary.left());
            long right = value(binary.right());
            return switch (binary.operator()) {
                case ADD -> Math.addExact(left, right);
                case SUBTRACT -> Math.subtractExact(left, right);
                case MULTIPLY -> Math.multiplyExact(left, right);
                case DIVIDE -> right == -1 ? Math.negateExact(left) : Math.floorDiv(left, right);
                case REMAINDER -> Math.floorMod(left, right);
                case MIN -> Math.min(left, right);
                default -> Math.max(left, right);
            };
        }
        BigInteger exact = exactly(expr);
        if (exact == null) {
            throw new ArithmeticException();
        }
        return exact.longValueExact();
    }

    /** Null after a division by zero, or a negative exponent. */
    @Nullable
    BigInteger exactly(Expr expr) {
        if (expr instanceof Expr.Sum sum) {
            return total(sum);
        }
        if (!(expr instanceof Expr.Binary binary)) {
            return BigInteger.valueOf(value(expr));
        }
        BigInteger left = exactly(binary.left());
        BigInteger right = exactly(binary.right());
        if (left == null || right == null) {
            return null;
        }
        return switch (binary.operator()) {
            case ADD -> left.add(right);
            case SUBTRACT -> left.subtract(right);
            case MULTIPLY -> left.multiply(right);
            case DIVIDE ->
                right.signum() == 0
                        ? null
                        : left.subtract(remainder(left, right)).divide(right);
            case REMAINDER -> right.signum() == 0 ? null : remainder(left, right);
            case POWER -> right.signum() < 0 ? null : power(left, right);
            case MIN -> left.min(right);
            case MAX -> left.max(right);
        };
    }

    private static BigInteger remainder(BigInteger left, BigInteger right) {
        return right.signum() > 0
                ? left.mod(right)
                : left.negate().mod(right.negate()).negate();
    }

    private static BigInteger power(BigInteger base, BigInteger exponent) {
        int most = 2 + MOST_BITS / Math.max(1, base.abs().bitLength()) / 2 * 2;
        boolean cut = exponent.compareTo(BigInteger.valueOf(most)) > 0;
        return base.pow(cut ? most + (exponent.testBit(0) ? 1 : 0) : exponent.intValue());
    }

    private @Nullable BigInteger total(Expr.Sum sum) {
        Scope scope = sum.scope();
        Total total = totals.get(sum);
        if (total == null || total.parentRow() != row(scope.parent())) {
            int current = row(scope);
            BigInteger value = BigInteger.ZERO;
            for (int row = start(scope), end = end(scope); row < end && value != null; row++) {
                moveTo(scope, row);
                BigInteger term = exactly(sum.term());
                value = term == null ? null : value.add(term);
            }
            moveTo(scope, current);
            total = new Total(row(scope.parent()), value);
            totals.put(sum, total);
        }
        return total.value();
    }

    /** Negative if there is no such row. */
    private int rowOf(Expr.Element element) {
        int row = 0;
        List<Scope> path = element.variable().scope().path;
        for (int level = 0; level < path.size() && row >= 0; level++) {
            BigInteger index = exactly(element.indexes().get(level));
            row = index == null || index.bitLength() >= Integer.SIZE
                    ? -1
                    : values.find(path.get(level), row, index.intValue());
        }
        return row;
    }

    private long get(Variable variable, int row) {
        boolean exists = row >= 0 && row < values.size(variable);
        missing |= !exists;
        return exists ? values.get(variable, row) : 1;
    }
}
