package dev.krait.judge.web.pages;

import dev.krait.judge.contest.ContestView;
import dev.krait.judge.contest.Entry;
import dev.krait.judge.contest.Standings;
import dev.krait.judge.problem.Verdict;
import dev.krait.judge.web.http.Access;
import dev.krait.judge.web.http.Route;
import dev.krait.judge.web.http.Visit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The list of contests, and a contest's problems, history and scoreboard. */
public final class ContestPages {
    private ContestPages() {}

    public static List<Route> routes() {
        return List.of(
                Route.get("/", Access.ACCOUNT, ContestPages::contests),
                Route.get("/contests/{contest}", Access.ACCOUNT, ContestPages::problems),
                Route.get("/contests/{contest}/submissions", Access.ACCOUNT, ContestPages::history),
                Route.get("/contests/{contest}/scoreboard", Access.ACCOUNT, ContestPages::scoreboard));
    }

    private static void contests(Visit visit) {
        Page.of(visit)
                .show("contests", Map.of("contests", visit.store().contests().all()));
    }

    private static void problems(Visit visit) {
        ContestView view = visit.contest();
        Map<String, List<Entry>> own =
                visit.store().submissions().own(view).stream().collect(Collectors.groupingBy(Entry::problem));
        Comparator<Entry> merit = Comparator.comparing((Entry entry) ->
                        entry.judgement().map(Entry.Judgement::score).orElse(Double.NEGATIVE_INFINITY))
                .thenComparing(entry -> entry.judgement()
                        .filter(done -> done.verdict() == Verdict.AC)
                        .isPresent())
                .thenComparing(Entry::id);
        Map<String, Entry> best = new HashMap<>();
        own.forEach((problem, entries) -> best.put(problem, Collections.max(entries, merit)));
        Page.in(visit, view).show("problems", Map.of("own", own, "best", best));
    }

    private static void history(Visit visit) {
        ContestView view = visit.contest();
        List<Entry> own = visit.store().submissions().own(view);
        Paging paging = Paging.of(visit, own.size());
        Page.in(visit, view).show("history", Map.of("entries", paging.cut(own), "paging", paging));
    }

    /** The viewer's own row is on every page of it. */
    private static void scoreboard(Visit visit) {
        ContestView view = visit.contest();
        boolean frozen =
                view.isFrozen() && (!view.viewer().admin() || visit.query("as").equals("contestant"));
        List<Standings.Row> all = (frozen
                        ? visit.store().scoreboards().frozen(view)
                        : visit.store().scoreboards().of(view))
                .rows();
        boolean whole = visit.query("page").equals("all");
        Paging paging = Paging.of(visit, whole ? 0 : all.size());
        List<Standings.Row> rows = new ArrayList<>(whole ? all : paging.cut(all));
        for (int i = 0; i < all.size() && !whole; i++) {
            if (all.get(i).team().id() == view.viewer().id() && !rows.contains(all.get(i))) {
                rows.add(i < paging.skipped() ? 0 : rows.size(), all.get(i));
            }
        }
        Page.in(visit, view).show("scoreboard", Map.of("rows", rows, "paging", paging, "frozen", frozen));
    }
}
