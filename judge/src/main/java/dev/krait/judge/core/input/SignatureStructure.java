package dev.krait.judge.core.input;

import dev.krait.judge.core.signature.Method;
import dev.krait.judge.core.signature.Parameter;
import dev.krait.judge.core.signature.Signature;
import dev.krait.judge.core.signature.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the structure of a function's or a class's arguments. */
final class SignatureStructure {
    /** The decimals of a {@code double} for which none are stated. */
    private static final int DECIMALS = 5;

    private final Structure structure;
    private final Declarations declared;

    SignatureStructure(Structure structure, Declarations declared) {
        this.structure = structure;
        this.declared = declared;
    }

    static List<Parameter> parameters(Signature signature) {
        if (signature instanceof Signature.Design design) {
            return Stream.concat(
                            design.constructor().stream(),
                            design.methods().stream().flatMap(method -> method.parameters().stream()))
                    .toList();
        }
        return ((Signature.Function) signature).method().parameters();
    }

    /** A design problem's root has the constructor's arguments and then the calls. */
    void build(Signature signature, Binder binder) {
        if (!(signature instanceof Signature.Design design)) {
            add(parameters(signature), structure.root);
            return;
        }
        add(design.constructor(), structure.root);
        Scope calls = structure.addScope("calls", structure.root, Scope.Kind.CALLS, null);
        structure.root.parts.add(calls);
        structure.names.putIfAbsent("calls", new ArrayList<>(List.of(calls.length())));
        Expr called = new Expr.Constant(0);
        for (Method method : design.methods()) {
            Scope scope = structure.addScope(method.name(), calls, Scope.Kind.METHOD, null);
            calls.parts.add(scope);
            add(method.parameters(), scope);
            called = new Expr.Binary(Expr.Operator.ADD, called, new Expr.Value(scope.length()));
        }
        Origin origin = new Origin("the signature", "each call is of one method");
        binder.add(new Constraint.Comparison(origin, calls, called, Constraint.Relation.EQUAL, new Expr.Constant(1)));
    }

    private void add(List<Parameter> parameters, Scope scope) {
        for (Parameter parameter : parameters) {
            Part part = part(parameter.name(), 0, parameter.name(), parameter.type(), scope);
            scope.parts.add(part);
            structure.addName(parameter.name(), part);
        }
    }

    /** @param depth how many indexes lead from the parameter to this part */
    private Part part(String parameter, int depth, String name, Type type, Scope scope) {
        if (type instanceof Type.Sequence sequence) {
            int width = declared.tupleWidth(parameter, depth);
            if (width > 0 && !(sequence.element() instanceof Type.Sequence)) {
                return new Part.Tuple(IntStream.range(0, width)
                        .mapToObj(i -> part(parameter, depth + 1, name + "[" + i + "]", sequence.element(), scope))
                        .toList());
            }
            Scope array = structure.addScope(name, scope, Scope.Kind.ARRAY, null);
            array.parts.add(part(parameter, depth + 1, Structure.elementName(array), sequence.element(), array));
            return array;
        }
        OptionalInt decimals = declared.decimals(parameter);
        return switch ((Type.Basic) type) {
            case INT -> structure.addVariable(name, scope, Variable.Kind.INT, 0);
            case LONG -> structure.addVariable(name, scope, Variable.Kind.LONG, 0);
            case DOUBLE ->
                structure.addVariable(
                        name,
                        scope,
                        decimals.isPresent() ? Variable.Kind.DECIMAL : Variable.Kind.DOUBLE,
                        decimals.orElse(DECIMALS));
            case BOOLEAN -> structure.addVariable(name, scope, Variable.Kind.BOOLEAN, 0);
            case CHAR -> structure.addVariable(name, scope, Variable.Kind.CHARACTER, 0);
            case STRING -> structure.addString(name, scope);
            case LIST_NODE -> nodes(name, scope, Scope.Kind.ARRAY);
            case TREE_NODE -> nodes(name, scope, Scope.Kind.TREE);
        };
    }

    private Scope nodes(String name, Scope parent, Scope.Kind kind) {
        Scope nodes = structure.addScope(name, parent, kind, null);
        nodes.parts.add(structure.addVariable(Structure.elementName(nodes), nodes, Variable.Kind.INT, 0));
        if (kind == Scope.Kind.TREE) {
            nodes.parts.add(structure.addVariable("the shape of " + name, nodes, Variable.Kind.CHILDREN, 0));
        }
        structure.nodes.add(nodes);
        return nodes;
    }
}
