package dev.krait.judge.contest;

import dev.krait.judge.files.Once;
import dev.krait.judge.files.Scratch;
import dev.krait.judge.format.ProblemFinder;
import dev.krait.judge.format.ProblemReader;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.statement.Statement;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Editions unpacked into temporary folders of this process. A copy is kept for a few hours: by then its edition may
 * have been replaced, and some systems clear old temporary files away.
 */
public final class Shelf implements AutoCloseable {
    private static final Duration KEPT = Duration.ofHours(6);

    private final Editions editions;
    private final Clock clock;
    private final Map<String, Copy> copies = new HashMap<>();

    Shelf(Editions editions, Clock clock) {
        this.editions = editions;
        this.clock = clock;
    }

    /** Its files stay until each who borrowed it has closed it. */
    public final class Copy implements AutoCloseable {
        private final Edition edition;
        private final ClaimedScratch claimed = new ClaimedScratch();
        private final Instant made = clock.instant();
        /** The shelf itself is one. */
        private final AtomicInteger holders = new AtomicInteger(1);

        private @Nullable Problem problem;
        private final Once<String, Statement> statement = new Once<>();

        private Copy(Edition edition) {
            this.edition = edition;
        }

        public synchronized Problem problem() {
            if (problem == null) {
                Scratch scratch = claimed.scratch();
                Path folder = scratch.newFolder().resolve(edition.problem());
                editions.unpack(edition.hash(), folder);
                problem = new ProblemReader(scratch, warning -> {})
                        .read(new ProblemFinder.Location(edition.problem(), folder, true))
                        .withTimeLimit(edition.timeLimit());
            }
            return problem;
        }

        /** It is written once for each copy. That may take seconds, during which judging goes on. */
        public Statement statement(Function<Problem, Statement> writer) {
            Problem unpacked = problem();
            return statement.get(edition.hash(), () -> writer.apply(unpacked));
        }

        /** The next to borrow this edition gets a new copy. */
        public void distrust() {
            drop(this::equals);
        }

        @Override
        public void close() {
            if (holders.decrementAndGet() == 0) {
                claimed.close();
            }
        }
    }

    public synchronized Copy borrow(Edition edition) {
        drop(copy -> copy.made.plus(KEPT).isBefore(clock.instant()));
        Copy copy = copies.computeIfAbsent(edition.hash(), hash -> new Copy(edition));
        copy.holders.incrementAndGet();
        return copy;
    }

    private synchronized void drop(Predicate<Copy> unwanted) {
        for (Copy copy : copies.values().stream().filter(unwanted).toList()) {
            copies.remove(copy.edition.hash());
            copy.close();
        }
    }

    @Override
    public void close() {
        drop(copy -> true);
    }
}
