package dev.krait.judge.core.input;

import java.util.List;
import java.util.stream.Stream;

/** Comparisons by which statements mean more than they say. */
record Idioms(Names names) {
    private static final Syntax FIRST = Syntax.Numeral.of(0);
    private static final Syntax EVERY = new Syntax.Reference("i'");

    /** The facts that a fact stands for. */
    Stream<Syntax.Fact> spellOut(Syntax.Fact fact) {
        Syntax.Call call = fact.call();
        if (!call.name().startsWith("<") || !fact.guards().isEmpty()) {
            return Stream.of(fact);
        }
        for (Syntax side : call.arguments()) {
            // A bound on grid[0].length is one on the width of a rectangle.
            if (side instanceof Syntax.Call length
                    && length.isCall("len")
                    && length.first() instanceof Syntax.Reference row
                    && row.indexes().equals(List.of(FIRST))
                    && row.base() == 0
                    && names.resolve(fact.origin(), row, true).get(0).part() instanceof Scope) {
                Syntax everyRow = new Syntax.Reference(row.name(), List.of(EVERY), 0);
                return Stream.of(
                        fact.replace(other -> other.equals(row) ? everyRow : other),
                        new Syntax.Fact(
                                fact.origin(),
                                new Syntax.Call("==", new Syntax.Call("len", everyRow), length),
                                List.of()));
            }
        }
        // The 9 in "a[i] < a[i + 1] <= 9" bounds the first element too.
        if (call.first() instanceof Syntax.Reference next
                && next.indexes().size() == 1
                && call.last() instanceof Syntax.Numeral
                && Terms.Loop.of(next.indexes().get(0), names).isPresent()) {
            Syntax every = new Syntax.Reference(next.name(), List.of(EVERY), 0);
            return Stream.of(
                    new Syntax.Fact(fact.origin(), new Syntax.Call(call.name(), every, call.last()), List.of()));
        }
        return Stream.of(fact);
    }
}
