package dev.krait.judge.contest.judging;

import dev.krait.judge.problem.Problem;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/**
 * Lends each judging a bench to itself. A bench remembers which toolchains work and keeps problems' programs alive,
 * which suits a command but not a process that runs for months. So it is replaced when it is old, has met many
 * problems, or has met a fault.
 */
final class Benches implements AutoCloseable {
    private static final Duration OLDEST = Duration.ofMinutes(15);
    private static final int MOST_PROBLEMS = 20;

    private final Supplier<Bench> opener;
    private final Set<Loan> all = new HashSet<>();
    private final Deque<Loan> idle = new ArrayDeque<>();
    private boolean closed;

    final class Loan implements AutoCloseable {
        private final Bench bench;
        private final long opened = System.nanoTime();
        private final Set<Path> problems = new HashSet<>();
        private boolean trusted;

        private Loan(Bench bench) {
            this.bench = bench;
        }

        Bench benchFor(Problem problem) {
            problems.add(problem.folder());
            return bench;
        }

        /** Says that the work went well, without which the bench is not lent again. */
        void trust() {
            trusted = true;
        }

        private boolean isWorn() {
            return problems.size() >= MOST_PROBLEMS || System.nanoTime() - opened > OLDEST.toNanos();
        }

        @Override
        public void close() {
            takeBack(this);
        }
    }

    Benches(Supplier<Bench> opener) {
        this.opener = opener;
    }

    synchronized Loan borrow() {
        if (closed) {
            throw new CancellationException();
        }
        List.copyOf(idle).stream().filter(Loan::isWorn).forEach(this::retire);
        Loan loan = idle.isEmpty() ? new Loan(opener.get()) : idle.pop();
        all.add(loan);
        loan.trusted = false;
        return loan;
    }

    private synchronized void takeBack(Loan loan) {
        if (loan.trusted && !closed) {
            idle.push(loan);
        } else {
            retire(loan);
        }
    }

    private void retire(Loan loan) {
        idle.remove(loan);
        all.remove(loan);
        loan.bench.close();
    }

    /** Ends every run. */
    @Override
    public synchronized void close() {
        closed = true;
        List.copyOf(all).forEach(this::retire);
    }
}
