package dev.krait.judge.stress;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.files.Digest;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.JudgeException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.files.Workers;
import dev.krait.judge.grade.Progress;
import dev.krait.judge.problem.TestCase;
import dev.krait.judge.problem.Verdict;
import dev.krait.judge.stress.shrink.Shrinker;
import dev.krait.judge.stress.shrink.Size;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/**
 * Shrinks a failure, and then others with the same verdict from fresh seeds, until several in a row bring nothing
 * smaller. The attempts run side by side but are weighed in order, so only the clock can make two runs differ.
 */
public final class Shrinking {
    private static final int PATIENCE = 8;
    private static final int COST_OF_FINDING_NONE = 4;
    private static final int CASES_FOR_A_RESTART = 400;
    /** The rest of the time is kept for finishing the best that they found. */
    private static final double SHARE_OF_ATTEMPTS = 0.8;

    private static final long LARGE_INPUT = 2000;
    private static final Duration LEAST_TIME = Duration.ofMillis(500);

    private final Subject subject;
    private final Search search;
    private final Failure original;
    private final Deadline deadline;
    private final Progress progress;
    private final Map<String, Boolean> tried = new ConcurrentHashMap<>();
    private final Map<Integer, Optional<Failure>> finished = new HashMap<>();
    private Failure settled;
    private Failure best;
    private int started;
    private int weighed;
    private int stale;
    private boolean finishing;
    private volatile Ending ending = Ending.SETTLED;

    public enum Ending {
        SETTLED,
        OUT_OF_TIME,
        INTERRUPTED
    }

    public record Outcome(Failure smallest, long candidates, Duration time, Ending ending) {}

    /** Unwinds the shrinker. */
    private static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    public Shrinking(Subject subject, Search search, Failure original, Duration time, Progress progress) {
        this.subject = subject;
        this.search = search;
        this.original = original;
        this.settled = original;
        this.best = original;
        this.deadline = new Deadline(time);
        this.progress = progress;
    }

    public Outcome run(int jobs) {
        Workers.run(jobs, () -> {
            for (OptionalInt number = take(); number.isPresent(); number = take()) {
                weigh(number.getAsInt(), attempt(number.getAsInt()));
            }
        });
        if (ending != Ending.INTERRUPTED) {
            best = ending == Ending.SETTLED ? settled : best;
            finishing = true;
            Attempt last = new Attempt(best);
            guarded(() -> {
                Shrinker.finish(last.smallest, last::holds);
                return Optional.empty();
            });
        }
        return new Outcome(best, tried.size(), deadline.elapsed(), ending);
    }

    private synchronized boolean isOver() {
        boolean done = !finishing && stale >= PATIENCE;
        boolean late = !done && deadline.hasPassed(finishing ? 1 : SHARE_OF_ATTEMPTS);
        if (late && ending == Ending.SETTLED) {
            ending = Ending.OUT_OF_TIME;
        }
        return done || late || ending == Ending.INTERRUPTED;
    }

    private synchronized OptionalInt take() {
        return isOver() || started > weighed + 4 * PATIENCE ? OptionalInt.empty() : OptionalInt.of(started++);
    }

    /** A large failure waits for one look among the small cases, which is far quicker when it finds anything. */
    private Optional<Failure> attempt(int number) {
        int own = original.input().length > LARGE_INPUT ? 1 : 0;
        return guarded(() -> (number == own
                        ? Optional.of(original)
                        : search.another(number + 1L, original.verdict(), CASES_FOR_A_RESTART, this::isOver))
                .map(start -> new Attempt(start).shrink(number)));
    }

    private Optional<Failure> guarded(Supplier<Optional<Failure>> work) {
        try {
            return work.get();
        } catch (CancellationException e) {
            ending = Ending.INTERRUPTED;
        } catch (Stop | InputException | JudgeException e) {
            // A failure is in hand already, so a program that breaks on some later case only ends this attempt.
            LoggerFactory.getLogger(Shrinking.class).debug("an attempt has ended early", e);
        }
        return Optional.empty();
    }

    private synchronized void weigh(int number, Optional<Failure> result) {
        finished.put(number, result);
        while (stale < PATIENCE && finished.containsKey(weighed) && ending == Ending.SETTLED) {
            Optional<Failure> next = requireNonNull(finished.get(weighed++));
            boolean fewerAtoms = next.filter(
                            found -> found.size().atoms() < settled.size().atoms())
                    .isPresent();
            // Arriving at the same size again says more than a dead end does.
            int cost = next.map(found -> found.size().atoms() == settled.size().atoms() ? 2 : 1)
                    .orElse(COST_OF_FINDING_NONE);
            stale = fewerAtoms ? 0 : stale + cost;
            settled = next.filter(found -> found.size().isBelow(settled.size())).orElse(settled);
        }
    }

    private synchronized void offer(Failure found) {
        best = found.size().isBelow(best.size()) ? found : best;
    }

    private synchronized String status() {
        return "shrinking: " + Quantities.size(best.input().length) + " after "
                + Quantities.count(tried.size(), "candidate");
    }

    private synchronized boolean isRecord(Size size) {
        return size.isBelow(best.size());
    }

    /** Shrinks one failure. */
    private final class Attempt {
        private final Failure start;
        private final Duration limit;
        private Failure confirmed;
        private byte[] smallest;

        /** Candidates that hang are cut short. One that is slow must be clearly so, or it might pass another day. */
        Attempt(Failure start) {
            this.start = start;
            this.confirmed = start;
            this.smallest = start.input();
            Duration ample = Collections.max(
                    List.of(LEAST_TIME, start.result().usage().cpu().multipliedBy(10)));
            this.limit = start.verdict() == Verdict.TLE
                    ? subject.timeLimit().multipliedBy(5).dividedBy(4)
                    : Collections.min(List.of(ample, subject.timeLimit()));
            offer(start);
        }

        Failure shrink(long seed) {
            Shrinker.shrink(start.input(), this::holds, seed);
            if (!Arrays.equals(smallest, confirmed.input())) {
                fails(smallest);
            }
            return confirmed;
        }

        boolean holds(byte[] input) {
            if (isOver()) {
                throw new Stop();
            }
            String key = new Digest()
                    .add(input)
                    .add(start.result().test().settings().toString())
                    .hex();
            Size size = Size.of(input);
            boolean record = isRecord(size);
            Boolean known = tried.get(key);
            boolean holds = (known == null || (known && record)) ? fails(input) : known;
            tried.put(key, holds);
            if (holds && size.isBelow(Size.of(smallest))) {
                smallest = input;
            }
            progress.update(Shrinking.this::status);
            return holds;
        }

        private boolean fails(byte[] input) {
            try {
                Optional<TestCase> test = subject.maker()
                        .tryToComplete(start.result().test().withInput(input), start.reference(), subject.timeLimit());
                Optional<Failure> failure = test.flatMap(valid -> subject.failure(valid, start.reference(), limit))
                        .filter(found -> found.verdict() == start.verdict());
                confirmed = failure.filter(found -> found.size().isBelow(confirmed.size()))
                        .orElse(confirmed);
                offer(confirmed);
                return failure.isPresent();
            } catch (JudgeException e) {
                return false;
            }
        }
    }
}
