package dev.krait.judge.tools.strengthen;

import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.tools.mutate.Mutant;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What {@code strengthen} found.
 *
 * @param tried how many legal inputs it tried
 * @param accepted how many of the {@code submitted} programs pass the problem's tests
 * @param unreachedBounds those that none of the problem's own tests reaches
 * @param validated whether a validator or constraints have checked the inputs
 */
public record Strengthening(
        Problem problem,
        long seed,
        long tried,
        int submitted,
        int accepted,
        List<NewTest> tests,
        List<Exposure> exposed,
        List<Dispute> disputed,
        MutantScore mutants,
        List<String> unreachedBounds,
        boolean validated,
        boolean interrupted) {
    /**
     * A test to add.
     *
     * @param reason why it exists, in a sentence that names nobody
     * @param exposes the accepted submissions that fail it
     */
    public record NewTest(TestCase test, String reason, List<Exposure> exposes) {}

    /** An accepted submission, and how it fails an input. */
    public record Exposure(Submission submission, TestResult result) {}

    /**
     * An input on which the reference's answer is in doubt.
     *
     * @param result a run that gave the other answer
     * @param submissions how many gave it
     * @param own the solution of the problem's that did, if any
     */
    public record Dispute(TestResult result, int submissions, Optional<Path> own) {}

    /** How many mutants the tests reject, without the new ones and with them. */
    public record MutantScore(int total, int rejectedBefore, List<Mutant> survivors) {
        public int rejectedAfter() {
            return total - survivors.size();
        }
    }

    public boolean foundAny() {
        return !tests.isEmpty() || !disputed.isEmpty();
    }
}
