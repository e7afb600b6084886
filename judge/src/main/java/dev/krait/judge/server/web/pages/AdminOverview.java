package dev.krait.judge.server.web.pages;

import static dev.krait.judge.server.web.http.Access.ADMIN;

import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.server.accounts.AuditLog;
import dev.krait.judge.server.contests.Questions;
import dev.krait.judge.server.queue.WorkerRegistry;
import dev.krait.judge.server.submissions.SubmissionFilter;
import dev.krait.judge.server.submissions.Submissions;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.Route;
import gg.jte.generated.precompiled.web.admin.JtelogGenerated;
import gg.jte.generated.precompiled.web.admin.JteoverviewGenerated;
import java.util.List;
import java.util.OptionalLong;

/** The admin's pages for the queue and the workers, and for the log. */
public record AdminOverview(
        Layout layout, Questions questions, Submissions submissions, WorkerRegistry workers, AuditLog log) {
    /** More judge errors than this are not counted. */
    public static final long MAX_ERRORS = 1000;

    public List<Route> routes() {
        return List.of(ADMIN.get("/admin", this::overview), ADMIN.get("/admin/log", this::changes));
    }

    private void overview(Request request) {
        long errors =
                submissions.count(SubmissionFilter.of("", "", Verdict.JE.name(), OptionalLong.empty()), MAX_ERRORS);
        List<WorkerRegistry.Backlog> backlog = workers.backlog();
        List<WorkerRegistry.Backlog> unattended = backlog.stream()
                .filter(waiting -> workers.judging(waiting.language()).isEmpty())
                .toList();
        layout.page(request)
                .show((html, page) -> JteoverviewGenerated.render(
                        html, null, page, workers.all(), backlog, unattended, errors, questions.unanswered()));
    }

    private void changes(Request request) {
        String words = request.query("find").strip();
        Paging paging = Paging.counting(request, limit -> log.count(words, limit));
        List<AuditLog.Entry> entries = log.find(words, paging.offset(), Paging.SIZE);
        layout.page(request).show((html, page) -> JtelogGenerated.render(html, null, page, entries, paging));
    }
}
