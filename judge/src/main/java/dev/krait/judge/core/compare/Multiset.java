package dev.krait.judge.core.compare;

import dev.krait.judge.core.problem.Comparison;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Checks that an output has the items of an answer, each as often, in any order. It gets the answer's first. Of the
 * output's it keeps only those with a tolerance.
 */
final class Multiset {
    /** An output is not read beyond this many values more than its answer has bytes. */
    static final int SPARE_VALUES = 100_000;

    static final String TOO_MANY = "has far more values than the answer";

    private final Comparison settings;
    private final Map<String, Tally> exact = new HashMap<>();
    private final LooseItems looseExpected = new LooseItems(new ArrayList<>(), new ArrayList<>());
    private final LooseItems looseGot = new LooseItems(new ArrayList<>(), new ArrayList<>());
    private Optional<Span> firstExtra = Optional.empty();

    /** How many more of an item are expected, and where the answer first has it. */
    private static final class Tally {
        final Span place;
        int left;

        Tally(Span place) {
            this.place = place;
        }
    }

    private record LooseItems(List<Item> items, List<Span> places) {
        void add(Item item, Span place) {
            items.add(item);
            places.add(place);
        }

        Optional<Span> placeOf(OptionalInt index) {
            return index.isPresent() ? Optional.of(places.get(index.getAsInt())) : Optional.empty();
        }
    }

    /** An item that the output lacks, and one that it should not have. At least one is present. */
    record Leftover(Optional<Span> missing, Optional<Span> extra) {
        String describe(String quote) {
            return Stream.of(
                            extra.map(item -> item.quote(0, quote) + " is extra"),
                            missing.map(item -> item.quote(0, quote) + " is missing"))
                    .flatMap(Optional::stream)
                    .collect(Collectors.joining(", and ", "", " (any order is allowed)"));
        }
    }

    Multiset(Comparison settings) {
        this.settings = settings;
    }

    void expect(Item item, Span place) {
        if (item.loose().isPresent()) {
            looseExpected.add(item, place);
        } else {
            exact.computeIfAbsent(item.key(), key -> new Tally(place)).left++;
        }
    }

    void give(Item item, Span place) {
        Tally tally = exact.get(item.key());
        if (item.loose().isPresent()) {
            looseGot.add(item, place);
        } else if (tally != null && tally.left > 0) {
            tally.left--;
        } else if (firstExtra.isEmpty()) {
            firstExtra = Optional.of(place);
        }
    }

    Optional<Leftover> leftover() {
        List<Item> expected = looseExpected.items();
        List<Item> got = looseGot.items();
        Optional<Span> extra = firstExtra.or(() -> looseGot.placeOf(Matching.firstExtra(expected, got, settings)));
        Optional<Span> missing = exact.values().stream()
                .filter(tally -> tally.left > 0)
                .map(tally -> tally.place)
                .min(Comparator.comparingInt(Span::start));
        if (missing.isEmpty() && (extra.isPresent() || got.size() < expected.size())) {
            missing = looseExpected.placeOf(Matching.firstMissing(expected, got, settings));
        }
        return extra.isEmpty() && missing.isEmpty() ? Optional.empty() : Optional.of(new Leftover(missing, extra));
    }
}
