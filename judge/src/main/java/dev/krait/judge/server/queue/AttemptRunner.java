package dev.krait.judge.server.queue;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.explain.Pictures;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.server.contests.ContestSettings;
import dev.krait.judge.server.contests.Contests;
import dev.krait.judge.server.problems.ProblemCache;
import dev.krait.judge.server.submissions.StoredResult;
import dev.krait.judge.server.submissions.StoredSubmission;
import dev.krait.judge.server.submissions.Submissions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs one attempt at a judging: fetches the files, grades them, and stores the result. */
record AttemptRunner(
        Judgings judgings,
        Submissions submissions,
        Contests contests,
        ProblemCache cache,
        Turns turns,
        PauseDetector pauses,
        Consumer<Set<String>> precompile) {
    /** A judge error may be one worker's or one moment's, so it stands only after this many tries. */
    private static final int MAX_TRIES_ON_ERROR = 3;
    /** A submission during which workers keep dying is given up before it kills them all. */
    private static final int MAX_TRIES = 6;

    private static final Logger LOG = LoggerFactory.getLogger(AttemptRunner.class);

    /** Returns false if the judging needs another attempt. A fault of the database is thrown. */
    boolean run(Judgings.Attempt attempt, LiveTests live) {
        if (attempt.tries() > MAX_TRIES) {
            return reportError(attempt, "given up after " + MAX_TRIES + " tries, none of which came to an end");
        }
        StoredSubmission stored = attempt.submission();
        ContestSettings contest = contests.catalogue().get(stored.contest());
        try (Turns.Turn turn = turns.begin(
                        attempt.rejudge()
                                ? Turns.REJUDGES
                                : Long.toString(stored.account().id()));
                Workspace workspace = new Workspace(cache.borrow(attempt.version()), contest)) {
            return grade(attempt, live, workspace, turn);
        } catch (JudgeException | InputException e) {
            return reportError(attempt, String.valueOf(e.getMessage()));
        }
    }

    private boolean grade(Judgings.Attempt attempt, LiveTests live, Workspace workspace, Turns.Turn turn) {
        StoredSubmission stored = attempt.submission();
        Problem problem = workspace.problem();
        Judge judge = turn.lease().judgeFor(problem);
        Submission submission = workspace.submission(
                judge, problem, submissions.files(stored.id()), stored.language(), stored.entryPoint());
        UnaryOperator<String> paths = workspace::shown;
        int pausesBefore = pauses.count();
        Result result = turn.grade(submission, false, workspace.outputs(), live);
        // A program's wall time runs on while the judge is paused, and so does a compiler's.
        if (pauses.count() > pausesBefore && attempt.tries() < MAX_TRIES && mayHaveRunOutOfTime(result)) {
            return false;
        }
        AtomicBoolean hasPictures = new AtomicBoolean();
        StoredResult plain = StoredResult.of(
                result,
                (same, test) -> {
                    hasPictures.compareAndSet(false, Pictures.mayExist(problem, test));
                    return List.of();
                },
                paths);
        if (result.verdict() == Verdict.JE) {
            workspace.evictProblem();
            return reportError(attempt, plain, paths.apply(result.message()));
        }
        // The verdict does not wait for its picture.
        if (judgings.finish(attempt, plain, hasPictures.get()) && hasPictures.get()) {
            Pictures pictures = judge.pictures(workspace.scratch(), warning -> LOG.warn("{}", paths.apply(warning)));
            judgings.addPictures(attempt, StoredResult.of(result, pictures::of, paths));
        }
        turn.lease().markSucceeded();
        precompile.accept(judge.wantedHeaders());
        return true;
    }

    private static boolean mayHaveRunOutOfTime(Result result) {
        return result.verdict() == Verdict.CE
                || result.verdict() == Verdict.JE
                || result.tests().stream().anyMatch(test -> test.verdict() == Verdict.TLE);
    }

    /** For a judge error that came before there was a problem to judge on. */
    private boolean reportError(Judgings.Attempt attempt, String fault) {
        Problem empty = Problem.plain(attempt.version().problem(), Path.of(""), List.of());
        Submission nothing = new Submission("", empty, Source.refused(Path.of(""), fault));
        Result error =
                Result.untested(nothing, Optional.empty(), Optional.empty(), Verdict.JE, fault, Optional.empty());
        return reportError(
                attempt, StoredResult.of(error, (problem, test) -> List.of(), UnaryOperator.identity()), fault);
    }

    /** Returns whether the error stands. If another worker then succeeds, only the log shows that this one is broken. */
    private boolean reportError(Judgings.Attempt attempt, StoredResult error, String fault) {
        LOG.warn(
                "submission {} met a judge error in try {}: {}",
                attempt.submission().id(),
                attempt.tries(),
                Excerpts.line(fault));
        if (attempt.tries() < MAX_TRIES_ON_ERROR) {
            return false;
        }
        judgings.finish(attempt, error, false);
        return true;
    }
}
