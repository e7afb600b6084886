package dev.krait.judge.tools.author;

import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.format.Example;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What verifying one package found.
 *
 * @param problem with the time limit that was used; empty if the package could not be read
 * @param slowest the slowest run to which the time limit must leave a margin
 */
public record Verification(
        String name, Findings findings, Optional<Problem> problem, List<Judged> examples, Optional<Duration> slowest) {

    /** An example submission on every test. */
    public record Judged(Example example, Result result, boolean asExpected) {
        /** The test that rejects this solution, if there is just one. */
        public Optional<String> onlyCaughtBy() {
            List<TestResult> failed = result.tests().stream()
                    .filter(test -> !test.passed() && test.verdict() != Verdict.JE)
                    .toList();
            return failed.size() == 1
                            && result.tests().size() == result.problem().tests().size()
                            && !example.isAccepted()
                    ? Optional.of(failed.get(0).test().name())
                    : Optional.empty();
        }
    }
}
