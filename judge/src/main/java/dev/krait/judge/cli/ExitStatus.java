package dev.krait.judge.cli;

import dev.krait.judge.core.problem.Verdict;

/** The exit statuses that scripts depend on. */
final class ExitStatus {
    static final int DONE = 0;
    static final int FAULT_FOUND = 1;
    static final int UNUSABLE_INPUT = 2;
    static final int JUDGE_FAILED = 3;
    static final int INTERRUPTED = 130;

    private ExitStatus() {}

    static int of(Verdict verdict) {
        return verdict == Verdict.AC ? DONE : verdict == Verdict.JE ? JUDGE_FAILED : FAULT_FOUND;
    }
}
