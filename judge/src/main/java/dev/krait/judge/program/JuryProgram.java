package dev.krait.judge.program;

import dev.krait.judge.files.Content;
import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.Workers;
import dev.krait.judge.program.guest.ResidentJvm;
import dev.krait.judge.sandbox.Conversation;
import dev.krait.judge.sandbox.Limits;
import dev.krait.judge.sandbox.RunResult;
import dev.krait.judge.sandbox.Termination;
import dev.krait.judge.sandbox.Usage;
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

/**
 * A generator, validator or reference solver. These are called thousands of times and never timed, so a language that
 * can keeps them resident. Whatever a resident cannot answer goes to a fresh process, which has the last word.
 */
public final class JuryProgram {
    private static final Duration RESIDENCE = Duration.ofDays(1);
    private static final ScheduledThreadPoolExecutor ALARMS = new ScheduledThreadPoolExecutor(1, Workers::daemon);

    static {
        ALARMS.setRemoveOnCancelPolicy(true);
    }

    private final String name;
    private final Program program;
    private final Deque<Conversation> idle = new ConcurrentLinkedDeque<>();
    private volatile boolean resides;

    JuryProgram(String name, Program program) {
        this.name = name;
        this.program = program;
        this.resides = program.canReside();
    }

    /** Its path, as the user knows it. */
    public String name() {
        return name;
    }

    /** How a run ended, with its standard error. */
    public String describe(RunResult result) {
        String errors = program.errorsOf(result);
        return result.termination().describe() + (errors.isEmpty() ? "" : ":\n" + errors);
    }

    public RunResult run(List<String> arguments, Content input, FileSet extra, List<String> collected, Limits limits) {
        // A class that touches files cannot reside, so a resident neither needs the extra files nor leaves any.
        return (resides ? askResident(arguments, input, limits) : Optional.<RunResult>empty())
                .orElseGet(() -> program.run(arguments, input, extra, collected, limits));
    }

    private Optional<RunResult> askResident(List<String> arguments, Content input, Limits limits) {
        Conversation pooled = idle.poll();
        Conversation resident =
                pooled != null ? pooled : program.reside(Limits.of(RESIDENCE, limits.memory(), limits.output()));
        ScheduledFuture<?> alarm =
                ALARMS.schedule(resident::close, limits.wall().toMillis(), TimeUnit.MILLISECONDS);
        try {
            Optional<RunResult> result = call(resident, arguments, input, limits);
            if (alarm.cancel(false) && result.isPresent()) {
                idle.push(resident);
                return result;
            }
            resides &= result.isPresent();
        } catch (IOException e) {
            alarm.cancel(false);
            // A resident that cannot serve even its first call is not worth starting again.
            resides &= pooled != null;
        }
        resident.close();
        return Optional.empty();
    }

    /** The protocol is set down in {@link ResidentJvm}. */
    private static Optional<RunResult> call(Conversation resident, List<String> arguments, Content input, Limits limits)
            throws IOException {
        DataOutputStream request = new DataOutputStream(new BufferedOutputStream(resident.input()));
        request.writeLong(limits.output());
        request.writeInt(arguments.size());
        for (String argument : arguments) {
            request.writeUTF(argument);
        }
        ResidentJvm.writeBlob(request, input.bytes());
        request.flush();
        DataInputStream reply = new DataInputStream(new BufferedInputStream(resident.output()));
        int status = reply.readInt();
        if (status == ResidentJvm.UNFIT) {
            return Optional.empty();
        }
        return Optional.of(new RunResult(
                new Termination.Exited(status),
                Usage.NOTHING,
                ResidentJvm.readBlob(reply),
                ResidentJvm.readBlob(reply),
                FileSet.EMPTY));
    }
}
