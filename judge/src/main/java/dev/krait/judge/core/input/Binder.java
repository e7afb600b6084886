package dev.krait.judge.core.input;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives the facts of the constraint lines their meaning in one structure, and adds the bounds that they imply. */
final class Binder {
    private static final int MOST_CHARACTERS = 70_000;
    private static final int MOST_CONSTRAINTS = 2000;

    private final Structure structure;
    private final Names names;
    private final List<Constraint> constraints = new ArrayList<>();

    Binder(Structure structure) {
        this.structure = structure;
        this.names = new Names(structure);
    }

    void add(Constraint constraint) {
        if (constraints.size() == MOST_CONSTRAINTS) {
            throw constraint.origin().error("the lines may make at most " + MOST_CONSTRAINTS + " comparisons in all");
        }
        constraints.add(constraint);
    }

    /** A count of rows, which may read the current rows of the scope and of those around it. */
    Expr count(Origin origin, Syntax syntax, Scope around) {
        return Terms.choices(origin, structure, names, List.of(syntax)).get(0).count(syntax, around);
    }

    /** All the constraints, with those of these facts. */
    List<Constraint> bind(List<Syntax.Fact> facts) {
        List<Syntax.Fact> graphs = new ArrayList<>();
        for (Syntax.Fact fact : names.define(facts).stream()
                .flatMap(new Idioms(names)::spellOut)
                .toList()) {
            switch (fact.call().name()) {
                case "<", "<=", "==", "!=" -> relation(fact);
                case "in" ->
                    member(
                            fact.origin(),
                            fact.call().first(),
                            ((Syntax.Call) fact.call().last()).arguments());
                case "chars" -> characters(fact);
                case "decimals" -> decimals(fact);
                case "distinct", "sorted", "permutation", "bst" -> property(fact);
                case "tree", "simple", "connected", "acyclic" -> graphs.add(fact);
                default -> throw fact.origin().error(fact.call().name() + " is a number. Compare it with something");
            }
        }
        // Last, since the other bounds tell whether the vertices start from 0.
        graphs.forEach(this::graph);
        return List.copyOf(constraints);
    }

    private void relation(Syntax.Fact fact) {
        boolean special = fact.guards().isEmpty() && (neighbours(fact) || strings(fact));
        if (!special && !spreadOverTuple(fact)) {
            List<Syntax.Call> calls = Stream.concat(Stream.of(fact.call()), fact.guards().stream())
                    .toList();
            for (Terms terms : Terms.choices(fact.origin(), structure, names, calls)) {
                Constraint.Comparison comparison = terms.comparison(fact);
                Constraint.Condition condition = comparison.condition();
                if (!condition.left().equals(condition.right())
                        || !condition.relation().holds(0)) {
                    add(comparison);
                }
            }
        }
    }

    /** Binds a fact with {@code edges[i][j]} once for each number that j can be. False for any other fact. */
    private boolean spreadOverTuple(Syntax.Fact fact) {
        for (Syntax syntax : fact.call().flatten().toList()) {
            if (!(syntax instanceof Syntax.Reference reference)) {
                continue;
            }
            for (int i = 0; i < reference.indexes().size() && names.knows(reference.name()); i++) {
                Syntax loop = reference.indexes().get(i);
                Syntax array = new Syntax.Reference(
                        reference.name(), reference.indexes().subList(0, i), reference.base());
                if (names.isLoop(loop)
                        && names.resolve(fact.origin(), array, false).get(0).part() instanceof Part.Tuple tuple) {
                    for (long place = 0; place < tuple.parts().size(); place++) {
                        Syntax number = Syntax.Numeral.of(place + reference.base());
                        relation(fact.replace(other -> other.equals(loop) ? number : other));
                    }
                    return true;
                }
            }
        }
        return false;
    }

    /** {@code a[i] < a[i + 1]} and its like say that the array is sorted. */
    private boolean neighbours(Syntax.Fact fact) {
        if (!fact.call().name().startsWith("<")
                || !(fact.call().first() instanceof Syntax.Reference low)
                || !(fact.call().last() instanceof Syntax.Reference high)
                || low.indexes().isEmpty()
                || low.indexes().size() != high.indexes().size()
                || !low.name().equals(high.name())) {
            return false;
        }
        int last = low.indexes().size() - 1;
        Terms.Loop one = Terms.Loop.of(low.indexes().get(last), names).orElse(null);
        Terms.Loop other = Terms.Loop.of(high.indexes().get(last), names).orElse(null);
        List<Syntax> outer = low.indexes().subList(0, last);
        if (one == null
                || other == null
                || !one.name().equals(other.name())
                || Math.abs(one.offset() - other.offset()) != 1
                || Math.min(one.offset(), other.offset()) > 0
                || !outer.equals(high.indexes().subList(0, last))
                || !outer.stream().allMatch(names::isLoop)) {
            return false;
        }
        for (Names.Place place : names.resolve(fact.origin(), low, false)) {
            Variable variable = number(fact.origin(), place.part());
            add(new Constraint.Sorted(
                    fact.origin(),
                    variable.scope(),
                    variable,
                    one.offset() > other.offset(),
                    fact.call().isCall("<")));
        }
        return true;
    }

    /** {@code s != t}. */
    private boolean strings(Syntax.Fact fact) {
        List<Scope> strings = fact.call().arguments().stream()
                .filter(side -> side instanceof Syntax.Reference && !names.isLoop(side))
                .flatMap(side -> names.resolve(fact.origin(), side, false).stream())
                .filter(place -> place.indexes().values().stream().allMatch(names::isLoop))
                .flatMap(place -> place.part() instanceof Scope string && string.kind == Scope.Kind.STRING
                        ? Stream.of(string)
                        : Stream.empty())
                .sorted(Comparator.comparing(string -> string.path.size()))
                .toList();
        if (!fact.call().isCall("!=") || strings.size() != 2) {
            return false;
        }
        Scope inner = strings.get(1);
        if (inner == strings.get(0) || !strings.get(0).parent().contains(inner.parent())) {
            throw fact.origin().error("strings can be compared only within one row. For a list of them, use distinct");
        }
        add(new Constraint.Different(fact.origin(), inner.parent(), strings.get(0), inner));
        return true;
    }

    /** What a reference names in every row, so not {@code a[0]}. */
    private List<Part> everywhere(Origin origin, Syntax reference, boolean wantsList) {
        List<Names.Place> places = names.resolve(origin, reference, wantsList);
        if (!places.stream().flatMap(place -> place.indexes().values().stream()).allMatch(names::isLoop)) {
            throw origin.error("here an index must be a plain letter such as i");
        }
        return places.stream().map(Names.Place::part).toList();
    }

    private List<Part> leaves(Origin origin, Syntax reference, boolean wantsList) {
        return everywhere(origin, reference, wantsList).stream()
                .flatMap(part -> Names.leaves(part).stream())
                .toList();
    }

    private void member(Origin origin, Syntax subject, List<Syntax> members) {
        if (subject instanceof Syntax.Call call && call.isCall("len")) {
            for (Part part : everywhere(origin, call.first(), true)) {
                values(origin, number(origin, part instanceof Scope list ? list.length() : part), members);
            }
            return;
        }
        boolean hasWord = members.stream()
                .anyMatch(member -> member instanceof Syntax.Quoted word
                        && word.text().codePoints().count() != 1);
        for (Part leaf : leaves(origin, subject, hasWord)) {
            if (leaf instanceof Scope string) {
                words(origin, string, members);
            } else {
                values(origin, (Variable) leaf, members);
            }
        }
    }

    private void values(Origin origin, Variable variable, List<Syntax> members) {
        SortedSet<Long> values = new TreeSet<>();
        for (Syntax member : members) {
            if (variable.kind() == Variable.Kind.CHARACTER
                    && spelling(origin, member).codePoints().count() == 1) {
                values.add((long) spelling(origin, member).codePointAt(0));
            } else if (variable.kind() != Variable.Kind.CHARACTER
                    && member instanceof Syntax.Numeral number
                    && number.value().scale() <= variable.decimals()) {
                values.add(Terms.constant(origin, number.value(), variable.decimals())
                        .value());
            } else {
                throw origin.error(
                        variable.name() + " cannot be " + spelling(origin, member) + ", which is of another type");
            }
        }
        add(new Constraint.Member(origin, variable, List.copyOf(values)));
    }

    private void words(Origin origin, Scope string, List<Syntax> members) {
        List<String> words = members.stream()
                .map(member -> spelling(origin, member))
                .distinct()
                .toList();
        add(new Constraint.Words(origin, string, words));
        add(new Constraint.Member(
                origin, string.length(), ascending(words.stream().mapToInt(word ->
                        (int) word.codePoints().count()))));
        add(new Constraint.Member(
                origin, (Variable) string.element(), ascending(words.stream().flatMapToInt(String::codePoints))));
    }

    private static List<Long> ascending(IntStream values) {
        return values.distinct().sorted().asLongStream().boxed().toList();
    }

    private static String spelling(Origin origin, Syntax member) {
        if (member instanceof Syntax.Numeral number) {
            return number.value().toPlainString();
        }
        if (member instanceof Syntax.Quoted quoted) {
            return quoted.text();
        }
        throw origin.error("a set holds only numbers, and characters or words in quotes");
    }

    private void characters(Syntax.Fact fact) {
        Origin origin = fact.origin();
        if (fact.call().arguments().size() != 2
                || !(fact.call().last() instanceof Syntax.Quoted quoted)
                || quoted.text().isEmpty()) {
            throw origin.error("write chars(NAME, \"a-z\")");
        }
        int[] listed = quoted.text().codePoints().toArray();
        BitSet characters = new BitSet();
        for (int i = 0; i < listed.length; i++) {
            int first = listed[i];
            i += i + 2 < listed.length && listed[i + 1] == '-' ? 2 : 0;
            if (listed[i] < first || listed[i] - first > MOST_CHARACTERS) {
                throw origin.error("a range of characters is backwards or too wide. A dash itself goes first or last");
            }
            characters.set(first, listed[i] + 1);
        }
        characters.clear(Character.MIN_SURROGATE, Character.MAX_SURROGATE + 1);
        List<Long> values = ascending(characters.stream());
        for (Part leaf : leaves(origin, fact.call().first(), false)) {
            Variable variable = (Variable) (leaf instanceof Scope string ? string.element() : leaf);
            if (variable.kind() != Variable.Kind.CHARACTER) {
                throw origin.error(variable.name() + " is neither a string nor a character");
            }
            add(new Constraint.Member(origin, variable, values));
        }
    }

    /** The structure has taken them in already. */
    private void decimals(Syntax.Fact fact) {
        for (Part leaf : leaves(fact.origin(), fact.call().first(), false)) {
            Variable.Kind kind = number(fact.origin(), leaf).kind();
            if (fact.call().arguments().size() != 2
                    || (kind != Variable.Kind.DECIMAL && kind != Variable.Kind.INTEGER)) {
                throw fact.origin().error("write decimals(NAME, COUNT), for a layout's token or a double argument");
            }
        }
    }

    private void property(Syntax.Fact fact) {
        Origin origin = fact.origin();
        List<Syntax> arguments = fact.call().arguments();
        if (arguments.size() > 1) {
            List<Part> key = arguments.stream()
                    .flatMap(name -> everywhere(origin, name, false).stream())
                    .toList();
            Scope scope = Names.holder(key.get(0));
            if (!fact.call().isCall("distinct")
                    || scope == structure.root
                    || key.stream().anyMatch(part -> Names.holder(part) != scope)) {
                throw origin.error(
                        "only distinct takes several names, and they must be of one row, as in distinct(X, Y)");
            }
            add(new Constraint.Distinct(origin, Names.extent(origin, scope), scope, key));
            return;
        }
        for (Part part : everywhere(origin, arguments.get(0), false)) {
            // A string that is itself repeated is one value. Its characters are S[i].
            Scope list =
                    part instanceof Scope scope && (scope.kind != Scope.Kind.STRING || scope.parent() == structure.root)
                            ? scope
                            : null;
            Part item = list == null ? part : list.element();
            Scope scope = Names.holder(item);
            Scope outer = list == null ? Names.extent(origin, scope) : list;
            if (fact.call().isCall("sorted")) {
                add(new Constraint.Sorted(origin, outer, number(origin, item), false, false));
                continue;
            }
            if (fact.call().isCall("permutation")) {
                Expr value = new Expr.Value(number(origin, item));
                compare(origin, scope, new Expr.Constant(1), Constraint.Relation.AT_MOST, value);
                compare(
                        origin,
                        scope,
                        value,
                        Constraint.Relation.AT_MOST,
                        Expr.sum(new Expr.Constant(1), scope, outer));
            } else if (fact.call().isCall("bst")) {
                if (scope.kind != Scope.Kind.TREE) {
                    throw origin.error("bst needs a TreeNode");
                }
                add(new Constraint.SearchTree(origin, scope));
            }
            add(new Constraint.Distinct(origin, outer, scope, List.of(item)));
        }
    }

    private static Variable number(Origin origin, Part part) {
        if (part instanceof Variable variable) {
            return variable;
        }
        throw origin.error("this works only on numbers and characters");
    }

    /** {@code tree(N, U, V)}; or for an argument that lists pairs, {@code tree(n, edges)} and {@code tree(edges)}. */
    private void graph(Syntax.Fact fact) {
        Origin origin = fact.origin();
        List<Syntax> arguments = fact.call().arguments();
        Constraint.Graph.Property property =
                Constraint.Graph.Property.valueOf(fact.call().name().toUpperCase(Locale.ROOT));
        List<Part> ends = arguments.subList(Math.min(1, arguments.size() - 1), arguments.size()).stream()
                .flatMap(name -> leaves(origin, name, false).stream())
                .toList();
        if (ends.size() < 2
                || arguments.size() > 3
                || (arguments.size() == 1 && property != Constraint.Graph.Property.TREE)
                || !(ends.get(0) instanceof Variable from && ends.get(1) instanceof Variable to)
                || from.equals(to)
                || from.decimals() + to.decimals() > 0
                || from.scope() == structure.root
                || to.scope() == structure.root
                || from.scope().parent() != to.scope().parent()) {
            throw origin.error("write " + fact.call().name() + "(N, U, V), where U and V are the ends of each edge."
                    + " An argument that lists edges needs a line such as \"edges[i].length == 2\"");
        }
        Scope around = from.scope().parent();
        Expr edges = new Expr.Value(from.scope().length());
        Expr vertices = arguments.size() == 1 ? edges.plus(1) : count(origin, arguments.get(0), around);
        Expr end = new Expr.Value(from);
        boolean fromZero = states(new Expr.Constant(0), end) && !states(end, vertices);
        if (arguments.size() == 1 && !fromZero && !states(new Expr.Constant(1), end)) {
            throw origin.error("say where the vertices start, as in \"0 <= " + from.name() + "\"");
        }
        Constraint.Graph graph = new Constraint.Graph(origin, property, vertices, from, to, fromZero ? 0 : 1);
        addBounds(graph, edges, around);
        add(graph);
    }

    private void addBounds(Constraint.Graph graph, Expr edges, Scope around) {
        Origin origin = graph.origin();
        Expr vertices = graph.vertices();
        for (Variable end : List.of(graph.from(), graph.to())) {
            compare(
                    origin,
                    end.scope(),
                    new Expr.Constant(graph.first()),
                    Constraint.Relation.AT_MOST,
                    new Expr.Value(end));
            compare(
                    origin,
                    end.scope(),
                    new Expr.Value(end),
                    Constraint.Relation.AT_MOST,
                    vertices.plus(graph.first() - 1L));
        }
        if (graph.from().scope() != graph.to().scope()) {
            compare(
                    origin,
                    around,
                    edges,
                    Constraint.Relation.EQUAL,
                    new Expr.Value(graph.to().scope().length()));
        }
        Expr pairs = new Expr.Binary(
                Expr.Operator.DIVIDE,
                new Expr.Binary(Expr.Operator.MULTIPLY, vertices, vertices.plus(-1)),
                new Expr.Constant(2));
        switch (graph.property()) {
            case TREE -> compare(origin, around, edges, Constraint.Relation.EQUAL, vertices.plus(-1));
            case CONNECTED -> compare(origin, around, vertices.plus(-1), Constraint.Relation.AT_MOST, edges);
            case SIMPLE -> compare(origin, around, edges, Constraint.Relation.AT_MOST, pairs);
            case ACYCLIC ->
                compare(origin, graph.from().scope(), new Expr.Constant(2), Constraint.Relation.AT_MOST, vertices);
        }
    }

    private boolean states(Expr low, Expr high) {
        Constraint.Condition wanted = new Constraint.Condition(low, Constraint.Relation.AT_MOST, high);
        return constraints.stream()
                .anyMatch(constraint -> constraint instanceof Constraint.Comparison comparison
                        && comparison.condition().equals(wanted));
    }

    private void compare(Origin origin, Scope scope, Expr left, Constraint.Relation relation, Expr right) {
        add(new Constraint.Comparison(origin, scope, left, relation, right));
    }
}
