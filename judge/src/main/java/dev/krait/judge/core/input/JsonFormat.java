package dev.krait.judge.core.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.signature.Signature;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A signature's input: a line of JSON for each argument, or a line of method names and a line of argument lists. */
record JsonFormat(Structure structure, Signature signature) implements Format {
    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .rootValueSeparator("")
            .build();
    private static final int LONGEST_QUOTE = 30;

    @Override
    public void read(byte[] input, Reading reading) {
        Reader reader = new Reader(input, reading);
        if (signature instanceof Signature.Design design) {
            List<Scope> called = new ArrayList<>();
            reader.line("the method names", () -> reader.methodNames(design.className(), calls(), called));
            reader.line("the argument lists", () -> reader.argumentLists(constructor(), calls(), called));
        } else {
            structure.root.parts.forEach(part -> reader.line(name(part), () -> reader.value(part)));
        }
        reader.end();
    }

    @Override
    public byte[] write(Values values) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(bytes)) {
            Writer writer = new Writer(values, json);
            if (signature instanceof Signature.Design design) {
                writer.design(design.className(), constructor(), calls());
            } else {
                for (Part part : structure.root.parts) {
                    writer.value(part, 0);
                    json.writeRaw('\n');
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private List<Part> constructor() {
        return structure.root.parts.subList(0, structure.root.parts.size() - 1);
    }

    private Scope calls() {
        return (Scope) structure.root.parts.get(structure.root.parts.size() - 1);
    }

    private static String name(Part part) {
        if (part instanceof Part.Tuple tuple) {
            return name(tuple.parts().get(0)).replaceFirst("\\[0]$", "");
        }
        return part instanceof Variable variable ? variable.name() : ((Scope) part).name;
    }

    private interface Step {
        void run() throws IOException;
    }

    /** Each method starts on its value's first token, and ends on its last. */
    private static final class Reader {
        private final byte[] input;
        private final Reading reading;
        private int at;
        private int line;
        private @Nullable JsonParser parser;

        Reader(byte[] input, Reading reading) {
            this.input = input;
            this.reading = reading;
        }

        private JsonParser json() {
            return Objects.requireNonNull(parser);
        }

        void line(String name, Step step) {
            int end = at;
            while (end < input.length && input[end] != '\n') {
                end++;
            }
            line++;
            try (JsonParser opened = JSON.createParser(input, at, end - at)) {
                parser = opened;
                if (opened.nextToken() == null) {
                    throw new Illegal(line, "expected " + name + ", but found nothing");
                }
                step.run();
                if (opened.nextToken() != null) {
                    throw new Illegal(line, "expected the end of the line after " + name);
                }
            } catch (IOException e) {
                String column = e instanceof JsonProcessingException wrong && wrong.getLocation() != null
                        ? ", near column " + wrong.getLocation().getColumnNr()
                        : "";
                throw new Illegal(line, name + " must be one JSON value, but is malformed" + column);
            }
            at = Math.min(end + 1, input.length);
        }

        void end() {
            if (!new String(input, at, input.length - at, StandardCharsets.ISO_8859_1).isBlank()) {
                throw new Illegal(line + 1, "expected the end of the input");
            }
        }

        void methodNames(String className, Scope calls, List<Scope> called) throws IOException {
            require(json().isExpectedStartArrayToken(), "the line", "an array of method names");
            require(className.equals(json().nextTextValue()), "the first name", className);
            Map<String, Scope> methods = new LinkedHashMap<>();
            calls.children.forEach(method -> methods.put(method.name, method));
            while (json().nextToken() != JsonToken.END_ARRAY) {
                Scope method = json().hasToken(JsonToken.VALUE_STRING) ? methods.get(json().getText()) : null;
                if (method == null) {
                    throw wrong("a method", "one of " + String.join(", ", methods.keySet()));
                }
                called.add(method);
                calls.children.forEach(other -> reading.add(other.length(), other == method ? 1 : 0, line));
            }
            reading.add(calls.length(), called.size(), line);
        }

        void argumentLists(List<Part> constructor, Scope calls, List<Scope> called) throws IOException {
            require(json().isExpectedStartArrayToken(), "the line", "an array of argument lists");
            json().nextToken();
            tuple(constructor, "the constructor's arguments");
            for (Scope method : called) {
                json().nextToken();
                tuple(method.parts, method.name + "'s arguments");
            }
            if (json().nextToken() != JsonToken.END_ARRAY) {
                throw new Illegal(line, "there are more argument lists than " + calls.name);
            }
        }

        void value(Part part) throws IOException {
            if (part instanceof Variable variable) {
                reading.add(variable, scalar(variable), line);
            } else if (!(part instanceof Scope scope)) {
                tuple(((Part.Tuple) part).parts(), part);
            } else if (scope.kind == Scope.Kind.STRING) {
                require(json().hasToken(JsonToken.VALUE_STRING), scope.name, "a string");
                reading.addString(scope, json().getText(), line);
            } else {
                require(json().isExpectedStartArrayToken(), scope.name, "an array");
                reading.add(scope.length(), scope.kind == Scope.Kind.TREE ? nodes(scope) : elements(scope), line);
            }
        }

        /** @param subject a part, or words for a message */
        private void tuple(List<Part> parts, Object subject) throws IOException {
            boolean fits = json().isExpectedStartArrayToken();
            for (int i = 0; fits && i < parts.size(); i++) {
                fits = json().nextToken() != JsonToken.END_ARRAY;
                if (fits) {
                    value(parts.get(i));
                }
            }
            if (!fits || json().nextToken() != JsonToken.END_ARRAY) {
                throw new Illegal(
                        line,
                        (subject instanceof Part part ? name(part) : subject) + " must be an array of length "
                                + parts.size());
            }
        }

        private int elements(Scope array) throws IOException {
            int length = 0;
            for (; json().nextToken() != JsonToken.END_ARRAY; length++) {
                value(array.element());
            }
            return length;
        }

        /** Place 0 is the root's, and places 2k + 1 and 2k + 2 are the children of the k-th node that is there. */
        private int nodes(Scope tree) throws IOException {
            Variable children = (Variable) tree.parts.get(1);
            int first = reading.values.size(children);
            int size = 0;
            for (int place = 0; json().nextToken() != JsonToken.END_ARRAY; place++) {
                if (json().hasToken(JsonToken.VALUE_NULL)) {
                    continue;
                }
                if (place > 2 * size) {
                    throw new Illegal(line, tree.name + " has a node with no parent");
                }
                value(tree.element());
                reading.add(children, 0, line);
                if (place > 0) {
                    int parent = first + (place - 1) / 2;
                    long side = place % 2 == 1 ? Scope.LEFT : Scope.RIGHT;
                    reading.values.set(children, parent, reading.values.get(children, parent) | side);
                }
                size++;
            }
            return size;
        }

        private long scalar(Variable variable) throws IOException {
            JsonToken token = json().currentToken();
            String name = variable.name();
            switch (variable.kind()) {
                case BOOLEAN -> {
                    require(token.isBoolean(), name, "true or false");
                    return token == JsonToken.VALUE_TRUE ? 1 : 0;
                }
                case CHARACTER -> {
                    require(
                            token == JsonToken.VALUE_STRING && json().getTextLength() == 1,
                            name,
                            "a string of one character");
                    return json().getText().charAt(0);
                }
                case DECIMAL, DOUBLE -> {
                    require(
                            token.isNumeric() && Double.isFinite(Double.parseDouble(json().getText())),
                            name,
                            "a number");
                    return decimal(variable);
                }
                default -> {
                    JsonParser.NumberType type = token == JsonToken.VALUE_NUMBER_INT ? json().getNumberType() : null;
                    boolean isLong = variable.kind() == Variable.Kind.LONG;
                    require(
                            type == JsonParser.NumberType.INT || (isLong && type == JsonParser.NumberType.LONG),
                            name,
                            isLong ? "a long" : "an int");
                    return json().getLongValue();
                }
            }
        }

        /** What is cut off leaves the last digit odd, so that the value stays on its side of any shorter bound. */
        private long decimal(Variable variable) throws IOException {
            boolean vanishes = Double.parseDouble(json().getText()) == 0;
            BigDecimal exact =
                    vanishes ? BigDecimal.ZERO : new BigDecimal(json().getText()).movePointRight(variable.decimals());
            BigDecimal cut = exact.setScale(0, RoundingMode.FLOOR);
            boolean rounded = cut.compareTo(exact) != 0;
            if (rounded && variable.kind() == Variable.Kind.DECIMAL) {
                throw wrong(
                        variable.name(), "a number with at most " + Quantities.count(variable.decimals(), "decimal"));
            }
            if (cut.toBigInteger().bitLength() >= Long.SIZE) {
                return cut.signum() < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
            }
            return cut.longValue() | (rounded ? 1 : 0);
        }

        private void require(boolean holds, String subject, String kind) throws IOException {
            if (!holds) {
                throw wrong(subject, kind);
            }
        }

        private Illegal wrong(String subject, String kind) throws IOException {
            String text = json().getText().replaceAll("\\p{C}", "?");
            String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
            String found = json().isExpectedStartArrayToken()
                    ? "an array"
                    : json().hasToken(JsonToken.VALUE_STRING) ? '"' + shown + '"' : shown;
            return new Illegal(line, subject + " must be " + kind + ", not " + found);
        }
    }

    private record Writer(Values values, JsonGenerator json) {
        void design(String className, List<Part> constructor, Scope calls) throws IOException {
            List<Scope> called = IntStream.range(0, values.end(calls, 0))
                    .mapToObj(call -> calls.children.stream()
                            .filter(method -> values.get(method.length(), call) > 0)
                            .findFirst()
                            .orElseThrow())
                    .toList();
            json.writeStartArray();
            json.writeString(className);
            for (Scope method : called) {
                json.writeString(method.name);
            }
            json.writeEndArray();
            json.writeRaw('\n');
            json.writeStartArray();
            tuple(constructor, 0);
            for (int call = 0; call < called.size(); call++) {
                tuple(called.get(call).parts, values.start(called.get(call), call));
            }
            json.writeEndArray();
            json.writeRaw('\n');
        }

        void value(Part part, int row) throws IOException {
            if (part instanceof Variable variable) {
                long value = values.get(variable, row);
                switch (variable.kind()) {
                    case CHARACTER -> json.writeString(variable.spell(value));
                    case BOOLEAN -> json.writeBoolean(value != 0);
                    case DECIMAL, DOUBLE ->
                        json.writeNumber(variable.spell(value).replaceFirst("^-?\\d+$", "$0.0"));
                    default -> json.writeNumber(value);
                }
            } else if (!(part instanceof Scope scope)) {
                tuple(((Part.Tuple) part).parts(), row);
            } else if (scope.kind == Scope.Kind.STRING) {
                json.writeString(values.text(scope, row));
            } else {
                json.writeStartArray();
                int end = values.end(scope, row);
                if (scope.kind == Scope.Kind.TREE) {
                    nodes(scope, values.start(scope, row), end);
                } else {
                    for (int inner = values.start(scope, row); inner < end; inner++) {
                        value(scope.element(), inner);
                    }
                }
                json.writeEndArray();
            }
        }

        private void tuple(List<Part> parts, int row) throws IOException {
            json.writeStartArray();
            for (int i = 0; i < parts.size(); i++) {
                value(parts.get(i), row);
            }
            json.writeEndArray();
        }

        private void nodes(Scope tree, int start, int end) throws IOException {
            Variable children = (Variable) tree.parts.get(1);
            for (int place = 0, node = start; node < end; place++) {
                long side = place % 2 == 1 ? Scope.LEFT : Scope.RIGHT;
                if (place == 0 || (values.get(children, start + (place - 1) / 2) & side) != 0) {
                    value(tree.element(), node++);
                } else {
                    json.writeNull();
                }
            }
        }
    }
}
