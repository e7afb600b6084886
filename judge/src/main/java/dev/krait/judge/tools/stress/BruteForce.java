package dev.krait.judge.tools.stress;

import dev.krait.judge.core.generate.CaseMaker;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.program.JuryProgram;
import dev.krait.judge.core.program.RunRequest;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.sandbox.Termination;
import dev.krait.judge.core.validate.InputChecker;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Answers inputs that Krait made up, with a reference solver that may be too slow for some of them, or may crash on those
 * that a guess got wrong. Such an input is dropped. Any number of threads may use it.
 */
final class BruteForce {
    private static final Duration LEAST_TIME = Duration.ofMillis(500);

    /** Once it has answered, it gets this many times as long as it then took. */
    private static final int ROOM = 10;

    /** While it has spent more than this share of the time on runs that it could not finish, large inputs are not tried. */
    private static final double MOST_WASTED = 0.25;

    private final Problem problem;
    private final Builder builder;
    private final InputChecker validators;
    private final Deadline clock = new Deadline(Duration.ZERO);
    private @Nullable Duration allowed;
    private Duration wasted = Duration.ZERO;
    private long largestAnswered = -1;
    private long smallestUnfinished = Long.MAX_VALUE;
    private @Nullable String firstReason;

    BruteForce(Problem problem, Builder builder, InputChecker validators) {
        this.problem = problem;
        this.builder = builder;
        this.validators = validators;
    }

    /** The test with its answer, unless it has to be dropped. */
    Optional<TestCase> complete(TestCase test, Source reference) {
        Optional<String> rejection = validators.check(test, CaseMaker.LIMITS);
        if (rejection.isPresent()) {
            drop(test, rejection.get());
            return Optional.empty();
        }
        return isWorthTrying(test.input().size()) ? answer(test, reference) : Optional.empty();
    }

    /** For a test that is known to be legal. */
    boolean canAnswer(TestCase test, Source reference) {
        JuryProgram solver = builder.reference(reference, problem);
        return solver.fresh()
                .run(RunRequest.of(test), limitsFor(solver))
                .termination()
                .isExit(test.settings().exitStatus());
    }

    /** A warm process is slow to find out that it cannot finish, so an input larger than any before gets a fresh one. */
    private Optional<TestCase> answer(TestCase test, Source reference) {
        JuryProgram solver = builder.reference(reference, problem);
        Limits limits = limitsFor(solver);
        Deadline began = new Deadline(Duration.ZERO);
        RunResult run = isUncharted(test.input().size())
                ? solver.fresh().run(RunRequest.of(test), limits)
                : solver.run(RunRequest.of(test), limits);
        if (run.termination().isExit(test.settings().exitStatus())) {
            answered(test.input().size(), run.usage().cpu());
            return Optional.of(test.withAnswer(run.output()));
        }
        if (run.termination() instanceof Termination.Exceeded) {
            unfinished(test.input().size(), began.elapsed());
        }
        drop(test, "the reference solver " + solver.name() + " " + solver.describe(run));
        return Optional.empty();
    }

    /** Why the first input was dropped. */
    synchronized String firstReason() {
        return Objects.requireNonNullElse(firstReason, "");
    }

    private synchronized Limits limitsFor(JuryProgram solver) {
        Duration limit = problem.limits().timeFor(solver.fresh().language().id());
        return Limits.of(
                allowed == null ? limit : Collections.min(List.of(allowed, limit)),
                CaseMaker.LIMITS.memory(),
                CaseMaker.LIMITS.output());
    }

    private synchronized boolean isWorthTrying(long size) {
        return size < smallestUnfinished
                || wasted.toNanos() < MOST_WASTED * clock.elapsed().toNanos();
    }

    private synchronized boolean isUncharted(long size) {
        return size > largestAnswered || size >= smallestUnfinished;
    }

    private synchronized void answered(long size, Duration time) {
        largestAnswered = Math.max(largestAnswered, size);
        if (allowed == null) {
            allowed = Collections.max(List.of(LEAST_TIME, time.multipliedBy(ROOM)));
        }
    }

    private synchronized void unfinished(long size, Duration time) {
        smallestUnfinished = Math.min(smallestUnfinished, size);
        wasted = wasted.plus(time);
    }

    private synchronized void drop(TestCase test, String reason) {
        if (firstReason == null) {
            firstReason = test.name() + ": " + reason;
        }
    }
}
