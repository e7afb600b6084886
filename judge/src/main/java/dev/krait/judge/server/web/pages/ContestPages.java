package dev.krait.judge.server.web.pages;

import static dev.krait.judge.server.web.http.Access.ACCOUNT;

import dev.krait.judge.core.view.Audience;
import dev.krait.judge.server.accounts.Accounts;
import dev.krait.judge.server.accounts.Directory;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.contests.Contests;
import dev.krait.judge.server.standings.Scoreboards;
import dev.krait.judge.server.standings.Standings;
import dev.krait.judge.server.submissions.StoredSubmission;
import dev.krait.judge.server.submissions.Submissions;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.Route;
import gg.jte.generated.precompiled.web.JtecontestsGenerated;
import gg.jte.generated.precompiled.web.JtehistoryGenerated;
import gg.jte.generated.precompiled.web.JteproblemsGenerated;
import gg.jte.generated.precompiled.web.JtescoreboardGenerated;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The list of contests, and a contest's problems, history and scoreboard. */
public record ContestPages(
        Layout layout, Accounts accounts, Contests contests, Submissions submissions, Scoreboards scoreboards) {
    public List<Route> routes() {
        return List.of(
                ACCOUNT.get("/", this::list),
                ACCOUNT.get("/contests/{contest}", this::problems),
                ACCOUNT.get("/contests/{contest}/submissions", this::history),
                ACCOUNT.get("/contests/{contest}/scoreboard", this::scoreboard));
    }

    private void list(Request request) {
        List<ContestView> visible = contests.all(request.account());
        layout.page(request).show((html, page) -> JtecontestsGenerated.render(html, null, page, visible));
    }

    private void problems(Request request) {
        ContestView view = request.contest();
        List<StoredSubmission> own = submissions.own(view);
        Standings.Row row = scoreboards.rowOf(view, view.viewer(), own);
        Map<Long, StoredSubmission> byId =
                own.stream().collect(Collectors.toMap(StoredSubmission::id, Function.identity()));
        layout.page(request, view).show((html, page) -> JteproblemsGenerated.render(html, null, page, row, byId));
    }

    private void history(Request request) {
        ContestView view = request.contest();
        List<StoredSubmission> own = submissions.own(view);
        Paging paging = Paging.of(request, own.size());
        layout.page(request, view)
                .show((html, page) -> JtehistoryGenerated.render(html, null, page, paging.slice(own), paging));
    }

    /** The viewer's own row is on every page of it. */
    private void scoreboard(Request request) {
        ContestView view = request.contest();
        boolean frozen = view.isFrozen() && request.audience(view) == Audience.CONTESTANT;
        Scoreboards.Shown standings = scoreboards.of(view, request.audience(view), request.query("group"));
        List<Standings.Row> all = standings.rows();
        boolean whole = request.query("page").equals("all");
        Paging paging = Paging.of(request, whole ? 0 : all.size());
        List<Standings.Row> rows = new ArrayList<>(whole ? all : paging.slice(all));
        standings.own().ifPresent(own -> {
            if (own < paging.offset() || own >= paging.offset() + rows.size()) {
                rows.add(own < paging.offset() ? 0 : rows.size(), all.get(own));
            }
        });
        Directory directory = accounts.directory();
        layout.page(request, view)
                .show((html, page) -> JtescoreboardGenerated.render(html, null, page, rows, paging, frozen, directory));
    }
}
