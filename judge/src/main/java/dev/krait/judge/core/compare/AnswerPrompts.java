package dev.krait.judge.core.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.krait.judge.core.problem.TestCase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What the answers of a problem's tests, taken together, say about prompts. No program was watched while it printed
 * them, but text that is in every one of them does not depend on the input. Texts have a character for each byte.
 */
public final class AnswerPrompts {
    /** A colon, a question mark or an angle, also at full width, as UTF-8. */
    private static final String SIGN = "(?:[:?>]|\\xEF\\xBC[\\x9A\\x9F])";

    /** Up to a sign, or else a whole line. One that starts with a number starts with a result. */
    private static final Pattern PIECE =
            Pattern.compile("\\s*+(?![-+]?\\d++(?![.)] ))(?:([^\\n]{0,300}?" + SIGN + "++) ?|([^\\n]++))");

    private static final Pattern ENDS_WITH_SIGN = Pattern.compile(SIGN + "\\s*+\\z");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d[\\d.]*+(?:[eE][-+]?\\d++)?");
    private static final int MOST_ANSWERS = 50;
    private static final int MOST_BYTES = 1 << 14;

    private final List<String> answers;
    private final Set<String> results = new HashSet<>();

    public AnswerPrompts(List<TestCase> tests) {
        this.answers = tests.stream()
                .map(TestCase::answer)
                .filter(answer -> answer.size() > 0)
                .limit(MOST_ANSWERS)
                .map(answer -> new String(answer.read(0, (int) Math.min(answer.size(), MOST_BYTES)), ISO_8859_1))
                .toList();
        answers.stream()
                .flatMap(String::lines)
                .flatMap(line -> Stream.of(line, line.replaceFirst("(?s).*" + SIGN, "")))
                .filter(text -> !isInEvery(text.strip()))
                .forEach(text -> results.add(shape(text)));
    }

    /** The text with its numbers, case and spacing made uniform. */
    static String shape(String text) {
        return NUMBER.matcher(text)
                .replaceAll("#")
                .replaceAll("\\s++", " ")
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    private boolean isInEvery(String text) {
        return answers.stream().allMatch(answer -> answer.contains(text));
    }

    /** Whether a line that a program printed before a read could be a prompt: it is no mere number, and no test's result. */
    boolean mayBePrompt(String line) {
        String shape = shape(line);
        return ENDS_WITH_SIGN.matcher(line).find() || !(shape.matches("[# ,]*#[# ,]*") || results.contains(shape));
    }

    /**
     * The offsets at which an answer may go on, if it has prompts at an offset where the program read.
     *
     * @param prompted the lines that the program printed there as prompts
     */
    List<Integer> endsOfPrompts(String answer, int from, List<String> prompted) {
        List<Integer> ends = new ArrayList<>(List.of(from));
        Matcher piece = PIECE.matcher(answer).region(from, answer.length());
        while (piece.lookingAt()) {
            boolean signed = piece.group(1) != null;
            String text = piece.group(signed ? 1 : 2).strip();
            // Only some tests ask every question, and a loop may count in its prompt.
            boolean occasional =
                    signed && piece.start() > 0 && ends.size() <= prompted.size() && startsWithPrompt(answer);
            boolean prompt = signed
                    ? isInEvery(text) || occasional || isNumbered(text, answer, piece.start())
                    : isPromptLine(answer, piece.start(2), text, prompted);
            if (!prompt) {
                break;
            }
            ends.add(piece.end());
            piece.region(piece.end(), answer.length());
        }
        return ends;
    }

    private boolean startsWithPrompt(String answer) {
        Matcher first = PIECE.matcher(answer);
        return first.lookingAt() && isInEvery(first.group().strip());
    }

    /** Whether it repeats an earlier prompt with another number. */
    private boolean isNumbered(String text, String answer, int start) {
        return PIECE.matcher(answer)
                .region(0, Math.min(start, MOST_BYTES))
                .results()
                .map(earlier -> earlier.group().strip())
                .anyMatch(earlier -> shape(earlier).equals(shape(text)) && isInEvery(earlier));
    }

    /** With no sign, a prompt is a whole line of several words with more to follow, or one that the program has too. */
    private boolean isPromptLine(String answer, int start, String line, List<String> prompted) {
        if (!isInEvery(line)) {
            return false;
        }
        boolean whole =
                answer.substring(answer.lastIndexOf('\n', start) + 1, start).isBlank();
        boolean varied = answers.stream().distinct().count() > 1;
        return prompted.stream().anyMatch(own -> own.strip().equalsIgnoreCase(line))
                || (whole
                        && !answer.substring(start + line.length()).isBlank()
                        && (line.contains(" ") || line.chars().noneMatch(Character::isLetterOrDigit))
                        && (varied || !NUMBER.matcher(line).find()));
    }
}
