package dev.krait.judge.core.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.Window;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The lines of an answer and of an output around the first place where they differ. */
public record Difference(List<Line> expected, List<Line> got) {
    private static final int LINES_AROUND = 3;
    private static final int BYTES_AROUND = 40;

    /**
     * A line, or the part of a long one that matters.
     *
     * @param number 0 for the line that stands for the end of the text
     * @param marked what differs, in the line that differs
     */
    public record Line(int number, boolean differs, String before, String marked, String after) {}

    /** Both sides show the same number of lines above the one that differs. The offset is that of the first wrong byte. */
    static Difference at(Span wanted, Span given, int offset) {
        List<Line> expected = around(wanted, offset);
        List<Line> got = around(given, offset);
        int above = Math.min(above(expected), above(got));
        return new Difference(
                expected.subList(above(expected) - above, expected.size()),
                got.subList(above(got) - above, got.size()));
    }

    private static int above(List<Line> lines) {
        return (int) lines.stream().takeWhile(line -> !line.differs()).count();
    }

    private static List<Line> around(Span marked, int offset) {
        Window text = marked.text();
        int start = marked.start();
        int end = text.indexOf('\n', start, marked.end());
        int number = text.lineAt(start);
        int from = number == 1 ? 0 : lineStart(text, start);
        int to = lineEnd(text, end);
        Deque<Line> lines = new ArrayDeque<>();
        if (from == text.size()) {
            lines.add(new Line(0, true, "", "", ""));
        } else {
            // In a long token, the part to show is that around the first wrong byte.
            int focus = end - start <= 2 * BYTES_AROUND ? start : Math.min(end, start + offset);
            int stop = Math.min(end, focus + 2 * BYTES_AROUND);
            lines.add(new Line(
                    number,
                    true,
                    tail(text, from, focus),
                    decode(text, focus, stop),
                    head(text, stop, to, BYTES_AROUND)));
        }
        for (int i = 1; i <= LINES_AROUND && from > 0; i++) {
            int lineEnd = from - 1;
            from = lineStart(text, lineEnd);
            lines.addFirst(new Line(number - i, false, head(text, from, lineEnd, 3 * BYTES_AROUND), "", ""));
        }
        for (int i = 1; i <= LINES_AROUND && to + 1 < text.size(); i++) {
            int lineStart = to + 1;
            to = lineEnd(text, lineStart);
            lines.addLast(new Line(number + i, false, head(text, lineStart, to, 3 * BYTES_AROUND), "", ""));
        }
        return List.copyOf(lines);
    }

    private static int lineStart(Window text, int position) {
        int start = position;
        while (start > 0 && text.at(start - 1) != '\n') {
            start--;
        }
        return start;
    }

    private static int lineEnd(Window text, int position) {
        return text.indexOf('\n', position, text.size());
    }

    private static String head(Window text, int from, int to, int most) {
        return to - from <= most ? decode(text, from, to) : decode(text, from, from + most) + "…";
    }

    private static String tail(Window text, int from, int to) {
        return to - from <= BYTES_AROUND ? decode(text, from, to) : "…" + decode(text, to - BYTES_AROUND, to);
    }

    private static String decode(Window text, int from, int to) {
        int start = characterStart(text, from);
        return Excerpts.lines(new String(text.range(start, characterStart(text, to)), UTF_8));
    }

    /** Steps back over UTF-8's continuation bytes, so that no character is cut in two. */
    private static int characterStart(Window text, int position) {
        int start = position;
        while (start > 0 && start < text.size() && position - start < 3 && (text.at(start) & 0xc0) == 0x80) {
            start--;
        }
        return start;
    }
}
