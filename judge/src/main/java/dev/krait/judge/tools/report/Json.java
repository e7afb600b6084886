package dev.krait.judge.tools.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.sandbox.Isolation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A JSON object under construction. Its values are texts, numbers, flags, optionals, lists and other objects. */
public final class Json {
    private static final int FORMAT = 1;

    private final Map<String, Object> members = new LinkedHashMap<>();

    /** The outermost object of a report. */
    public static Json report(Isolation isolation) {
        return new Json().with("format", FORMAT).with("isolation", isolation.toString());
    }

    public Json with(String name, Object value) {
        members.put(name, value);
        return this;
    }

    /** The operator rewrites paths as the user knows them. */
    public byte[] toBytes(UnaryOperator<String> paths) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = JsonFactory.builder()
                .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
                .build()
                .createGenerator(bytes)) {
            json.setPrettyPrinter(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                    .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                    .withArrayEmptySeparator("")));
            write(json, this, paths);
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void write(JsonGenerator json, Object value, UnaryOperator<String> paths) throws IOException {
        if (value instanceof Json object) {
            json.writeStartObject();
            for (Map.Entry<String, Object> member : object.members.entrySet()) {
                json.writeFieldName(member.getKey());
                write(json, member.getValue(), paths);
            }
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object item : list) {
                write(json, item, paths);
            }
            json.writeEndArray();
        } else if (value instanceof Optional<?> optional && optional.isPresent()) {
            write(json, optional.get(), paths);
        } else if (value instanceof Optional<?> || (value instanceof Double number && number.isInfinite())) {
            json.writeNull();
        } else if (value instanceof Double number) {
            json.writeNumber(Quantities.number(number, 6));

        } else if (value instanceof Number || value instanceof Boolean) {
            json.writeObject(value);
        } else {
            json.writeString(paths.apply(value.toString()));
        }
    }
}
