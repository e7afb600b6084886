package dev.krait.judge.core.program;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Resources;
import dev.krait.judge.core.program.guest.ResidentJvm;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.sandbox.RunSpec;
import dev.krait.judge.core.sandbox.Sandbox;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a Python program in forks of an interpreter that has started, but has never read the program. */
final class ForkedRuns {
    /** Starting a fork server costs about two plain runs, so a program that is run once or twice gets none. */
    private static final int PLAIN_RUNS = 2;

    private static final String MODULE = ".krait/site/sitecustomize.py";
    private static final Logger LOG = LoggerFactory.getLogger(ForkedRuns.class);

    private final Sandbox sandbox;
    private final RunSpec plain;
    private final AtomicInteger runs = new AtomicInteger();
    private @Nullable RunSpec forking;
    private volatile boolean unfit;

    /** A program that has a module of the server's name, as one with multiprocessing does, gets plain runs only. */
    ForkedRuns(Sandbox sandbox, RunSpec plain, boolean wanted) {
        this.sandbox = sandbox;
        this.plain = plain;
        this.unfit = !wanted || !sandbox.canFork() || plain.files().has(MODULE);
    }

    RunSpec plain() {
        return plain;
    }

    RunResult run(Content input) {
        if (!unfit && runs.getAndIncrement() >= PLAIN_RUNS) {
            try {
                return sandbox.runForked(forking(), input);
            } catch (JudgeException e) {
                LOG.debug("the fork server does not work", e);
                unfit = true;
            }
        }
        return sandbox.run(plain, input);
    }

    private synchronized RunSpec forking() {
        if (forking == null) {
            FileSet files = plain.files().with(FileSet.of(MODULE, Resources.read(ResidentJvm.class, "fork_server.py")));
            forking = new RunSpec(
                    plain.command(), plain.environment(), plain.shown(), files, plain.collected(), plain.limits());
        }
        return forking;
    }
}
