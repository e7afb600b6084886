package dev.krait.judge.core.compare;

import dev.krait.judge.core.problem.Comparison;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A token, a line or a JSON value, in the form in which it is looked for among others.
 *
 * @param key equal for items that match. It leaves out the numbers that have a tolerance.
 * @param loose those numbers, if there are any
 */
record Item(String key, Optional<Loose> loose) {
    /** The numbers in an item that may be slightly off. */
    sealed interface Loose {
        int count();

        /** A summary to sort by, in which each number that is slightly off makes a small difference: see {@link #reach}. */
        double rank();
    }

    private record One(String number, @Override double rank) implements Loose {
        @Override
        public int count() {
            return 1;
        }
    }

    private record Several(
            List<Item> parts,
            boolean ordered,
            @Override int count,
            @Override double rank) implements Loose {}

    static Item exact(String text) {
        return new Item("'" + text, Optional.empty());
    }

    /** A number that has a tolerance. Any other text must be matched exactly. */
    static Item looseIfNumber(String text) {
        if (!Comparison.NUMBER.matcher(text).matches()) {
            return exact(text);
        }
        double value = Double.parseDouble(text);
        // On this scale, absolute and relative errors are both about as large as the tolerance.
        double rank = Math.copySign(Math.log1p(Math.min(Math.abs(value), Double.MAX_VALUE)), value);
        return new Item("#", Optional.of(new One(text, rank)));
    }

    static Item list(List<Item> parts, boolean ordered) {
        List<String> keys = new ArrayList<>();
        List<Item> loose = new ArrayList<>();
        int count = 0;
        double rank = 0;
        for (Item part : parts) {
            keys.add(part.key);
            if (part.loose.isPresent()) {
                loose.add(part);
                count += part.loose.get().count();
                // Unequal weights keep (1, 2) apart from (2, 1).
                rank += part.rank() * (ordered ? 1 / Math.sqrt(loose.size()) : 1);
            }
        }
        if (!ordered) {
            Collections.sort(keys);
        }
        StringBuilder key = new StringBuilder("[");
        keys.forEach(part -> key.append(part.length()).append(':').append(part));
        return new Item(
                key.toString(),
                loose.isEmpty() ? Optional.empty() : Optional.of(new Several(loose, ordered, count, rank)));
    }

    double rank() {
        return loose.isPresent() ? loose.get().rank() : 0;
    }

    /** The most by which the rank of an item that matches this one can differ from its own, rounding included. */
    double reach(double tolerance) {
        int count = loose.map(Loose::count).orElse(0);
        return tolerance >= 1 ? Double.POSITIVE_INFINITY : count * (2 * tolerance / (1 - tolerance) + count * 1e-12);
    }

    /** Whether an item of the output passes for this one of the answer. */
    boolean accepts(Item got, Comparison settings) {
        if (!key.equals(got.key)) {
            return false;
        }
        if (loose.orElse(null) instanceof One own && got.loose.orElse(null) instanceof One theirs) {
            return own.number().equals(theirs.number()) || Numbers.areClose(own.number(), theirs.number(), settings);
        }
        if (loose.orElse(null) instanceof Several own && got.loose.orElse(null) instanceof Several theirs) {
            return own.ordered()
                    ? IntStream.range(0, own.parts().size())
                            .allMatch(i ->
                                    own.parts().get(i).accepts(theirs.parts().get(i), settings))
                    : Matching.firstExtra(own.parts(), theirs.parts(), settings).isEmpty();
        }
        return true;
    }
}
