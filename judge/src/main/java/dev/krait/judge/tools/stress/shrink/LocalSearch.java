package dev.krait.judge.tools.stress.shrink;

import dev.krait.judge.tools.stress.shrink.Document.Numeral;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gets a small text out of a local minimum, where no single change keeps the failure. It tries
 * two changes at once, and random ones. */
final class LocalSearch {
    private static final int MOST_ITEMS = 60;

    private final ShrinkState state;
    private final Document document;
    private final List<Change> removals = new ArrayList<>();
    private final List<Change> shifts = new ArrayList<>();
    private final List<Integer> letters = new ArrayList<>();

    private LocalSearch(ShrinkState state) {
        this.state = state;
        this.document = state.document();
        for (Sequence sequence : state.structure().plainSequences()) {
            IntStream.range(0, sequence.size()).forEach(item -> removals.add(sequence.without(document, item)));
        }
        List<List<Integer>> groups = new ArrayList<>(NumberReduction.groups(document, state.structure()));
        IntStream.range(0, document.numbers().size()).forEach(index -> groups.add(List.of(index)));
        for (List<Integer> group : groups) {
            shifts.add(new Change(document)
                    .map(group.stream().map(document.numbers()::get).toList(), value -> value - Long.signum(value)));
        }
        document.lines().stream()
                .flatMap(line -> line.tokens().stream())
                .filter(document::isWord)
                .forEach(word -> IntStream.range(word.start(), word.end()).forEach(letters::add));
    }

    /** Removes an item that has the only copy of a letter, such as a start or a goal, and puts that letter nearby. */
    static boolean moveUniqueLetter(ShrinkState state, int most) {
        LocalSearch search = new LocalSearch(state);
        String text = search.document.text();
        for (Change removal : search.removals) {
            List<Integer> kept = search.letters.stream()
                    .filter(position -> !removal.removes(position))
                    .toList();
            Set<Character> left = kept.stream().map(text::charAt).collect(Collectors.toSet());
            List<Integer> lost = search.letters.stream()
                    .filter(position -> !left.contains(text.charAt(position)))
                    .toList();
            List<Character> rare = lost.stream()
                    .map(text::charAt)
                    .filter(letter -> text.indexOf(letter) == text.lastIndexOf(letter))
                    .toList();
            for (char letter : rare.size() <= 2 ? rare : List.<Character>of()) {
                Stream<Integer> nearest = kept.stream()
                        .sorted(Comparator.comparingInt(position -> Math.abs(position - text.indexOf(letter))));
                if (nearest.limit(most)
                        .anyMatch(position ->
                                state.attempt(removal.and(new Change(search.document).replace(position, letter))))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Tries at most {@code most} pairs of changes, in random order. Returns at the first that keeps the failure. */
    static boolean pairs(ShrinkState state, Random random, int most) {
        LocalSearch search = new LocalSearch(state);
        List<Change> removals = search.removals.subList(0, Math.min(MOST_ITEMS, search.removals.size()));
        List<Change> shifts = search.shifts.subList(0, Math.min(MOST_ITEMS, search.shifts.size()));
        List<List<Change>> pairs = new ArrayList<>();
        for (int i = 0; i < removals.size(); i++) {
            Change first = removals.get(i);
            Stream.concat(removals.stream().skip(i + 1), shifts.stream())
                    .forEach(second -> pairs.add(List.of(first, second)));
        }
        Collections.shuffle(pairs, random);
        return pairs.stream()
                .limit(most)
                .anyMatch(pair -> state.attempt(pair.get(0).and(pair.get(1))));
    }

    /** Changes the text at random, with or without a removal. Returns as soon as it has lost a symbol. */
    static boolean randomWalk(ShrinkState state, Random random, int steps) {
        long symbols = state.size().symbols();
        LocalSearch search = new LocalSearch(state);
        for (int step = 0; step < steps && state.size().symbols() == symbols; step++) {
            if (search.step(random)) {
                search = new LocalSearch(state);
            }
        }
        return state.size().symbols() < symbols;
    }

    private boolean step(Random random) {
        Change change = tweak(random);
        while (random.nextInt(3) == 0) {
            change = change.and(tweak(random));
        }
        while (!removals.isEmpty() && random.nextInt(5) < 3) {
            change = change.and(pick(removals, random));
        }
        return state.attemptSameSize(change);
    }

    private Change tweak(Random random) {
        Change change = new Change(document);
        List<Numeral> numbers = document.numbers().stream()
                .filter(number -> state.structure().countedBy(number).isEmpty() || random.nextInt(4) == 0)
                .toList();
        if (letters.size() > 1 && random.nextInt(letters.size() + numbers.size()) < letters.size()) {
            int position = pick(letters, random);
            int other = pick(letters, random);
            change.replace(position, document.text().charAt(other));
            return random.nextBoolean() ? change.replace(other, document.text().charAt(position)) : change;
        }
        if (numbers.isEmpty()) {
            return change;
        }
        Numeral number = pick(numbers, random);
        Numeral other = pick(numbers, random);
        return switch (random.nextInt(7)) {
            case 0 -> change.shift(number, random.nextBoolean() ? 1 : -1);
            case 1 -> change.set(number, random.nextInt(3));
            case 2 -> change.set(number, other.value());
            case 3 -> change.set(number, other.value()).set(other, number.value());
            case 4 -> change.shift(number, other.value());
            case 5 -> change.set(number, 2 * number.value());
            default -> pick(shifts, random);
        };
    }

    /** Reduces two numbers at once, and makes letters equal. This only makes a short text easier to read. */
    static void tidy(ShrinkState state, int most) {
        List<Numeral> numbers = state.document().numbers();
        int tried = 0;
        for (int i = 0; i < numbers.size(); i++) {
            for (int j = i + 1; j < numbers.size() && tried < most; j++) {
                tried += lowerBoth(state, i, j) ? 1 : 0;
            }
        }
        List<Integer> letters = new LocalSearch(state).letters;
        for (int position : letters.subList(0, Math.min(most, letters.size()))) {
            String text = state.document().text();
            // Once a letter is accepted, those after it are no longer smaller, and are not tried.
            letters.stream()
                    .map(text::charAt)
                    .distinct()
                    .sorted()
                    .limit(2)
                    .forEach(letter -> state.attempt(new Change(state.document()).replace(position, letter)));
        }
    }

    /** Returns whether there was anything to try. */
    private static boolean lowerBoth(ShrinkState state, int first, int second) {
        List<Numeral> numbers = state.document().numbers();
        long room = second < numbers.size()
                ? Math.min(
                                Math.abs(numbers.get(first).value()),
                                Math.abs(numbers.get(second).value()))
                        - 1
                : 0;
        if (room < 1) {
            return false;
        }
        for (long step = room; step > 0; step /= 4) {
            long by = step;
            if (state.attempt(new Change(state.document())
                    .map(List.of(numbers.get(first), numbers.get(second)), value -> value - Long.signum(value) * by))) {
                break;
            }
        }
        return true;
    }

    private static <T> T pick(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }
}
