package dev.krait.judge.grade;

import dev.krait.judge.files.Quantities;
import dev.krait.judge.problem.TestCase;
import dev.krait.judge.problem.Verdict;
import dev.krait.judge.sandbox.Usage;
import java.time.Duration;

/**
 * What became of one test.
 *
 * @param share the part of the test's points that was earned; in an unbounded group, the points themselves
 * @param output an excerpt of what a failing run printed
 * @param errors an excerpt of a failing run's standard error
 */
public record TestResult(
        TestCase test, Verdict verdict, Usage usage, String message, double share, String output, String errors) {
    static TestResult judgeError(TestCase test, String message) {
        return new TestResult(test, Verdict.JE, Usage.NOTHING, message, 0, "", "");
    }

    public boolean passed() {
        return verdict == Verdict.AC;
    }

    /** The same run, had the time limit been one that it passed. */
    public TestResult timedOut(Duration limit) {
        return new TestResult(
                test, Verdict.TLE, usage, "passed the time limit of " + Quantities.time(limit), 0, output, errors);
    }
}
