package dev.krait.judge.server.queue;

import dev.krait.judge.core.grade.Throttle;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/**
 * A worker's processors. Each job has one slot to itself, and borrows idle ones a test at a time. So a lone submission
 * uses them all, and a job that arrives waits for at most one test.
 */
final class Slots {
    private int free;
    private int arriving;

    Slots(int count) {
        this.free = count;
    }

    /** Waits for a slot, ahead of every job that would borrow it. */
    synchronized Share take() {
        arriving++;
        try {
            await(() -> free > 0);
        } finally {
            arriving--;
            notifyAll();
        }
        free--;
        return new Share();
    }

    private void await(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            try {
                wait();
            } catch (InterruptedException e) {
                throw new CancellationException("interrupted");
            }
        }
    }

    /** One job's slots. */
    final class Share implements Throttle, AutoCloseable {
        private int running;

        @Override
        public void acquire() {
            synchronized (Slots.this) {
                await(() -> running == 0 || (free > 0 && arriving == 0));
                free -= running++ > 0 ? 1 : 0;
            }
        }

        @Override
        public void release() {
            synchronized (Slots.this) {
                free += --running > 0 ? 1 : 0;
                Slots.this.notifyAll();
            }
        }

        @Override
        public void close() {
            synchronized (Slots.this) {
                free++;
                Slots.this.notifyAll();
            }
        }
    }
}
