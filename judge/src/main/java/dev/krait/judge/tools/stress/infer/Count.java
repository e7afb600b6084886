package dev.krait.judge.tools.stress.infer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How many of something there are: the product of some earlier fields and a factor, plus an offset.
 *
 * @param fields their numbers; none for a constant
 */
record Count(List<Integer> fields, int factor, int offset) {
    static Count of(int field, int offset) {
        return new Count(List.of(field), 1, offset);
    }

    static Count constant(int value) {
        return new Count(List.of(), value, 0);
    }

    /** The forms that statements use, over these fields. */
    static List<Count> over(List<Integer> fields) {
        List<Count> counts = new ArrayList<>();
        for (int field : fields) {
            counts.addAll(List.of(of(field, 0), of(field, -1), of(field, 1), new Count(List.of(field), 2, 0)));
            if (fields.contains(field + 1)) {
                counts.add(new Count(List.of(field, field + 1), 1, 0));
            }
        }
        return counts;
    }

    boolean isConstant() {
        return fields.isEmpty();
    }

    /** Negative if a field holds no number that could be a count. */
    long in(Row row) {
        long product = factor;
        for (int field : fields) {
            int value = row.count(field);
            if (value < 0) {
                return -1;
            }
            product *= value;
        }
        return product + offset;
    }

    /** How unusual it is, where a plain name in a layout costs 1. */
    double cost() {
        if (isConstant()) {
            return 4.5;
        }
        return fields.size() > 1 || factor > 1 || offset > 0 ? 2.1 : offset < 0 ? 0.5 : 0;
    }

    String text(IntFunction<String> names) {
        Stream<String> number = factor != 1 || isConstant() ? Stream.of(Integer.toString(factor)) : Stream.empty();
        return Stream.concat(number, fields.stream().map(names::apply)).collect(Collectors.joining(" * "))
                + (offset == 0 ? "" : offset < 0 ? " - " + -offset : " + " + offset);
    }
}
