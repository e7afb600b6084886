package dev.krait.judge.core.format;

import dev.krait.judge.core.yaml.Yaml;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Splits examples, as statements print them, into their inputs and outputs. Titles and explanations are dropped. */
final class PastedExamples {
    /** What may follow a heading's word: a number, the label of a button that copies the block, and Markdown. */
    private static final String ENDING = " *+#? *+\\d*+ *+(?:copy)?[*_ ]*+(?:[:：][*_]*+ *+(.*))?";

    private static final String BEGINNING = "(?is)[#*_ ]*+(?:(?:sample|example|standard|expected) ?\\d*+ *+)?";
    private static final Pattern INPUT = Pattern.compile(BEGINNING + "input" + ENDING);
    private static final Pattern OUTPUT = Pattern.compile(BEGINNING + "output(?: for sample input)?" + ENDING);
    private static final Pattern TITLE =
            Pattern.compile("(?i)[#*_ ]*+(?:examples?|samples?) *+#? *+\\d*+[*_ ]*+[:：.]?[*_]*+");
    private static final Pattern EXPLANATION = Pattern.compile(
            BEGINNING + "(?:(?:explanations?(?: of sample)?|constraints|follow.up)" + ENDING + "|notes?[*_:]*+)");
    private static final Pattern SIDE_BY_SIDE =
            Pattern.compile(BEGINNING + "input *+\\d*+\\s++(?:\\w+ )?output *+\\d*+");
    private static final Pattern SENTENCE = Pattern.compile("(?s)\\p{L}(?=.*\\p{L}{2} \\p{L}{2})(?:\\S*+ ++){3}.*[.:]");

    /** An input and its output. */
    record Pair(Block input, Block output) {}

    /**
     * The text under a heading.
     *
     * @param heading the place for messages
     */
    record Block(Yaml heading, List<Yaml> lines) {
        /** Without the heading's indentation, and the blank lines around it. */
        String text() {
            List<String> texts = new ArrayList<>();
            String inline = headingOf(heading).map(found -> found.group(1)).orElse("");
            int indent =
                    spaced(heading).length() - spaced(heading).stripLeading().length();
            texts.add(inline);
            lines.forEach(line -> texts.add(spaced(line).replaceFirst("^ {0," + indent + "}", "")));
            while (!texts.isEmpty() && texts.get(texts.size() - 1).isBlank()) {
                texts.remove(texts.size() - 1);
            }
            return texts.stream()
                    .dropWhile(String::isBlank)
                    .map(line -> line + "\n")
                    .collect(Collectors.joining());
        }

        /** Some statements explain an output with no heading, which cannot be told from more output. */
        void refuseUnmarkedExplanation() {
            boolean sentences =
                    SENTENCE.matcher(text().lines().findFirst().orElse("")).matches();
            for (int i = 1; i < lines.size() && !sentences; i++) {
                if (spaced(lines.get(i - 1)).isBlank()
                        && SENTENCE.matcher(spaced(lines.get(i)).strip()).matches()) {
                    throw lines.get(i)
                            .error("has a sentence after an output. If it explains the output, write \"Explanation:\""
                                    + " above it; if it is part of it, give this example under tests");
                }
            }
        }
    }

    private PastedExamples() {}

    static List<Pair> read(Yaml place) {
        if (place.items().stream().anyMatch(Yaml::isMap)) {
            throw place.error("must be pasted text; write \"examples: |\" above it, or list the tests under tests");
        }
        Deque<Yaml> lines = new ArrayDeque<>(place.lines());
        lines.removeIf(line -> line.text().strip().startsWith("```"));
        List<Pair> pairs = new ArrayList<>();
        boolean explaining = false;
        while (!lines.isEmpty()) {
            Yaml line = lines.pop();
            if (is(INPUT, line)) {
                Block input = block(line, lines, next -> is(OUTPUT, next) || is(INPUT, next) || is(TITLE, next));
                if (lines.isEmpty() || !is(OUTPUT, lines.element())) {
                    throw line.error("has an Input with no Output after it");
                }
                pairs.add(new Pair(
                        input,
                        block(
                                lines.pop(),
                                lines,
                                next -> is(INPUT, next) || is(TITLE, next) || is(EXPLANATION, next))));
            } else if (is(SIDE_BY_SIDE, line)) {
                throw line.error("has an input and an output side by side; put each under its own heading");
            } else if (is(OUTPUT, line) && !explaining) {
                throw line.error("has an Output with no Input before it");
            }
            explaining = is(EXPLANATION, line) || (explaining && !is(TITLE, line));
        }
        if (pairs.isEmpty() && !String.join("", place.texts()).isBlank()) {
            throw place.error("has no example: each needs a line \"Input\" and a line \"Output\"");
        }
        return pairs;
    }

    private static Block block(Yaml heading, Deque<Yaml> rest, Predicate<Yaml> ends) {
        while (!rest.isEmpty() && spaced(rest.element()).strip().equals("Copy")) {
            rest.pop();
        }
        List<Yaml> lines = new ArrayList<>();
        while (!rest.isEmpty() && !ends.test(rest.element())) {
            lines.add(rest.pop());
        }
        return new Block(heading, lines);
    }

    private static Optional<Matcher> headingOf(Yaml line) {
        return Stream.of(INPUT, OUTPUT)
                .map(heading -> heading.matcher(spaced(line).strip()))
                .filter(Matcher::matches)
                .findFirst();
    }

    private static boolean is(Pattern heading, Yaml line) {
        return heading.matcher(spaced(line).strip()).matches();
    }

    /** A web page's non-breaking and zero-width spaces come along when its text is copied. */
    private static String spaced(Yaml line) {
        return line.text().replace('\u00a0', ' ').replace("\u200b", "");
    }
}
