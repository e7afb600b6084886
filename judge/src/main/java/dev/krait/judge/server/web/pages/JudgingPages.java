package dev.krait.judge.server.web.pages;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.accounts.Accounts;
import dev.krait.judge.server.contests.ContestProblem;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.contests.Contests;
import dev.krait.judge.server.problems.ProblemVersion;
import dev.krait.judge.server.problems.Problems;
import dev.krait.judge.server.queue.Rejudges;
import dev.krait.judge.server.submissions.StoredSubmission;
import dev.krait.judge.server.submissions.SubmissionFilter;
import dev.krait.judge.server.submissions.Submissions;
import dev.krait.judge.server.web.http.Access;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.Route;
import gg.jte.generated.precompiled.web.admin.JterejudgeGenerated;
import gg.jte.generated.precompiled.web.admin.JterejudgesGenerated;
import gg.jte.generated.precompiled.web.admin.JtesubmissionsGenerated;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Everyone's submissions, and rejudges: of all contests for admins, and of one contest for its staff. */
public record JudgingPages(
        Layout layout,
        Accounts accounts,
        Contests contests,
        Problems problems,
        Submissions submissions,
        Rejudges rejudges) {
    public List<Route> routes() {
        return Stream.concat(routes(Access.ADMIN, "/admin"), routes(Access.STAFF, "/contests/{contest}/staff"))
                .toList();
    }

    private Stream<Route> routes(Access access, String path) {
        return Stream.of(
                access.get(path + "/submissions", this::listSubmissions),
                access.get(path + "/rejudges", this::listRejudges),
                access.post(path + "/rejudges", this::rejudge),
                access.get(path + "/rejudges/{rejudge}", this::changes));
    }

    /** The id of the contest in the path. It is empty on the admin's routes. */
    private static String scope(Request request) {
        return request.context().pathParamMap().getOrDefault("contest", "");
    }

    private Page page(Request request) {
        return scope(request).isEmpty() ? layout.page(request) : layout.page(request, request.contest());
    }

    private SubmissionFilter filter(Request request, UnaryOperator<String> field) {
        String id = field.apply("submission");
        return SubmissionFilter.of(
                        scope(request).isEmpty() ? field.apply("contest") : scope(request),
                        field.apply("problem"),
                        field.apply("state"),
                        id.isEmpty()
                                ? OptionalLong.empty()
                                : OptionalLong.of(Request.number(id).orElseThrow(() -> Refusal.notFound("submission"))))
                .by(field.apply("username").strip(), accounts);
    }

    private void listSubmissions(Request request) {
        SubmissionFilter filter = filter(request, request::query);
        Paging paging = Paging.counting(request, limit -> submissions.count(filter, limit));
        List<StoredSubmission> found = submissions.matching(filter, paging.offset(), Paging.SIZE);
        Page page = page(request);
        List<String> contestIds = page.contestIfAny().isPresent()
                ? List.of()
                : contests.all(request.account()).stream().map(ContestView::id).toList();
        List<String> problemIds = page.contestIfAny()
                .map(view -> view.problems().stream().map(ContestProblem::id))
                .orElseGet(() -> problems.versions().stream().map(ProblemVersion::problem))
                .toList();
        page.show((html, same) ->
                JtesubmissionsGenerated.render(html, null, page, filter, found, paging, contestIds, problemIds));
    }

    private void rejudge(Request request) {
        SubmissionFilter filter = filter(request, request.form()::text);
        long count = submissions.count(filter, Long.MAX_VALUE);
        if (count > 0 && filter.id().isEmpty()) {
            request.confirm(
                    List.of(
                            filter.description() + " will be judged again: " + Quantities.count(count, "submission")
                                    + ".",
                            "Each verdict stands until its new one is ready. Then the standings change, in a running contest too."));
        }
        long id = rejudges.start(filter);
        request.log("Rejudge " + id + ": " + filter.description() + ".");
        request.redirect(page(request).judging("/rejudges/" + id));
    }

    private void listRejudges(Request request) {
        List<Rejudges.Rejudge> latest = rejudges.latest(scope(request));
        page(request).show((html, page) -> JterejudgesGenerated.render(html, null, page, latest));
    }

    private void changes(Request request) {
        Rejudges.Rejudge rejudge = rejudges.get(scope(request), request.id("rejudge"));
        List<Rejudges.Change> changes = rejudges.changes(rejudge);
        page(request).show((html, page) -> JterejudgeGenerated.render(html, null, page, rejudge, changes));
    }
}
