package dev.krait.judge.server.web.pages;

import static dev.krait.judge.server.web.http.Access.ACCOUNT;
import static dev.krait.judge.server.web.http.Access.ADMIN;

import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.view.ResultView;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.contests.Contest;
import dev.krait.judge.server.contests.ContestProblem;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.contests.Contests;
import dev.krait.judge.server.problems.ProblemVersion;
import dev.krait.judge.server.queue.WorkerRegistry;
import dev.krait.judge.server.submissions.Results;
import dev.krait.judge.server.submissions.StoredSubmission;
import dev.krait.judge.server.submissions.Submissions;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.Route;
import gg.jte.generated.precompiled.web.JteclosedGenerated;
import gg.jte.generated.precompiled.web.JtesubmissionGenerated;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** One submission: its tests as they come in, and then its result. */
public record SubmissionPages(
        Layout layout,

        Contests contests,
        Submissions submissions,
        Results results,
        WorkerRegistry workers,
        Watcher watcher) {
    private static final String PATH = "/team/submission/{submission}";

    public List<Route> routes() {
        return List.of(
                ACCOUNT.get(PATH, this::watch),
                ACCOUNT.get(PATH + "/files/<name>", this::file),
                ADMIN.post("/admin/submissions/{submission}/ignored", this::ignore));
    }

    /** Changes with anything that the submission's page shows. */
    public static String stateOf(StoredSubmission submission) {
        return submission
                        .judgement()
                        .map(done -> done.id() + (done.drawing() ? "d" : ""))
                        .orElse("") + "-"
                + submission
                        .pending()
                        .map(open -> open.id()
                                + (open.startedAt().isPresent() ? "r" : "q")
                                + open.verdicts().size())
                        .orElse("");
    }

    public static Map<Long, String> states(Submissions submissions, List<Long> ids) {
        return submissions.reload(ids).stream()
                .collect(Collectors.toMap(StoredSubmission::id, SubmissionPages::stateOf));
    }

    private Submissions.InContest find(Request request) {
        return submissions.get(request.account(), request.id("submission"));
    }

    /** A request that names the state that its page already shows is answered when the state changes. */
    private void watch(Request request) {
        Submissions.InContest found = find(request);
        StoredSubmission submission = found.submission();
        String state = stateOf(submission);
        if (request.query("after").equals(state)) {
            watcher.answerAfter(request, submission.id(), state, () -> show(request, find(request)));
        } else {
            show(request, found);
        }
    }

    private void show(Request request, Submissions.InContest found) {
        StoredSubmission submission = found.submission();
        ContestView view = found.view();
        if (view.closedUntil(submission.problem()).isPresent()) {
            layout.page(request, view).show((html, page) -> JteclosedGenerated.render(html, null, page, submission));
            return;
        }
        ProblemVersion version = view.find(submission.problem())
                .map(ContestProblem::version)
                .orElseGet(() -> contests.catalogue().version(submission.problem()));
        FileSet files = submissions.files(found);
        Optional<ResultView> result =
                submission.judgement().flatMap(done -> results.view(done, files, request.audience(view)));
        boolean unattended = submission.pending().isPresent()
                && workers.judging(submission.language()).isEmpty();
        layout.page(request, view)
                .show((html, page) -> JtesubmissionGenerated.render(
                        html, null, page, submission, version, result, files.names(), unattended));
    }

    private void file(Request request) {
        String name = request.path("name");
        byte[] bytes = submissions.files(find(request)).bytes(name).orElseThrow(() -> Refusal.notFound("file"));
        request.download(name, "application/octet-stream", new ByteArrayInputStream(bytes));
    }

    private void ignore(Request request) {
        Submissions.InContest found = find(request);
        StoredSubmission submission = found.submission();
        Contest contest = found.view().contest();
        boolean ignored = request.form().text("ignored").equals("true");
        String change = "Submission " + submission.id() + " by "
                + submission.account().username() + (ignored ? " is ignored." : " counts again.");
        if (!contest.isPractice() && contest.isRunning(found.view().now())) {
            request.confirm(List.of(change, contest.name() + " is running, and its standings change at once."));
        }
        submissions.setIgnored(submission, ignored);
        request.changed(change, "/team/submission/" + submission.id());
    }
}
