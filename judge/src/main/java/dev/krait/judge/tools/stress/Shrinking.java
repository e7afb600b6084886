package dev.krait.judge.tools.stress;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.generate.CaseMaker;
import dev.krait.judge.core.grade.Progress;
import dev.krait.judge.core.input.InputModel;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.tools.stress.infer.Guess;
import dev.krait.judge.tools.stress.shrink.KnownStructure;
import dev.krait.judge.tools.stress.shrink.Shrinker;
import dev.krait.judge.tools.stress.shrink.Size;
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
 * Shrinks a failure, and then others with the same verdict from new seeds, until several in a row give nothing smaller.
 * The attempts run in parallel but are compared in order, so two runs can differ only if the time runs out.
 */
public final class Shrinking {
    private static final int PATIENCE = 8;
    private static final int COST_OF_FINDING_NONE = 4;
    private static final int CASES_FOR_A_RESTART = 400;
    /** The rest of the time is kept for finishing the best that they found. */
    private static final double SHARE_OF_ATTEMPTS = 0.8;

    private static final long LARGE_INPUT = 2000;
    private static final Duration LEAST_TIME = Duration.ofMillis(500);

    private final SolutionRunner runner;
    private final Search search;
    private final Failure original;
    private final Deadline deadline;
    private final Progress progress;
    private final Optional<Guess> guess;
    private final Map<String, Boolean> tried = new ConcurrentHashMap<>();
    private final Map<Integer, Optional<Failure>> finished = new HashMap<>();
    private Failure settled;
    private Failure best;
    private int started;
    private int compared;
    private int withoutProgress;
    private boolean finishing;
    private volatile Ending ending = Ending.SETTLED;

    public enum Ending {
        SETTLED,
        OUT_OF_TIME,
        INTERRUPTED
    }

    public record Summary(Failure smallest, long candidates, Duration time, Ending ending) {}

    /** Thrown to stop the shrinker. */
    private static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    public Shrinking(SolutionRunner runner, Search search, Failure original, Duration time, Progress progress) {
        this(runner, search, original, time, progress, Optional.empty());
    }

    /** A guess gives the input's structure. Where there is no validator, it takes that place too. */
    Shrinking(
            SolutionRunner runner,
            Search search,
            Failure original,
            Duration time,
            Progress progress,
            Optional<Guess> guess) {
        this.guess = guess;
        this.runner = runner;
        this.search = search;
        this.original = original;
        this.settled = original;
        this.best = original;
        this.deadline = new Deadline(time);
        this.progress = progress;
    }

    public Summary run(int jobs) {
        Parallel.run(jobs, () -> {
            for (OptionalInt number = take(); number.isPresent(); number = take()) {
                compareInOrder(number.getAsInt(), attempt(number.getAsInt()));
            }
        });
        if (ending != Ending.INTERRUPTED) {
            best = ending == Ending.SETTLED ? settled : best;
            finishing = true;
            Attempt last = new Attempt(best);
            guarded(() -> {
                Shrinker.finish(last.smallest, structure(best), last::stillFails);
                return Optional.empty();
            });
        }
        return new Summary(best, tried.size(), deadline.elapsed(), ending);
    }

    private Optional<KnownStructure> structure(Failure failure) {
        return structureOf(runner.maker(), failure.result().test())
                .or(() -> guess.map(Guess::model).map(Shrinking::passesOf));
    }

    /** The shrinking passes of the model that a test's input fits, if there is one. */
    public static Optional<KnownStructure> structureOf(CaseMaker maker, TestCase test) {
        return maker.inputs().definition().flatMap(known -> known.modelOf(test)).map(Shrinking::passesOf);
    }

    private static KnownStructure passesOf(InputModel model) {
        return new KnownStructure(model::removeRows, model::simplifyValues);
    }

    private synchronized boolean isOver() {
        boolean done = !finishing && withoutProgress >= PATIENCE;
        boolean late = !done && deadline.hasPassed(finishing ? 1 : SHARE_OF_ATTEMPTS);
        if (late && ending == Ending.SETTLED) {
            ending = Ending.OUT_OF_TIME;
        }
        return done || late || ending == Ending.INTERRUPTED;
    }

    private synchronized OptionalInt take() {
        return isOver() || started > compared + 4 * PATIENCE ? OptionalInt.empty() : OptionalInt.of(started++);
    }

    /** Before a large failure is shrunk, one attempt looks for a small one, which is far quicker to shrink. */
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
            // A failure has been found already, so a program that breaks on some later case only ends this attempt.
            LoggerFactory.getLogger(Shrinking.class).debug("an attempt has ended early", e);
        }
        return Optional.empty();
    }

    private synchronized void compareInOrder(int number, Optional<Failure> result) {
        finished.put(number, result);
        while (withoutProgress < PATIENCE && finished.containsKey(compared) && ending == Ending.SETTLED) {
            Optional<Failure> next = requireNonNull(finished.get(compared++));
            boolean fewerSymbols = next.filter(
                            found -> found.size().symbols() < settled.size().symbols())
                    .isPresent();
            // Reaching the same size again suggests a minimum, more than a larger result does.
            int cost = next.map(
                            found -> found.size().symbols() == settled.size().symbols() ? 2 : 1)
                    .orElse(COST_OF_FINDING_NONE);
            withoutProgress = fewerSymbols ? 0 : withoutProgress + cost;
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

    private synchronized boolean isSmallestSoFar(Size size) {
        return size.isBelow(best.size());
    }

    /** Shrinks one failure. */
    private final class Attempt {
        private final Failure start;
        private final Duration limit;
        private Failure confirmed;
        private byte[] smallest;

        /** Candidates that hang are stopped early. A TLE must exceed the limit clearly, so that it can be reproduced. */
        Attempt(Failure start) {
            this.start = start;
            this.confirmed = start;
            this.smallest = start.input();
            Duration ample = Collections.max(
                    List.of(LEAST_TIME, start.result().usage().cpu().multipliedBy(10)));
            this.limit = start.verdict() == Verdict.TLE
                    ? runner.timeLimit().multipliedBy(5).dividedBy(4)
                    : Collections.min(List.of(ample, runner.timeLimit()));
            offer(start);
        }

        Failure shrink(long seed) {
            // A generator may leave spaces at the ends of its lines, and a guessed model reads none.
            byte[] input = guess.map(known -> known.conform(start.input())).orElse(start.input());
            if (!Arrays.equals(input, start.input()) && !stillFails(input)) {
                input = start.input();
            }
            Shrinker.shrink(input, structure(start), this::stillFails, seed);
            if (!Arrays.equals(smallest, confirmed.input())) {
                fails(smallest);
            }
            return confirmed;
        }

        boolean stillFails(byte[] input) {
            if (isOver()) {
                throw new Stop();
            }
            if (!runner.hasValidator()
                    && guess.filter(known -> !known.admits(input)).isPresent()) {
                return false;
            }
            String key = new Digest()
                    .add(input)
                    .add(start.result().test().settings().toString())
                    .hex();
            Size size = Size.of(input);
            boolean smallestSoFar = isSmallestSoFar(size);
            Boolean known = tried.get(key);
            boolean stillFails = (known == null || (known && smallestSoFar)) ? fails(input) : known;
            tried.put(key, stillFails);
            if (stillFails && size.isBelow(Size.of(smallest))) {
                smallest = input;
            }
            progress.update(Shrinking.this::status);
            return stillFails;
        }

        private boolean fails(byte[] input) {
            try {
                Optional<TestCase> test = runner.maker()
                        .tryToComplete(start.result().test().withInput(input), start.reference(), runner.timeLimit());
                Optional<Failure> failure = test.flatMap(valid -> runner.failure(valid, start.reference(), limit))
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
