package dev.krait.judge.stress;

import dev.krait.judge.files.Digest;
import dev.krait.judge.files.Once;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.files.Workers;
import dev.krait.judge.generate.Origin;
import dev.krait.judge.grade.Progress;
import dev.krait.judge.problem.TestCase;
import dev.krait.judge.problem.Verdict;
import dev.krait.judge.stress.shrink.Size;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Runs random cases until one fails. Which case that is depends on the seed, and not on the number of jobs. */
public final class Search {
    private static final long MEASURING_STREAM = -2;
    private static final long CASES_FOR_DOUBT = 5;

    private final Subject subject;
    private final List<Origin> origins;
    private final long seed;
    private final Once<Origin, Long> sizes = new Once<>();
    private final Set<String> someInputs = ConcurrentHashMap.newKeySet();
    private volatile boolean answered;

    /**
     * What came of a search.
     *
     * @param cases how many were run, up to and including the failure
     * @param interrupted the user ended the search
     */
    public record Outcome(long cases, Duration time, Optional<Failure> failure, boolean interrupted) {}

    private record Case(long index, Origin origin) {}

    public Search(Subject subject, List<Origin> origins, long seed) {
        this.subject = subject;
        this.origins = origins;
        this.seed = seed;
    }

    /** With {@code smallest}, it goes on after a failure until the budget ends, and keeps the smallest that fails. */
    public Outcome run(long mostCases, Deadline deadline, boolean smallest, int jobs, Progress progress) {
        Hunt hunt = new Hunt(mostCases, deadline, smallest, progress);
        Workers.run(jobs, hunt::work);
        return hunt.outcome();
    }

    /** Looks among the small cases of another stream of seeds for one more failure with the verdict. */
    Optional<Failure> another(long stream, Verdict verdict, long mostCases, BooleanSupplier stop) {
        Schedule schedule = new Schedule(origins, this::size, false);
        for (long index = 0; index < mostCases && !origins.isEmpty() && !stop.getAsBoolean(); index++) {
            Origin origin = schedule.next();
            Optional<Failure> failure = judge(subject.maker().draw(origin, Origin.seed(seed, stream, index)), origin);
            if (failure.filter(found -> found.verdict() == verdict).isPresent()) {
                return failure;
            }
        }
        return Optional.empty();
    }

    /** Why finding nothing may mean nothing. */
    public Optional<String> doubt(Outcome outcome) {
        if (outcome.failure().isPresent() || outcome.cases() < CASES_FOR_DOUBT) {
            return Optional.empty();
        }
        if (someInputs.size() == 1) {
            return Optional.of(
                    "every input was the same; does the generator use the seed that it is given as an argument?");
        }
        return answered ? Optional.empty() : Optional.of("the reference solver printed nothing on any case");
    }

    private long size(Origin origin) {
        return sizes.get(
                origin,
                () -> subject.maker()
                        .draw(origin, Origin.seed(seed, MEASURING_STREAM, 0))
                        .input()
                        .size());
    }

    private Optional<Failure> judge(TestCase test, Origin origin) {
        TestCase complete = subject.maker().complete(test, origin.reference());
        if (someInputs.size() < 2) {
            someInputs.add(new Digest().add(test.input().bytes()).hex());
        }
        if (complete.answer().size() > 0) {
            answered = true;
        }
        return subject.failure(complete, origin.reference());
    }

    private final class Hunt {
        private final Schedule schedule = new Schedule(origins, Search.this::size, true);
        private final Deadline deadline;
        private final boolean smallest;
        private final Progress progress;
        private final AtomicLong done = new AtomicLong();
        /** Cases from this one on no longer count: an earlier one has failed, or broken a program of the problem. */
        private long end;

        private long next;
        private @Nullable Failure failure;
        private @Nullable RuntimeException fault;
        private boolean interrupted;

        Hunt(long mostCases, Deadline deadline, boolean smallest, Progress progress) {
            this.end = mostCases;
            this.deadline = deadline;
            this.smallest = smallest;
            this.progress = progress;
        }

        void work() {
            for (Optional<Case> taken = take(); taken.isPresent(); taken = take()) {
                long index = taken.get().index();
                Origin origin = taken.get().origin();
                try {
                    TestCase test = subject.maker().draw(origin, Origin.seed(seed, 0, index));
                    if (isWorthRunning(test)) {
                        judge(test, origin).ifPresent(found -> found(index, found));
                    }
                    long count = done.incrementAndGet();
                    progress.update(() -> "seed " + seed + ": " + Quantities.count(count, "case") + ", "
                            + Math.round(count / Quantities.seconds(deadline.elapsed())) + " a second");
                } catch (RuntimeException e) {
                    broke(index, e);
                }
            }
        }

        /** The first case runs however short the budget is. */
        private synchronized Optional<Case> take() {
            if (next >= end || interrupted || (next > 0 && deadline.hasPassed())) {
                return Optional.empty();
            }
            try {
                return Optional.of(new Case(next++, schedule.next()));
            } catch (RuntimeException e) {
                broke(next - 1, e);
                return Optional.empty();
            }
        }

        private synchronized boolean isWorthRunning(TestCase test) {
            return !smallest || failure == null || Size.of(test.input().bytes()).isBelow(failure.size());
        }

        private synchronized void found(long index, Failure found) {
            if (smallest) {
                failure = isWorthRunning(found.result().test()) ? found : failure;
            } else if (index < end) {
                end = index + 1;
                failure = found;
                fault = null;
            }
        }

        private synchronized void broke(long index, RuntimeException cause) {
            if (cause instanceof CancellationException) {
                interrupted = true;
            } else if (index < end) {
                end = index + 1;
                fault = cause;
            }
        }

        synchronized Outcome outcome() {
            if (fault != null) {
                throw fault;
            }
            return new Outcome(
                    Math.min(done.get(), end), deadline.elapsed(), Optional.ofNullable(failure), interrupted);
        }
    }
}
