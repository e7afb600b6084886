package dev.krait.judge.contest.judging;

import dev.krait.judge.contest.Judgings;
import dev.krait.judge.evaluate.TestResult;
import dev.krait.judge.grade.Progress;
import dev.krait.judge.problem.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/** The tests of one turn as they come in. Another thread stores them, so judging never waits for the database. */
final class LiveTests implements Progress {
    private final Judgings judgings;
    private final Judgings.Turn turn;
    private final List<Verdict> verdicts = Collections.synchronizedList(new ArrayList<>());
    private int stored;
    private volatile boolean lost;

    LiveTests(Judgings judgings, Judgings.Turn turn) {
        this.judgings = judgings;
        this.turn = turn;
    }

    @Override
    public void update(Supplier<String> status) {}

    /** Stops a judging whose result nobody would take. */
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
            lost = !judgings.progress(turn, known);
            stored = known.size();
        }
    }
}
