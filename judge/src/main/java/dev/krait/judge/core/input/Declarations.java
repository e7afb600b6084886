package dev.krait.judge.core.input;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the constraints say about the types of names, which must be known before the structure is built. */
record Declarations(List<Syntax.Fact> facts) {
    private static final int MOST_DECIMALS = 18;
    private static final int WIDEST_TUPLE = 8;

    /** Whether a layout's token is a string: it has characters, a length, or a quoted value. */
    boolean isString(String name, boolean isArray) {
        return calls().anyMatch(call -> {
            boolean quoted = call.flatten().anyMatch(Syntax.Quoted.class::isInstance);
            return call.arguments().stream()
                    .anyMatch(argument -> argument instanceof Syntax.Reference reference
                            && reference.name().equals(name)
                            && (quoted
                                    || (call.isCall("len")
                                            && (!isArray || !reference.indexes().isEmpty()))));
        });
    }

    /** The fewest that any line allows. */
    OptionalInt decimals(String name) {
        return facts.stream()
                .filter(fact -> fact.call().isCall("decimals")
                        && fact.call().first() instanceof Syntax.Reference reference
                        && reference.name().equals(name))
                .mapToInt(fact -> smallNumber(fact.call().last(), MOST_DECIMALS)
                        .orElseThrow(() -> fact.origin().error("the decimals must be from 0 to " + MOST_DECIMALS)))
                .min();
    }

    /**
     * How many places an argument's inner array has, if each is better seen as a variable of its own, like the ends
     * of an edge. That is so if the array is short, of a fixed length, and not used as a whole. Otherwise 0.
     *
     * @param depth how many indexes lead to the array
     */
    int tupleWidth(String name, int depth) {
        Predicate<Syntax> isArray = syntax -> syntax instanceof Syntax.Reference reference
                && reference.name().equals(name)
                && reference.indexes().size() == depth
                && reference.indexes().stream()
                        .allMatch(index -> index.plainName().isPresent());
        Predicate<Syntax> isLength =
                syntax -> syntax instanceof Syntax.Call call && call.isCall("len") && isArray.test(call.first());
        int width = 0;
        for (Syntax.Fact fact : facts) {
            Syntax.Call call = fact.call();
            if (call.isCall("==")
                    && isArray.test(call.first())
                    && call.last() instanceof Syntax.Call list
                    && list.isCall("[]")) {
                return list.arguments().size();
            }
            if (call.isCall("==")
                    && fact.guards().isEmpty()
                    && call.arguments().stream().anyMatch(isLength)) {
                width = Math.max(width, smallNumber(call.first(), WIDEST_TUPLE).orElse(0));
                width = Math.max(width, smallNumber(call.last(), WIDEST_TUPLE).orElse(0));
            }
        }
        return depth == 0 || calls().anyMatch(call -> usesWhole(call, name, depth)) ? 0 : width;
    }

    /** As in {@code sum(a[i])}, {@code distinct(a[i][j])} and {@code a[i][j] < a[i][j + 1]}. */
    private static boolean usesWhole(Syntax.Call call, String name, int depth) {
        for (Syntax argument : call.arguments()) {
            if (argument instanceof Syntax.Reference reference
                    && reference.name().equals(name)) {
                Syntax index =
                        reference.indexes().size() > depth ? reference.indexes().get(depth) : null;
                boolean aggregate = call.name().matches("sum|sorted|permutation");
                if (index instanceof Syntax.Call
                        || (index == null && aggregate)
                        || (index instanceof Syntax.Reference && (aggregate || call.isCall("distinct")))) {
                    return true;
                }
            }
        }
        return false;
    }

    private Stream<Syntax.Call> calls() {
        return facts.stream()
                .flatMap(fact -> fact.call().flatten())
                .flatMap(syntax -> syntax instanceof Syntax.Call call ? Stream.of(call) : Stream.empty());
    }

    private static OptionalInt smallNumber(Syntax syntax, int most) {
        return IntStream.rangeClosed(0, most)
                .filter(number -> syntax.equals(Syntax.Numeral.of(number)))
                .findFirst();
    }
}
