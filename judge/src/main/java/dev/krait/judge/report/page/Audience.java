package dev.krait.judge.report.page;

import dev.krait.judge.grade.Result;
import dev.krait.judge.grade.TestResult;
import dev.krait.judge.problem.Verdict;
import java.util.List;

/** Who a page is for, and so which tests it may show. */
public enum Audience {
    JUDGES,
    CONTESTANT;

    boolean maySee(TestResult test) {
        return this == JUDGES || test.test().settings().showing().fullFeedback();
    }

    /** The failures that are shown in detail. A judge has hundreds of submissions to look through, and gets the deciding one. */
    List<TestResult> failures(Result result) {
        return this == JUDGES
                ? result.failure().stream().toList()
                : result.tests().stream()
                        .filter(test -> !test.passed() && test.verdict() != Verdict.JE && maySee(test))
                        .toList();
    }
}
