package dev.krait.judge.core.compare;

import dev.krait.judge.core.files.Window;
import dev.krait.judge.core.problem.Comparison;
import dev.krait.judge.core.problem.ComparisonMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Compares texts whose lines may come in any order. A line is its tokens, so a blank one does not count. */
final class UnorderedLines {
    private UnorderedLines() {}

    static Optional<Mismatch> mismatch(Window answer, Window output, Comparison settings) {
        Multiset lines = new Multiset(settings);
        read(answer, Long.MAX_VALUE, settings, lines::expect);
        if (!read(output, (long) answer.size() + Multiset.SPARE_VALUES, settings, lines::give)) {
            return Optional.of(
                    new ValueMismatch("the output " + Multiset.TOO_MANY, Span.endOf(answer), Span.endOf(output)));
        }
        return lines.leftover()
                .map(left -> new ValueMismatch(
                        left.extra()
                                        .map(line -> "line " + output.lineAt(line.start()) + ": ")
                                        .orElse("the line ")
                                + left.describe("\""),
                        left.missing().orElse(Span.endOf(answer)),
                        left.extra().orElse(Span.endOf(output))));
    }

    /** Returns whether the text has no more than so many tokens. */
    private static boolean read(Window text, long mostTokens, Comparison settings, BiConsumer<Item, Span> lines) {
        Cursor cursor = new Cursor(text, 0, false);
        long room = mostTokens;
        for (cursor.advance(); cursor.hasToken() && room >= 0; ) {
            List<Item> tokens = new ArrayList<>();
            int start = cursor.start();
            do {
                String token = cursor.wholeToken(settings.caseSensitive());
                tokens.add(settings.hasTolerance() ? Item.looseIfNumber(token) : Item.exact(token));
                room--;
            } while (cursor.advance() && !cursor.startsLine() && room >= 0);
            lines.accept(
                    Item.list(tokens, settings.mode() != ComparisonMode.ANY_ORDER_DEEP),
                    new Span(text, start, cursor.spaceStart()));
        }
        return room >= 0;
    }
}
