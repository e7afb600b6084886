package dev.krait.judge.tools.generate;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.generate.CaseMaker;
import dev.krait.judge.core.generate.SeededCommand;
import dev.krait.judge.core.problem.TestCase;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Counts the distinct inputs that generators give, and finds out why they repeat. It is not thread-safe. */
public final class DistinctInputs {
    /** Bounds the memory, at about 30 MB. Later inputs are compared with these, but not with each other. */
    private static final int MOST_REMEMBERED = 500_000;

    private static final int FEWEST_REPEATS_TO_WARN = 4;
    /** A generator that is seeded from the clock usually reads whole seconds. */
    private static final Duration CLOCK_TICK = Duration.ofMillis(1100);

    private final Set<Long> hashes = new HashSet<>();
    private long count;
    private long repeats;
    private @Nullable Generated firstRepeat;

    /** One run of a generator, without its data. The hash covers the input and the solution's arguments. */
    public record Generated(SeededCommand command, long seed, long index, long hash, Instant time) {
        public static Generated of(SeededCommand command, long seed, long index, TestCase test) {
            String hex = new Digest()
                    .add(test.input().bytes())
                    .add(test.settings().arguments())
                    .hex();
            return new Generated(command, seed, index, Long.parseUnsignedLong(hex.substring(0, 16), 16), Instant.now());
        }
    }

    /** Returns whether the input is new. */
    public boolean add(Generated input) {
        if (hashes.contains(input.hash())) {
            repeats++;
            firstRepeat = firstRepeat == null ? input : firstRepeat;
            return false;
        }
        if (++count <= MOST_REMEMBERED) {
            hashes.add(input.hash());
        }
        return true;
    }

    public long count() {
        return count;
    }

    public long repeats() {
        return repeats;
    }

    /** If at least half of the inputs were repeats, says why. To find out, it runs a generator once more. */
    public Optional<String> warning(CaseMaker maker) {
        if (firstRepeat == null || repeats < Math.max(FEWEST_REPEATS_TO_WARN, count)) {
            return Optional.empty();
        }
        String symptom = count == 1
                ? "every input was the same"
                : "only " + count + " of " + Quantities.count(count + repeats, "generated input") + " differed";
        try {
            return Optional.of(symptom + ", and repeats are not counted: " + cause(firstRepeat, maker));
        } catch (CancellationException e) {
            return Optional.of(symptom);
        }
    }

    private String cause(Generated repeat, CaseMaker maker) {
        if (repeat.command().generator().program().isEmpty()) {
            return "the constraints seem to allow few inputs";
        }
        LockSupport.parkUntil(repeat.time().plus(CLOCK_TICK).toEpochMilli());
        TestCase again = maker.draw(repeat.command(), repeat.seed(), repeat.index());
        String generator =
                "the generator (" + repeat.command().generator().text().strip() + ")";
        if (Generated.of(repeat.command(), repeat.seed(), repeat.index(), again).hash() != repeat.hash()) {
            return generator + " gave another input for the same seed a second later, so it is probably seeded from"
                    + " the clock; seed it from its argument instead";
        }
        return generator
                + (count == 1
                        ? " seems to ignore the seed that it is given as an argument"
                        : " seems to have few possible inputs; let it choose from a wider range");
    }
}
