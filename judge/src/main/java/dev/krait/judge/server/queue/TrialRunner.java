package dev.krait.judge.server.queue;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.core.problem.Aggregation;
import dev.krait.judge.core.problem.DisplaySettings;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Scoring;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.problem.Validation;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.server.contests.Catalogue;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.server.problems.ProblemCache;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Carries out a trial run. The problem is first cut down to what the run needs, so no secret test is ever opened. */
record TrialRunner(Database database, ProblemCache cache, Turns turns) {
    private static final int MAX_SAMPLES = 20;
    private static final Logger LOG = LoggerFactory.getLogger(TrialRunner.class);

    /** Returns false if it gave way to a submission, and is to be run later. */
    boolean run(long id) {
        try {
            Runs.waiting(database, id).ifPresent(run -> Runs.finish(database, run, report(run)));
            return true;
        } catch (CancellationException e) {
            return false;
        }
    }

    private RunReport report(Runs.Run run) {
        if (run.createdAt().plus(Runs.MAX_WAIT).isBefore(database.now())) {
            return RunReport.failed("The judge was too busy with submissions. Run it again.");
        }
        Catalogue catalogue = Catalogue.of(database);
        try (Turns.Turn turn = turns.begin(Turns.RUNS);
                Workspace workspace =
                        new Workspace(cache.borrow(catalogue.version(run.problem())), catalogue.get(run.contest()))) {
            Problem whole = workspace.problem();
            Problem problem = run.input().map(input -> onInput(whole, input)).orElseGet(() -> onSamples(whole));
            if (problem.tests().isEmpty()) {
                return RunReport.failed("This problem has no samples to run on.");
            }
            Submission submission = workspace.submission(
                    turn.lease().judgeFor(problem),
                    problem,
                    Runs.files(database, run),
                    run.language(),
                    Optional.empty());
            Result result = turn.grade(submission, true, workspace.outputs(), status -> {});
            RunReport report = RunReport.of(result, run.input().isEmpty(), workspace::shown);
            result.tests().forEach(test -> test.evidence().output().discard());
            if (result.verdict() != Verdict.JE) {
                turn.lease().markSucceeded();
            }
            return report;
        } catch (JudgeException | InputException e) {
            LOG.warn("run {} met a judge error: {}", run.id(), Excerpts.line(String.valueOf(e.getMessage())));
            return RunReport.failed("The judge failed here. That is no fault of your program.");
        }
    }

    private static Problem onSamples(Problem problem) {
        return withTests(problem, Runs.samples(problem).limit(MAX_SAMPLES).toList());
    }

    /** None of the jury's programs sees the input, since what they made of it could tell their secrets. */
    private static Problem onInput(Problem problem, String input) {
        TestCase test =
                TestCase.of("your input", input.getBytes(UTF_8), TestSettings.NONE.with(DisplaySettings.SHARED));
        return withTests(problem, Runs.takesInput(problem) ? List.of(test) : List.of())
                .withValidation(Validation.DEFAULT);
    }

    private static Problem withTests(Problem problem, List<TestCase> tests) {
        TestGroup all = new TestGroup(TestGroup.SECRET, tests, Aggregation.PASS_FAIL, Scoring.FULL_MARKS, List.of());
        return problem.withGroups(Scoring.PASS_FAIL, List.of(all));
    }
}
