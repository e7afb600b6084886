package dev.krait.judge.core.input;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Looks up the names in constraints: those of the input, and those that a line such as {@code n == a.length} defines. */
final class Names {
    private static final Set<String> NODE = Set.of("Node", "node", "TreeNode", "ListNode");
    private static final int LARGEST_DEFINITION = 100;

    /**
     * A part as one reference reaches it.
     *
     * @param indexes those that the reference gives, for some of the scopes around the part
     * @param base the number of a first row in them
     */
    record Place(Part part, Map<Scope, Syntax> indexes, int base) {
        Place with(Part other) {
            return new Place(other, indexes, base);
        }
    }

    private final Structure structure;
    private final Map<String, Syntax> definitions = new HashMap<>();

    Names(Structure structure) {
        this.structure = structure;
    }

    boolean knows(String name) {
        return !parts(name).isEmpty();
    }

    /** Whether an index stands for every row, as {@code i} does. */
    boolean isLoop(Syntax index) {
        return index.plainName().filter(name -> !knows(name)).isPresent();
    }

    private List<? extends Part> parts(String name) {
        List<Part> parts = structure.names.get(name);
        return parts != null ? parts : NODE.contains(name) ? structure.nodes : List.of();
    }

    InputException unknown(Origin origin, String name) {
        String suggestion = name.length() > 2 ? Spelling.suggestion(name, structure.names.keySet()) : "";
        return origin.error(name + " is not a name in the input"
                + (suggestion.isEmpty()
                        ? ". A line such as \"n == a.length\" or \"edges[i] = [u, v]\" defines a new name"
                        : suggestion));
    }

    /** Takes in the definitions, and gives the other facts with the defined names written out. */
    List<Syntax.Fact> define(List<Syntax.Fact> facts) {
        List<Syntax.Fact> rest = new ArrayList<>(facts);
        rest.removeIf(this::defineTuple);
        for (int known = -1; known < definitions.size() + structure.names.size(); ) {
            known = definitions.size() + structure.names.size();
            rest.replaceAll(fact -> expand(defineNumber(expand(fact))));
        }
        return rest;
    }

    private Syntax.Fact expand(Syntax.Fact fact) {
        return fact.replace(reference -> {
            // As an index, i or j means every row even where an argument has that name.
            List<Syntax> indexes = reference.indexes().stream()
                    .map(index -> index.plainName()
                            .filter(name -> name.matches("[ij]") && knows(name))
                            .<Syntax>map(name -> new Syntax.Reference(name + "'"))
                            .orElse(index))
                    .toList();
            return reference
                    .plainName()
                    .map(definitions::get)
                    .orElseGet(() -> new Syntax.Reference(reference.name(), indexes, reference.base()));
        });
    }

    /** {@code edges[i] = [u, v]}. */
    private boolean defineTuple(Syntax.Fact fact) {
        if (!fact.call().isCall("==") || !(fact.call().last() instanceof Syntax.Call list) || !list.isCall("[]")) {
            return false;
        }
        for (Place place : resolve(fact.origin(), fact.call().first(), false)) {
            if (!(place.part() instanceof Part.Tuple tuple)
                    || tuple.parts().size() != list.arguments().size()) {
                throw fact.origin().error("only an innermost array of an argument, of one length, can be named so");
            }
            for (int i = 0; i < tuple.parts().size(); i++) {
                if (!(list.arguments().get(i) instanceof Syntax.Reference name) || knows(name.name())) {
                    throw fact.origin().error("each place in the brackets needs a new name");
                }
                structure.addName(name.name(), tuple.parts().get(i));
            }
        }
        return true;
    }

    /** {@code n == a.length}, or {@code edges.length == n - 1}. Gives the fact that is left to check. */
    private Syntax.Fact defineNumber(Syntax.Fact fact) {
        Syntax.Call call = fact.call();
        for (int side = 0; side < 2 && call.isCall("==") && fact.guards().isEmpty(); side++) {
            Syntax unknown = call.arguments().get(side);
            Syntax value = call.arguments().get(1 - side);
            if (unknown instanceof Syntax.Call step && step.name().matches("[-+*]")) {
                boolean swapped = step.first() instanceof Syntax.Numeral && !step.isCall("-");
                String inverse = step.isCall("*") ? "/" : step.isCall("+") ? "-" : "+";
                value = new Syntax.Call(inverse, value, swapped ? step.first() : step.last());
                unknown = swapped ? step.last() : step.first();
            }
            if (!isLoop(unknown) || unknown.plainName().orElseThrow().matches("[ij]")) {
                continue;
            }
            String name = unknown.plainName().orElseThrow();
            List<Syntax> used =
                    value.flatten().filter(Syntax.Reference.class::isInstance).toList();
            if (!used.isEmpty()
                    && used.stream()
                            .allMatch(one -> one.plainName().filter(this::knows).isPresent())
                    && value.flatten().count() <= LARGEST_DEFINITION) {
                definitions.put(name, value);
            } else if (value instanceof Syntax.Call length
                    && length.isCall("len")
                    && length.first() instanceof Syntax.Reference array
                    && knows(array.name())) {
                return defineWidth(fact, name, array);
            }
        }
        return fact;
    }

    /** {@code n == grid[i].length}, and {@code n == grid[0].length} as well, say that every row has one length. */
    private Syntax.Fact defineWidth(Syntax.Fact fact, String name, Syntax.Reference array) {
        List<Syntax> loops = IntStream.range(0, array.indexes().size())
                .<Syntax>mapToObj(i -> new Syntax.Reference("i'" + i))
                .toList();
        Syntax everyRow = new Syntax.Reference(array.name(), loops, 0);
        List<Place> places = resolve(fact.origin(), everyRow, true);
        if (places.size() != 1
                || !(places.get(0).part() instanceof Scope row)
                || !row.path.stream().allMatch(Scope::isIndexed)) {
            return fact;
        }
        Variable width = structure.addVariable(name, structure.root, Variable.Kind.INTEGER, 0);
        structure.copies.put(width, row.length());
        structure.addName(name, width);
        Syntax.Call equal = new Syntax.Call("==", new Syntax.Reference(name), new Syntax.Call("len", everyRow));
        return new Syntax.Fact(fact.origin(), equal, List.of());
    }

    /**
     * What a reference names. Indexes beyond the name's own are those of the repeats around it, as in {@code U_i}.
     *
     * @param wantsList the last index must leave a list, so that {@code len(S_i)} is of the string in a repeat
     */
    List<Place> resolve(Origin origin, Syntax syntax, boolean wantsList) {
        if (!(syntax instanceof Syntax.Reference reference)) {
            throw origin.error("a name is needed in place of an expression");
        }
        if (!knows(reference.name())) {
            throw unknown(origin, reference.name());
        }
        List<Place> places = new ArrayList<>();
        for (Part part : parts(reference.name())) {
            List<Syntax> indexes = reference.indexes();
            int extra = Math.max(0, indexes.size() - depth(part) + (wantsList ? 1 : 0));
            List<Scope> around = holder(part).path.stream()
                    .filter(scope -> scope.isIndexed() || scope.kind == Scope.Kind.REPEAT)
                    .toList();
            if (extra > around.size() || extra > indexes.size()) {
                throw origin.error(
                        reference.name() + (wantsList ? " has no length there" : " does not take so many indexes"));
            }
            Map<Scope, Syntax> given = new LinkedHashMap<>();
            for (int i = 0; i < extra; i++) {
                given.put(around.get(around.size() - extra + i), indexes.get(i));
            }
            descend(origin, new Place(part, given, reference.base()), indexes.subList(extra, indexes.size()), places);
        }
        return places;
    }

    private void descend(Origin origin, Place place, List<Syntax> indexes, List<Place> found) {
        if (indexes.isEmpty()) {
            found.add(place);
            return;
        }
        Syntax index = indexes.get(0);
        List<Syntax> rest = indexes.subList(1, indexes.size());
        if (place.part() instanceof Scope scope) {
            Map<Scope, Syntax> given = new LinkedHashMap<>(place.indexes());
            given.put(scope, index);
            descend(origin, new Place(scope.element(), given, place.base()), rest, found);
            return;
        }
        List<Part> parts = ((Part.Tuple) place.part()).parts();
        int before = found.size();
        for (int i = 0; i < parts.size(); i++) {
            if (isLoop(index) || index.equals(Syntax.Numeral.of(i + (long) place.base()))) {
                descend(origin, place.with(parts.get(i)), rest, found);
            }
        }
        if (found.size() == before) {
            throw origin.error("the index must be a number within the array's " + parts.size() + " places");
        }
    }

    /** The numbers in a part, or the strings in it. */
    static List<Part> leaves(Part part) {
        if (part instanceof Part.Tuple tuple) {
            return tuple.parts().stream().flatMap(item -> leaves(item).stream()).toList();
        }
        return part instanceof Scope scope && scope.kind != Scope.Kind.STRING ? leaves(scope.element()) : List.of(part);
    }

    /** The scope in whose rows the part lies. */
    static Scope holder(Part part) {
        if (part instanceof Part.Tuple tuple) {
            return holder(tuple.parts().get(0));
        }
        return part instanceof Scope scope ? scope.parent() : ((Variable) part).scope();
    }

    /**
     * What {@code sum}, {@code distinct} and {@code sorted} range over, for a single value in this scope: the whole of
     * its array, its repeat, or all the calls.
     */
    static Scope extent(Origin origin, Scope scope) {
        if (scope.kind == Scope.Kind.ROOT) {
            throw origin.error("this needs an array, or a name inside a repeat");
        }
        boolean inArray = scope.isIndexed() && scope.parent().isIndexed();
        return inArray || scope.kind == Scope.Kind.METHOD ? extent(origin, scope.parent()) : scope;
    }

    private static int depth(Part part) {
        if (part instanceof Part.Tuple tuple) {
            return 1 + depth(tuple.parts().get(0));
        }
        return part instanceof Scope scope ? 1 + depth(scope.element()) : 0;
    }
}
