package dev.krait.judge.core.compare;

import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.Window;

/** A part of an answer or an output. */
record Span(Window text, int start, int end) {
    static Span endOf(Window text) {
        return new Span(text, text.size(), text.size());
    }

    /** How many bytes the two have in common at their start. */
    int sameBytes(Span other) {
        return text.sameBytes(start, other.text, other.start, Math.min(end - start, other.end - other.start));
    }

    /** Between two marks. A long one is cut down to the part around an offset. */
    String quote(int offset, String mark) {
        return Excerpts.quote(text, start, end, start + offset, mark);
    }
}
