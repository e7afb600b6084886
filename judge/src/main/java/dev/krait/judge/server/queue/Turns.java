package dev.krait.judge.server.queue;

import dev.krait.judge.core.files.Spool;
import dev.krait.judge.core.grade.Grader;
import dev.krait.judge.core.grade.Progress;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.grade.Submission;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * The jobs that a worker is running. When they take all its slots and someone else waits, one gives way: a trial run,
 * or else the newest job of whoever has the most, if that is more than one. The oldest goes on, so all come to an end.
 */
final class Turns {
    /** The owners that are not accounts. */
    static final String RUNS = "runs";

    static final String REJUDGES = "rejudges";

    /** A younger job is likely to end soon by itself, and stopping it would waste its work. */
    private static final Duration PATIENCE = Duration.ofMillis(1500);

    private final int jobs;
    private final Slots slots;
    private final JudgePool judges;
    private final List<Turn> running = new CopyOnWriteArrayList<>();
    private Optional<Long> promoted = Optional.empty();

    Turns(int jobs, JudgePool judges) {
        this.jobs = jobs;
        this.slots = new Slots(jobs);
        this.judges = judges;
    }

    /** One job's use of the worker. */
    final class Turn implements AutoCloseable {
        private final String owner;
        private final JudgePool.Lease lease;
        private final Slots.Share share;
        private final long began = System.nanoTime();
        private boolean stopped;
        private boolean graded;

        private Turn(String owner, Slots.Share share, JudgePool.Lease lease) {
            this.owner = owner;
            this.share = share;
            this.lease = lease;
        }

        JudgePool.Lease lease() {
            return lease;
        }

        /** If the turn has to give way meanwhile, this throws {@link CancellationException}, whatever was found. */
        Result grade(Submission submission, boolean trial, Spool outputs, Progress progress) {
            Result result = lease.judgeFor(submission.problem())
                    .grade(submission, new Grader.Options(trial, Optional.empty(), trial, share), outputs, progress);
            synchronized (this) {
                graded = true;
                if (stopped) {
                    throw new CancellationException();
                }
            }
            return result;
        }

        private synchronized void stop() {
            if (!graded) {
                stopped = true;
                lease.interrupt();
            }
        }

        @Override
        public void close() {
            running.remove(this);
            share.close();
            lease.close();
        }
    }

    Turn begin(String owner) {
        Slots.Share share = slots.take();
        try {
            Turn turn = new Turn(owner, share, judges.borrow());
            running.add(turn);
            return turn;
        } catch (RuntimeException e) {
            share.close();
            throw e;
        }
    }

    /**
     * To be polled. The supplier moves a waiting submission to the front, and gives its id. A turn is stopped only if the
     * same one still waits at the next poll, since another worker may be free.
     */
    void makeRoom(Supplier<Optional<Long>> promote) {
        Optional<Turn> excess = excess();
        Optional<Long> waiting = excess.flatMap(turn -> promote.get());
        boolean stuck = waiting.isPresent() && waiting.equals(promoted);
        promoted = stuck ? Optional.empty() : waiting;
        if (stuck) {
            excess.orElseThrow().stop();
        }
    }

    private Optional<Turn> excess() {
        List<Turn> now = List.copyOf(running);
        if (now.size() < jobs) {
            return Optional.empty();
        }
        Map<String, List<Turn>> byOwner = now.stream().collect(Collectors.groupingBy(turn -> turn.owner));
        return Optional.ofNullable(byOwner.get(RUNS))
                .or(() -> byOwner.values().stream()
                        .filter(turns -> turns.size() > 1)
                        .max(Comparator.comparingInt(List::size)))
                .map(turns -> turns.get(turns.size() - 1))
                .filter(turn -> System.nanoTime() - turn.began > PATIENCE.toNanos());
    }
}
