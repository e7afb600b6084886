package dev.krait.judge.web.pages;

import dev.krait.judge.contest.Contest;
import dev.krait.judge.contest.Edition;
import dev.krait.judge.contest.Refusal;
import dev.krait.judge.contest.Rejudges;
import dev.krait.judge.contest.Selection;
import dev.krait.judge.contest.Store;
import dev.krait.judge.problem.Verdict;
import dev.krait.judge.web.http.Access;
import dev.krait.judge.web.http.Route;
import dev.krait.judge.web.http.Visit;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;

/** The admin's view of the queue, the workers and all submissions, and rejudging. */
public final class AdminJudging {
    private AdminJudging() {}

    public static List<Route> routes() {
        return List.of(
                Route.get("/admin", Access.ADMIN, AdminJudging::overview),
                Route.get("/admin/submissions", Access.ADMIN, AdminJudging::submissions),
                Route.get("/admin/rejudges", Access.ADMIN, AdminJudging::rejudges),
                Route.post("/admin/rejudges", Access.ADMIN, AdminJudging::rejudge),
                Route.get("/admin/rejudges/{rejudge}", Access.ADMIN, AdminJudging::changes));
    }

    private static void overview(Visit visit) {
        Store store = visit.store();
        Page.of(visit)
                .show(
                        "admin/overview",
                        Map.of(
                                "workers", store.crew().all(),
                                "backlog", store.crew().backlog(),
                                "attended", store.crew().languages(),
                                "errors",
                                        store.submissions()
                                                .count(new Selection(
                                                        "", "", "", Verdict.JE.name(), OptionalLong.empty())),
                                "questions", store.questions().unanswered(visit.account())));
    }

    private static Selection selection(UnaryOperator<String> field) {
        String id = field.apply("submission");
        return new Selection(
                field.apply("contest"),
                field.apply("problem"),
                field.apply("username").strip(),
                field.apply("state"),
                id.isEmpty()
                        ? OptionalLong.empty()
                        : OptionalLong.of(Visit.number(id).orElseThrow(() -> Refusal.notFound("submission"))));
    }

    private static void submissions(Visit visit) {
        Store store = visit.store();
        Selection selection = selection(visit::query);
        Paging paging = Paging.of(visit, store.submissions().count(selection));
        Page.of(visit)
                .show(
                        "admin/submissions",
                        Map.of(
                                "selection", selection,
                                "entries", store.submissions().selected(selection, paging.skipped(), Paging.SIZE),
                                "paging", paging,
                                "contests",
                                        store.contests().all().stream()
                                                .map(Contest::id)
                                                .toList(),
                                "problems",
                                        store.problems().editions().stream()
                                                .map(Edition::problem)
                                                .toList()));
    }

    private static void rejudge(Visit visit) {
        visit.redirect("/admin/rejudges/" + visit.store().rejudges().start(selection(visit.form()::text)));
    }

    private static void rejudges(Visit visit) {
        Page.of(visit)
                .show(
                        "admin/rejudges",
                        Map.of("rejudges", visit.store().rejudges().latest()));
    }

    private static void changes(Visit visit) {
        Rejudges.Rejudge rejudge = visit.store().rejudges().get(visit.id("rejudge"));
        Page.of(visit)
                .show(
                        "admin/rejudge",
                        Map.of(
                                "rejudge",
                                rejudge,
                                "changes",
                                visit.store().rejudges().changes(rejudge)));
    }
}
