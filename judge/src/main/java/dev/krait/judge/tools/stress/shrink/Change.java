package dev.krait.judge.tools.stress.shrink;

import dev.krait.judge.tools.stress.shrink.Document.Numeral;
import dev.krait.judge.tools.stress.shrink.Document.Span;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;

/** Edits to a document, which can be combined: two removals from one list lower its count by two. */
final class Change {
    private final Document base;
    private final BitSet removed = new BitSet();
    private final Map<Numeral, Long> shifts = new HashMap<>();
    private final Map<Integer, Character> letters = new HashMap<>();

    Change(Document base) {
        this.base = base;
    }

    Change remove(Span span) {
        removed.set(span.start(), span.end());
        return this;
    }

    boolean removes(int position) {
        return removed.get(position);
    }

    Change shift(Numeral number, long by) {
        shifts.merge(number, by, Long::sum);
        return this;
    }

    Change set(Numeral number, long value) {
        shifts.put(number, value - number.value());
        return this;
    }

    Change map(List<Numeral> numbers, LongUnaryOperator function) {
        numbers.forEach(number -> set(number, function.applyAsLong(number.value())));
        return this;
    }

    Change replace(int position, char letter) {
        letters.put(position, letter);
        return this;
    }

    /** A new change that does both. */
    Change and(Change other) {
        Change both = new Change(base);
        for (Change part : List.of(this, other)) {
            both.removed.or(part.removed);
            part.shifts.forEach(both::shift);
            both.letters.putAll(part.letters);
        }
        return both;
    }

    String apply() {
        String text = base.text();
        List<Numeral> shifted = shifts.keySet().stream()
                .sorted(Comparator.comparingInt(number -> number.span().start()))
                .toList();
        char[] source = text.toCharArray();
        letters.forEach((position, letter) -> source[position] = letter);
        StringBuilder result = new StringBuilder(text.length());
        int position = 0;
        for (Numeral number : shifted) {
            int next = removed.nextSetBit(number.span().start());
            if (next < 0 || next >= number.span().end()) {
                copy(source, position, number.span().start(), result);
                result.append(number.value() + shifts.getOrDefault(number, 0L));
                position = number.span().end();
            }
        }
        copy(source, position, source.length, result);
        return result.toString();
    }

    /** A token goes with the space after it, so taking a line's last token leaves a space to trim. */
    private void copy(char[] source, int from, int to, StringBuilder result) {
        int start = removed.nextClearBit(from);
        while (start < to) {
            if (source[start] == '\n' && start > 0 && removed.get(start - 1) && source[start - 1] > ' ') {
                while (!result.isEmpty() && " \t".indexOf(result.charAt(result.length() - 1)) >= 0) {
                    result.setLength(result.length() - 1);
                }
            }
            int next = removed.nextSetBit(start);
            int end = next < 0 ? to : Math.min(next, to);
            result.append(source, start, end - start);
            start = removed.nextClearBit(end);
        }
    }
}
