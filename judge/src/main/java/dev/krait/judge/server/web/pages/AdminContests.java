package dev.krait.judge.server.web.pages;

import static dev.krait.judge.server.web.http.Access.ADMIN;

import dev.krait.judge.server.accounts.Accounts;
import dev.krait.judge.server.contests.Contest;
import dev.krait.judge.server.contests.ContestEditor;
import dev.krait.judge.server.contests.ContestSettings;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.problems.ProblemVersion;
import dev.krait.judge.server.problems.Problems;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.Route;
import gg.jte.generated.precompiled.web.admin.JtecontestGenerated;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The admin's pages for a contest's settings. A contest that starts at once is ready by the time that saving it ends. */
public record AdminContests(
        Layout layout, Accounts accounts, ContestEditor editor, Problems problems, DueStatements due) {
    private static final String PATH = "/admin/contests";
    private static final String ONE = PATH + "/{contest}";

    public List<Route> routes() {
        return List.of(
                ADMIN.get(PATH, this::blank),
                ADMIN.form(PATH, this::create, this::blank),
                ADMIN.get(ONE, this::settings),
                ADMIN.form(ONE, this::update, this::settings),
                ADMIN.post(ONE + "/thaw", this::thaw),
                ADMIN.form(ONE + "/delete", this::delete, this::settings));
    }

    private ContestSettings defaults() {
        Instant start = layout.clock().instant().plus(Duration.ofHours(2)).truncatedTo(ChronoUnit.HOURS);
        return ContestSettings.of(
                new Contest(
                        "", "", Contest.Style.ICPC, start, Duration.ofHours(5), Duration.ofHours(1), Optional.empty()),
                List.of());
    }

    private void blank(Request request) {
        show(layout.page(request), defaults());
    }

    private void settings(Request request) {
        ContestView view = request.contest();
        show(layout.page(request, view), view.settings());
    }

    /** The contest's own problems come first. */
    private void show(Page page, ContestSettings settings) {
        Map<String, Integer> ordinals = settings.ordinals();
        List<ProblemVersion> offered = problems.summaries().stream()
                .filter(problem -> !problem.archived()
                        || ordinals.containsKey(problem.version().problem()))
                .map(Problems.Summary::version)
                .sorted(Comparator.comparing(version -> ordinals.getOrDefault(version.problem(), Integer.MAX_VALUE)))
                .toList();
        page.show(
                (html, same) -> JtecontestGenerated.render(html, null, page, settings, offered, accounts.directory()));
    }

    private ContestSettings read(Request request, String id, ContestSettings before) {
        return new ContestForm(request.form(), before, layout.clock().instant()).read(id, accounts, layout.languages());
    }

    private void create(Request request) {
        String id = request.form().text("id").strip().toLowerCase(Locale.ROOT);
        ContestSettings settings = read(request, id, defaults());
        editor.create(settings, request::confirm);
        request.log(settings.describe(accounts.directory()).entrySet().stream()
                .map(setting -> setting.getKey() + ": " + setting.getValue())
                .collect(Collectors.joining("; ", "Made the contest " + id + ". ", ".")));
        due.prepare();
        request.done("The contest is made.", "/contests/" + id);
    }

    private void update(Request request) {
        ContestView view = request.contest();
        List<String> changes = editor.update(
                read(request, view.id(), view.settings()), request.form().text("stamp"), request::confirm);
        if (!changes.isEmpty()) {
            request.log("Changed the contest " + view.id() + ". " + String.join("; ", changes) + ".");
        }
        due.prepare();
        request.done(
                "Saved. " + (changes.isEmpty() ? "Nothing has changed" : String.join("; ", changes)) + ".",
                PATH + "/" + view.id());
    }

    private void thaw(Request request) {
        ContestView view = request.contest();
        boolean thawed = !request.form().text("thawed").equals("false");
        if (thawed && !view.hasEnded()) {
            request.confirm(List.of("The contest is still running. Everyone will see all results."));
        }
        editor.setThawed(view.id(), thawed);
        request.changed(
                "The scoreboard of " + view.id()
                        + (thawed ? " is thawed: everyone sees all results." : " is frozen again."),
                "/contests/" + view.id() + "/scoreboard");
    }

    private void delete(Request request) {
        Contest contest = request.contest().contest();
        request.confirm(List.of(contest.name() + " is deleted for good, with its questions."));
        editor.delete(contest.id());
        request.changed("The contest " + contest.id() + " is deleted.", "/");
    }
}
