package dev.krait.judge.core.format;

import dev.krait.judge.core.yaml.Yaml;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** The format's patterns: {@code *} within a name, and {@code {a, b}}, where spaces around a choice are ignored. */
public record Glob(String text, Pattern pattern) {
    private static final Pattern TOKEN = Pattern.compile("(?s)\\{\\s*+|\\s*+}|\\s*+,\\s*+|\\s++|.");

    static Glob of(String text, Yaml place) {
        StringBuilder regex = new StringBuilder();
        int depth = 0;
        for (Matcher token = TOKEN.matcher(text.replaceFirst("/$", "")); token.find(); ) {
            String sign = token.group().strip();
            depth += sign.equals("{") ? 1 : sign.equals("}") ? -1 : 0;
            regex.append(
                    switch (sign) {
                        case "*" -> "[^/]*";
                        case "{" -> "(?:";
                        case "}" -> ")";
                        default -> sign.equals(",") && depth > 0 ? "|" : Pattern.quote(token.group());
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
