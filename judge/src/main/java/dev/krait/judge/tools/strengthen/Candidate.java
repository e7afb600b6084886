package dev.krait.judge.tools.strengthen;

import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.tools.stress.shrink.Size;

/** A legal input with its answer, and the solver that gave it. */
record Candidate(TestCase test, Source reference) {
    private static final long SMALL = 10_000;

    /** Whether any sound solution gets through it at once. */
    boolean isSmall() {
        return test.input().size() + test.answer().size() <= SMALL;
    }

    Size size() {
        return Size.of(test.input().bytes());
    }
}
