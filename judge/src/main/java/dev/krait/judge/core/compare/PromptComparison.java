package dev.krait.judge.core.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.problem.Comparison;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Compares an output with an answer, leaving out the prompts of both. Only what was printed before a read can be a
 * prompt, and the answer may have one only where the program read.
 *
 * <p>How much of that text is a prompt depends on the program's style, so several readings are tried. Each leaves out
 * all that the one before does, wherever it is. So a program cannot offer two answers and have the right one picked.
 */
public final class PromptComparison {
    private static final Pattern TOKEN = Pattern.compile("\\S++");

    /** How much of the text before the reads is taken for prompts. Each includes those before it. */
    private enum Reading {
        NOTHING,
        LAST_LINE_AT_START,
        ALL_AT_START,
        UNFINISHED_LINES,
        LAST_LINES,
        MENUS,
        EVERYTHING
    }

    /** What was printed from one or more reads up to the next, and the prompts before it. */
    private record Stretch(List<String> prompts, String text) {}

    private final String answer;
    private final AnswerPrompts known;
    private final Comparison settings;

    /** The output, split at the reads. */
    private final List<String> parts = new ArrayList<>();

    /** The reads are offsets in the output. */
    public PromptComparison(
            byte[] answer, AnswerPrompts known, byte[] output, List<Integer> reads, Comparison settings) {
        this.answer = new String(answer, ISO_8859_1);
        this.known = known;
        this.settings = settings;
        int start = 0;
        for (int read : reads) {
            parts.add(new String(output, start, read - start, ISO_8859_1));
            start = read;
        }
        parts.add(new String(output, start, output.length - start, ISO_8859_1));
    }

    public boolean matches() {
        return parts.size() > 1
                && Stream.of(Reading.values())
                        .map(this::stretches)
                        .distinct()
                        .filter(PromptComparison::dropsNoResult)
                        .anyMatch(stretches -> matches(stretches) || matches(List.of(joined(stretches))));
    }

    /** How the two differ, with the usual kinds of prompt left out. It is for a message, and decides nothing. */
    public Optional<Mismatch> likelyMismatch() {
        Stretch all = joined(stretches(Reading.UNFINISHED_LINES));
        String start = all.text().strip().split("\\s", 2)[0];
        List<Integer> ends = known.endsOfPrompts(answer, 0, all.prompts());
        int end = ends.stream()
                .filter(offset ->
                        !start.isEmpty() && answer.substring(offset).strip().startsWith(start))
                .findFirst()
                .orElse(ends.get(ends.size() - 1));
        return mismatch(answer.substring(end), all.text());
    }

    private List<Stretch> stretches(Reading reading) {
        List<Stretch> stretches = new ArrayList<>();
        List<String> prompts = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            List<String> lines = List.of(parts.get(i).split("(?<=\n)", -1));
            int kept = i == parts.size() - 1 ? lines.size() : linesKept(lines, i == 0, reading);
            String text = String.join("", lines.subList(0, kept));
            if (!text.isBlank() || i == parts.size() - 1) {
                stretches.add(new Stretch(List.copyOf(prompts), text));
                prompts.clear();
            }
            lines.subList(kept, lines.size()).stream()
                    .filter(line -> !line.isBlank())
                    .forEach(prompts::add);
        }
        return stretches;
    }

    /** A program that does not prompt for its first input is taken to print no whole line as a prompt. */
    private int linesKept(List<String> lines, boolean atStart, Reading reading) {
        List<String> opening = parts.get(0).lines().map(AnswerPrompts::shape).toList();
        int kept = lines.size();
        for (boolean last = true; kept > 0; kept--) {
            String line = lines.get(kept - 1);
            Reading needed;
            if (atStart) {
                needed = last ? Reading.LAST_LINE_AT_START : Reading.ALL_AT_START;
            } else if (last) {
                needed = line.endsWith("\n") ? Reading.LAST_LINES : Reading.UNFINISHED_LINES;
            } else {
                needed = opening.contains(AnswerPrompts.shape(line)) ? Reading.MENUS : Reading.EVERYTHING;
            }
            boolean prompt = reading.compareTo(needed) >= 0
                    && (!parts.get(0).isBlank() || needed == Reading.UNFINISHED_LINES)
                    && known.mayBePrompt(line);
            if (!prompt && !line.isBlank()) {
                break;
            }
            last &= line.isBlank();
        }
        return kept;
    }

    /** What has the shape of one of the program's own results is a result too, such as a running total. */
    private static boolean dropsNoResult(List<Stretch> stretches) {
        Stretch all = joined(stretches);
        Set<String> results = all.text().lines().map(AnswerPrompts::shape).collect(Collectors.toSet());
        return stretches.stream()
                .flatMap(stretch -> stretch.prompts().stream())
                .filter(line -> line.endsWith("\n"))
                .map(AnswerPrompts::shape)
                .noneMatch(results::contains);
    }

    private static Stretch joined(List<Stretch> stretches) {
        return new Stretch(
                stretches.get(0).prompts(),
                stretches.stream().map(Stretch::text).collect(Collectors.joining()));
    }

    /** Follows every way in which the answer's prompts may lie between the stretches. */
    private boolean matches(List<Stretch> stretches) {
        Set<Integer> offsets = Set.of(0);
        for (int i = 0; i < stretches.size(); i++) {
            Stretch stretch = stretches.get(i);
            boolean last = i == stretches.size() - 1;
            Set<Integer> next = new HashSet<>();
            for (int offset : offsets) {
                for (int start : known.endsOfPrompts(answer, offset, stretch.prompts())) {
                    int end = last ? answer.length() : afterTokens(start, stretch.text());
                    String wanted = answer.substring(start, end);
                    if (mismatch(
                                    last ? wanted : wanted.stripTrailing(),
                                    last ? stretch.text() : stretch.text().stripTrailing())
                            .isEmpty()) {
                        next.add(end);
                    }
                }
            }
            offsets = next;
        }
        return !offsets.isEmpty();
    }

    /** The offset in the answer after as many tokens as a text has. */
    private int afterTokens(int start, String text) {
        return TOKEN.matcher(answer)
                .region(start, answer.length())
                .results()
                .limit(TOKEN.matcher(text).results().count())
                .mapToInt(MatchResult::end)
                .max()
                .orElse(start);
    }

    /** The line break that ends a prompt's line is part of the prompt. */
    private Optional<Mismatch> mismatch(String wanted, String given) {
        return DefaultComparison.mismatch(withoutBlankStart(wanted), withoutBlankStart(given), settings);
    }

    private static Content withoutBlankStart(String text) {
        return new Content.Held(text.replaceFirst("\\A\\s*\\n", "").getBytes(ISO_8859_1));
    }
}
