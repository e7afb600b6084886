package dev.krait.judge.core.input;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The values of the variables that may have only listed ones, such as a string's characters. They are drawn by their
 * <i>rank</i>, which is their index in the list. Any other variable's values are their own ranks.
 */
final class Alphabets {
    private final long[] @Nullable [] lists;

    Alphabets(Structure structure, List<Constraint> constraints) {
        lists = new long[structure.variables.size()][];
        for (Constraint constraint : constraints) {
            if (constraint instanceof Constraint.Member member) {
                long[] earlier = lists[member.variable().id()];
                lists[member.variable().id()] = member.values().stream()
                        .mapToLong(Long::longValue)
                        .filter(value -> earlier == null || Arrays.binarySearch(earlier, value) >= 0)
                        .toArray();
            }
        }
    }

    boolean isListed(Variable variable) {
        return lists[variable.id()] != null;
    }

    long value(Variable variable, long rank) {
        long[] list = lists[variable.id()];
        return list == null ? rank : list[(int) rank];
    }

    /** The ranks of the values in a range. */
    Range ranks(Variable variable, Range range) {
        long[] list = lists[variable.id()];
        if (list == null) {
            return range;
        }
        int low = Arrays.binarySearch(list, range.low());
        int high = Arrays.binarySearch(list, range.high());
        return new Range(low >= 0 ? low : -low - 1, high >= 0 ? high : -high - 2);
    }

    /** The range with its ends moved inwards to listed values. */
    Range trim(Variable variable, Range range) {
        Range ranks = ranks(variable, range);
        return ranks.isEmpty() || !isListed(variable)
                ? ranks
                : new Range(value(variable, ranks.low()), value(variable, ranks.high()));
    }

    /** The value so many ranks further, or the last in that direction. */
    long step(Variable variable, long from, int steps) {
        long rank = Range.add(ranks(variable, Range.atLeast(from)).low(), steps);
        return value(variable, ranks(variable, Range.ALL).nearest(rank));
    }
}
