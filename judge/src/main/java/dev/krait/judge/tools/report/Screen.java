package dev.krait.judge.tools.report;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.problem.Verdict;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Text for a person. Everything printed is escaped, so no user's text can steer the terminal. */
public final class Screen {
    private static final String RESET = "\033[0m";
    /** Stands for a colour until the text around it has been escaped. It is a private-use character. */
    private static final char MARK = '\uE0AA';

    private static final Pattern MARKED = Pattern.compile(MARK + "(3[1-5])([^" + MARK + "]*)" + MARK);
    private static final Pattern WIDE =
            Pattern.compile("[\\p{IsHan}\\p{IsHangul}\\p{IsHiragana}\\p{IsKatakana}\\x{1F300}-\\x{1FAFF}]");
    private static final int SHORT_LINES = 30;
    private static final int SHORT_BYTES = 2000;

    private final Consumer<String> output;
    private final boolean colours;
    private final UnaryOperator<String> paths;

    /** The operator rewrites paths as the user knows them. */
    public Screen(Consumer<String> output, boolean colours, UnaryOperator<String> paths) {
        this.output = output;
        this.colours = colours;
        this.paths = paths;
    }

    public void line(String text) {
        output.accept(
                MARKED.matcher(Excerpts.lines(paths.apply(text))).replaceAll(colours ? "\033[$1m$2" + RESET : "$2"));
    }

    static String paint(Verdict verdict, String text) {
        int colour =
                switch (verdict) {
                    case AC -> 32;
                    case WA, RTE, CE -> 31;
                    case TLE, MLE, OLE -> 33;
                    case JE -> 35;
                };
        return MARK + Integer.toString(colour) + text + MARK;
    }

    /** Indented under a heading; nothing if the text is empty. */
    void block(String heading, String text) {
        if (!text.isEmpty()) {
            line(heading + ":\n" + indent(text));
        }
    }

    static String indent(String text) {
        return "    " + text.replace("\n", "\n    ");
    }

    /** Shows data that is short, and only the size of any other. Returns whether it was shown. */
    boolean data(String heading, Content content) {
        String text = content.size() <= SHORT_BYTES ? Excerpts.log(content.bytes()) : "";
        if (content.size() > SHORT_BYTES || text.lines().count() > SHORT_LINES) {
            line(heading + ": " + Quantities.size(content.size()) + ", too long to show");
            return false;
        }
        block(heading, text.isEmpty() ? "(nothing)" : text);
        return true;
    }

    /** Left-aligned columns. */
    void table(List<List<String>> rows) {
        List<List<String>> cells = rows.stream()
                .map(row -> row.stream()
                        .map(cell -> Excerpts.line(paths.apply(cell)))
                        .toList())
                .toList();
        int[] widths = new int[cells.stream().mapToInt(List::size).max().orElse(0)];
        cells.forEach(row ->
                IntStream.range(0, row.size()).forEach(i -> widths[i] = Math.max(widths[i], width(row.get(i)))));
        for (List<String> row : cells) {
            line(IntStream.range(0, row.size())
                    .mapToObj(i -> row.get(i) + " ".repeat(widths[i] - width(row.get(i))))
                    .collect(Collectors.joining("  "))
                    .stripTrailing());
        }
    }

    private static int width(String cell) {
        String plain = MARKED.matcher(cell).replaceAll("$2").replaceAll("\\p{M}", "");
        return plain.codePointCount(0, plain.length())
                + (int) WIDE.matcher(plain).results().count();
    }
}
