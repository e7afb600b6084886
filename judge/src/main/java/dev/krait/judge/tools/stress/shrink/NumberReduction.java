package dev.krait.judge.tools.stress.shrink;

import dev.krait.judge.tools.stress.shrink.Document.Block;
import dev.krait.judge.tools.stress.shrink.Document.Numeral;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Brings numbers nearer to zero, singly and together. */
final class NumberReduction {
    private static final int MOST_GROUPS = 40;
    private static final int MOST_THRESHOLDS = 24;
    private static final int HEADER_NUMBERS = 4;

    private NumberReduction() {}

    /** Sets of numbers that may have to move as one, as indexes into the document's numbers. */
    static List<List<Integer>> groups(Document document, Structure structure) {
        List<Numeral> numbers = document.numbers();
        List<Predicate<Numeral>> tests = new ArrayList<>();
        Predicate<Numeral> notCount = number -> structure.countedBy(number).isEmpty();
        tests.add(notCount);
        List<Numeral> header = numbers.stream()
                .limit(HEADER_NUMBERS)
                .filter(number -> number.line() == 0)
                .toList();
        for (Block block : structure.tables().keySet()) {
            Predicate<Numeral> inside = number -> number.line() >= block.first() && number.line() < block.end();
            tests.add(inside);
            int columns = document.lines().get(block.first()).numbers().size();
            for (int column = 0; columns <= 2 * HEADER_NUMBERS && column < columns; column++) {
                int own = column;
                Predicate<Numeral> inColumn = inside.and(number -> number.column() == own);
                tests.add(inColumn);
                // A bound in the first line, with the coordinates that it bounds.
                header.stream()
                        .filter(bound -> block.first() > 0)
                        .forEach(bound -> tests.add(inColumn.or(bound::equals)));
                if (own + 2 < columns) {
                    tests.add(inside.and(number -> number.column() == own || number.column() == own + 2));
                }
            }
        }
        tests.add(number -> true);
        return tests.stream()
                .limit(4 * MOST_GROUPS)
                .map(test -> IntStream.range(0, numbers.size())
                        .filter(index -> test.test(numbers.get(index)))
                        .boxed()
                        .toList())
                .filter(group -> group.size() > 1)
                .distinct()
                .limit(MOST_GROUPS)
                .toList();
    }

    static void together(ShrinkState state) {
        int count = state.document().numbers().size();
        for (List<Integer> group : groups(state.document(), state.structure())) {
            if (state.document().numbers().size() != count) {
                return;
            }
            scale(state, group);
            closeGaps(state, group);
        }
    }

    /** Reduces each set of equal numbers together, and then each number alone. */
    static void singly(ShrinkState state, int most) {
        List<Numeral> numbers = state.document().numbers();
        Map<Long, List<Integer>> equal = IntStream.range(0, numbers.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        index -> numbers.get(index).value(), LinkedHashMap::new, Collectors.toList()));
        equal.values().stream().filter(group -> group.size() > 1).limit(most).forEach(group -> lower(state, group));
        IntStream.range(0, Math.min(most, numbers.size())).forEach(index -> lower(state, List.of(index)));
    }

    private static List<Numeral> numbers(ShrinkState state, List<Integer> group) {
        List<Numeral> all = state.document().numbers();
        return group.stream().filter(index -> index < all.size()).map(all::get).toList();
    }

    private static boolean map(ShrinkState state, List<Integer> group, LongUnaryOperator function) {
        return state.attempt(new Change(state.document()).map(numbers(state, group), function));
    }

    private static void lower(ShrinkState state, List<Integer> group) {
        long value = numbers(state, group).stream()
                .mapToLong(Numeral::value)
                .findFirst()
                .orElse(0);
        if (value == 0 || map(state, group, old -> 0) || map(state, group, old -> 1)) {
            return;
        }
        long sign = Long.signum(value < 0 && map(state, group, old -> -value) ? -value : value);
        descend(Math.abs(value) - 1, step -> map(state, group, old -> old - sign * step));
    }

    /** Takes steps that add up to at most {@code room}, the largest first. */
    private static void descend(long room, LongPredicate step) {
        long left = room;
        if (left <= 0 || step.test(left) || (left > 1 && step.test(left - 1))) {
            return;
        }
        for (long size = Long.highestOneBit(left); size > 0; size /= 2) {
            if (size < left && step.test(size)) {
                left -= size;
            }
        }
    }

    /** Signs are kept, and so is the order of the numbers, as far as it can be. */
    private static void scale(ShrinkState state, List<Integer> group) {
        for (long divisor : new long[] {1000, 10, 3, 2}) {
            boolean progress = true;
            while (progress) {
                progress = numbers(state, group).stream().anyMatch(number -> Math.abs(number.value()) > divisor)
                        && map(state, group, value -> Long.signum(value) * ((Math.abs(value) + divisor - 1) / divisor));
            }
        }
    }

    /** Lowers all the numbers from some size up by the same amount, as if a strip were cut out of a board. */
    private static void closeGaps(ShrinkState state, List<Integer> group) {
        for (int rank = 0; rank < MOST_THRESHOLDS; rank++) {
            long[] sizes = numbers(state, group).stream()
                    .mapToLong(number -> Math.abs(number.value()))
                    .filter(size -> size > 0)
                    .distinct()
                    .sorted()
                    .toArray();
            if (rank >= sizes.length) {
                return;
            }
            long floor = rank == 0 ? 0 : sizes[rank - 1];
            descend(
                    sizes[rank] - floor,
                    step -> map(
                            state,
                            group,
                            value -> Math.abs(value) > floor ? value - Long.signum(value) * step : value));
        }
    }
}
