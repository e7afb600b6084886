package dev.krait.judge.core.evaluate;

import dev.krait.judge.core.files.Spool;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.Termination;
import dev.krait.judge.core.sandbox.Usage;
import java.time.Duration;
import java.util.Optional;

/**
 * What became of one test.
 *
 * @param termination how the program ended; empty after a judge error
 * @param remark what the validator or the judge had to say, for judges: it may quote the answer
 * @param share the part of the test's points that was earned; in an unbounded group, the points themselves
 */
public record TestResult(
        TestCase test,
        Verdict verdict,
        Usage usage,
        Optional<Termination> termination,
        String remark,
        double share,
        Evidence evidence) {

    public boolean passed() {
        return verdict == Verdict.AC;
    }

    /** For judges: how the program ended if that gave the verdict, and otherwise the remark. */
    public String message() {
        return passed() || verdict == Verdict.WA || !remark.isEmpty()
                ? remark
                : termination.map(ending -> describe(test, ending)).orElse(remark);
    }

    /** How a program ended, where that failed the test. */
    public static String describe(TestCase test, Termination ending) {
        int expected = test.settings().exitStatus();
        return ending.describe()
                + (expected != 0 && ending instanceof Termination.Exited ? ", but the test expects " + expected : "");
    }

    /** The same run, had the time limit been one that it exceeded. */
    public TestResult timedOut(Duration limit) {
        Termination late = new Termination.Exceeded(Termination.Resource.CPU, Limits.of(limit, 0, 0));
        return new TestResult(test, Verdict.TLE, usage, Optional.of(late), "", 0, evidence);
    }

    public TestResult with(Evidence.Defect defect) {
        return new TestResult(test, verdict, usage, termination, remark, share, evidence.with(defect));
    }

    /** The same, with little of its evidence left in memory. */
    public TestResult keptIn(Spool spool) {
        return passed()
                ? this
                : new TestResult(test, verdict, usage, termination, remark, share, evidence.keptIn(spool));
    }
}
