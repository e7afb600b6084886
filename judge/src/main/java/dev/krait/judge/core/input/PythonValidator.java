package dev.krait.judge.core.input;

import dev.krait.judge.core.files.Resources;
import dev.krait.judge.core.signature.Signature;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes models as an input validator in Python, which needs nothing of Krait. Its fixed part is validator.py. */
public final class PythonValidator {
    private final StringBuilder code = new StringBuilder();

    private PythonValidator() {}

    /**
     * The program's source.
     *
     * @param models by the argument that chooses each; the one under the empty string is the default
     */
    public static String of(Map<String, InputModel> models) {
        PythonValidator validator = new PythonValidator();
        List<String> choices = new ArrayList<>();
        models.forEach((argument, model) -> {
            String name = "check_" + choices.size();
            choices.add(quoted(argument) + ": " + name);
            validator.code.append("\n\ndef ").append(name).append("(text: str) -> None:\n");
            validator.declare(model.structure());
            validator.read(model);
            model.constraints().forEach(validator::require);
        });
        return new String(Resources.read(PythonValidator.class, "validator.py"), StandardCharsets.UTF_8)
                + validator.code + "\n\nmain({" + String.join(", ", choices) + "})\n";
    }

    private void line(String format, Object... arguments) {
        code.append("    ")
                .append(String.format(Locale.ROOT, format, arguments))
                .append('\n');
    }

    private void declare(Structure structure) {
        line("s0 = Scope()");
        for (Scope scope : structure.scopes) {
            if (scope != structure.root) {
                line("%s = Scope(\"%s\", %s, %s)", part(scope), scope.kind, quoted(scope.name), part(scope.length()));
            }
            for (Variable variable : scope.variables) {
                line(
                        "%s = Variable(%s, %s, \"%s\", %d)",
                        part(variable), part(scope), quoted(variable.name()), variable.kind(), variable.decimals());
            }
        }
        for (Scope scope : structure.scopes) {
            line("%s.parts = %s", part(scope), parts(scope.parts));
            scope.count().ifPresent(count -> line("%s.count = lambda: %s", part(scope), expression(count)));
        }
    }

    private void read(InputModel model) {
        if (!(model.format() instanceof JsonFormat json)) {
            line("read_text(s0, text)");
        } else if (json.signature() instanceof Signature.Design design) {
            line("read_calls(s0, text, %s)", quoted(design.className()));
        } else {
            line("read_arguments(s0, text)");
        }
        model.structure().copies.forEach((copy, source) -> line("%s.column = %s.column[:1]", part(copy), part(source)));
    }

    private void require(Constraint constraint) {
        if (constraint instanceof Constraint.Comparison comparison) {
            require(
                    comparison,
                    comparison.scope(),
                    "%s%s",
                    comparison.guards().stream()
                            .map(guard -> "not " + condition(guard) + " or ")
                            .collect(Collectors.joining()),
                    condition(comparison.condition()));
        } else if (constraint instanceof Constraint.Member member) {
            String values = member.values().stream().map(String::valueOf).collect(Collectors.joining(", "));
            require(member, member.variable().scope(), "%s() in {%s}", part(member.variable()), values);
        } else if (constraint instanceof Constraint.Words words) {
            String values = words.words().stream().map(PythonValidator::quoted).collect(Collectors.joining(", "));
            require(words, words.string().parent(), "text_of(%s) in {%s}", part(words.string()), values);
        } else if (constraint instanceof Constraint.Different different) {
            require(
                    different,
                    different.scope(),
                    "held(%s) != held(%s)",
                    part(different.one()),
                    part(different.other()));
        } else if (constraint instanceof Constraint.Distinct distinct) {
            require(
                    distinct,
                    distinct.outer().parent(),
                    "distinct(%s, %s, %s)",
                    part(distinct.outer()),
                    part(distinct.scope()),
                    parts(distinct.key()));
        } else if (constraint instanceof Constraint.Sorted sorted) {
            require(
                    sorted,
                    sorted.outer().parent(),
                    "in_order(%s, %s, %d, %s)",
                    part(sorted.outer()),
                    part(sorted.variable()),
                    sorted.descending() ? -1 : 1,
                    sorted.strict() ? "True" : "False");
        } else if (constraint instanceof Constraint.SearchTree search) {
            require(search, search.tree().parent(), "search_tree(%s)", part(search.tree()));
        } else {
            Constraint.Graph graph = (Constraint.Graph) constraint;
            require(
                    graph,
                    graph.from().scope().parent(),
                    "graph(\"%s\", %s, %s, %s)",
                    graph.property(),
                    expression(graph.vertices()),
                    part(graph.from()),
                    part(graph.to()));
        }
    }

    private void require(Constraint constraint, Scope scope, String condition, Object... arguments) {
        line(
                "require(%s, %s, lambda: %s)",
                quoted(constraint.origin().text()), part(scope), String.format(Locale.ROOT, condition, arguments));
    }

    private static String condition(Constraint.Condition condition) {
        String relation =
                switch (condition.relation()) {
                    case LESS -> " < ";
                    case AT_MOST -> " <= ";
                    case EQUAL -> " == ";
                    case UNEQUAL -> " != ";
                };
        return expression(condition.left()) + relation + expression(condition.right());
    }

    private static String expression(Expr expr) {
        if (expr instanceof Expr.Binary binary) {
            String form =
                    switch (binary.operator()) {
                        case ADD -> "(%s + %s)";
                        case SUBTRACT -> "(%s - %s)";
                        case MULTIPLY -> "(%s * %s)";
                        case DIVIDE -> "(%s // %s)";
                        case REMAINDER -> "(%s %% %s)";
                        case POWER -> "power(%s, %s)";
                        case MIN -> "min(%s, %s)";
                        case MAX -> "max(%s, %s)";
                    };
            return String.format(form, expression(binary.left()), expression(binary.right()));
        }
        if (expr instanceof Expr.Element element) {
            return element.indexes().stream()
                    .map(PythonValidator::expression)
                    .collect(Collectors.joining(", ", part(element.variable()) + ".at(", ")"));
        }
        if (expr instanceof Expr.Sum sum) {
            return "total(" + part(sum.scope()) + ", lambda: " + expression(sum.term()) + ")";
        }
        if (expr instanceof Expr.Position position) {
            return part(position.scope()) + ".position()";
        }
        return expr instanceof Expr.Value value
                ? part(value.variable()) + "()"
                : Long.toString(((Expr.Constant) expr).value());
    }

    private static String part(Part part) {
        if (part instanceof Part.Tuple tuple) {
            return parts(tuple.parts());
        }
        return part instanceof Scope scope ? "s" + scope.id : "v" + ((Variable) part).id();
    }

    private static String parts(List<Part> parts) {
        return parts.stream().map(PythonValidator::part).collect(Collectors.joining(", ", "[", "]"));
    }

    private static String quoted(String text) {
        return text.codePoints()
                .mapToObj(c -> c >= ' ' && c <= '~' && c != '"' && c != '\\'
                        ? Character.toString(c)
                        : String.format("\\U%08x", c))
                .collect(Collectors.joining("", "\"", "\""));
    }
}
