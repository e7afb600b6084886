package dev.krait.judge.server.web.pages;

import static dev.krait.judge.server.web.http.Access.ACCOUNT;

import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.view.ResultView;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.contests.ContestProblem;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.problems.ProblemVersion;
import dev.krait.judge.server.problems.Problems;
import dev.krait.judge.server.queue.WorkerRegistry;
import dev.krait.judge.server.submissions.Results;
import dev.krait.judge.server.submissions.StoredSubmission;
import dev.krait.judge.server.submissions.Submissions;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.Route;
import gg.jte.generated.precompiled.web.JtesubmissionGenerated;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** One submission: its tests as they come in, and then its result. */
public record SubmissionPages(
        Layout layout,

        Problems problems,
        Submissions submissions,
        Results results,
        WorkerRegistry workers,
        SubmissionWatcher watcher) {
    private static final String PATH = "/team/submission/{submission}";

    public List<Route> routes() {
        return List.of(ACCOUNT.get(PATH, this::watch), ACCOUNT.get(PATH + "/files/<name>", this::file));
    }

    private Submissions.InContest find(Request request) {
        return submissions.get(request.account(), request.id("submission"));
    }

    /** A request that names the state that its page already shows is answered when the state changes. */
    private void watch(Request request) {
        Submissions.InContest found = find(request);
        StoredSubmission submission = found.submission();
        if (request.query("after").equals(SubmissionWatcher.stateOf(submission))) {
            CompletableFuture<Void> answered =
                    watcher.after(request.account(), submission, () -> show(request, find(request)));
            request.context().future(() -> answered);
        } else {
            show(request, found);
        }
    }

    private void show(Request request, Submissions.InContest found) {
        StoredSubmission submission = found.submission();
        ContestView view = found.view();
        ProblemVersion version = view.find(submission.problem())
                .map(ContestProblem::version)
                .or(() -> problems.current(submission.problem()))
                .orElseThrow();
        FileSet files = submissions.files(submission);
        Optional<ResultView> result =
                submission.judgement().flatMap(done -> results.view(done, files, request.audience()));
        boolean unattended = submission.pending().isPresent()
                && workers.judging(submission.language()).isEmpty();
        layout.page(request, view)
                .show((html, page) -> JtesubmissionGenerated.render(
                        html, null, page, submission, version, result, files.names(), unattended));
    }

    private void file(Request request) {
        String name = request.path("name");
        byte[] bytes =
                submissions.files(find(request).submission()).bytes(name).orElseThrow(() -> Refusal.notFound("file"));
        request.download(name, "application/octet-stream", new ByteArrayInputStream(bytes));
    }
}
