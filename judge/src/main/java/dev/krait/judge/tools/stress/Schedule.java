package dev.krait.judge.tools.stress;

import dev.krait.judge.core.generate.SeededCommand;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Decides which command makes each case. Commands whose inputs prove small take turns, and each case of theirs earns a
 * credit; a large case costs credits by its size. Nothing here depends on the clock, so a seed fixes the whole order.
 */
public final class Schedule {
    private static final long ALWAYS_SMALL = 400;
    private static final long SMALL_SPREAD = 4;
    private static final Pattern DIGITS = Pattern.compile("\\d{1,18}");

    private final Deque<SeededCommand> unmeasured;
    private final ToLongFunction<SeededCommand> measure;
    private final boolean largeToo;
    private final List<Measured> measured = new ArrayList<>();
    private long smallest = Long.MAX_VALUE / SMALL_SPREAD;
    private long credit;
    private int smallTurn;
    private int largeTurn;

    private record Measured(SeededCommand command, long size) {}

    /** The function measures the size of an input from a command. */
    public Schedule(List<SeededCommand> commands, ToLongFunction<SeededCommand> measure, boolean largeToo) {
        this.unmeasured = commands.stream()
                .sorted(Comparator.comparingDouble(Schedule::largestNumber))
                .collect(Collectors.toCollection(ArrayDeque::new));
        this.measure = measure;
        this.largeToo = largeToo;
    }

    /** Commands with small numbers in them are measured first, as measuring a large one takes time. */
    private static double largestNumber(SeededCommand command) {
        return DIGITS.matcher(command.generator().describe(0))
                .results()
                .mapToDouble(digits -> Double.parseDouble(digits.group()))
                .max()
                .orElse(0);
    }

    public SeededCommand next() {
        if (credit >= 0 && !unmeasured.isEmpty()) {
            SeededCommand command = unmeasured.pop();
            Measured first = new Measured(command, measure.applyAsLong(command));
            measured.add(first);
            smallest = Math.min(smallest, first.size());
            // A first case costs little, so that every command gets one early.
            credit -= isSmall(first) ? 1 : 3 + first.size() / 100_000;
            if (largeToo || isSmall(first)) {
                return command;
            }
        }
        List<Measured> large =
                measured.stream().filter(known -> !isSmall(known)).toList();
        if (credit >= 0 && largeToo && !large.isEmpty()) {
            Measured chosen = large.get(largeTurn++ % large.size());
            credit -= 6 + chosen.size() / 4000;
            return chosen.command();
        }
        credit = Math.min(0, credit + 1);
        List<Measured> small = measured.stream().filter(this::isSmall).toList();
        return small.get(smallTurn++ % small.size()).command();
    }

    private boolean isSmall(Measured known) {
        return known.size() <= Math.max(ALWAYS_SMALL, SMALL_SPREAD * smallest);
    }
}
