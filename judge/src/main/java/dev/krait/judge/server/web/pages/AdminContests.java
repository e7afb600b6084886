package dev.krait.judge.server.web.pages;

import static dev.krait.judge.server.web.http.Access.ADMIN;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.server.contests.Contest;
import dev.krait.judge.server.contests.ContestProblem;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.contests.Contests;
import dev.krait.judge.server.problems.ProblemVersion;
import dev.krait.judge.server.problems.Problems;
import dev.krait.judge.server.standings.ResultsCsv;
import dev.krait.judge.server.standings.Scoreboards;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.RequestBody;
import dev.krait.judge.server.web.http.Route;
import gg.jte.generated.precompiled.web.admin.JtecontestGenerated;
import java.io.ByteArrayInputStream;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** The admin's pages for contests. */
public record AdminContests(
        Layout layout, Contests contests, Problems problems, Scoreboards scoreboards, InstantSource clock) {
    private static final String PATH = "/admin/contests";
    private static final String ONE = PATH + "/{contest}";

    public List<Route> routes() {
        return List.of(
                ADMIN.get(PATH, this::blank),
                ADMIN.form(PATH, this::create, this::blank),
                ADMIN.get(ONE, this::settings),
                ADMIN.form(ONE, this::update, this::settings),
                ADMIN.post(ONE + "/thaw", this::thaw),
                ADMIN.form(ONE + "/delete", this::delete, this::settings),
                ADMIN.get(ONE + "/results.csv", this::results));
    }

    private void blank(Request request) {
        Instant start = clock.instant().plus(Duration.ofHours(2)).truncatedTo(ChronoUnit.HOURS);
        Contest blank = new Contest(
                "", "", Contest.Style.ICPC, start, Duration.ofHours(5), Duration.ofHours(1), Optional.empty());
        show(request, layout.page(request), blank, List.of());
    }

    private void settings(Request request) {
        ContestView view = request.contest();
        List<String> stored = view.problems().stream().map(ContestProblem::id).toList();
        show(request, layout.page(request, view), view.contest(), stored);
    }

    private void show(Request request, Page page, Contest contest, List<String> stored) {
        List<String> chosen = request.form().has("style") ? problems(request.form()) : stored;
        List<ProblemVersion> versions = problems.versions().stream()
                .sorted(Comparator.comparing(version ->
                        chosen.contains(version.problem()) ? chosen.indexOf(version.problem()) : chosen.size()))
                .toList();
        page.show((html, same) -> JtecontestGenerated.render(html, null, page, contest, versions, chosen));
    }

    private void create(Request request) {
        Contest contest = read(request, request.form().text("id").strip().toLowerCase(Locale.ROOT));
        contests.create(contest, problems(request.form()));
        request.done("The contest is made.", "/contests/" + contest.id());
    }

    private void update(Request request) {
        Contest before = request.contest().contest();
        contests.update(before.isPractice() ? before : read(request, before.id()), problems(request.form()));
        request.done("Saved.", PATH + "/" + before.id());
    }

    private Contest read(Request request, String id) {
        RequestBody form = request.form();
        Contest.Style style = Stream.of(Contest.Style.values())
                .filter(one -> one.name().equalsIgnoreCase(form.text("style")))
                .findFirst()
                .orElseThrow(() -> new InputException("The standings go by ICPC rules or by points."));
        return new Contest(
                id,
                form.text("name"),
                style,
                start(request),
                minutes("length", form.text("length")),
                minutes("freeze", form.text("freeze")),
                Optional.empty());
    }

    private Instant start(Request request) {
        String typed = request.form().text("start").strip().replace(' ', 'T');
        String zone = request.form().text("zone").strip();
        try {
            if (typed.isEmpty()) {
                return clock.instant().truncatedTo(ChronoUnit.SECONDS);
            }
            if (typed.matches("[12]\\d{3}-.*")) {
                return LocalDateTime.parse(typed)
                        .atZone(ZoneId.of(zone.isEmpty() ? "UTC" : zone))
                        .toInstant();
            }
        } catch (DateTimeException e) {
            LoggerFactory.getLogger(AdminContests.class).debug("not a time", e);
        }
        throw new InputException(
                "The start is a date and time such as 2030-05-17 09:00, in a time zone such as Europe/Paris or UTC.");
    }

    private static Duration minutes(String what, String typed) {
        if (!typed.strip().matches("|\\d{1,9}(\\.\\d{1,9})?")) {
            throw new InputException("The " + what + " is a number of minutes.");
        }
        return Duration.ofSeconds(typed.isBlank() ? 0 : Math.round(Double.parseDouble(typed) * 60));
    }

    /** By their places; those that have none come last, as they were listed. */
    private static List<String> problems(RequestBody form) {
        return form.texts("problem").stream()
                .sorted(Comparator.comparing(
                        id -> Request.number(form.text("place-" + id).strip()).orElse(Long.MAX_VALUE)))
                .toList();
    }

    private void thaw(Request request) {
        String id = request.contest().id();
        boolean thawed = !request.form().text("thawed").equals("false");
        contests.setThawed(id, thawed);
        request.done(
                thawed ? "The scoreboard is thawed: everyone sees all results." : "The scoreboard is frozen again.",
                "/contests/" + id + "/scoreboard");
    }

    private void delete(Request request) {
        contests.delete(request.contest().id());
        request.done("The contest is deleted.", "/");
    }

    private void results(Request request) {
        ContestView view = request.contest();
        byte[] csv = ResultsCsv.of(view, scoreboards.of(view));
        request.download(view.id() + "-results.csv", "text/csv; charset=utf-8", new ByteArrayInputStream(csv));
    }
}
