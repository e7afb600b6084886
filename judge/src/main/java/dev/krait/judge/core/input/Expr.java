package dev.krait.judge.core.input;

import java.util.List;
import java.util.stream.Stream;

/** Integer arithmetic on an input's values, in the current row of some scope and of those around it. */
sealed interface Expr {
    enum Operator {
        ADD,
        SUBTRACT,
        MULTIPLY,
        /** Rounds down. */
        DIVIDE,
        /** Has the sign of the divisor. */
        REMAINDER,
        POWER,
        MIN,
        MAX
    }

    record Constant(long value) implements Expr {}

    /** The value in the current row of the variable's scope. */
    record Value(Variable variable) implements Expr {}

    /** The index of the scope's current row within its parent's row, from 0. */
    record Position(Scope scope) implements Expr {}

    /**
     * The value in another row. A comparison says nothing where that row does not exist.
     *
     * @param indexes a position for each scope on the path to the variable
     */
    record Element(Variable variable, List<Expr> indexes) implements Expr {}

    /** The term added up over those rows of the scope that lie in the current row of its parent. */
    record Sum(Expr term, Scope scope) implements Expr {}

    record Binary(Operator operator, Expr left, Expr right) implements Expr {}

    /** The term added up over all the rows of {@code inner} in one run of {@code outer}, which contains it. */
    static Expr sum(Expr term, Scope inner, Scope outer) {
        Expr sum = term.equals(new Constant(1)) ? new Value(inner.length()) : new Sum(term, inner);
        return inner == outer ? sum : sum(sum, inner.parent(), outer);
    }

    default Expr plus(long amount) {
        if (this instanceof Constant constant) {
            return new Constant(constant.value() + amount);
        }
        return amount == 0 ? this : new Binary(Operator.ADD, this, new Constant(amount));
    }

    /** This expression and all that are inside it. */
    default Stream<Expr> flatten() {
        Stream<Expr> inside = Stream.empty();
        if (this instanceof Binary binary) {
            inside = Stream.of(binary.left(), binary.right());
        } else if (this instanceof Sum sum) {
            inside = Stream.of(sum.term(), new Value(sum.scope().length()));
        } else if (this instanceof Element element) {
            inside = element.indexes().stream();
        }
        return Stream.concat(Stream.of(this), inside.flatMap(Expr::flatten));
    }

    /** The variables whose current rows it reads. */
    default List<Variable> variables() {
        return flatten()
                .flatMap(part -> part instanceof Value value ? Stream.of(value.variable()) : Stream.empty())
                .distinct()
                .toList();
    }
}
