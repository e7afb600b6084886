package dev.krait.judge.core.input;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The scopes and variables of an input, and the names by which constraints know them. It changes only while built. */
final class Structure {
    final Scope root = new Scope(0, "the input", Scope.Kind.ROOT, null, null);

    /** By id, which is the order of the input. */
    final List<Scope> scopes = new ArrayList<>(List.of(root));

    final List<Variable> variables = new ArrayList<>();

    /** A name has several parts when several methods have such a parameter. */
    final Map<String, List<Part>> names = new LinkedHashMap<>();

    /** The linked lists and trees. */
    final List<Scope> nodes = new ArrayList<>();

    /**
     * Variables of the root that the input does not spell out, such as {@code n} in {@code n == grid[i].length}. Each
     * has the first value of another variable, or no value if that has none.
     */
    final Map<Variable, Variable> copies = new LinkedHashMap<>();

    /** Where the layout or the signature is written. */
    final Origin origin;

    Structure(Origin origin) {
        this.origin = origin;
    }

    Variable addVariable(String name, Scope scope, Variable.Kind kind, int decimals) {
        Variable variable = new Variable(variables.size(), name, scope, kind, decimals);
        variables.add(variable);
        scope.variables.add(variable);
        return variable;
    }

    Scope addScope(String name, Scope parent, Scope.Kind kind, @Nullable Expr count) {
        String lengthName =
                switch (kind) {
                    case REPEAT, CALLS -> name;
                    case METHOD -> "calls(" + name + ")";
                    case TREE -> "size(" + name + ")";
                    default -> name + ".length";
                };
        Variable length = addVariable(lengthName, parent, Variable.Kind.LENGTH, 0);
        Scope scope = new Scope(scopes.size(), name, kind, length, count);
        scopes.add(scope);
        parent.children.add(scope);
        return scope;
    }

    Scope addString(String name, Scope parent) {
        Scope string = addScope(name, parent, Scope.Kind.STRING, null);
        string.parts.add(addVariable(elementName(string), string, Variable.Kind.CHARACTER, 0));
        return string;
    }

    void addName(String name, Part part) {
        names.computeIfAbsent(name, unused -> new ArrayList<>()).add(part);
    }

    /** {@code a[i]} for {@code a}, and {@code a[i][j]} for that. */
    static String elementName(Scope scope) {
        long outer = scope.parent().path.stream().filter(Scope::isIndexed).count();
        return scope.name + "[" + (char) ('i' + outer % 18) + "]";
    }
}
