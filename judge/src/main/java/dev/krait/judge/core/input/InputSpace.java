package dev.krait.judge.core.input;

import dev.krait.judge.core.base.InputException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What follows from a model's constraints before any value is chosen: the range of each variable, and which variables
 * are sizes. The constructor refuses constraints that contradict each other or leave a number unbounded.
 */
final class InputSpace {
    private static final Range LETTERS = new Range('a', 'z');
    private static final Range PRINTABLE = new Range(' ', '~');
    private static final Range BEFORE_SURROGATES = new Range(' ', Character.MIN_SURROGATE - 1);

    final Structure structure;
    final List<Constraint> constraints;
    final Alphabets alphabets;
    final List<Rule> rules = new ArrayList<>();

    /** The lengths, and the numbers that stand for lengths or count a graph's vertices. */
    final Set<Variable> sizes = new LinkedHashSet<>();

    /** The repeat that holds several test cases, if the input is nothing but that. */
    final Optional<Scope> cases;

    private Range[] ranges;

    InputSpace(Structure structure, List<Constraint> constraints) {
        this.structure = structure;
        this.constraints = constraints;
        this.alphabets = new Alphabets(structure, constraints);
        this.ranges = structure.variables.stream()
                .map(variable -> alphabets.trim(variable, new Range(variable.kind().least, variable.kind().most)))
                .toArray(Range[]::new);
        all(Constraint.Comparison.class).forEach(comparison -> rules.add(Rule.of(comparison)));
        structure.variables.stream()
                .filter(variable -> range(variable).isEmpty())
                .findFirst()
                .ifPresent(variable -> {
                    throw unmet(variable);
                });
        narrow();
        for (Variable variable : structure.variables) {
            if (variable.kind() == Variable.Kind.CHARACTER && !alphabets.isListed(variable)) {
                Range plain = range(variable).preferring(BEFORE_SURROGATES).preferring(PRINTABLE);
                ranges[variable.id()] = range(variable).high() == variable.kind().most && !isGuarded(variable)
                        ? plain.preferring(LETTERS)
                        : plain;
            }
        }
        new ImpliedLimits(this).all().forEach(comparison -> rules.add(Rule.of(comparison)));
        narrow();
        structure.variables.forEach(this::requireBounds);
        findSizes();
        this.cases = structure.root.children.stream().filter(this::holdsCases).findFirst();
    }

    Range range(Variable variable) {
        return ranges[variable.id()];
    }

    <T extends Constraint> List<T> all(Class<T> kind) {
        return constraints.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** A solver for an input that is to be built in these values. */
    Solver solver(Values values) {
        return new Solver(new Estimates(structure, rules, ranges, values), alphabets);
    }

    /** The error for a variable, or a length, for which no legal value was found. */
    InputException unmet(Variable variable) {
        Stream<Constraint> others = constraints.stream()
                .filter(constraint -> constraint instanceof Constraint.Member member
                        ? member.variable().equals(variable)
                        : variable.kind() == Variable.Kind.LENGTH && !(constraint instanceof Constraint.Comparison));
        Stream<Constraint> comparisons = rules.stream()
                .filter(rule -> rule.variables().contains(variable)
                        || (rule.scope() != structure.root
                                && rule.scope().length().equals(variable)))
                .map(Rule::comparison);
        return refusal(
                "found no legal value for " + variable.name(),
                Stream.concat(comparisons, others).map(Constraint::origin));
    }

    InputException refusal(String complaint, Stream<Origin> lines) {
        return new InputException(structure.origin.location() + ": " + complaint + " under these lines:"
                + lines.distinct().map(line -> "\n  " + line).collect(Collectors.joining())
                + "\nCorrect them or, if they are right, name a generator.");
    }

    private void narrow() {
        Solver solver = solver(new Values(structure));
        if (solver.propagate(rules)) {
            ranges = solver.known.ranges;
            return;
        }
        // Leave out each line that the contradiction does not need.
        ranges = structure.variables.stream()
                .map(variable -> alphabets.trim(variable, new Range(variable.kind().least, variable.kind().most)))
                .toArray(Range[]::new);
        List<Rule> needed = rules;
        for (Origin line : rules.stream()
                .map(rule -> rule.comparison().origin())
                .distinct()
                .toList()) {
            List<Rule> fewer = needed.stream()
                    .filter(rule -> !rule.comparison().origin().equals(line))
                    .toList();
            needed = solver(new Values(structure)).propagate(fewer) ? needed : fewer;
        }
        Set<Variable> named =
                needed.stream().flatMap(rule -> rule.variables().stream()).collect(Collectors.toSet());
        throw refusal(
                "no input can be legal",
                Stream.concat(
                                needed.stream().map(Rule::comparison),
                                all(Constraint.Member.class).stream()
                                        .filter(member -> named.contains(member.variable())))
                        .map(Constraint::origin));
    }

    private void requireBounds(Variable variable) {
        boolean unused = variable.scope().path.stream()
                .anyMatch(scope -> range(scope.length()).high() == 0);
        if (unused || variable.kind() == Variable.Kind.LONG) {
            return;
        }
        for (long end : new long[] {Long.MAX_VALUE, Long.MIN_VALUE}) {
            boolean stated = rules.stream()
                    .anyMatch(rule -> rule.variables().contains(variable)
                            && rule.condition().flatten().anyMatch(new Expr.Constant(end)::equals));
            // Arithmetic on an infinite end can leave it a little short.
            if (range(variable).contains(end - end / 4) && !stated) {
                throw new InputException(structure.origin.location() + ": " + variable.name() + " has no "
                        + (end > 0 ? "upper" : "lower")
                        + " bound, so no test can be generated; add a constraint such as \"1 <= "
                        + variable.name() + " <= 100\"");
            }
        }
    }

    /** Whether some rows have constraints of their own, as with {@code s[0] == '('}. */
    private boolean isGuarded(Variable variable) {
        return rules.stream()
                .anyMatch(rule -> rule.variables().contains(variable)
                        && !rule.comparison().guards().isEmpty());
    }

    private void findSizes() {
        structure.variables.stream()
                .filter(variable -> variable.kind() == Variable.Kind.LENGTH)
                .forEach(sizes::add);
        all(Constraint.Graph.class)
                .forEach(graph -> sizes.addAll(graph.vertices().variables()));
        for (int known = 0; known < sizes.size(); ) {
            known = sizes.size();
            rules.stream()
                    .filter(rule -> rule.condition().relation() == Constraint.Relation.EQUAL
                            && rule.sums().isEmpty())
                    .filter(rule -> rule.variables().stream()
                            .anyMatch(size -> sizes.contains(size) && size.scope() == rule.scope()))
                    .forEach(rule -> sizes.addAll(rule.variables()));
        }
    }

    private boolean holdsCases(Scope scope) {
        return scope.kind == Scope.Kind.REPEAT
                && structure.root.variables.size() == 2
                && (scope.variables.stream()
                                .anyMatch(variable -> sizes.contains(variable)
                                        && variable.kind() != Variable.Kind.LENGTH
                                        && scope.parts.size() > 1)
                        || (isSummed(scope) && !scope.children.isEmpty()));
    }

    boolean isSummed(Scope scope) {
        return rules.stream().flatMap(rule -> rule.sums().stream()).anyMatch(sum -> sum.scope() == scope);
    }
}
