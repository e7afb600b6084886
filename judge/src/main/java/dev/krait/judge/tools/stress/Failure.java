package dev.krait.judge.tools.stress;

import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.tools.stress.shrink.Size;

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
