package dev.krait.judge.core.explain;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.compare.Cursor;
import dev.krait.judge.core.compare.DefaultComparison;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.problem.Comparison;
import dev.krait.judge.core.program.Source;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds out whether an output would be right without the prompts and labels at the starts of its lines. */
final class Prompts {
    private static final int LONGEST = 200;
    /** A line is read again after each of its prompts, and an output may be megabytes of them. */
    private static final long MOST_REREAD = 64 * Quantities.MIB;

    private static final Pattern ASKS =
            Pattern.compile("(?i)^(?:please|enter|input|type|give|insert|provide|how|what|welcome)\\b|[?？]$");
    /** A number in the midst of other words may be a result of the program's, and a wrong one. */
    private static final Pattern LABEL = Pattern.compile("[^\\d\\s]\\D*(?:\\d+\\s*)?[:?>=：？]");

    private static final Pattern STRING = Pattern.compile("[\"'`](?:\\\\n){0,3}(\\p{L}[^\"'`\\\\{%$]++)");
    /** What Python's and Node's own ways of asking are given is a prompt, however it reads. */
    private static final Pattern ASKED =
            Pattern.compile("\\b(?:input|question)\\(\\s*f?[\"'`]([^\"'`\\\\{$\\d\\s][^\"'`\\\\{$]*+)");

    private static final String SIGNS = ":?>=：？";

    private final Content answer;
    private final Comparison settings;
    /** The strings of the source that read as prompts, the longest first. */
    private final List<String> literals;

    Prompts(Source source, Content answer, Comparison settings) {
        this.literals = Listing.of(source)
                .flatMap(file -> file.lines().stream())
                .flatMap(line -> Stream.concat(
                        strings(ASKED, line), strings(STRING, line).filter(Prompts::readsAsPrompt)))
                .filter(text -> !text.isEmpty())
                .limit(LONGEST)
                .sorted(Comparator.comparingInt(text -> -text.length()))
                .toList();
        this.answer = answer;
        this.settings = settings;
    }

    private static Stream<String> strings(Pattern pattern, String line) {
        return pattern.matcher(line).results().map(string -> string.group(1).strip());
    }

    private static boolean readsAsPrompt(String text) {
        return ASKS.matcher(text).find() || Stream.of(" is", " are", ":").anyMatch(text::endsWith);
    }

    /** A huge output is not worth the time that this takes. */
    Optional<String> cause(Content output) {
        if (output.size() > Content.LARGEST_HELD) {
            return Optional.empty();
        }
        Cursor expected = new Cursor(answer);
        String first = "";
        StringBuilder rest = new StringBuilder();
        long reread = 0;
        for (Iterator<String> lines = new String(output.bytes(), UTF_8).lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            int start = 0;
            Optional<Cursor> next = after(expected, line);
            while (next.isEmpty()) {
                OptionalInt end = endOfPrompt(line, start);
                reread += line.length();
                if (end.isEmpty() || reread > MOST_REREAD) {
                    return Optional.empty();
                }
                start = end.getAsInt();
                next = after(expected, line.substring(start));
            }
            first = first.isEmpty() ? line.substring(0, start).strip() : first;
            expected = next.get();
            if (start == 0 || !line.substring(start).isBlank()) {
                rest.append(start == 0 ? line : line.substring(start).stripLeading())
                        .append('\n');
            }
        }
        return expected.advance() || first.isEmpty() || !passes(rest)
                ? Optional.empty()
                : Optional.of("The output is right but for the "
                        + (ASKS.matcher(first).find() ? "prompt" : "prompt or label") + " \"" + Explanation.brief(first)
                        + "\". Print only the answer.");
    }

    /** Whether a text with the right tokens is also laid out as the comparison asks. */
    private boolean passes(StringBuilder text) {
        return DefaultComparison.mismatch(
                        answer, new Content.Held(text.toString().getBytes(UTF_8)), settings)
                .isEmpty();
    }

    /** The place in the answer after a text, if that text comes next in it. */
    private Optional<Cursor> after(Cursor place, String text) {
        Cursor expected = place.copy();
        Cursor got = new Cursor(new Content.Held(text.getBytes(UTF_8)));
        while (got.advance()) {
            if (!expected.advance() || !DefaultComparison.matches(expected, got, settings)) {
                return Optional.empty();
            }
        }
        return Optional.of(expected);
    }

    /** A sign such as a colon ends a prompt. With none, it must be a whole string of the source. */
    private OptionalInt endOfPrompt(String line, int start) {
        int last = Math.min(line.length(), start + LONGEST);
        for (int end = start + 1; end <= last; end++) {
            boolean signed =
                    SIGNS.indexOf(line.charAt(end - 1)) >= 0 && (end == last || SIGNS.indexOf(line.charAt(end)) < 0);
            String text = signed ? line.substring(start, end).strip() : "";
            if (text.codePoints().anyMatch(Character::isLetter)
                    && (LABEL.matcher(text).matches() || ASKS.matcher(text).lookingAt())) {
                return OptionalInt.of(end);
            }
        }
        String rest = line.substring(start).stripLeading();
        return literals.stream()
                .filter(rest::startsWith)
                .mapToInt(literal -> line.length() - rest.length() + literal.length())
                .findFirst();
    }
}
