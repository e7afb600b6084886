package dev.krait.judge.format;

import dev.krait.judge.files.Yaml;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The format's patterns: {@code *} within a name, and {@code {a, b}}, where spaces around a choice are ignored. */
public record Glob(String text, Pattern pattern) {
    private static final Pattern BRACES = Pattern.compile("\\{([^{}]*)}");

    static Glob of(String text, Yaml place) {
        StringBuilder regex = new StringBuilder();
        int depth = 0;
        String trimmed = BRACES.matcher(text.replaceFirst("/$", ""))
                .replaceAll(braces ->
                        Matcher.quoteReplacement(Stream.of(braces.group(1).split(",", -1))
                                .map(String::strip)
                                .collect(Collectors.joining(",", "{", "}"))));
        for (int point : trimmed.codePoints().toArray()) {
            depth += point == '{' ? 1 : point == '}' ? -1 : 0;
            regex.append(
                    switch (point) {
                        case '*' -> "[^/]*";
                        case '{' -> "(?:";
                        case '}' -> ")";
                        case ',' -> depth > 0 ? "|" : ",";
                        default -> Pattern.quote(Character.toString(point));
                    });
        }
        try {
            return new Glob(text, Pattern.compile(regex.toString()));
        } catch (PatternSyntaxException e) {
            throw place.error("has braces that do not match");
        }
    }

    public boolean matches(String path) {
        return pattern.matcher(path).matches();
    }

    /** Whether it matches the path or a folder above it. */
    public boolean covers(String path) {
        return matches(path) || (path.contains("/") && covers(path.substring(0, path.lastIndexOf('/'))));
    }
}
