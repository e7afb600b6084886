package dev.krait.judge.core.compare;

import com.fasterxml.jackson.core.JsonToken;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.problem.Comparison;
import dev.krait.judge.core.problem.ComparisonMode;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.signature.Signature;
import dev.krait.judge.core.signature.Type;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Compares a function's result with the answer as JSON values of its type. The type bounds the depth that is read, and
 * only a list in any order is held in memory.
 */
final class JsonComparison {
    private static final BigDecimal DEFAULT_TOLERANCE = new BigDecimal("1e-5");

    /** Stands in for the type of a constructor's or void method's result, which is null. */
    private static final Type NO_RESULT = Type.Basic.BOOLEAN;

    private final JsonCursor answer;
    private final JsonCursor output;
    private final Comparison settings;
    private final Set<Type> looseTypes;
    private final Deque<Integer> path = new ArrayDeque<>();
    private long room;

    private JsonComparison(JsonCursor answer, JsonCursor output, Signature signature, Comparison given) {
        this.answer = answer;
        this.output = output;
        this.settings = given.hasTolerance() || given.mode() == ComparisonMode.EXACT
                ? given
                : given.withTolerance(DEFAULT_TOLERANCE);
        // A stated tolerance is meant for whole numbers only if there are no others.
        this.looseTypes = given.hasTolerance() && resultTypes(signature).noneMatch(JsonComparison::holdsDoubles)
                ? Set.of(Type.Basic.INT, Type.Basic.LONG)
                : settings.hasTolerance() ? Set.of(Type.Basic.DOUBLE) : Set.of();
        this.room = (long) answer.bytes().size() + Multiset.SPARE_VALUES;
    }

    static Optional<Mismatch> mismatch(Signature signature, TestCase test, Content printed, Comparison settings) {
        try (JsonCursor answer = new JsonCursor(test.answer());
                JsonCursor output = new JsonCursor(printed)) {
            try {
                return new JsonComparison(answer, output, signature, settings).whole(signature, test.input());
            } catch (JsonCursor.Malformed e) {
                if (!e.place.text().equals(output.bytes())) {
                    throw new JudgeException("the test's "
                            + (e.place.text().equals(answer.bytes()) ? "answer " : "input ") + e.getMessage());
                }
                return Optional.of(new ValueMismatch("the output " + e.getMessage(), answer.span(), e.place));
            }
        } catch (IOException e) {
            throw new JudgeException("cannot read the output or the answer", e);
        }
    }

    private static Stream<Type> resultTypes(Signature signature) {
        return signature instanceof Signature.Design design
                ? design.methods().stream().flatMap(method -> method.returns().stream())
                : Stream.of(((Signature.Function) signature).answerType());
    }

    private static boolean holdsDoubles(Type type) {
        return type instanceof Type.Sequence list ? holdsDoubles(list.element()) : type == Type.Basic.DOUBLE;
    }

    private Optional<Mismatch> whole(Signature signature, Content input) throws IOException {
        if (!answer.advance()) {
            throw new JsonCursor.Malformed(answer.span(), "is empty");
        }
        Optional<Mismatch> found = !output.advance()
                ? differing(describe(answer), "the end of the output")
                : signature instanceof Signature.Design design
                        ? calls(design, input)
                        : value(
                                ((Signature.Function) signature).answerType(),
                                settings.mode().ignoresOrder());
        if (found.isPresent()) {
            return found;
        }
        if (answer.advance()) {
            throw new JsonCursor.Malformed(answer.span(), "has more than one JSON value");
        }
        return output.advance() ? differing("the end of the output", describe(output)) : Optional.empty();
    }

    /** The results of a design problem stay in the order of the calls, which the input names. */
    private Optional<Mismatch> calls(Signature.Design design, Content input) throws IOException {
        if (!answer.isAt(JsonToken.START_ARRAY) || !output.isAt(JsonToken.START_ARRAY)) {
            return differing(describe(answer), describe(output));
        }
        Map<String, Type> results = new HashMap<>();
        design.methods()
                .forEach(method -> results.put(method.name(), method.returns().orElse(NO_RESULT)));
        try (JsonCursor names = new JsonCursor(input)) {
            names.advance();
            return elements(
                    false,
                    () -> value(
                            names.advance() ? results.getOrDefault(names.text(), NO_RESULT) : NO_RESULT,
                            settings.mode().ignoresOrder()));
        }
    }

    /** Compares the values at which both cursors stand, and moves them to their last tokens. */
    private Optional<Mismatch> value(Type type, boolean anyOrder) throws IOException {
        if (answer.isAtSame(output)) {
            return Optional.empty();
        }
        if (isList(answer, type) && isList(output, type)) {
            return anyOrder && type != Type.Basic.TREE_NODE
                    ? inAnyOrder(elementOf(type))
                    : elements(type == Type.Basic.TREE_NODE, () -> value(elementOf(type), false));
        }
        boolean same = !isList(answer, type)
                && !output.isAt(JsonToken.START_ARRAY)
                && !output.isAt(JsonToken.START_OBJECT)
                && item(answer, type).accepts(item(output, type), settings);
        return same ? Optional.empty() : differing(describe(answer), describe(output));
    }

    private interface Step {
        Optional<Mismatch> compare() throws IOException;
    }

    /** Nulls at the end of a tree's level order say nothing. */
    private Optional<Mismatch> elements(boolean isTree, Step each) throws IOException {
        boolean expected = answer.isAt(JsonToken.START_ARRAY);
        boolean got = output.isAt(JsonToken.START_ARRAY);
        for (int index = 0; expected || got; index++) {
            expected = expected && answer.advance();
            got = got && output.advance();
            path.addLast(index);
            Optional<Mismatch> found = Optional.empty();
            if (expected && got) {
                found = each.compare();
            } else if (expected != got && !(isTree && (expected ? answer : output).isAt(JsonToken.VALUE_NULL))) {
                found = differing(
                        expected ? describe(answer) : "the end of the list",
                        got ? describe(output) : "the end of the list");
            }
            if (found.isPresent()) {
                return found;
            }
            path.removeLast();
        }
        return Optional.empty();
    }

    private Optional<Mismatch> inAnyOrder(Type element) throws IOException {
        Multiset items = new Multiset(settings);
        readElements(answer, element, items::expect);
        readElements(output, element, items::give);
        return items.leftover()
                .map(left -> new ValueMismatch(
                        place() + left.describe(""),
                        left.missing().orElse(answer.span()),
                        left.extra().orElse(output.span())));
    }

    private void readElements(JsonCursor cursor, Type element, BiConsumer<Item, Span> items) throws IOException {
        boolean hasElements = cursor.isAt(JsonToken.START_ARRAY);
        while (hasElements && cursor.advance()) {
            int start = cursor.start();
            Item item = item(cursor, element);
            items.accept(item, cursor.spanFrom(start));
        }
    }

    /** Reads a whole value. */
    private Item item(JsonCursor cursor, Type type) throws IOException {
        if (cursor.equals(output) && --room < 0) {
            throw new JsonCursor.Malformed(cursor.span(), Multiset.TOO_MANY);
        }
        if (isList(cursor, type)) {
            List<Item> parts = new ArrayList<>();
            readElements(cursor, elementOf(type), (part, place) -> parts.add(part));
            boolean isTree = type == Type.Basic.TREE_NODE;
            while (isTree && !parts.isEmpty() && parts.get(parts.size() - 1).equals(Item.exact("null"))) {
                parts.remove(parts.size() - 1);
            }
            return Item.list(parts, isTree || settings.mode() != ComparisonMode.ANY_ORDER_DEEP);
        }
        if (cursor.isAt(JsonToken.START_ARRAY) || cursor.isAt(JsonToken.START_OBJECT)) {
            throw new JsonCursor.Malformed(cursor.span(), "has " + describe(cursor) + " where the signature has none");
        }
        if (cursor.isAt(JsonToken.VALUE_STRING)) {
            return Item.exact('"' + cursor.text());
        }
        return looseTypes.contains(type)
                ? Item.looseIfNumber(cursor.text())
                : Item.exact(Numbers.canonical(cursor.text()));
    }

    /** A linked list or tree with no nodes may be written as null. */
    private static boolean isList(JsonCursor cursor, Type type) {
        boolean ofNodes = type == Type.Basic.LIST_NODE || type == Type.Basic.TREE_NODE;
        return cursor.isAt(JsonToken.START_ARRAY)
                ? ofNodes || type instanceof Type.Sequence
                : ofNodes && cursor.isAt(JsonToken.VALUE_NULL);
    }

    private static Type elementOf(Type type) {
        return type instanceof Type.Sequence list ? list.element() : Type.Basic.INT;
    }

    private Optional<Mismatch> differing(String expected, String got) {
        return Optional.of(
                new ValueMismatch(place() + "expected " + expected + ", got " + got, answer.span(), output.span()));
    }

    private String place() {
        return path.isEmpty()
                ? ""
                : path.stream().map(index -> "[" + index + "]").collect(Collectors.joining("", "at ", ": "));
    }

    private String describe(JsonCursor cursor) {
        return cursor.isAt(JsonToken.START_ARRAY)
                ? "a list"
                : cursor.isAt(JsonToken.START_OBJECT)
                        ? "an object"
                        : cursor.span().quote(answer.span().sameBytes(output.span()), "");
    }
}
