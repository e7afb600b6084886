package dev.krait.judge.server.problems;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.Once;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.format.ProblemReader;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.server.statement.Statement;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Problem versions unpacked into temporary folders of this process. A copy is kept for a few hours: by then its version may
 * have been replaced, and some systems clear old temporary files away.
 */
public final class ProblemCache implements AutoCloseable {
    private static final Duration KEPT = Duration.ofHours(6);

    private final ProblemVersions versions;
    private final Judge judge;

    private final Map<String, Copy> copies = new HashMap<>();

    public ProblemCache(Database database, Judge judge) {
        this.judge = judge;
        this.versions = new ProblemVersions(database);
    }

    /** An unpacked version. Its files stay until the cache and every borrower have closed it. */
    public final class Copy implements AutoCloseable {
        private final ProblemVersion version;
        /** Its scratch space holds the files. The warnings were given when the problem was imported. */
        private final Judge owner = judge.forkSerial(warning -> {});

        private final Instant made = Instant.now();
        /** The borrowers, plus one for the cache. */
        private final AtomicInteger holders = new AtomicInteger(1);

        private @Nullable Problem problem;
        private final Once<String, Statement> statement = new Once<>();

        private Copy(ProblemVersion version) {
            this.version = version;
        }

        public synchronized Problem problem() {
            if (problem == null) {

                Path folder = owner.scratch().newFolder().resolve(version.problem());
                versions.unpack(version.hash(), folder);
                Problem read = new ProblemReader(owner.scratch(), owner::warn)
                        .read(new ProblemFinder.Location(version.problem(), folder, true))
                        .withTimeLimit(version.timeLimit());
                problem = version.perTest() ? read.scoredPerTest() : read;
            }
            return problem;
        }

        /** The statement is rendered once for each copy. That may take seconds, during which judging goes on. */
        Statement statement(Function<Problem, Statement> writer) {
            Problem unpacked = problem();
            return statement.get(version.hash(), () -> writer.apply(unpacked));
        }

        /** The next to borrow this version gets a new copy. */
        public void evict() {
            drop(this::equals);
        }

        @Override
        public void close() {
            if (holders.decrementAndGet() == 0) {
                owner.close();
            }
        }
    }

    public synchronized Copy borrow(ProblemVersion version) {
        drop(copy -> copy.made.plus(KEPT).isBefore(Instant.now()));
        Copy copy = copies.computeIfAbsent(version.hash(), hash -> new Copy(version));
        copy.holders.incrementAndGet();
        return copy;
    }

    private synchronized void drop(Predicate<Copy> unwanted) {
        for (Copy copy : copies.values().stream().filter(unwanted).toList()) {
            copies.remove(copy.version.hash());
            copy.close();
        }
    }

    @Override
    public void close() {
        drop(copy -> true);
    }
}
