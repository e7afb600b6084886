package dev.krait.judge.grade;

import dev.krait.judge.files.Quantities;
import dev.krait.judge.files.Spool;
import dev.krait.judge.problem.TestCase;
import dev.krait.judge.problem.Verdict;
import dev.krait.judge.sandbox.Usage;
import java.time.Duration;

/**
 * What became of one test.
 *
 * @param message for judges: it may quote the answer
 * @param share the part of the test's points that was earned; in an unbounded group, the points themselves
 */
public record TestResult(TestCase test, Verdict verdict, Usage usage, String message, double share, Evidence evidence) {

    public boolean passed() {
        return verdict == Verdict.AC;
    }

    /** The same run, had the time limit been one that it passed. */
    public TestResult timedOut(Duration limit) {
        return new TestResult(
                test, Verdict.TLE, usage, "passed the time limit of " + Quantities.time(limit), 0, evidence);
    }

    TestResult keptIn(Spool spool) {
        return passed() ? this : new TestResult(test, verdict, usage, message, share, evidence.keptIn(spool));
    }
}
