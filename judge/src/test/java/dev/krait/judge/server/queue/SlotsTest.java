package dev.krait.judge.server.queue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.testing.Programs;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SlotsTest {
    private static Thread waiting(Runnable work) throws InterruptedException {
        Thread thread = Parallel.daemon(work);
        thread.start();
        Programs.await("it waits", () -> thread.getState() == Thread.State.WAITING);
        return thread;
    }

    @Test
    void aLoneJobBorrowsEverySlotAndANewOneGetsTheFirstThatIsGivenBack() throws InterruptedException {
        Slots slots = new Slots(3);
        Slots.Share lone = slots.take();
        IntStream.range(0, 3).forEach(test -> lone.acquire());
        Thread fourthTest = waiting(lone::acquire);
        Thread newcomer = waiting(slots::take);

        lone.release();
        Programs.await("the new job has a slot", () -> !newcomer.isAlive());
        assertThat(fourthTest.isAlive()).isTrue();
        lone.release();
        Programs.await("the next test runs", () -> !fourthTest.isAlive());
    }
}
