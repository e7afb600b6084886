package dev.krait.judge.stress;

import dev.krait.judge.evaluate.TestResult;
import dev.krait.judge.problem.Verdict;
import dev.krait.judge.program.Source;
import dev.krait.judge.stress.shrink.Size;

/**
 * A test that the solution fails.
 *
 * @param reference the solver that gave its answer
 */
public record Failure(TestResult result, Source reference) {
    public byte[] input() {
        return result.test().input().bytes();
    }

    public byte[] output() {
        return result.evidence().output().bytes();
    }

    public Verdict verdict() {
        return result.verdict();
    }

    Size size() {
        return Size.of(input());
    }
}
