package dev.krait.judge.core.generate;

import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.program.Source;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** A generator command that takes a seed, with the settings and the solver that turn its output into a test. */
public record SeededCommand(Generator generator, TestSettings settings, Source reference) {
    /** The seed that the user gave, or a new one that is short enough to type. */
    public static long seedOrNew(@Nullable Long given) {
        return given != null ? given : new SplittableRandom().nextLong(1, 1_000_000);
    }

    /** The generator's seed for one case of a stream of cases. Each is worked out alone, so any thread may take any. */
    public static long seed(long masterSeed, long stream, long index) {
        long mixed = new SplittableRandom(masterSeed).nextLong() + stream;
        return Math.floorMod(
                new SplittableRandom(new SplittableRandom(mixed).nextLong() + index).nextLong(), Invocation.SEEDS);
    }
}
