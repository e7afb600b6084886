package dev.krait.judge.core.input;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Turns the two sides of a comparison into expressions, for one choice of what its references name.
 *
 * <p>The comparison is made in each row of one scope: that of its <i>subject</i>, the reference that lies deepest and
 * latest in the input. The subject's indexes give {@code i} and {@code j} their meaning, or, like the 0 of {@code
 * a[0]}, become guards. Other references read the current rows where they can, and otherwise look their row up.
 */
final class Terms {
    private static final int MOST_CHOICES = 1000;
    private static final Map<String, Expr.Operator> OPERATORS = Map.of(
            "+", Expr.Operator.ADD,
            "-", Expr.Operator.SUBTRACT,
            "*", Expr.Operator.MULTIPLY,
            "/", Expr.Operator.DIVIDE,
            "%", Expr.Operator.REMAINDER,
            "^", Expr.Operator.POWER,
            "min", Expr.Operator.MIN,
            "max", Expr.Operator.MAX);

    /** An expression whose value is the number times ten to the power of {@code decimals}. */
    private record Scaled(Expr expr, int decimals) {}

    /** An index such as {@code i + 1}. */
    record Loop(String name, long offset) {
        static Optional<Loop> of(Syntax index, Names names) {
            if (index instanceof Syntax.Call step
                    && step.name().matches("[-+]")
                    && step.last() instanceof Syntax.Numeral amount
                    && amount.value().scale() == 0
                    && amount.value().precision() < 10) {
                long offset = amount.value().longValue() * (step.isCall("+") ? 1 : -1);
                return of(step.first(), names).map(loop -> new Loop(loop.name(), loop.offset() + offset));
            }
            return index.plainName().filter(name -> !names.knows(name)).map(name -> new Loop(name, 0));
        }
    }

    private final Origin origin;
    private final Structure structure;
    private final Names names;
    private final Map<Syntax, Names.Place> chosen;
    private final Map<String, Expr> loops = new HashMap<>();
    private final Map<Scope, Syntax> current = new HashMap<>();
    private final List<Constraint.Condition> guards = new ArrayList<>();
    private Scope scope;
    private boolean inSum;

    private Terms(Origin origin, Structure structure, Names names, Map<Syntax, Names.Place> chosen) {
        this.origin = origin;
        this.structure = structure;
        this.names = names;
        this.chosen = chosen;
        this.scope = structure.root;
    }

    /** One for each way to read the references: {@code key} may be a parameter of several methods. */
    static List<Terms> choices(Origin origin, Structure structure, Names names, List<? extends Syntax> syntaxes) {
        List<Map<Syntax, Names.Place>> choices = List.of(Map.of());
        List<Syntax> mentions = syntaxes.stream()
                .flatMap(syntax -> mentions(syntax, names, true))
                .distinct()
                .toList();
        for (Syntax mention : mentions) {
            List<Map<Syntax, Names.Place>> longer = new ArrayList<>();
            for (Names.Place place : places(origin, names, mention)) {
                for (Map<Syntax, Names.Place> choice : choices) {
                    Map<Syntax, Names.Place> extended = new LinkedHashMap<>(choice);
                    extended.put(mention, place);
                    longer.add(extended);
                }
            }
            longer.removeIf(Terms::mixesMethods);
            if (longer.isEmpty() || longer.size() > MOST_CHOICES) {
                throw origin.error(
                        longer.isEmpty() ? "no method has all of these parameters" : "it names too much at once");
            }
            choices = longer;
        }
        return choices.stream()
                .map(choice -> new Terms(origin, structure, names, choice))
                .toList();
    }

    private static boolean mixesMethods(Map<Syntax, Names.Place> choice) {
        return choice.values().stream()
                        .flatMap(place -> Names.holder(place.part()).path.stream())
                        .filter(scope -> scope.kind == Scope.Kind.METHOD)
                        .distinct()
                        .count()
                > 1;
    }

    /** The references and lengths in an expression. */
    private static Stream<Syntax> mentions(Syntax syntax, Names names, boolean withSums) {
        if (syntax instanceof Syntax.Call call) {
            if (call.name().matches("len|\\|\\|") && call.first() instanceof Syntax.Reference reference) {
                return Stream.concat(
                        Stream.of(call), mentions(reference, names, withSums).skip(1));
            }
            boolean skipped = call.isCall("calls") || (call.isCall("sum") && !withSums);
            return skipped
                    ? Stream.empty()
                    : call.arguments().stream().flatMap(inner -> mentions(inner, names, withSums));
        }
        if (syntax instanceof Syntax.Reference reference && !names.isLoop(reference)) {
            return Stream.concat(
                    Stream.of(reference),
                    reference.indexes().stream().flatMap(index -> mentions(index, names, withSums)));
        }
        return Stream.empty();
    }

    /** Each is a variable, or a tuple whose length is meant. */
    private static List<Names.Place> places(Origin origin, Names names, Syntax mention) {
        if (mention instanceof Syntax.Call call) {
            List<Names.Place> plain = call.isCall("len") ? List.of() : names.resolve(origin, call.first(), false);
            if (!plain.isEmpty()
                    && plain.get(0).part() instanceof Variable number
                    && number.kind() != Variable.Kind.CHARACTER) {
                return plain;
            }
            return names.resolve(origin, call.first(), true).stream()
                    .map(place -> place.part() instanceof Scope list ? place.with(list.length()) : place)
                    .toList();
        }
        List<Names.Place> places = new ArrayList<>();
        for (Names.Place place : names.resolve(origin, mention, false)) {
            for (Part leaf : Names.leaves(place.part())) {
                if (leaf instanceof Scope string) {
                    throw origin.error(string.name + " is a string. For its length, write "
                            + string.length().name());
                }
                places.add(place.with(leaf));
            }
        }
        return places;
    }

    /** A count in a layout, or the N of a graph. */
    Expr count(Syntax syntax, Scope around) {
        scope = around;
        Scaled count = convert(syntax);
        if (count.decimals() > 0
                || !innermost(count.expr(), around).contains(around)
                || count.expr().flatten().anyMatch(Expr.Element.class::isInstance)) {
            throw origin.error("a count must be made of single integers, from outside the rows that it counts");
        }
        return count.expr();
    }

    Constraint.Comparison comparison(Syntax.Fact fact) {
        Stream.concat(Stream.of(fact.call()), fact.guards().stream())
                .flatMap(syntax -> mentions(syntax, names, false))
                .map(chosen::get)
                .max(Comparator.<Names.Place>comparingInt(
                                place -> Names.holder(place.part()).path.size())
                        .thenComparingInt(place -> Names.holder(place.part()).id)
                        .thenComparingLong(place -> place.indexes().values().stream()
                                .mapToLong(index ->
                                        Loop.of(index, names).map(Loop::offset).orElse((long) Integer.MIN_VALUE))
                                .sum()))
                .ifPresent(this::takeAsSubject);
        Constraint.Condition condition = condition(fact.call());
        fact.guards().stream().map(this::condition).toList().forEach(guards::add);
        for (Constraint.Condition one :
                Stream.concat(Stream.of(condition), guards.stream()).toList()) {
            scope = innermost(one.left(), innermost(one.right(), scope));
        }
        return new Constraint.Comparison(origin, scope, condition, List.copyOf(guards));
    }

    private void takeAsSubject(Names.Place subject) {
        scope = Names.holder(subject.part());
        current.putAll(subject.indexes());
        subject.indexes().forEach((indexed, index) -> {
            Expr position = new Expr.Position(indexed);
            Loop loop = Loop.of(index, names)
                    .filter(one -> !loops.containsKey(one.name()))
                    .orElse(null);
            if (loop == null) {
                guards.add(new Constraint.Condition(position, Constraint.Relation.EQUAL, index(index, subject.base())));
                return;
            }
            loops.put(loop.name(), position.plus(subject.base() - loop.offset()));
            if (loop.offset() > 0) {
                guards.add(new Constraint.Condition(
                        new Expr.Constant(loop.offset()), Constraint.Relation.AT_MOST, position));
            }
        });
    }

    /** The innermost of a scope and those whose current rows the expression reads. They must lie one within another. */
    private Scope innermost(Expr expr, Scope known) {
        if (expr instanceof Expr.Binary binary) {
            return innermost(binary.left(), innermost(binary.right(), known));
        }
        Scope read = expr instanceof Expr.Value value
                ? value.variable().scope()
                : expr instanceof Expr.Sum sum ? sum.scope().parent() : known;
        if (!read.contains(known) && !known.contains(read)) {
            throw origin.error("it mixes the rows of " + known + " with those of " + read);
        }
        return known.contains(read) ? read : known;
    }

    private Constraint.Condition condition(Syntax.Call call) {
        Constraint.Relation relation =
                switch (call.name()) {
                    case "<" -> Constraint.Relation.LESS;
                    case "<=" -> Constraint.Relation.AT_MOST;
                    case "==" -> Constraint.Relation.EQUAL;
                    default -> Constraint.Relation.UNEQUAL;
                };
        Syntax[] sides = {call.first(), call.last()};
        for (int side = 0; side < 2; side++) {
            if (!(sides[side] instanceof Syntax.Numeral bound)) {
                continue;
            }
            Syntax other = sides[1 - side];
            if (other instanceof Syntax.Reference
                    && chosen.get(other) != null
                    && ((Variable) chosen.get(other).part()).kind() == Variable.Kind.CHARACTER) {
                throw origin.error("a character is compared with a number. Put it in quotes, as in '0'");
            }
            if (bound.value().scale() > convert(other).decimals()) {
                throw origin.error("the bound has more decimals than the value. Add a line such as \"decimals(X, "
                        + bound.value().scale() + ")\"");
            }
            // 2^63 is not a long, but "< 2^63" is a bound on one.
            if (relation == Constraint.Relation.LESS
                    && bound.value().toBigInteger().bitLength() == Long.SIZE) {
                sides[side] = new Syntax.Numeral(bound.value().add(BigDecimal.valueOf(side == 0 ? 1 : -1)));
                relation = Constraint.Relation.AT_MOST;
            }
        }
        Scaled left = convert(sides[0]);
        Scaled right = convert(sides[1]);
        return new Constraint.Condition(aligned(left, right), relation, aligned(right, left));
    }

    private Scaled convert(Syntax syntax) {
        if (syntax instanceof Syntax.Numeral number) {
            return new Scaled(
                    constant(origin, number.value(), number.value().scale()),
                    number.value().scale());
        }
        if (syntax instanceof Syntax.Quoted quoted) {
            if (quoted.text().codePointCount(0, quoted.text().length()) != 1) {
                throw origin.error("only a single character can be compared here");
            }
            return new Scaled(new Expr.Constant(quoted.text().codePointAt(0)), 0);
        }
        Names.Place place = chosen.get(syntax);
        if (place != null) {
            if (!(place.part() instanceof Variable variable)) {
                return new Scaled(
                        new Expr.Constant(((Part.Tuple) place.part()).parts().size()), 0);
            }
            Scaled value = new Scaled(read(variable, place), variable.decimals());
            return syntax.isCall("||") && variable.kind() != Variable.Kind.LENGTH ? absolute(value) : value;
        }
        if (syntax instanceof Syntax.Reference loop) {
            Expr position = loops.get(loop.name());
            if (position == null) {
                throw names.unknown(origin, loop.name());
            }
            return new Scaled(position, 0);
        }
        return call((Syntax.Call) syntax);
    }

    private Scaled call(Syntax.Call call) {
        List<Syntax> arguments = call.arguments();
        if (OPERATORS.containsKey(call.name()) && arguments.size() > 1) {
            Expr.Operator operator = OPERATORS.get(call.name());
            return arguments.stream()
                    .map(this::convert)
                    .reduce((a, b) -> apply(operator, a, b))
                    .orElseThrow();
        }
        if (call.isCall("calls")) {
            return arguments.stream()
                    .map(this::callsOf)
                    .reduce((a, b) -> apply(Expr.Operator.ADD, a, b))
                    .orElseThrow();
        }
        if (arguments.size() == 1 && call.name().matches("abs|\\|\\|")) {
            return absolute(convert(call.first()));
        }
        if (arguments.size() == 1 && call.isCall("sum")) {
            return sum(call.first());
        }
        if (arguments.size() == 1 && call.isCall("floor") && call.first().isCall("/")) {
            return convert(call.first());
        }
        throw origin.error(
                call.name().matches("min|max")
                        ? call.name() + " needs two or more numbers. To bound every element, compare a[i]"
                        : call.name() + " cannot be used as a number in this way");
    }

    private Scaled callsOf(Syntax name) {
        Scope method = structure.scopes.stream()
                .filter(one -> one.kind == Scope.Kind.METHOD && name.plainName().equals(Optional.of(one.name)))
                .findFirst()
                .orElseThrow(() -> origin.error("it names a method that the signature does not have"));
        return new Scaled(new Expr.Sum(new Expr.Value(method.length()), method.parent()), 0);
    }

    private Scaled sum(Syntax argument) {
        boolean wasInSum = inSum;
        inSum = true;
        Scaled term = convert(argument);
        inSum = wasInSum;
        Scope inner = innermost(term.expr(), structure.root);
        Scope outer = Names.extent(origin, inner);
        if (argument instanceof Syntax.Reference) {
            for (Names.Place place : names.resolve(origin, argument, false)) {
                outer = place.part() instanceof Scope list && list.contains(inner) ? list : outer;
            }
        }
        return new Scaled(Expr.sum(term.expr(), inner, outer), term.decimals());
    }

    private Expr read(Variable variable, Names.Place place) {
        if (inSum) {
            if (!place.indexes().values().stream().allMatch(names::isLoop)) {
                throw origin.error("inside a sum, an index must be a plain letter such as i");
            }
            return new Expr.Value(variable);
        }
        List<Expr> indexes = new ArrayList<>();
        boolean isCurrent = true;
        for (Scope level : variable.scope().path) {
            Syntax index = place.indexes().get(level);
            if (index != null
                    && level.contains(scope)
                    && names.isLoop(index)
                    && current.putIfAbsent(level, index) == null) {
                loops.putIfAbsent(index.plainName().orElseThrow(), new Expr.Position(level).plus(place.base()));
            }
            boolean here = level.contains(scope) && (index == null || index.equals(current.get(level)));
            boolean unbound = index == null
                    || Loop.of(index, names)
                            .filter(loop -> !loops.containsKey(loop.name()))
                            .isPresent();
            if (!here && unbound) {
                throw origin.error("it relates every " + variable.name() + " to every row of " + scope
                        + ", which is not supported. Use one index for both, or distinct or sorted");
            }
            indexes.add(here ? new Expr.Position(level) : index(Objects.requireNonNull(index), place.base()));
            isCurrent &= here;
        }
        return isCurrent ? new Expr.Value(variable) : new Expr.Element(variable, indexes);
    }

    private Expr index(Syntax index, int base) {
        Scaled position = convert(index);
        if (position.decimals() > 0) {
            throw origin.error("an index must be an integer");
        }
        return position.expr().plus(-base);
    }

    private Scaled absolute(Scaled value) {
        return apply(
                Expr.Operator.MAX, value, apply(Expr.Operator.SUBTRACT, new Scaled(new Expr.Constant(0), 0), value));
    }

    private Scaled apply(Expr.Operator operator, Scaled left, Scaled right) {
        int decimals = Math.max(left.decimals(), right.decimals());
        if (operator == Expr.Operator.MULTIPLY) {
            return new Scaled(new Expr.Binary(operator, left.expr(), right.expr()), left.decimals() + right.decimals());
        }
        if (decimals > 0 && (operator == Expr.Operator.DIVIDE || operator == Expr.Operator.POWER)) {
            throw origin.error("/ and ^ work only on integers. Multiply instead");
        }
        return new Scaled(new Expr.Binary(operator, aligned(left, right), aligned(right, left)), decimals);
    }

    /** The value, with at least as many decimals as the other. */
    private Expr aligned(Scaled value, Scaled other) {
        int more = other.decimals() - value.decimals();
        if (more <= 0) {
            return value.expr();
        }
        return value.expr() instanceof Expr.Constant number
                ? constant(origin, BigDecimal.valueOf(number.value()), more)
                : new Expr.Binary(Expr.Operator.MULTIPLY, value.expr(), constant(origin, BigDecimal.ONE, more));
    }

    static Expr.Constant constant(Origin origin, BigDecimal value, int decimals) {
        try {
            return new Expr.Constant(value.movePointRight(decimals).longValueExact());
        } catch (ArithmeticException e) {
            throw origin.error(value.toPlainString() + " does not fit in 64 bits"
                    + (decimals > 0
                            ? " with " + decimals + " decimals. State fewer, as in decimals(X, 2)"
                            : " as an integer. Describe a longer number as a string, with chars(X, \"0-9\")"));
        }
    }
}
