package dev.krait.judge.core.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.signature.Method;
import dev.krait.judge.core.signature.Parameter;
import dev.krait.judge.core.signature.Signature;
import dev.krait.judge.core.signature.Type;
import dev.krait.judge.core.yaml.Yaml;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Turns a function's or a class's example, such as {@code nums = [1, 2], k = 3}, into a test file: one JSON value a
 * line, with no spaces. Every value is checked against its type.
 */
final class FunctionExample {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
            .build();
    private static final Pattern TOKEN =
            Pattern.compile("\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\n]++|\\\\.)*+'|[\\w.+−-]++|\\S");
    private static final Pattern INTEGER = Pattern.compile("[+-]?\\d{1,30}");
    private static final Pattern DECIMAL = Pattern.compile("-?(?:0|[1-9]\\d*+)(?:\\.\\d++)?(?:[eE][+-]?\\d++)?");
    private static final Set<String> NULL = Set.of("null", "None");

    private final Yaml place;
    private final String text;
    private final Deque<MatchResult> tokens;
    private int readUpTo;

    /** @param place for messages */
    FunctionExample(Yaml place, String text) {
        this.place = place;
        this.text = text;
        this.tokens = TOKEN.matcher(text).results().collect(Collectors.toCollection(ArrayDeque::new));
    }

    String input(Signature signature) {
        String input = signature instanceof Signature.Design design
                ? calls(design)
                : arguments(((Signature.Function) signature).method().parameters());
        if (!tokens.isEmpty()) {
            throw unexpected("the end of the input");
        }
        return input;
    }

    /** Lines of prose may follow the value. */
    String output(Signature signature, String input) {
        String output = signature instanceof Signature.Design design
                ? tuple(new FunctionExample(place, input).called(design), this::result, "one result for each call")
                : answer(((Signature.Function) signature).answerType(), "the output");
        skip(".");
        if (!tokens.isEmpty()
                && !(text.substring(readUpTo, tokens.element().start()).contains("\n") && isWord())) {
            throw unexpected("the end of the output, which is one value");
        }
        return output + "\n";
    }

    /** Arguments are matched by name where they have the parameters' names, and otherwise by position. */
    private String arguments(List<Parameter> parameters) {
        List<Parameter> left = new ArrayList<>(parameters);
        Map<Parameter, String> values = new HashMap<>();
        while (!left.isEmpty()) {
            String name = label();
            Parameter parameter = left.stream()
                    .filter(candidate -> candidate.name().equals(name))
                    .findFirst()
                    .orElse(left.get(0));
            left.remove(parameter);
            values.put(parameter, value(parameter.type(), parameter.name()));
            skip(",");
        }
        return parameters.stream()
                .map(parameter -> values.get(parameter) + "\n")
                .collect(Collectors.joining());
    }

    /** Takes "name =" if that comes next. */
    private String label() {
        List<String> next = tokens.stream().limit(2).map(MatchResult::group).toList();
        if (next.size() < 2 || !Set.of("=", ":").contains(next.get(1))) {
            return "";
        }
        take();
        take();
        return next.get(0);
    }

    private String calls(Signature.Design design) {
        List<Method> called = called(design);
        skip(",");
        label();
        String arguments = tuple(called, this::argumentsOf, "one list of arguments for each call");
        return called.stream().map(method -> quoted(method.name())).collect(Collectors.joining(",", "[", "]\n"))
                + arguments + "\n";
    }

    /** The constructor counts as a method with the class's name. */
    private List<Method> called(Signature.Design design) {
        label();
        List<Method> called = new ArrayList<>();
        Method constructor = new Method(design.className(), design.constructor(), Optional.empty());
        list("the methods' names", () -> {
            List<Method> allowed = called.isEmpty() ? List.of(constructor) : design.methods();
            called.add(allowed.stream()
                    .filter(method -> isString() && string().equals(method.name()))
                    .findFirst()
                    .orElseThrow(() -> unexpected(allowed.stream()
                            .map(method -> quoted(method.name()))
                            .collect(Collectors.joining(" or ")))));
            return take();
        });
        return called;
    }

    private String argumentsOf(Method method) {
        if (method.parameters().isEmpty() && skip("[")) {
            skip("null");
            expect("]", "no argument for " + method.name());
            return "[]";
        }
        return tuple(
                method.parameters(),
                parameter -> value(parameter.type(), parameter.name()),
                Quantities.count(method.parameters().size(), "argument") + " for " + method.name());
    }

    private String result(Method method) {
        if (method.returns().isPresent()) {
            return answer(method.returns().get(), "the result of " + method.name());
        }
        if (!NULL.contains(peek())) {
            throw unexpected("null for " + method.name() + ", which returns nothing");
        }
        take();
        return "null";
    }

    private String answer(Type type, String name) {
        boolean nullable = type instanceof Type.Sequence || type == Type.Basic.STRING;
        return nullable && skipNull() ? "null" : value(type, name);
    }

    private String value(Type type, String name) {
        if (type instanceof Type.Sequence sequence) {
            return list(name, () -> value(sequence.element(), "an element of " + name));
        }
        return switch ((Type.Basic) type) {
            case LIST_NODE -> skipNull() ? "[]" : list(name, () -> value(Type.Basic.INT, "a node of " + name));
            case TREE_NODE ->
                skipNull() ? "[]" : list(name, () -> skipNull() ? "null" : value(Type.Basic.INT, "a node of " + name));
            case INT -> scalar(integer(Integer.SIZE), "an int", name);
            case LONG -> scalar(integer(Long.SIZE), "a long", name);
            case DOUBLE -> scalar(Optional.of(number()).filter(DECIMAL.asMatchPredicate()), "a number", name);
            case BOOLEAN ->
                scalar(
                        Optional.of(peek().toLowerCase(Locale.ROOT)).filter(Set.of("true", "false")::contains),
                        "true or false",
                        name);
            case CHAR -> scalar(quotedString().filter(any -> string().length() == 1), "one character in quotes", name);
            case STRING -> scalar(quotedString(), "a string in quotes", name);
        };
    }

    private String scalar(Optional<String> written, String kind, String name) {
        String value = written.orElseThrow(() -> unexpected(kind + " for " + name));
        take();
        return value;
    }

    private Optional<String> integer(int bits) {
        return Optional.of(number())
                .filter(INTEGER.asMatchPredicate())
                .map(BigInteger::new)
                .filter(value -> value.bitLength() < bits)
                .map(BigInteger::toString);
    }

    private String number() {
        return peek().replace('−', '-');
    }

    private Optional<String> quotedString() {
        return isString() ? Optional.of(quoted(string())) : Optional.empty();
    }

    private boolean isString() {
        return peek().length() > 1 && (peek().startsWith("\"") || peek().startsWith("'"));
    }

    private boolean isWord() {
        return Character.isLetter(peek().charAt(0));
    }

    private String string() {
        try (JsonParser parser = JSON.createParser(peek())) {
            return parser.nextTextValue();
        } catch (IOException e) {
            throw unexpected("a string as JSON writes it");
        }
    }

    static String quoted(String string) {
        return "\"" + new String(JsonStringEncoder.getInstance().quoteAsString(string)) + "\"";
    }

    private String list(String name, Supplier<String> element) {
        expect("[", "a list in [ ] for " + name);
        StringJoiner list = new StringJoiner(",", "[", "]");
        while (!skip("]")) {
            list.add(element.get());
            if (!peek().equals("]")) {
                expect(",", "\",\" or \"]\" in " + name);
            }
        }
        return list.toString();
    }

    /** A list that has exactly one element for each of the parts. */
    private <T> String tuple(List<T> parts, Function<T, String> element, String wanted) {
        Iterator<T> rest = parts.iterator();
        String list = list(wanted, () -> {
            if (!rest.hasNext()) {
                throw place.error("has too many values where it needs " + wanted);
            }
            return element.apply(rest.next());
        });
        if (rest.hasNext()) {
            throw place.error("has too few values where it needs " + wanted);
        }
        return list;
    }

    private String peek() {
        return tokens.isEmpty() ? "" : tokens.element().group();
    }

    private String take() {
        readUpTo = tokens.element().end();
        return tokens.pop().group();
    }

    private boolean skip(String token) {
        return peek().equals(token) && !take().isEmpty();
    }

    private boolean skipNull() {
        return NULL.stream().anyMatch(this::skip);
    }

    private void expect(String token, String wanted) {
        if (!skip(token)) {
            throw unexpected(wanted);
        }
    }

    private InputException unexpected(String wanted) {
        return place.error("does not fit the signature: expected " + wanted + ", but "
                + (tokens.isEmpty() ? "nothing follows" : "found " + Excerpts.line(peek())));
    }
}
