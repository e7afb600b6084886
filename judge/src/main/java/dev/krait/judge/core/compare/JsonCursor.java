package dev.krait.judge.core.compare;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Window;
import java.io.Closeable;
import java.io.IOException;

/** Steps through a JSON value, a token at a time. */
final class JsonCursor implements Closeable {
    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final Window bytes;
    private final JsonParser parser;

    /** The text is not a value that a function could return. The message follows the name of the text. */
    static final class Malformed extends IOException {
        private static final long serialVersionUID = 1L;
        final transient Span place;

        Malformed(Span place, String complaint) {
            super(complaint);
            this.place = place;
        }
    }

    JsonCursor(Content content) throws IOException {
        this.bytes = new Window(content);
        this.parser = JSON.createParser(content.open());
    }

    Window bytes() {
        return bytes;
    }

    /** Moves to the next token, and returns whether it starts a value. */
    boolean advance() throws IOException {
        int from = offset(parser.currentLocation().getByteOffset());
        try {
            JsonToken token = parser.nextToken();
            parser.finishToken();
            return token != null && token != JsonToken.END_ARRAY;
        } catch (JsonProcessingException e) {
            int start = bytes.skip(from, true);
            Span rest = new Span(bytes, start, Math.max(start, bytes.skipBack(bytes.size(), true)));
            throw new Malformed(
                    rest,
                    "is not valid JSON: "
                            + (start == bytes.size()
                                    ? "it ends too soon"
                                    : "it cannot be read from " + rest.quote(0, "\"")));
        }
    }

    boolean isAt(JsonToken token) {
        return parser.hasToken(token);
    }

    /** Whether the two stand at the same string, number or word, written alike. */
    boolean isAtSame(JsonCursor other) throws IOException {
        return other.isAt(parser.currentToken())
                && parser.currentToken().isScalarValue()
                && text().equals(other.text());
    }

    /** A string's characters, or any other token as it is written. */
    String text() throws IOException {
        return parser.getText();
    }

    /** The current token. */
    Span span() {
        return parser.hasCurrentToken() ? spanFrom(start()) : Span.endOf(bytes);
    }

    int start() {
        return offset(parser.currentTokenLocation().getByteOffset());
    }

    /** Up to the end of the current token. */
    Span spanFrom(int start) {
        return new Span(
                bytes, start, bytes.skipBack(offset(parser.currentLocation().getByteOffset()), true));
    }

    private int offset(long position) {
        return (int) Math.min(position, bytes.size());
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
