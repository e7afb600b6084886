package dev.krait.judge.core.program;

import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.program.guest.ResidentJvm;
import dev.krait.judge.core.sandbox.Conversation;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.sandbox.Termination;
import dev.krait.judge.core.sandbox.Usage;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/**
 * Keeps copies of a program alive between calls, where its language can, to spare each call the runtime's start. A
 * call that ends in anything but a plain exit gives nothing, and the caller repeats it in a fresh process.
 */
final class WarmProcesses {
    private static final Duration LIFETIME = Duration.ofDays(1);
    /** On top of the first call's time, for the runtime to start. */
    private static final Duration START = Duration.ofSeconds(1);

    private static final int MOST_DEATHS = 8;

    /** A larger input would have to pass through the heap, and takes long enough to make a fresh start cheap. */
    private static final long LARGEST_INPUT = 16 * Quantities.MIB;

    private static final ScheduledThreadPoolExecutor ALARMS = new ScheduledThreadPoolExecutor(1, Parallel::daemon);

    static {
        ALARMS.setRemoveOnCancelPolicy(true);
    }

    private final Function<Limits, Conversation> start;
    private final Deque<Conversation> idle = new ConcurrentLinkedDeque<>();
    /**
     * The number of processes that died, less the calls that were answered. A program that mostly ends its warm
     * process is not worth starting twice for each call.
     */
    private final AtomicInteger deaths = new AtomicInteger();

    private volatile boolean unfit;

    WarmProcesses(Function<Limits, Conversation> start) {
        this.start = start;
    }

    WarmProcesses(Program program) {
        this(program::startWarm);
        this.unfit = !program.canStayWarm();
    }

    /** The limit on CPU time is taken for real time, which is what the result's usage gives. */
    Optional<RunResult> call(List<String> arguments, Content input, Limits limits) {
        if (unfit || deaths.get() >= MOST_DEATHS || input.size() > LARGEST_INPUT) {
            return Optional.empty();
        }
        Conversation pooled = idle.poll();
        Conversation process = pooled != null
                ? pooled
                : start.apply(
                        Limits.of(LIFETIME, limits.memory(), limits.output()).withDisk(limits.disk()));
        Duration allowed = pooled != null ? limits.cpu() : limits.cpu().plus(START);
        ScheduledFuture<?> alarm = ALARMS.schedule(process::close, allowed.toMillis(), TimeUnit.MILLISECONDS);
        try {
            Optional<RunResult> result = exchange(process, arguments, input, limits);
            unfit |= result.isEmpty();
            if (alarm.cancel(false) && result.isPresent()) {
                deaths.updateAndGet(count -> Math.max(0, count - 1));
                idle.push(process);
                return result;
            }
        } catch (IOException e) {
            alarm.cancel(false);
            deaths.incrementAndGet();
        }
        process.close();
        return Optional.empty();
    }

    void endIdle() {
        for (Conversation process = idle.poll(); process != null; process = idle.poll()) {
            process.close();
        }
    }

    /** The protocol is described in {@link ResidentJvm}. */
    private static Optional<RunResult> exchange(
            Conversation process, List<String> arguments, Content input, Limits limits) throws IOException {
        long began = System.nanoTime();
        DataOutputStream request = new DataOutputStream(new BufferedOutputStream(process.input()));
        request.writeLong(limits.output());
        request.writeInt(arguments.size());
        for (String argument : arguments) {
            request.writeUTF(argument);
        }
        ResidentJvm.writeBlob(request, input.bytes());
        request.flush();
        DataInputStream reply = new DataInputStream(new BufferedInputStream(process.output()));
        int status = reply.readInt();
        if (status == ResidentJvm.UNFIT) {
            return Optional.empty();
        }
        byte[] output = ResidentJvm.readBlob(reply);
        byte[] errors = ResidentJvm.readBlob(reply);
        Duration time = Duration.ofNanos(System.nanoTime() - began);
        return Optional.of(
                new RunResult(new Termination.Exited(status), new Usage(time, time, 0), output, errors, FileSet.EMPTY));
    }
}
