package dev.krait.judge.server.queue;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.problem.Problem;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;

/**
 * Lends each judging a {@link Judge} to itself. A judge remembers which toolchains work and keeps problems' programs
 * alive, which suits a command but not a process that runs for months. So it is replaced when it is old, has seen many
 * problems, or has had an error.
 */
final class JudgePool implements AutoCloseable {
    private static final Duration MAX_AGE = Duration.ofMinutes(15);
    private static final int MAX_PROBLEMS = 20;

    private final Judge parent;
    private final Set<Lease> all = new HashSet<>();
    private final Deque<Lease> idle = new ArrayDeque<>();
    private boolean closed;

    final class Lease implements AutoCloseable {
        private final Judge judge = parent.fork(List.of());
        private final long opened = System.nanoTime();
        private final Set<Path> problems = new HashSet<>();
        private boolean succeeded;

        Judge judgeFor(Problem problem) {
            problems.add(problem.folder());
            return judge;
        }

        /** Ends its runs, from any thread. It must not be marked as succeeded after that. */
        void interrupt() {
            judge.interrupt();
        }

        /** Without this call, the judge is not lent again. */
        void markSucceeded() {
            succeeded = true;
        }

        private boolean isExpired() {
            return problems.size() >= MAX_PROBLEMS || System.nanoTime() - opened > MAX_AGE.toNanos();
        }

        @Override
        public void close() {
            release(this);
        }
    }

    JudgePool(Judge parent) {
        this.parent = parent;
    }

    synchronized Lease borrow() {
        if (closed) {
            throw new CancellationException();
        }
        List.copyOf(idle).stream().filter(Lease::isExpired).forEach(this::retire);
        Lease lease = idle.isEmpty() ? new Lease() : idle.pop();
        all.add(lease);
        lease.succeeded = false;
        return lease;
    }

    private synchronized void release(Lease lease) {
        if (lease.succeeded && !closed) {
            idle.push(lease);
        } else {
            retire(lease);
        }
    }

    private void retire(Lease lease) {
        idle.remove(lease);
        all.remove(lease);
        lease.judge.close();
    }

    /** Ends every run. */
    @Override
    public synchronized void close() {
        closed = true;
        List.copyOf(all).forEach(this::retire);
    }
}
