package dev.krait.judge.core.sandbox;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.sandbox.Termination.Resource;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Supplier;

/**
 * Keeps the kernel's out-of-memory killer from deciding a verdict. The kernel counts its kills but does not say whom they
 * hit, and the victim may be a child of the program. So any run during which the count rose is in doubt.
 */
final class OomKills {
    private static final int SIGKILL = 9;
    /** Reading the count would add much to the cost of a shorter run, which is checked only if it was killed itself. */
    private static final Duration WORTH_CHECKING = Duration.ofMillis(10);

    private final Path statistics;
    private volatile long lastCount;

    /** Takes the path of /proc/vmstat. */
    OomKills(Path statistics) {
        this.statistics = statistics;
        this.lastCount = read();
    }

    private long read() {
        return KernelFiles.number(statistics, "oom_kill ").orElse(0);
    }

    long count() {
        long count = read();
        lastCount = count;
        return count;
    }

    /** Repeats a run that is in doubt, once. */
    RunResult retrying(Supplier<RunResult> run) {
        long before = lastCount;
        RunResult result = run.get();
        return isInDoubt(result, before) ? trusted(count(), run.get()) : result;
    }

    /** Throws if the run failed, and the count has risen since {@code before}, which was read ahead of it. */
    RunResult trusted(long before, RunResult result) {
        if (!result.termination().isExit(0) && isInDoubt(result, before)) {
            throw new JudgeException("the host ran out of memory, and the kernel killed a process during the run;"
                    + " use fewer --jobs or add memory");
        }
        return result;
    }

    /** A kill cannot make a run exceed a limit, except by leaving it to wait for the victim. */
    private boolean isInDoubt(RunResult result, long before) {
        Termination termination = result.termination();
        if (termination instanceof Termination.Stopped
                || (termination instanceof Termination.Exceeded exceeded && exceeded.resource() != Resource.WALL)) {
            return false;
        }
        boolean checked = (termination instanceof Termination.Signalled signalled && signalled.signal() == SIGKILL)
                || result.usage().wall().compareTo(WORTH_CHECKING) >= 0;
        return checked && count() > before;
    }
}
