package dev.krait.judge.core.view;

import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.problem.Verdict;
import java.util.List;

/** Who a page is for, and so which tests it may show. */
public enum Audience {
    JUDGES,
    CONTESTANT;

    boolean maySee(TestResult test) {
        return maySeeTest(test.test().settings().display().fullFeedback());
    }

    /** Whether it may see more of a test than its verdict. */
    public boolean maySeeTest(boolean fullFeedback) {
        return this == JUDGES || fullFeedback;
    }

    /** Whether it may see why no test was run. The message of a judge error may hold secrets. */
    public boolean maySeeLog(Verdict verdict) {
        return this == JUDGES || verdict == Verdict.CE;
    }

    /** The failures that are shown in detail. A judge has hundreds of submissions to look through, and gets the deciding one. */
    public List<TestResult> failures(Result result) {
        return this == JUDGES
                ? result.failure().stream().toList()
                : result.tests().stream()
                        .filter(test -> !test.passed() && test.verdict() != Verdict.JE && maySee(test))
                        .toList();
    }
}
