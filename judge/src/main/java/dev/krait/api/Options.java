package dev.krait.api;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.grade.Journal;
import dev.krait.judge.core.problem.ComparisonChoice;
import dev.krait.judge.core.problem.Overrides;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.Validation;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** How a {@link Judge} works. It is immutable: each {@code with} method returns a changed copy. */
public final class Options {
    private Optional<Isolation> isolation = Optional.empty();
    private int jobs = Integer.MAX_VALUE;
    private Optional<Duration> timeLimit = Optional.empty();
    private Optional<Long> memoryLimit = Optional.empty();
    private Optional<Path> checker = Optional.empty();
    private Optional<Path> interactor = Optional.empty();
    private boolean scorePerTest;
    boolean allTests;
    List<Path> libraries = List.of();

    /** How programs are kept from the host. */
    public enum Isolation {
        /** User namespaces, the strongest. */
        NAMESPACES,
        /** Landlock, for hosts that forbid user namespaces. */
        LANDLOCK,
        /** None, for code that you trust. */
        NONE
    }

    private Options() {}

    /** The problem's own limits and comparison, one job for each core, and the strongest isolation that works. */
    public static Options defaults() {
        return new Options();
    }

    /** Replaces the problem's limit on CPU time, with one from 1 ms to 1 h. */
    public Options withTimeLimit(Duration limit) {
        require(
                limit.compareTo(Duration.ofMillis(1)) >= 0
                        && limit.compareTo(Quantities.ofSeconds(ProblemLimits.MOST_SECONDS)) <= 0,
                "the time limit must be from 1 ms to 1 h");
        return with(copy -> copy.timeLimit = Optional.of(limit));
    }

    /** Replaces the problem's memory limit, with one from 1 MiB to 1 TiB. */
    public Options withMemoryLimit(long mebibytes) {
        require(mebibytes >= 1 && mebibytes <= ProblemLimits.MOST_MIB, "the memory limit must be from 1 MiB to 1 TiB");
        return with(copy -> copy.memoryLimit = Optional.of(mebibytes * Quantities.MIB));
    }

    /** Has a testlib checker judge the output, in place of the problem's comparison. */
    public Options withChecker(Path source) {
        return with(copy -> copy.checker = Optional.of(source));
    }

    /** Has a testlib interactor talk to the solution. */
    public Options withInteractor(Path source) {
        return with(copy -> copy.interactor = Optional.of(source));
    }

    /** Adds a folder of headers, modules or classes that solutions may use. */
    public Options withLibrary(Path folder) {
        return with(copy -> copy.libraries =
                Stream.concat(libraries.stream(), Stream.of(folder)).toList());
    }

    /** Runs even the tests that can no longer change the score or verdict. */
    public Options withAllTests() {
        return with(copy -> copy.allTests = true);
    }

    /** Gives equal points for each test, on a problem with no scores of its own. */
    public Options withScorePerTest() {
        return with(copy -> copy.scorePerTest = true);
    }

    /** Runs at most this many programs at once. There are never more than the host has cores and memory for. */
    public Options withJobs(int most) {
        require(most >= 1, "there must be at least 1 job");
        return with(copy -> copy.jobs = most);
    }

    /** Uses this isolation and no other. */
    public Options withIsolation(Isolation mode) {
        return with(copy -> copy.isolation = Optional.of(mode));
    }

    private Options with(Consumer<Options> change) {
        Options copy = new Options();
        copy.isolation = isolation;
        copy.jobs = jobs;
        copy.timeLimit = timeLimit;
        copy.memoryLimit = memoryLimit;
        copy.checker = checker;
        copy.interactor = interactor;
        copy.scorePerTest = scorePerTest;
        copy.allTests = allTests;
        copy.libraries = libraries;
        change.accept(copy);
        return copy;
    }

    static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }

    Overrides overrides() {
        return new Overrides(
                timeLimit,
                Map.of(),
                memoryLimit,
                Validation.ofTestlib(checker, interactor),
                ComparisonChoice.NONE,
                scorePerTest);
    }

    dev.krait.judge.core.Judge.Options forEngine(List<Path> inputs, Consumer<String> warnings) {
        return new dev.krait.judge.core.Judge.Options(
                System.getenv(),
                isolation.map(mode -> dev.krait.judge.core.sandbox.Isolation.valueOf(mode.name())),
                jobs,
                Stream.of(inputs.stream(), checker.stream(), interactor.stream())
                        .flatMap(paths -> paths)
                        .toList(),
                Journal.Mode.OFF,
                warnings,
                status -> {});
    }
}
