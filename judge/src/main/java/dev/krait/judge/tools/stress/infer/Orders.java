package dev.krait.judge.tools.stress.infer;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Finds that a column's lists are permutations, sorted or distinct, where chance would hardly have made them so. */
final class Orders {
    /** Samples are often tidier than tests, and a property that is wrongly assumed hides bugs. */
    private static final double SORTED_ODDS = Math.log(500);

    private static final double HINT = Math.log(20);
    private static final double DISTINCT_HINT = Math.log(5);
    private static final double DISTINCT_ODDS = Math.log(200);

    private final List<long[]> lists;

    Orders(Column column) {
        this.lists = column.lists().stream()
                .map(list -> list.stream().mapToLong(Column.Cell::value).toArray())
                .toList();
    }

    boolean arePermutations() {
        return lists.stream()
                        .allMatch(list ->
                                isCountingUp(LongStream.of(list).sorted().toArray())
                                        && LongStream.of(list).min().orElse(1) == 1)
                && odds((list, i) -> list.length / (i + 1.0)) > HINT;
    }

    boolean areSorted(Guess.Ranges ranges) {
        return lists.stream().allMatch(list -> IntStream.range(1, list.length).allMatch(i -> list[i - 1] <= list[i]))
                && odds((list, i) -> i > 0 && list[i - 1] < list[i] ? i + 1 : 1)
                        > (ranges == Guess.Ranges.CAUTIOUS ? HINT : SORTED_ODDS);
    }

    boolean areDistinct(Guess.Ranges ranges) {
        LongSummaryStatistics all = lists.stream().flatMapToLong(LongStream::of).summaryStatistics();
        double choices = all.getMax() + 1.0 - all.getMin();
        return lists.stream().allMatch(list -> LongStream.of(list).distinct().count() == list.length)
                && odds((list, i) -> choices / (choices - i))
                        > (ranges == Guess.Ranges.CAUTIOUS ? DISTINCT_HINT : DISTINCT_ODDS);
    }

    /** Each parent comes before its child, where the list starts at the second vertex. */
    boolean areParents(long root) {
        return lists.stream()
                .allMatch(
                        list -> IntStream.range(0, list.length).allMatch(i -> list[i] >= root && list[i] <= root + i));
    }

    /** The logarithm of a product over all the values. A list such as 1 2 3 4 is what anyone would type, and proves nothing. */
    private double odds(ToDoubleBiFunction<long[], Integer> against) {
        return lists.stream()
                .filter(list -> !isCountingUp(list))
                .flatMapToDouble(list ->
                        IntStream.range(0, list.length).mapToDouble(i -> Math.log(against.applyAsDouble(list, i))))
                .sum();
    }

    private static boolean isCountingUp(long[] list) {
        return IntStream.range(0, list.length).allMatch(i -> list[i] == list[0] + i);
    }
}
