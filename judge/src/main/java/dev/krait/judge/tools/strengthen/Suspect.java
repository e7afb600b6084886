package dev.krait.judge.tools.strengthen;

import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.tools.mutate.Mutant;
import dev.krait.judge.tools.mutate.Mutants;
import dev.krait.judge.tools.stress.Failure;
import dev.krait.judge.tools.stress.SolutionRunner;
import java.time.Duration;
import java.util.Optional;

/** A program that passes the problem's tests, and may yet be wrong. */
final class Suspect {
    /** A run of a compiled program is over so soon that a warm process would save little. */
    private static final Duration CHEAP = Duration.ofMillis(12);

    private static final Duration LEAST_PATIENCE = Duration.ofMillis(150);

    /** Whose program it is. */
    sealed interface Role {
        record Contestant(Submission submission) implements Role {}

        /** The reference solver, or an accepted example. */
        record Jury(Source source) implements Role {}

        record Mutated(Mutant mutant, Mutants siblings) implements Role {}
    }

    final Role role;
    final SolutionRunner runner;

    /** Its CPU time on the quickest test, which is about what starting it costs. */
    private final Duration start;

    private boolean hasTimedOut;

    Suspect(Role role, SolutionRunner runner, Duration start) {
        this.role = role;
        this.runner = runner;
        this.start = start;
    }

    boolean isContestant() {
        return role instanceof Role.Contestant;
    }

    boolean isMutant() {
        return role instanceof Role.Mutated;
    }

    boolean isCheap() {
        return start.compareTo(CHEAP) < 0;
    }

    Duration start() {
        return start;
    }

    /** A quick look, whose failures still have to be confirmed. A run on a small input is stopped early. */
    TestResult screen(Candidate candidate) {
        return runner.screen(candidate.test(), patience(candidate), !isCheap());
    }

    /**
     * A fresh run. A submission's time-out counts only if it is clear of the limit. A mutant is nobody's work, so it
     * is taken to hang much sooner.
     */
    Optional<Failure> confirm(Candidate candidate) {
        if (hasTimedOut) {
            // One confirmed time-out exposes it, and waiting for more would use up the search's time.
            return runner.freshFailure(candidate.test(), candidate.reference(), patience(candidate))
                    .filter(failure -> failure.verdict() != Verdict.TLE);
        }
        Duration limit = isContestant()
                ? runner.timeLimit().multipliedBy(2)
                : isMutant() ? patience(candidate) : runner.timeLimit();
        return runner.freshFailure(candidate.test(), candidate.reference(), limit);
    }

    void noteCaught(TestResult result) {
        hasTimedOut |= isContestant() && result.verdict() == Verdict.TLE;
    }

    private Duration patience(Candidate candidate) {
        Duration ample = LEAST_PATIENCE.plus(start.multipliedBy(4));
        return candidate.isSmall() && ample.compareTo(runner.timeLimit()) < 0 ? ample : runner.timeLimit();
    }
}
