package dev.krait.judge.server.web.pages;

import static dev.krait.judge.server.web.http.Access.ADMIN;

import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.contests.Contests;
import dev.krait.judge.server.contests.Questions;
import dev.krait.judge.server.problems.Problems;
import dev.krait.judge.server.queue.Rejudges;
import dev.krait.judge.server.queue.WorkerRegistry;
import dev.krait.judge.server.submissions.StoredSubmission;
import dev.krait.judge.server.submissions.SubmissionFilter;
import dev.krait.judge.server.submissions.Submissions;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.Route;
import gg.jte.generated.precompiled.web.admin.JteoverviewGenerated;
import gg.jte.generated.precompiled.web.admin.JterejudgeGenerated;
import gg.jte.generated.precompiled.web.admin.JterejudgesGenerated;
import gg.jte.generated.precompiled.web.admin.JtesubmissionsGenerated;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;

/** The admin's pages for the queue, the workers, all submissions and rejudges. */
public record AdminJudging(
        Layout layout,
        Contests contests,
        Problems problems,
        Questions questions,
        Submissions submissions,
        Rejudges rejudges,
        WorkerRegistry workers) {

    public List<Route> routes() {
        return List.of(
                ADMIN.get("/admin", this::overview),
                ADMIN.get("/admin/submissions", this::listSubmissions),
                ADMIN.get("/admin/rejudges", this::listRejudges),
                ADMIN.post("/admin/rejudges", this::rejudge),
                ADMIN.get("/admin/rejudges/{rejudge}", this::changes));
    }

    private void overview(Request request) {
        long errors = submissions.count(SubmissionFilter.of("", "", "", Verdict.JE.name(), OptionalLong.empty()));
        List<WorkerRegistry.Backlog> backlog = workers.backlog();
        List<WorkerRegistry.Backlog> unattended = backlog.stream()
                .filter(waiting -> workers.judging(waiting.language()).isEmpty())
                .toList();
        layout.page(request)
                .show((html, page) -> JteoverviewGenerated.render(
                        html, null, page, workers.all(), backlog, unattended, errors, questions.unanswered()));
    }

    private static SubmissionFilter filter(UnaryOperator<String> field) {
        String id = field.apply("submission");
        return SubmissionFilter.of(
                field.apply("contest"),
                field.apply("problem"),
                field.apply("username").strip(),
                field.apply("state"),
                id.isEmpty()
                        ? OptionalLong.empty()
                        : OptionalLong.of(Request.number(id).orElseThrow(() -> Refusal.notFound("submission"))));
    }

    private void listSubmissions(Request request) {
        SubmissionFilter filter = filter(request::query);
        Paging paging = Paging.of(request, submissions.count(filter));
        List<StoredSubmission> found = submissions.matching(filter, paging.offset(), Paging.SIZE);
        layout.page(request)
                .show((html, page) -> JtesubmissionsGenerated.render(
                        html, null, page, filter, found, paging, contests.all(), problems.versions()));
    }

    private void rejudge(Request request) {
        request.redirect("/admin/rejudges/" + rejudges.start(filter(request.form()::text)));
    }

    private void listRejudges(Request request) {
        layout.page(request).show((html, page) -> JterejudgesGenerated.render(html, null, page, rejudges.latest()));
    }

    private void changes(Request request) {
        Rejudges.Rejudge rejudge = rejudges.get(request.id("rejudge"));
        List<Rejudges.Change> changes = rejudges.changes(rejudge);
        layout.page(request).show((html, page) -> JterejudgeGenerated.render(html, null, page, rejudge, changes));
    }
}
