package dev.krait.judge.core.evaluate;

import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.sandbox.InteractiveRun;
import java.io.IOException;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ObjIntConsumer;
import org.slf4j.LoggerFactory;

/**
 * Carries what one side of an interaction prints to the other. It keeps reading when the other has gone, so that no
 * write fails or blocks, and it passes the end of the output on only when told to.
 */
final class Relay implements AutoCloseable {
    private final InteractiveRun from;
    private final InteractiveRun to;
    private final Thread thread;
    private final AtomicLong carried = new AtomicLong();
    private volatile OptionalLong endedAt = OptionalLong.empty();
    private boolean passedOn;

    /** The signal is given when the output ends, or exceeds the limit. Nothing is carried after that. */
    Relay(InteractiveRun from, InteractiveRun to, long limit, ObjIntConsumer<byte[]> listener, Runnable signal) {
        this.from = from;
        this.to = to;
        this.thread = Parallel.daemon(() -> {
            carry(limit, listener);
            signal.run();
        });
        thread.start();
    }

    private void carry(long limit, ObjIntConsumer<byte[]> listener) {
        byte[] buffer = new byte[1 << 16];
        try {
            for (int count = from.output().read(buffer);
                    count >= 0;
                    count = from.output().read(buffer)) {
                listener.accept(buffer, count);
                if (carried.addAndGet(count) > limit) {
                    break;
                }
                deliver(buffer, count);
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(Relay.class).debug("the interaction is over", e);
        }
        endedAt = OptionalLong.of(System.nanoTime());
    }

    private void deliver(byte[] bytes, int count) {
        try {
            to.input().write(bytes, 0, count);
        } catch (IOException e) {
            LoggerFactory.getLogger(Relay.class).trace("the other side reads no more");
        }
    }

    long carried() {
        return carried.get();
    }

    /** Passes the end of the output on, if it came at least that long ago. */
    void passEndOn(Duration age) {
        OptionalLong ended = endedAt;
        if (!passedOn && ended.isPresent() && System.nanoTime() - ended.getAsLong() >= age.toNanos()) {
            passedOn = true;
            try {
                to.input().close();
            } catch (IOException e) {
                LoggerFactory.getLogger(Relay.class).debug("cannot close a pipe", e);
            }
        }
    }

    boolean hasPassedEndOn() {
        return passedOn;
    }

    /** Ends both sides, and waits until all is carried. */
    @Override
    public void close() {
        from.finish();
        to.finish();
        try {
            thread.join();
        } catch (InterruptedException e) {
            throw new CancellationException("interrupted");
        }
    }
}
