package dev.krait.judge.core.problem;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.files.FileSet;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values that replace {@code {{name}}} and {@code {{name.variant}}} in a package's own programs and settings. */
public record Constants(Map<String, String> values) {
    public static final Constants NONE = new Constants(Map.of());
    private static final Pattern USE = Pattern.compile("\\{\\{([a-zA-Z_]\\w*(?:\\.[a-zA-Z_]\\w*)?)}}");

    public String apply(String text) {
        return replace(text, UTF_8);
    }

    public FileSet apply(FileSet files) {
        // Latin-1 maps each byte to one character and back, so all else in a file stays as it is.
        return values.isEmpty()
                ? files
                : files.mapBytes((name, bytes) ->
                        replace(new String(bytes, ISO_8859_1), ISO_8859_1).getBytes(ISO_8859_1));
    }

    private String replace(String text, Charset decodedAs) {
        return USE.matcher(text).replaceAll(use -> {
            String value = values.getOrDefault(use.group(1), use.group());
            return Matcher.quoteReplacement(new String(value.getBytes(UTF_8), decodedAs));
        });
    }
}
