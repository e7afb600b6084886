package dev.krait.judge.core.input;

import dev.krait.judge.core.yaml.Yaml;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Reads a layout. Its constraints say which tokens are strings or decimals, so it is parsed first and built later. */
final class LayoutStructure {
    private static final int DEEPEST = 8;
    private static final int MOST_NAMES = 100;

    private record Item(String name, Optional<Syntax> count) {}

    /** A line of items, or a repeat with its count and its block. */
    private record Line(Origin origin, List<Item> items, Optional<Syntax> repeats, List<Line> block) {}

    private final List<Line> lines = new ArrayList<>();
    private final Set<String> names = new LinkedHashSet<>();

    LayoutStructure(Yaml layout) {
        Deque<List<Line>> blocks = new ArrayDeque<>(List.of(lines));
        Deque<Integer> indents = new ArrayDeque<>();
        for (Yaml source : layout.lines()) {
            Origin origin = Origin.of(source);
            String text = PastedText.clean(origin);
            if (text.isEmpty()) {
                continue;
            }
            int indent = source.text().length()
                    - source.text().replaceFirst("^\\h+", "").length();
            if (indents.size() < blocks.size() && (indents.isEmpty() || indent > indents.element())) {
                indents.push(indent);
            }
            while (indents.size() > 1 && indent < indents.element()) {
                indents.pop();
            }
            while (blocks.size() > indents.size()) {
                blocks.pop();
            }
            if (indent != indents.element()) {
                throw origin.error("the indentation matches no block. Only the lines under a repeat are indented");
            }
            Line line = parse(origin, text);
            blocks.element().add(line);
            line.repeats().ifPresent(count -> blocks.push(line.block()));
            if (blocks.size() > DEEPEST + 1 || names.size() > MOST_NAMES) {
                throw origin.error("a layout may have " + MOST_NAMES + " names, and repeats " + DEEPEST + " deep");
            }
        }
        if (lines.isEmpty()) {
            throw layout.error("is empty; give a line of names for each line of input");
        }
    }

    Set<String> names() {
        return names;
    }

    private Line parse(Origin origin, String text) {
        Tokens tokens = new Tokens(origin, text);
        Parser parser = new Parser(origin, tokens, names);
        if (tokens.accept("repeat")) {
            Syntax count = parser.sum();
            if (!tokens.accept(":") || !tokens.atEnd()) {
                throw origin.error("write \"repeat COUNT:\", and the lines to repeat indented below it");
            }
            return new Line(origin, List.of(), Optional.of(count), new ArrayList<>());
        }
        List<Item> items = new ArrayList<>();
        while (!tokens.atEnd()) {
            if (!tokens.atName()) {
                throw origin.error("a line has only names and arrays with spaces between, as in \"N A[N]\"."
                        + " For several lines, use \"repeat COUNT:\"");
            }
            String name = tokens.take();
            Optional<Syntax> count = tokens.accept("[") ? Optional.of(parser.sum()) : Optional.empty();
            count.ifPresent(unused -> tokens.expect("]"));
            if (!names.add(name)) {
                throw origin.error(name + " is already a name in this layout");
            }
            items.add(new Item(name, count));
        }
        return new Line(origin, items, Optional.empty(), List.of());
    }

    /** Adds the layout to the binder's structure, and gives it the constraints that the counts imply. */
    void build(Structure structure, Declarations declared, Binder binder) {
        new Assembly(structure, declared, binder).add(lines, structure.root);
    }

    private record Assembly(Structure structure, Declarations declared, Binder binder) {
        void add(List<Line> lines, Scope scope) {
            for (Line line : lines) {
                if (line.repeats().isEmpty()) {
                    scope.parts.add(tuple(line, scope));
                } else if (line.block().isEmpty()) {
                    throw line.origin().error("no indented line follows");
                } else {
                    String name = "the count of \"" + line.origin().text() + "\"";
                    Scope block = counted(
                            line.origin(),
                            name,
                            scope,
                            Scope.Kind.REPEAT,
                            line.repeats().get());
                    scope.parts.add(block);
                    add(line.block(), block);
                }
            }
        }

        private Part tuple(Line line, Scope scope) {
            List<Part> parts = new ArrayList<>();
            for (Item item : line.items()) {
                boolean alone = line.items().size() == 1 && item.count().isEmpty();
                Part part;
                if (item.count().isPresent()) {
                    Scope array = counted(
                            line.origin(),
                            item.name(),
                            scope,
                            Scope.Kind.ARRAY,
                            item.count().get());
                    array.parts.add(token(line.origin(), item, Structure.elementName(array), array, alone));
                    part = array;
                } else {
                    part = token(line.origin(), item, item.name(), scope, alone);
                }
                structure.addName(item.name(), part);
                parts.add(part);
            }
            return new Part.Tuple(parts);
        }

        private Scope counted(Origin origin, String name, Scope parent, Scope.Kind kind, Syntax count) {
            Expr expr = binder.count(origin, count, parent);
            Scope scope = structure.addScope(name, parent, kind, expr);
            binder.add(new Constraint.Comparison(
                    origin, parent, new Expr.Value(scope.length()), Constraint.Relation.EQUAL, expr));
            return scope;
        }

        private Part token(Origin origin, Item item, String name, Scope scope, boolean alone) {
            if (!declared.isString(item.name(), item.count().isPresent())) {
                OptionalInt decimals = declared.decimals(item.name());
                Variable.Kind kind = decimals.orElse(0) > 0 ? Variable.Kind.DECIMAL : Variable.Kind.INTEGER;
                return structure.addVariable(name, scope, kind, decimals.orElse(0));
            }
            Scope string = structure.addString(name, scope);
            // A string that shares its line ends at a space, and would be invisible if it were empty.
            if (!alone) {
                Expr length = new Expr.Value(string.length());
                binder.add(new Constraint.Comparison(
                        origin, scope, new Expr.Constant(0), Constraint.Relation.LESS, length));
            }
            Expr character = new Expr.Value((Variable) string.element());
            binder.add(new Constraint.Comparison(
                    origin, string, new Expr.Constant(alone ? ' ' : '!'), Constraint.Relation.AT_MOST, character));
            return string;
        }
    }
}
