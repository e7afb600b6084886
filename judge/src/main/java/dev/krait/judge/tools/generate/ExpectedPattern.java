package dev.krait.judge.tools.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.yaml.Yaml;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** A regular expression, in Python's dialect, that a test's input or answer is meant to contain. */
record ExpectedPattern(String extension, Yaml place) {
    private static final Pattern DIALECT =
            Pattern.compile("\\\\.|\\(\\?P<\\w+>|\\(\\?P=\\w+\\)|\\{,(?=\\d+})", Pattern.DOTALL);

    static List<ExpectedPattern> read(Yaml entry, Consumer<String> warnings) {
        if (!entry.isMap()) {
            return entry.items().stream()
                    .map(item -> new ExpectedPattern("in", item))
                    .toList();
        }
        entry.unknownKeys(Set.of("in", "ans")).forEach(warnings);
        return Stream.of("in", "ans")
                .flatMap(extension ->
                        entry.get(extension).items().stream().map(item -> new ExpectedPattern(extension, item)))
                .toList();
    }

    /** What to warn of, if anything. */
    Optional<String> warning(String test, Map<String, byte[]> files) {
        String subject = place.location() + ": " + test + "." + extension;
        String expression = Excerpts.line(place.text());
        try {
            Pattern pattern = Pattern.compile(
                    DIALECT.matcher(place.text()).replaceAll(part -> Matcher.quoteReplacement(translate(part.group()))),
                    Pattern.MULTILINE | Pattern.DOTALL | Pattern.UNIX_LINES);
            return pattern.matcher(new String(files.getOrDefault(extension, new byte[0]), UTF_8))
                            .find()
                    ? Optional.empty()
                    : Optional.of(subject + " has no match for " + expression);
        } catch (PatternSyntaxException | StackOverflowError e) {
            return Optional.of(subject + " is not checked, as Java's regular expressions cannot run " + expression);
        }
    }

    private static String translate(String part) {
        if (part.startsWith("(")) {
            // Java takes no underscore in a group's name.
            String name = "g" + part.substring(4, part.length() - 1).replace("_", "0");
            return (part.endsWith(">") ? "(?<" : "\\k<") + name + ">";
        }
        return switch (part) {
            case "\\Z" -> "\\z";
            case "{," -> "{0,";
            default -> part;
        };
    }
}
