package dev.krait.judge.tools.stress;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.Once;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.generate.SeededCommand;
import dev.krait.judge.core.grade.Progress;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.tools.generate.DistinctInputs;
import dev.krait.judge.tools.generate.DistinctInputs.Generated;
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

/** Runs random cases until one fails. Which case that is depends on the seed, and not on the number of jobs. */
public final class Search {
    private static final long MEASURING_STREAM = -2;
    private static final long FEWEST_CASES_TO_WARN = 5;
    /** A search for N distinct cases generates at most this many times N inputs, so it ends even if all are repeats. */
    private static final long INPUTS_PER_CASE = 5;

    private final SolutionRunner runner;
    private final List<SeededCommand> commands;
    private final long seed;
    private final Once<SeededCommand, Long> sizes = new Once<>();
    private final DistinctInputs inputs = new DistinctInputs();
    private volatile boolean answered;

    /**
     * The result of a search.
     *
     * @param cases how many distinct ones were run, up to and including the failure
     * @param repeats how many more inputs were generated, each the same as an earlier one
     * @param interrupted the user ended the search
     * @param error what ended the search after the failure had been found
     */
    public record Summary(
            long cases,
            long repeats,
            Duration time,
            Optional<Failure> failure,
            boolean interrupted,
            Optional<RuntimeException> error) {
        public static final Summary NONE = new Summary(0, 0, Duration.ZERO, Optional.empty(), false, Optional.empty());

        /** The bound on cases under which another search gets as far as this one. */
        public long casesToRepeat() {
            return Math.max(cases, (cases + repeats - 1) / INPUTS_PER_CASE + 1);
        }
    }

    private record Case(long index, SeededCommand command) {}

    /** The result of a case. It has no input only if it has an error. */
    private record Finished(
            @Nullable Generated input,
            Optional<Failure> failure,
            @Nullable RuntimeException error) {}

    public Search(SolutionRunner runner, List<SeededCommand> commands, long seed) {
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
            Optional<Failure> failure =
                    judge(runner.maker().draw(command, SeededCommand.seed(seed, stream, index), index), command);
            if (failure.filter(found -> found.verdict() == verdict).isPresent()) {
                return failure;
            }
        }
        return Optional.empty();
    }

    /** Why the search proves less than it seems to. */
    public List<String> warnings(Summary summary) {
        List<String> warnings = new ArrayList<>();
        if (summary.error().isEmpty()) {
            inputs.warning(runner.maker()).ifPresent(warnings::add);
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

    private Optional<Failure> judge(TestCase test, SeededCommand command) {
        TestCase complete = runner.maker().complete(test, command.reference());
        if (complete.answer().size() > 0) {
            answered = true;
        }
        return runner.failure(complete, command.reference());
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
                finish(index, new Finished(null, Optional.empty(), e));
                return Optional.empty();
            }
        }

        /** A repeated input is run again, since a solution may fail on it only now and then. */
        private Finished runCase(Case next) {
            try {
                long caseSeed = SeededCommand.seed(seed, 0, next.index());
                TestCase test = runner.maker().draw(next.command(), caseSeed, next.index());
                Generated input = Generated.of(next.command(), caseSeed, next.index(), test);
                return new Finished(
                        input, isSmallerThanFailure(test) ? judge(test, next.command()) : Optional.empty(), null);
            } catch (RuntimeException e) {
                return new Finished(null, Optional.empty(), e);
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
                inputs.add(result.input());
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
            return new Summary(
                    inputs.count(),
                    inputs.repeats(),
                    deadline.elapsed(),
                    Optional.ofNullable(failure),
                    interrupted,
                    Optional.ofNullable(error));
        }
    }
}
