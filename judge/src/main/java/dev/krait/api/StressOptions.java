package dev.krait.api;

import dev.krait.judge.tools.stress.StressTool;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How a stress test searches. It is immutable: each {@code with} method returns a changed copy. */
public final class StressOptions {
    @Nullable
    Path generator;

    @Nullable
    Path reference;

    @Nullable
    Path validator;

    @Nullable
    Long seed;

    private Optional<Long> cases = Optional.empty();
    private Optional<Duration> time = Optional.empty();
    private Duration shrinkTime = Duration.ofSeconds(20);

    private StressOptions() {}

    /** The package's own programs, a new seed, 10 s of searching, and up to 20 s of shrinking. */
    public static StressOptions defaults() {
        return new StressOptions();
    }

    /** Makes inputs with this program, which gets a seed as its argument and prints an input. */
    public StressOptions withGenerator(Path source) {
        return with(copy -> copy.generator = source);
    }

    /** Takes the answers from this solution. */
    public StressOptions withReference(Path source) {
        return with(copy -> copy.reference = source);
    }

    /** Checks inputs with this program, which exits with 42 for a valid one. With no validator, nothing is shrunk. */
    public StressOptions withValidator(Path source) {
        return with(copy -> copy.validator = source);
    }

    /** The same seed gives the same cases. */
    public StressOptions withSeed(long value) {
        return with(copy -> copy.seed = value);
    }

    /** Stops the search after this many distinct cases. It then has no time limit, unless one is given. */
    public StressOptions withCases(int most) {
        Options.require(most >= 1, "there must be at least 1 case");
        return with(copy -> copy.cases = Optional.of((long) most));
    }

    /** Stops the search after this time. The first case always runs. */
    public StressOptions withSearchTime(Duration most) {
        return with(copy -> copy.time = Optional.of(bounded(most)));
    }

    /** Stops shrinking after this time. Zero shrinks nothing. */
    public StressOptions withShrinkTime(Duration most) {
        return with(copy -> copy.shrinkTime = bounded(most));
    }

    private static Duration bounded(Duration time) {
        Options.require(
                !time.isNegative() && time.toSeconds() <= StressTool.MOST_SECONDS,
                "the time must be from 0 to 100,000,000 s");
        return time;
    }

    private StressOptions with(Consumer<StressOptions> change) {
        StressOptions copy = new StressOptions();
        copy.generator = generator;
        copy.reference = reference;
        copy.validator = validator;
        copy.seed = seed;
        copy.cases = cases;
        copy.time = time;
        copy.shrinkTime = shrinkTime;
        change.accept(copy);
        return copy;
    }

    StressTool.Options forTool(long chosenSeed, List<Path> libraries) {
        return new StressTool.Options(
                Optional.ofNullable(generator),
                Optional.ofNullable(reference),
                Optional.ofNullable(validator),
                Optional.empty(),
                libraries,
                chosenSeed,
                shrinkTime,
                false);
    }

    StressTool.Budget budget() {
        return new StressTool.Budget(Optional.empty(), cases, time);
    }
}
