package dev.krait.judge.grade;

import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.TestCase;
import dev.krait.judge.problem.TestGroup;

/**
 * Knows which tests can still change a score or verdict. Only the results of earlier tests count against a test, and
 * more results never make one relevant again, so the final answer does not depend on the order in which they come in.
 * Tests are numbered through the whole problem.
 */
interface Relevance {
    static Relevance of(Problem problem) {
        return problem.scoring().grader().<Relevance>map(LegacyTally::new).orElseGet(() -> new GroupRelevance(problem));
    }

    void record(TestGroup group, int index, TestResult result);

    boolean matters(TestGroup group, int index, TestCase test);
}
