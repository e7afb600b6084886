package dev.krait.judge.web.pages;

import dev.krait.judge.contest.ContestProblem;
import dev.krait.judge.contest.ContestView;
import dev.krait.judge.contest.Entry;
import dev.krait.judge.contest.Refusal;
import dev.krait.judge.contest.Store;
import dev.krait.judge.report.page.Audience;
import dev.krait.judge.web.http.Access;
import dev.krait.judge.web.http.Route;
import dev.krait.judge.web.http.Visit;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** One submission: its tests as they come in, and then its report. */
public final class SubmissionPages {
    private static final String PATH = "/team/submission/{submission}";

    private final Watches watches;

    public SubmissionPages(Watches watches) {
        this.watches = watches;
    }

    public List<Route> routes() {
        return List.of(
                Route.get(PATH, Access.ACCOUNT, this::watch),
                Route.get(PATH + "/files/<name>", Access.ACCOUNT, SubmissionPages::file));
    }

    private static Entry entry(Visit visit) {
        return visit.store().submissions().get(visit.account(), visit.id("submission"));
    }

    /** A page that names the state that it shows is answered when there is another. */
    private void watch(Visit visit) {
        Entry entry = entry(visit);
        if (visit.query("after").equals(Watches.stateOf(entry))) {
            CompletableFuture<Void> answered = watches.after(visit.account(), entry, () -> show(visit, entry(visit)));
            visit.context().future(() -> answered);
        } else {
            show(visit, entry);
        }
    }

    private static void show(Visit visit, Entry entry) {
        Store store = visit.store();
        ContestView view = store.contests().view(visit.account(), entry.contest());
        Audience audience = visit.account().admin() && !visit.query("as").equals("contestant")
                ? Audience.JUDGES
                : Audience.CONTESTANT;
        Page.in(visit, view)
                .show(
                        "submission",
                        Map.of(
                                "entry", entry,
                                "edition",
                                        view.find(entry.problem())
                                                .map(ContestProblem::edition)
                                                .or(() -> store.problems().current(entry.problem()))
                                                .orElseThrow(),
                                "report",
                                        entry.judgement()
                                                .map(done -> store.submissions().report(done, audience)),
                                "files", store.submissions().files(entry).names(),
                                "unattended",
                                        entry.pending().isPresent()
                                                && !store.crew().languages().contains(entry.language())));
    }

    private static void file(Visit visit) {
        String name = visit.path("name");
        byte[] bytes =
                visit.store().submissions().files(entry(visit)).bytes(name).orElseThrow(() -> Refusal.notFound("file"));
        visit.download(name, "application/octet-stream", new ByteArrayInputStream(bytes));
    }
}
