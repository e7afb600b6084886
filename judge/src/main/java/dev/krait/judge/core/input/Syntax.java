package dev.krait.judge.core.input;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A constraint or a count as it was written, before its names are looked up. */
sealed interface Syntax {
    /** Arithmetic on numbers alone has been done. */
    record Numeral(BigDecimal value) implements Syntax {
        static Numeral of(long value) {
            return new Numeral(BigDecimal.valueOf(value));
        }
    }

    record Quoted(String text) implements Syntax {}

    /**
     * A name with any indexes, such as {@code grid[i][0]} or {@code A_i}.
     *
     * @param base the number of the first element: 0 in brackets, and 1 in a subscript
     */
    record Reference(String name, List<Syntax> indexes, int base) implements Syntax {
        Reference(String name) {
            this(name, List.of(), 0);
        }
    }

    /**
     * A function or an operator. Relations are {@code < <= == != in}; {@code ||} is a pair of bars, {@code []} a list
     * in brackets, and {@code a.length} is {@code len}.
     */
    record Call(String name, List<Syntax> arguments) implements Syntax {
        Call(String name, Syntax... arguments) {
            this(name, List.of(arguments));
        }

        Syntax first() {
            return arguments.get(0);
        }

        Syntax last() {
            return arguments.get(arguments.size() - 1);
        }

        boolean isRelation() {
            return Set.of("<", "<=", "==", "!=").contains(name);
        }
    }

    /** One relation or predicate of a line, which holds wherever the guards after its {@code for} do. */
    record Fact(Origin origin, Call call, List<Call> guards) {
        Fact replace(Function<Reference, Syntax> replacement) {
            return new Fact(
                    origin,
                    (Call) call.replace(replacement),
                    guards.stream()
                            .map(guard -> (Call) guard.replace(replacement))
                            .toList());
        }
    }

    default boolean isCall(String name) {
        return this instanceof Call call && call.name().equals(name);
    }

    /** The name, if this is one with no index. */
    default Optional<String> plainName() {
        return this instanceof Reference reference && reference.indexes().isEmpty()
                ? Optional.of(reference.name())
                : Optional.empty();
    }

    /** A copy in which each reference, from the innermost outwards, is replaced. */
    default Syntax replace(Function<Reference, Syntax> replacement) {
        UnaryOperator<List<Syntax>> inside =
                list -> list.stream().map(item -> item.replace(replacement)).toList();
        if (this instanceof Reference reference) {
            return replacement.apply(
                    new Reference(reference.name(), inside.apply(reference.indexes()), reference.base()));
        }
        return this instanceof Call call ? new Call(call.name(), inside.apply(call.arguments())) : this;
    }

    /** This and all that is inside it. */
    default Stream<Syntax> flatten() {
        List<Syntax> inside = this instanceof Call call
                ? call.arguments()
                : this instanceof Reference reference ? reference.indexes() : List.of();
        return Stream.concat(Stream.of(this), inside.stream().flatMap(Syntax::flatten));
    }
}
