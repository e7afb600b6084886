package dev.krait.judge.server.queue;

import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.grade.Progress;
import dev.krait.judge.core.problem.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/** The tests of one attempt as they come in. Another thread stores them, so judging never waits for the database. */
final class LiveTests implements Progress {
    private final Judgings judgings;
    private final Judgings.Attempt attempt;
    private final List<Verdict> verdicts = Collections.synchronizedList(new ArrayList<>());
    private int stored;
    private volatile boolean lost;

    LiveTests(Judgings judgings, Judgings.Attempt attempt) {
        this.judgings = judgings;
        this.attempt = attempt;
    }

    @Override
    public void update(Supplier<String> status) {}

    /** Stops a judging whose job this worker has lost. */
    @Override
    public void tested(TestResult test) {
        if (lost) {
            throw new CancellationException();
        }
        verdicts.add(test.verdict());
    }

    void store() {
        List<Verdict> known = List.copyOf(verdicts);
        if (known.size() != stored) {
            lost = !judgings.progress(attempt, known);
            stored = known.size();
        }
    }
}
