package dev.krait.judge.core.input;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the values of one input against constraints. */
final class Validator {
    /**
     * A broken constraint.
     *
     * @param variable with the row, the value on whose line to report it
     */
    record Violation(Constraint constraint, @Nullable Variable variable, int row, String what) {}

    private final Values values;
    private final Evaluator evaluator;

    Validator(Structure structure, Values values) {
        this.values = values;
        this.evaluator = new Evaluator(structure, values);
    }

    Optional<Violation> firstViolation(List<Constraint> constraints) {
        return constraints.stream().map(this::check).filter(Objects::nonNull).findFirst();
    }

    private @Nullable Violation check(Constraint constraint) {
        if (constraint instanceof Constraint.Comparison comparison) {
            return evaluator.inEveryRow(comparison.scope(), () -> evaluator.holds(comparison))
                    ? null
                    : describe(comparison);
        }
        if (constraint instanceof Constraint.Member member) {
            Variable variable = member.variable();
            long[] allowed = member.values().stream().mapToLong(Long::longValue).toArray();
            return evaluator.inEveryRow(variable.scope(), () -> Arrays.binarySearch(allowed, current(variable)) >= 0)
                    ? null
                    : at(member, variable, shown(variable));
        }
        if (constraint instanceof Constraint.Words words) {
            Scope string = words.string();
            return evaluator.inEveryRow(string.parent(), () -> words.words().contains(text(string)))
                    ? null
                    : at(words, string.length(), name(string.name, string) + " is none of the words");
        }
        if (constraint instanceof Constraint.Different different) {
            Scope one = different.one();
            Scope other = different.other();
            return evaluator.inEveryRow(different.scope(), () -> !text(one).equals(text(other)))
                    ? null
                    : at(different, other.length(), name(other.name, other) + " equals " + name(one.name, one));
        }
        if (constraint instanceof Constraint.Distinct distinct) {
            return check(distinct);
        }
        if (constraint instanceof Constraint.Sorted sorted) {
            return evaluator.inEveryRow(sorted.outer().parent(), () -> holds(sorted))
                    ? null
                    : at(sorted, sorted.variable(), shown(sorted.variable()) + " is out of order");
        }
        if (constraint instanceof Constraint.SearchTree search) {
            Variable value = (Variable) search.tree().element();
            return evaluator.inEveryRow(search.tree().parent(), () -> holds(search))
                    ? null
                    : at(
                            search,
                            value,
                            "the node " + current(value) + " of " + search.tree().name + " is out of order");
        }
        return check((Constraint.Graph) constraint);
    }

    private boolean holds(Constraint.Sorted sorted) {
        Variable variable = sorted.variable();
        int[] previous = {-1};
        return evaluator.inRun(sorted.outer(), variable.scope(), () -> {
            int order = previous[0] < 0 ? 0 : Long.compare(current(variable), values.get(variable, previous[0]));
            boolean inOrder = order == 0 ? previous[0] < 0 || !sorted.strict() : order < 0 == sorted.descending();
            previous[0] = evaluator.row(variable.scope());
            return inOrder;
        });
    }

    private boolean holds(Constraint.SearchTree search) {
        Scope tree = search.tree();
        int start = evaluator.start(tree);
        long previous = Long.MIN_VALUE;
        for (int node : BinaryTrees.inOrder(values.slice((Variable) tree.parts.get(1), start, evaluator.end(tree)))) {
            evaluator.moveTo(tree, start + node);
            long value = current((Variable) tree.element());
            if (value <= previous) {
                return false;
            }
            previous = value;
        }
        return true;
    }

    private @Nullable Violation check(Constraint.Distinct distinct) {
        Scope scope = distinct.scope();
        boolean holds = evaluator.inEveryRow(distinct.outer().parent(), () -> {
            KeySet seen = new KeySet();
            return evaluator.inRun(
                    distinct.outer(),
                    scope,
                    () -> seen.append(distinct.key(), values, evaluator.row(scope))
                            .add());
        });
        if (holds) {
            return null;
        }
        List<Part> key = distinct.key().stream()
                .flatMap(part -> part instanceof Part.Tuple tuple ? tuple.parts().stream() : Stream.of(part))
                .toList();
        String shown = key.stream()
                .map(part -> part instanceof Scope list ? name(list.name, list) : shown((Variable) part))
                .collect(Collectors.joining(", "));
        return at(
                distinct,
                key.get(0) instanceof Scope list ? list.length() : (Variable) key.get(0),
                shown + " is a repeat");
    }

    private @Nullable Violation check(Constraint.Graph graph) {
        Scope edges = graph.from().scope();
        Violation[] found = {null};
        evaluator.inEveryRow(edges.parent(), () -> {
            int start = evaluator.start(edges);
            Scope others = graph.to().scope();
            long[] from = values.slice(graph.from(), start, evaluator.end(edges));
            long[] to = values.slice(graph.to(), evaluator.start(others), evaluator.end(others));
            int edge = GraphChecks.faultyEdge(graph, evaluator.value(graph.vertices()), from, to);
            if (edge == from.length) {
                found[0] = at(
                        graph,
                        edges.length(),
                        "the edges " + graph.from().name() + ", " + graph.to().name() + " leave the graph in pieces");
            } else if (edge >= 0) {
                evaluator.moveTo(edges, start + edge);
                evaluator.moveTo(others, evaluator.start(others) + edge);
                String fault = from[edge] == to[edge]
                        ? " is a loop"
                        : graph.property() == Constraint.Graph.Property.SIMPLE ? " is a repeat" : " is on a cycle";
                found[0] =
                        at(graph, graph.from(), "the edge " + shown(graph.from()) + ", " + shown(graph.to()) + fault);
            }
            return edge < 0;
        });
        return found[0];
    }

    private Violation describe(Constraint.Comparison comparison) {
        List<Expr> read = Stream.of(
                        comparison.condition().left(), comparison.condition().right())
                .flatMap(Validator::operands)
                .distinct()
                .toList();
        Variable latest = read.stream()
                .flatMap(expr -> expr instanceof Expr.Value value
                        ? Stream.of(value.variable())
                        : expr instanceof Expr.Sum sum ? Stream.of(sum.scope().length()) : Stream.empty())
                .filter(variable -> values.size(variable) > 0)
                .max(Comparator.<Variable>comparingInt(
                                variable -> variable.scope().path.size())
                        .thenComparingInt(Variable::id))
                .orElse(null);
        String what =
                read.isEmpty() ? "the input" : read.stream().map(this::shown).collect(Collectors.joining(" and "));
        return latest == null ? new Violation(comparison, null, 0, what) : at(comparison, latest, what);
    }

    private static Stream<Expr> operands(Expr expr) {
        if (expr instanceof Expr.Binary binary) {
            return Stream.concat(operands(binary.left()), operands(binary.right()));
        }
        return expr instanceof Expr.Constant || expr instanceof Expr.Position ? Stream.empty() : Stream.of(expr);
    }

    private String shown(Expr operand) {
        if (operand instanceof Expr.Value value) {
            return shown(value.variable());
        }
        if (operand instanceof Expr.Element element) {
            String name = element.variable().name();
            for (int level = 0; level < element.indexes().size(); level++) {
                if (element.variable().scope().path.get(level).isIndexed()) {
                    name = withIndex(
                            name,
                            String.valueOf(evaluator.exactly(element.indexes().get(level))));
                }
            }
            return name + " = " + element.variable().quote(evaluator.value(element));
        }
        Variable summed = operand.variables().get(0);
        BigInteger total = evaluator.exactly(operand);
        return "the sum of " + summed.name()
                + (operand.flatten().anyMatch(Expr.Binary.class::isInstance) ? "'s terms" : "") + " = "
                + (total == null ? "undefined" : new BigDecimal(total, summed.decimals()).toPlainString());
    }

    private String shown(Variable variable) {
        return name(variable.name(), variable.scope()) + " = " + variable.quote(current(variable));
    }

    /** The name with the current positions in place of its letters. */
    private String name(String general, Scope scope) {
        String name = general;
        for (Scope level : scope.path) {
            long position = evaluator.value(new Expr.Position(level));
            if (level.isIndexed()) {
                name = withIndex(name, Long.toString(position));
            } else if (level.kind == Scope.Kind.CALLS && level != scope) {
                name = "call " + (position + 1) + "'s " + name;
            }
        }
        return name;
    }

    private static String withIndex(String name, String index) {
        return name.replaceFirst("\\[[i-z]]", "[" + index + "]");
    }

    private Violation at(Constraint constraint, Variable variable, String what) {
        return new Violation(constraint, variable, evaluator.row(variable.scope()), what);
    }

    private long current(Variable variable) {
        return values.get(variable, evaluator.row(variable.scope()));
    }

    private String text(Scope string) {
        return values.text(string, evaluator.row(string.parent()));
    }
}
