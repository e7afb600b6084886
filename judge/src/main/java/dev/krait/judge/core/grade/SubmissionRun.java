package dev.krait.judge.core.grade;

import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.files.Spool;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.program.Program;
import dev.krait.judge.core.score.Scorer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One built submission on its way through a problem's tests. Any number of threads may work on it at once. */
final class SubmissionRun {

    private final Submission submission;
    private final Program program;
    private final TestJudge judge;
    private final Spool spool;
    private final Optional<Journal.Page> page;
    private final Grader.Options options;
    private final List<TestCase> tests;
    private final Scorer scorer;
    private final SortedMap<Integer, TestResult> results = new TreeMap<>();
    private int next;
    private int running;

    SubmissionRun(
            Submission submission,
            Program program,
            TestJudge judge,
            Spool spool,
            Optional<Journal> journal,
            Grader.Options options) {
        this.scorer = Scorer.of(submission.problem(), judge.grader());
        this.page = journal.map(kept -> kept.new Page(submission.problem(), program, judge, scorer, spool));
        this.spool = spool;
        this.submission = submission;
        this.program = program;
        this.judge = judge;
        this.options = options;
        this.tests = submission.problem().judgedTests();
    }

    /** Runs tests until none is left to start. The thread that ends the last one gets the result. */
    Optional<Result> work(Consumer<TestResult> tested) {
        do {
            options.throttle().acquire();
            try {
                OptionalInt claimed = claim();
                Optional<Result> result = claimed.isPresent() ? run(claimed.getAsInt(), tested) : Optional.empty();
                if (result.isPresent()) {
                    return result;
                }
            } finally {
                options.throttle().release();
            }
        } while (hasTestToStart());
        return Optional.empty();
    }

    private Optional<Result> run(int index, Consumer<TestResult> tested) {
        TestCase test = tests.get(index);
        Supplier<TestResult> run = () -> judge.judge(program, test, checked -> scorer.shareOf(test, checked));
        TestResult outcome = page.map(kept -> kept.recallOr(test, run))
                .orElseGet(() -> run.get().keptIn(spool));
        tested.accept(outcome);
        synchronized (this) {
            record(index, outcome);
            return running == 0 && !hasTestToStart() ? Optional.of(result()) : Optional.empty();
        }
    }

    private synchronized boolean hasTestToStart() {
        while (next < tests.size() && !counts(next)) {
            next++;
        }
        return next < tests.size();
    }

    private synchronized OptionalInt claim() {
        if (!hasTestToStart()) {
            return OptionalInt.empty();
        }
        running++;
        return OptionalInt.of(next++);
    }

    private void record(int index, TestResult result) {
        running--;
        results.put(index, result);
        scorer.add(result);
    }

    private boolean counts(int index) {
        return options.allTests() || scorer.matters(tests.get(index));
    }

    /** A test that was started ahead of a failure which made it pointless is dropped, as if it had never run. */
    private Result result() {
        List<TestResult> counted = results.entrySet().stream()
                .filter(entry -> counts(entry.getKey()))
                .map(Map.Entry::getValue)
                .toList();
        return Result.of(
                submission, Optional.of(program.language().id()), Optional.of(program.form()), counted, judge.grader());
    }
}
