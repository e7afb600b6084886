package dev.krait.judge.core.signature;

import dev.krait.judge.core.signature.Type.Basic;
import dev.krait.judge.core.signature.Type.Sequence;
import dev.krait.judge.core.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads a signature in Java's syntax: one method, or a whole class as LeetCode shows it. */
public final class SignatureReader {
    private static final int DEEPEST = 16;
    private static final int MOST_MEMBERS = 100;
    private static final String SOLUTION = "Solution";
    private static final Set<String> MODIFIERS = Set.of("public", "protected", "private", "static", "final");
    private static final Map<String, Basic> TYPES = Map.of(
            "int", Basic.INT,
            "long", Basic.LONG,
            "double", Basic.DOUBLE,
            "boolean", Basic.BOOLEAN,
            "char", Basic.CHAR,
            "String", Basic.STRING,
            "ListNode", Basic.LIST_NODE,
            "TreeNode", Basic.TREE_NODE);
    private static final Map<String, String> UNBOXED =
            Map.of("Integer", "int", "Long", "long", "Double", "double", "Boolean", "boolean", "Character", "char");

    private final Tokens tokens;
    private final List<Method> methods = new ArrayList<>();
    private Optional<String> className = Optional.empty();
    private Optional<List<Parameter>> constructor = Optional.empty();

    private SignatureReader(Tokens tokens) {
        this.tokens = tokens;
    }

    /** The result, which may hold nothing, names the argument that a {@code void} function changes. */
    public static Signature read(Yaml signature, Yaml result) {
        if (signature.isMap() || !signature.isPresent()) {
            throw signature.error("must be a method or a class in Java's syntax");
        }
        SignatureReader reader = new SignatureReader(new Tokens(signature));
        while (!reader.tokens.atEnd()) {
            reader.declaration();
        }
        return reader.signature(signature, result);
    }

    private Signature signature(Yaml place, Yaml result) {
        if (methods.isEmpty()) {
            throw place.error("has no method");
        }
        String name = className.orElse(SOLUTION);
        boolean design =
                !name.equals(SOLUTION) || !constructor.orElse(List.of()).isEmpty();
        if (!design && methods.size() > 1) {
            throw place.error("has " + methods.size() + " methods; keep the one to call, or for a design problem"
                    + " put them in a class that is not named Solution");
        }
        Method method = methods.get(0);
        if (!design && method.returns().isEmpty()) {
            return new Signature.Function(method, Optional.of(changed(method, place, result)));
        }
        if (result.isPresent()) {
            throw result.error("is only for a function that returns void");
        }
        return design
                ? new Signature.Design(name, constructor.orElse(List.of()), List.copyOf(methods))
                : new Signature.Function(method, Optional.empty());
    }

    private static Parameter changed(Method method, Yaml place, Yaml result) {
        Parameter changed = method.parameters().stream()
                .filter(parameter -> result.text(parameter.name()).equals(parameter.name()))
                .findFirst()
                .orElseThrow(() -> result.isPresent()
                        ? result.error("names " + result.text() + ", which is not an argument of " + method.name())
                        : place.error("returns nothing, and has no argument to change"));
        if (changed.type() instanceof Basic type && type != Basic.LIST_NODE && type != Basic.TREE_NODE) {
            throw result.or(place)
                    .error("makes " + changed.name() + " the answer, which a function cannot change;"
                            + " name an array, a list or a tree with \"result\"");
        }
        return changed;
    }

    private void declaration() {
        tokens.skipAll(MODIFIERS);
        if (tokens.accept("import")
                || tokens.accept("package")
                || tokens.peek(0).equals(";")) {
            tokens.skipPast(";");
        } else if (tokens.accept("class")) {
            classDeclaration();
        } else {
            member();
        }
    }

    private void classDeclaration() {
        Yaml line = tokens.line();
        String name = tokens.name("the class's name");
        if (tokens.accept("extends") || tokens.accept("implements")) {
            throw line.error("builds on the type " + tokens.name("a type") + ", which is not supported");
        }
        tokens.expect("{");
        if (name.equals("ListNode") || name.equals("TreeNode")) {
            tokens.skipPast("}");
            return;
        }
        if (className.isPresent() || !methods.isEmpty()) {
            throw line.error("has a further class, " + name + "; only one is supported");
        }
        className = Optional.of(name);
        while (!tokens.accept("}")) {
            tokens.skipAll(MODIFIERS);
            member();
        }
    }

    private void member() {
        Yaml line = tokens.line();
        if (tokens.peek(1).equals("(") && className.equals(Optional.of(tokens.peek(0)))) {
            if (constructor.isPresent()) {
                throw line.error("has a second constructor");
            }
            tokens.name("the constructor");
            constructor = Optional.of(parameters());
        } else {
            Optional<Type> returns = tokens.accept("void") ? Optional.empty() : Optional.of(type(0));
            String name = tokens.name("the method's name");
            if (methods.stream().map(Method::name).anyMatch(name::equals) || className.equals(Optional.of(name))) {
                throw line.error("uses the name " + name + " twice");
            }
            methods.add(new Method(name, parameters(), returns));
            requireFew(methods, "methods");
        }
        if (tokens.accept("throws")) {
            do {
                tokens.name("an exception");
            } while (tokens.accept(",") || tokens.accept("."));
        }
        if (tokens.accept("{")) {
            tokens.skipPast("}");
        }
        tokens.accept(";");
    }

    private List<Parameter> parameters() {
        List<Parameter> parameters = new ArrayList<>();
        tokens.expect("(");
        while (!tokens.accept(")")) {
            if (!parameters.isEmpty() && !tokens.accept(",")) {
                throw tokens.unexpected("\",\" or \")\"");
            }
            tokens.accept("final");
            Type type = type(0);
            String name = tokens.name("an argument's name");
            if (parameters.stream().map(Parameter::name).anyMatch(name::equals)) {
                throw tokens.line().error("has two arguments named " + name);
            }
            parameters.add(new Parameter(name, withBrackets(type)));
            requireFew(parameters, "arguments");
        }
        return List.copyOf(parameters);
    }

    /** A type that lies in so many lists. */
    private Type type(int lists) {
        Yaml line = tokens.line();
        requireShallow(lists);
        String name = tokens.name("a type");
        while (tokens.accept(".")) {
            name = tokens.name("a type");
        }
        if (name.equals("List")) {
            tokens.expect("<");
            Type element = type(lists + 1);
            tokens.expect(">");
            return withBrackets(new Sequence(element, true));
        }
        Basic basic = TYPES.get(lists > 0 && !tokens.peek(0).equals("[") ? UNBOXED.getOrDefault(name, name) : name);
        if (basic == null) {
            throw line.error("has the type " + name + ", which is not supported; "
                    + (UNBOXED.containsKey(name)
                            ? "outside a List, write " + UNBOXED.get(name)
                            : "the types are int, long, double, boolean, char, String, ListNode, TreeNode,"
                                    + " and arrays and Lists of them, in Java's syntax"));
        }
        return withBrackets(basic);
    }

    private Type withBrackets(Type element) {
        int depth = 0;
        for (Type inner = element; inner instanceof Sequence sequence; inner = sequence.element()) {
            depth++;
        }
        requireShallow(depth);
        if (!tokens.accept("[")) {
            return element;
        }
        tokens.expect("]");
        return withBrackets(new Sequence(element, false));
    }

    private void requireShallow(int depth) {
        if (depth > DEEPEST) {
            throw tokens.line().error("has a type that nests more than " + DEEPEST + " deep");
        }
    }

    private void requireFew(List<?> members, String kind) {
        if (members.size() > MOST_MEMBERS) {
            throw tokens.line().error("has more than " + MOST_MEMBERS + " " + kind);
        }
    }
}
