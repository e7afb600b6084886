package dev.krait.judge.tools.stress;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Once;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.generate.SeededCommand;
import dev.krait.judge.core.grade.Progress;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.tools.generate.DistinctInputs;
import dev.krait.judge.tools.generate.DistinctInputs.Generated;
import dev.krait.judge.tools.stress.infer.Guess;
import dev.krait.judge.tools.stress.shrink.Size;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Runs random cases until one fails. Which case that is depends on the seed, and not on the number of jobs. */
public final class Search {
    private static final long MEASURING_STREAM = -2;
    private static final long FEWEST_CASES_TO_WARN = 5;
    private static final int INPUTS_FOR_A_GUESS = 100;
    private static final Duration GUESSING_TIME = Duration.ofSeconds(5);
    /** A search for N distinct cases generates at most this many times N inputs, so it ends even if all are repeats. */
    private static final long INPUTS_PER_CASE = 5;

    private final SolutionRunner runner;
    private final List<SeededCommand> commands;
    private final long seed;
    private final Once<SeededCommand, Long> sizes = new Once<>();
    private final DistinctInputs inputs = new DistinctInputs();
    private final Optional<BruteForce> brute;
    private volatile boolean answered;

    /**
     * The result of a search.
     *
     * @param cases how many distinct ones were run, up to and including the failure
     * @param repeats how many more inputs were generated, each the same as an earlier one
     * @param dropped how many of the cases got no answer from a brute force, and so tested nothing
     * @param interrupted the user ended the search
     * @param error what ended the search after the failure had been found
     */
    public record Summary(
            long cases,
            long repeats,
            long dropped,
            Duration time,
            Optional<Failure> failure,
            boolean interrupted,
            Optional<RuntimeException> error) {
        public static final Summary NONE =
                new Summary(0, 0, 0, Duration.ZERO, Optional.empty(), false, Optional.empty());

        /** For a failure that made a search needless. */
        static Summary ofGivenTest(Failure failure) {
            return new Summary(1, 0, 0, failure.result().usage().wall(), Optional.of(failure), false, Optional.empty());
        }

        /** The bound on cases under which another search gets as far as this one. */
        public long casesToRepeat() {
            return Math.max(cases, (cases + repeats - 1) / INPUTS_PER_CASE + 1);
        }
    }

    private record Case(long index, SeededCommand command) {}

    /** The result of a case. It has no input only if it has an error. */
    private record Finished(
            @Nullable Generated input,
            boolean dropped,
            Optional<Failure> failure,
            @Nullable RuntimeException error) {}

    public Search(SolutionRunner runner, List<SeededCommand> commands, long seed) {
        this(runner, commands, seed, Optional.empty());
    }

    /** Without a brute force, an input that is rejected or gets no answer ends the search. */
    Search(SolutionRunner runner, List<SeededCommand> commands, long seed, Optional<BruteForce> brute) {
        this.brute = brute;
        this.runner = runner;
        this.commands = commands;
        this.seed = seed;
    }

    /** With {@code smallest}, it goes on after a failure until the budget ends, and keeps the smallest that fails. */
    public Summary run(long mostCases, Deadline deadline, boolean smallest, int jobs, Progress progress) {
        Run run = new Run(mostCases, deadline, smallest, progress);
        Parallel.run(jobs, run::work);
        return run.summary();
    }

    /** Looks among the small cases of another stream of seeds for one more failure with the verdict. */
    Optional<Failure> another(long stream, Verdict verdict, long mostCases, BooleanSupplier stop) {
        Schedule schedule = new Schedule(commands, this::size, false);
        for (long index = 0; index < mostCases && !commands.isEmpty() && !stop.getAsBoolean(); index++) {
            SeededCommand command = schedule.next();
            Optional<Failure> failure = complete(
                            runner.maker().draw(command, SeededCommand.seed(seed, stream, index), index), command)
                    .flatMap(test -> runner.failure(test, command.reference()));
            if (failure.filter(found -> found.verdict() == verdict).isPresent()) {
                return failure;
            }
        }
        return Optional.empty();
    }

    /** Guesses what is legal from a failing input and more like it. */
    Optional<Guess> guessAround(Failure failure) {
        List<Content> seen = new ArrayList<>(List.of(failure.result().test().input()));
        long bytes = seen.get(0).size();
        Deadline deadline = new Deadline(GUESSING_TIME);
        try {
            for (int index = 0;
                    index < INPUTS_FOR_A_GUESS && bytes < Guess.MOST_BYTES / 2 && !deadline.hasPassed();
                    index++) {
                SeededCommand command = commands.get(index % commands.size());
                seen.add(runner.maker()
                        .draw(command, SeededCommand.seed(seed, 0, index), index)
                        .input());
                bytes += seen.get(index + 1).size();
            }
        } catch (InputException | CancellationException e) {
            // The failure must still be reported, and the inputs so far may be enough.
            LoggerFactory.getLogger(Search.class).debug("no more inputs to guess from", e);
        }
        return Guess.from(seen, Guess.Ranges.SEEN).filter(guess -> guess.admits(guess.conform(failure.input())));
    }

    /** Why the search proves less than it seems to. */
    public List<String> warnings(Summary summary) {
        List<String> warnings = new ArrayList<>();
        if (summary.error().isEmpty()) {
            inputs.warning(runner.maker()).ifPresent(warnings::add);
        }
        if (summary.dropped() > 0) {
            warnings.add(summary.dropped() + " of " + Quantities.count(summary.cases(), "case")
                    + " tested nothing; the first that was dropped is "
                    + brute.orElseThrow().firstReason());
        }
        if (!answered && summary.failure().isEmpty() && summary.cases() + summary.repeats() >= FEWEST_CASES_TO_WARN) {
            warnings.add("the reference solver printed nothing on any case");
        }
        return warnings;
    }

    private long size(SeededCommand command) {
        return sizes.get(
                command,
                () -> runner.maker()
                        .draw(command, SeededCommand.seed(seed, MEASURING_STREAM, 0), 0)
                        .input()
                        .size());
    }

    private Optional<TestCase> complete(TestCase test, SeededCommand command) {
        Optional<TestCase> complete = brute.isPresent()
                ? brute.get().complete(test, command.reference())
                : Optional.of(runner.maker().complete(test, command.reference()));
        if (complete.filter(known -> known.answer().size() > 0).isPresent()) {
            answered = true;
        }
        return complete;
    }

    /** Cases run in parallel, but are counted in the order in which they were started. */
    private final class Run {
        private final Schedule schedule = new Schedule(commands, Search.this::size, true);
        private final Map<Long, Finished> uncounted = new HashMap<>();
        private final long mostCases;
        private final Deadline deadline;
        private final boolean smallest;
        private final Progress progress;
        /** No case starts from this index on. */
        private long end;

        private long started;
        private long counted;
        private long dropped;
        private @Nullable Failure failure;
        private @Nullable RuntimeException error;
        private boolean interrupted;

        Run(long mostCases, Deadline deadline, boolean smallest, Progress progress) {
            this.mostCases = mostCases;
            this.end = Math.min(mostCases, Long.MAX_VALUE / INPUTS_PER_CASE) * INPUTS_PER_CASE;
            this.deadline = deadline;
            this.smallest = smallest;
            this.progress = progress;
        }

        void work() {
            for (Optional<Case> taken = take(); taken.isPresent(); taken = take()) {
                finish(taken.get().index(), runCase(taken.get()));
                progress.update(this::status);
            }
        }

        /** The first case runs however short the budget is. */
        private synchronized Optional<Case> take() {
            if (started >= end || (started > 0 && deadline.hasPassed())) {
                return Optional.empty();
            }
            long index = started++;
            try {
                return Optional.of(new Case(index, schedule.next()));
            } catch (RuntimeException e) {
                finish(index, new Finished(null, false, Optional.empty(), e));
                return Optional.empty();
            }
        }

        /** A repeated input is run again, since a solution may fail on it only now and then. */
        private Finished runCase(Case next) {
            try {
                long caseSeed = SeededCommand.seed(seed, 0, next.index());
                TestCase test = runner.maker().draw(next.command(), caseSeed, next.index());
                Generated input = Generated.of(next.command(), caseSeed, next.index(), test);
                if (!isSmallerThanFailure(test)) {
                    return new Finished(input, false, Optional.empty(), null);
                }
                Optional<TestCase> complete = complete(test, next.command());
                return new Finished(
                        input,
                        complete.isEmpty(),
                        complete.flatMap(
                                known -> runner.failure(known, next.command().reference())),
                        null);
            } catch (RuntimeException e) {
                return new Finished(null, false, Optional.empty(), e);
            }
        }

        private synchronized boolean isSmallerThanFailure(TestCase test) {
            return failure == null || Size.of(test.input().bytes()).isBelow(failure.size());
        }

        private synchronized void finish(long index, Finished result) {
            if (result.error() != null || (result.failure().isPresent() && !smallest)) {
                end = Math.min(end, index + 1);
            }
            uncounted.put(index, result);
            while (!isOver() && uncounted.containsKey(counted)) {
                count(requireNonNull(uncounted.remove(counted++)));
            }
            end = isOver() ? 0 : end;
        }

        private boolean isOver() {
            return inputs.count() >= mostCases || error != null || (failure != null && !smallest);
        }

        private void count(Finished result) {
            if (result.input() != null) {
                dropped += inputs.add(result.input()) && result.dropped() ? 1 : 0;
                failure = result.failure()
                        .filter(found -> isSmallerThanFailure(found.result().test()))
                        .orElse(failure);
            } else if (result.error() instanceof CancellationException) {
                interrupted = true;
            } else {
                error = result.error();
            }
        }

        private synchronized String status() {
            return "seed " + seed + ": " + Quantities.count(inputs.count(), "case") + ", "
                    + Math.round(inputs.count() / Quantities.seconds(deadline.elapsed())) + " a second";
        }

        synchronized Summary summary() {
            if (error != null && failure == null) {
                throw error;
            }
            if (dropped > 0 && dropped == inputs.count() && failure == null && !interrupted) {
                throw new InputException("every case was dropped, so nothing was tested. The first is "
                        + brute.orElseThrow().firstReason());
            }
            return new Summary(
                    inputs.count(),
                    inputs.repeats(),
                    dropped,
                    deadline.elapsed(),
                    Optional.ofNullable(failure),
                    interrupted,
                    Optional.ofNullable(error));
        }
    }
}
