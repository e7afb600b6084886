package dev.krait.judge.tools.stress.infer;

import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the constraints on a column of strings. */
final class Strings {
    private static final int MOST_WORDS = 30;
    private static final int LONGEST_WORD = 25;
    private static final int FEWEST_IN_A_RANGE = 4;
    private static final int MODEST_LENGTH = 8;

    private Strings() {}

    static List<String> constraints(Column column, String name, Function<Column, String> names, int floor) {
        List<String> words = column.cells.stream()
                .map(Column.Cell::token)
                .distinct()
                .sorted()
                .toList();
        IntSummaryStatistics lengths = column.lengths();
        Optional<Column> length = column.lengthColumn();
        if (length.isEmpty() && lengths.getMax() > 1 && isVocabulary(column, words)) {
            return List.of(
                    name + " in {" + words.stream().map(Strings::quoted).collect(Collectors.joining(", ")) + "}");
        }
        boolean fixed = lengths.getMin() == lengths.getMax() && (lengths.getMax() == 1 || column.cells.size() > 2);
        String size = "len(" + name + ")";
        return List.of(
                "chars(" + name + ", " + quoted(alphabet(words)) + ")",
                length.map(other -> size + " == " + names.apply(other))
                        .orElse(
                                fixed
                                        ? size + " == " + ConstraintWriter.number(lengths.getMax())
                                        : Math.min(floor, lengths.getMin()) + " <= " + size + " <= "
                                                + ConstraintWriter.number(Math.max(lengths.getMax(), MODEST_LENGTH))));
    }

    /** Keywords recur. Commands with arguments, and tokens such as 12:30, would be nonsense with their characters mixed. */
    private static boolean isVocabulary(Column column, List<String> words) {
        boolean recurs = column.depth() > 0 && 3 * words.size() <= 2 * column.cells.size() && words.size() <= 6;
        boolean structured = column.mixesNumbersAndWords()
                || words.stream().anyMatch(word -> word.matches(".*\\d.*") && word.matches(".*[^\\p{Alnum}].*"));
        return (recurs || structured)
                && words.size() <= MOST_WORDS
                && column.lengths().getMax() <= LONGEST_WORD;
    }

    /** Only the characters that were seen: a few make matches likely, and any other might be illegal. */
    private static String alphabet(List<String> words) {
        BitSet seen = new BitSet();
        words.forEach(word -> word.codePoints().forEach(seen::set));
        boolean dash = seen.get('-');
        seen.clear('-');
        StringBuilder text = new StringBuilder();
        for (int first = seen.nextSetBit(0); first >= 0; ) {
            int end = seen.nextClearBit(first);
            if (end - first >= FEWEST_IN_A_RANGE) {
                text.appendCodePoint(first).append('-').appendCodePoint(end - 1);
            } else {
                IntStream.range(first, end).forEach(text::appendCodePoint);
            }
            first = seen.nextSetBit(end);
        }
        return text + (dash ? "-" : "");
    }

    private static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
