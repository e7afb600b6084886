package dev.krait.judge.core.evaluate;

import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.sandbox.InteractiveRun;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.sandbox.Termination;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/**
 * Runs a submission and an interactor against each other, each in a sandbox of its own.
 *
 * <p>When one side ends, the other tends to fail on the end of its input, and the two would race to be first. So neither
 * learns that the other's output has ended until it is known how the other ended, or a moment has exceeded. A side whose
 * fate no longer matters is stopped.
 */
final class Interaction {
    private static final Duration MOMENT = Duration.ofMillis(100);
    private static final long TICK_MILLIS = 20;

    private final Limits limits;
    private final Limits judgeLimits;
    private final Transcript transcript;
    private final Semaphore events = new Semaphore(0);
    /** The start of what the program printed. */
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();

    private long printed;

    /** The time in which nothing was said. */
    private long silence;

    /** Starts one side under limits. The signal is for its end. */
    interface Start {
        InteractiveRun with(Limits limits, Runnable signal);
    }

    /**
     * How both sides ended.
     *
     * @param judge empty when the program failed by itself, and the interactor had nothing to say to that
     * @param program with the first 8 MiB that it printed as its output
     */
    record Ending(RunResult program, Optional<RunResult> judge) {}

    Interaction(Limits limits, Limits judgeLimits, Transcript transcript) {
        this.limits = limits;
        this.judgeLimits = judgeLimits;
        this.transcript = transcript;
    }

    /** The predicate tells whether an interactor that has ended is content. */
    Ending run(Start startProgram, Start startJudge, Predicate<RunResult> accepts) {
        // The launchers' wall limits are only a last resort: they cannot tell waiting for the other side from sleeping.
        Duration most = limits.wall().plus(judgeLimits.wall());
        try (InteractiveRun judge =
                        startJudge.with(judgeLimits.withWall(most.plus(judgeLimits.wall())), events::release);
                InteractiveRun program = startProgram.with(limits.withWall(most), events::release)) {
            Optional<Termination.Resource> exceeded;
            Optional<RunResult> ruled;
            try (Relay down = new Relay(judge, program, Long.MAX_VALUE, this::hearJudge, events::release);
                    Relay up = new Relay(program, judge, limits.output(), this::hearProgram, events::release)) {
                exceeded = awaitProgram(program, judge, up, down, accepts);
                // A program that crashes on the end of its input has not failed by itself.
                Termination ending = program.finish().termination();
                boolean byItself = exceeded.isPresent()
                        || ending instanceof Termination.Exceeded
                        || (!ending.isExit(0) && !down.hasPassedEndOn());
                awaitJudge(
                        judge, byItself ? MOMENT : judgeLimits.wall(), byItself ? Optional.empty() : Optional.of(up));
                ruled = judge.hasEnded()
                        ? Optional.of(judge.finish())
                        : byItself
                                ? Optional.empty()
                                : Optional.of(judge.finish().exceeding(Termination.Resource.WALL, judgeLimits));
            }
            return new Ending(complete(program.finish(), exceeded), ruled);
        }
    }

    private void hearJudge(byte[] bytes, int count) {
        transcript.add(Transcript.Side.JUDGE, bytes, count);
    }

    private void hearProgram(byte[] bytes, int count) {
        transcript.add(Transcript.Side.PROGRAM, bytes, count);
        output.write(bytes, 0, (int) Math.min(count, Content.LARGEST_HELD - output.size()));
        printed += count;
    }

    /** Returns when the program has ended or is to be stopped, with the limit that it exceeded. */
    private Optional<Termination.Resource> awaitProgram(
            InteractiveRun program, InteractiveRun judge, Relay up, Relay down, Predicate<RunResult> accepts) {
        boolean accepted = false;
        while (!program.hasEnded()) {
            if (!accepted && judge.hasEnded()) {
                accepted = accepts.test(judge.finish());
                if (!accepted) {
                    break;
                }
            }
            if (up.carried() > limits.output()) {
                return Optional.of(Termination.Resource.OUTPUT);
            }
            // The interactor's work is not the program's idleness, and neither is a wait for a core.
            InteractiveRun.Busy theirs = judge.busy();
            Duration excused =
                    theirs.cpu().plus(theirs.waiting()).plus(program.busy().waiting());
            if (silence > limits.wall().plus(excused).toNanos()) {
                return Optional.of(Termination.Resource.WALL);
            }
            down.passEndOn(accepted ? Duration.ZERO : MOMENT);
            up.passEndOn(MOMENT);

            long said = up.carried() + down.carried();
            long before = System.nanoTime();
            tick();
            silence += said == up.carried() + down.carried() ? System.nanoTime() - before : 0;
        }
        return Optional.empty();
    }

    private void awaitJudge(InteractiveRun judge, Duration patience, Optional<Relay> ending) {
        long start = System.nanoTime();
        Duration waited = judge.busy().waiting();
        while (!judge.hasEnded()
                && System.nanoTime() - start
                        < patience.plus(judge.busy().waiting()).minus(waited).toNanos()) {
            ending.ifPresent(relay -> relay.passEndOn(Duration.ZERO));
            tick();
        }
    }

    @SuppressWarnings("ReturnValueIgnored")
    private void tick() {
        try {
            events.tryAcquire(TICK_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            throw new CancellationException("interrupted");
        }
    }

    private RunResult complete(RunResult ended, Optional<Termination.Resource> exceeded) {
        RunResult run = new RunResult(
                ended.termination(),
                ended.usage(),
                new Content.Held(output.toByteArray()),
                ended.stderr(),
                ended.collected());
        return (printed + ended.stderr().size() > limits.output() ? Optional.of(Termination.Resource.OUTPUT) : exceeded)
                .map(resource -> run.exceeding(resource, limits))
                .orElse(run);
    }
}
