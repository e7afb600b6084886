package dev.krait.judge.tools.stress.infer;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** A place in one input, which is lines of tokens with no blank line among them. */
final class Cursor {
    /** Hears of each token that is read. */
    interface Listener {
        void read(int field, String token, Row row);
    }

    private final List<List<String>> lines;
    private final Listener listener;
    private final Row top;
    private int at;

    Cursor(List<List<String>> lines, Listener listener) {
        this(lines, listener, new Row(null), 0);
    }

    private Cursor(List<List<String>> lines, Listener listener, Row top, int at) {
        this.lines = lines;
        this.listener = listener;
        this.top = top;
        this.at = at;
    }

    /** The cursor after a part, if that fits here. This one stays where it is. */
    Optional<Cursor> after(Layout.Part part) {
        Cursor next = new Cursor(lines, listener, new Row(top), at);
        return next.read(part, next.top) ? Optional.of(next) : Optional.empty();
    }

    /** Reads all of the input, if it has this layout. */
    boolean readsWhole(Layout layout) {
        return read(layout, top) && linesLeft() == 0;
    }

    int linesLeft() {
        return lines.size() - at;
    }

    /** How many tokens a line ahead has; 0 past the end. */
    int width(int ahead) {
        return ahead < linesLeft() ? lines.get(at + ahead).size() : 0;
    }

    Row row() {
        return top;
    }

    private boolean read(Layout layout, Row row) {
        return layout.parts().stream().allMatch(part -> read(part, row));
    }

    private boolean read(Layout.Part part, Row row) {
        if (part instanceof Layout.Line line) {
            return readLine(line, row);
        }
        if (part instanceof Layout.Repeat repeat) {
            long times = repeat.count().in(row);
            return times >= 0
                    && times <= linesLeft()
                    && LongStream.range(0, times).allMatch(time -> read(repeat.body(), new Row(row)));
        }
        if (linesLeft() == 0 || Column.isNumber(lines.get(at).get(0))) {
            return false;
        }
        listener.read(((Layout.Text) part).field(), String.join(" ", lines.get(at++)), row);
        return true;
    }

    private boolean readLine(Layout.Line line, Row row) {
        List<String> tokens = linesLeft() == 0 ? List.of() : lines.get(at);
        if (tokens.size() < line.singles()) {
            return false;
        }
        for (int i = 0; i < line.singles(); i++) {
            row.put(line.first() + i, tokens.get(i));
        }
        long elements = line.array().map(count -> count.in(row)).orElse(0L);
        if (line.singles() == 0 && elements == 0) {
            // An empty array has a blank line, or none.
            return true;
        }
        if (elements < 0 || line.singles() + elements != tokens.size()) {
            return false;
        }
        for (int i = 0; i < tokens.size(); i++) {
            listener.read(line.first() + Math.min(i, line.singles()), tokens.get(i), row);
        }
        at++;
        return true;
    }
}
