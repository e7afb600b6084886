package dev.krait.judge.web.pages;

import dev.krait.judge.contest.Contest;
import dev.krait.judge.contest.ContestProblem;
import dev.krait.judge.contest.ContestView;
import dev.krait.judge.contest.Edition;
import dev.krait.judge.files.InputException;
import dev.krait.judge.web.http.Access;
import dev.krait.judge.web.http.Body;
import dev.krait.judge.web.http.Route;
import dev.krait.judge.web.http.Visit;
import java.io.ByteArrayInputStream;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** The admin's pages for contests. */
public final class AdminContests {
    private static final String PATH = "/admin/contests";
    private static final String ONE = PATH + "/{contest}";

    private AdminContests() {}

    public static List<Route> routes() {
        return List.of(
                Route.get(PATH, Access.ADMIN, AdminContests::blank),
                Route.post(PATH, Access.ADMIN, Page.orAgain(AdminContests::create, AdminContests::blank)),
                Route.get(ONE, Access.ADMIN, AdminContests::settings),
                Route.post(ONE, Access.ADMIN, Page.orAgain(AdminContests::update, AdminContests::settings)),
                Route.post(ONE + "/thaw", Access.ADMIN, AdminContests::thaw),
                Route.post(ONE + "/delete", Access.ADMIN, Page.orAgain(AdminContests::delete, AdminContests::settings)),
                Route.get(ONE + "/results.csv", Access.ADMIN, AdminContests::results));
    }

    private static void blank(Visit visit) {
        Instant start =
                visit.store().clock().instant().plus(Duration.ofHours(2)).truncatedTo(ChronoUnit.HOURS);
        show(
                visit,
                Page.of(visit),
                new Contest(
                        "", "", Contest.Style.ICPC, start, Duration.ofHours(5), Duration.ofHours(1), Optional.empty()),
                List.of());
    }

    private static void settings(Visit visit) {
        ContestView view = visit.contest();
        show(
                visit,
                Page.in(visit, view),
                view.contest(),
                view.problems().stream().map(ContestProblem::id).toList());
    }

    private static void show(Visit visit, Page page, Contest contest, List<String> stored) {
        List<String> chosen = visit.form().has("style") ? problems(visit.form()) : stored;
        List<Edition> editions = visit.store().problems().editions().stream()
                .sorted(Comparator.comparing(edition ->
                        chosen.contains(edition.problem()) ? chosen.indexOf(edition.problem()) : chosen.size()))
                .toList();
        page.show("admin/contest", Map.of("contest", contest, "editions", editions, "chosen", chosen));
    }

    private static void create(Visit visit) {
        Contest contest = read(visit, visit.form().text("id").strip().toLowerCase(Locale.ROOT));
        visit.store().contests().create(contest, problems(visit.form()));
        Page.done(visit, "The contest is made.", "/contests/" + contest.id());
    }

    private static void update(Visit visit) {
        Contest before = visit.contest().contest();
        visit.store()
                .contests()
                .update(before.isPractice() ? before : read(visit, before.id()), problems(visit.form()));
        Page.done(visit, "Saved.", PATH + "/" + before.id());
    }

    private static Contest read(Visit visit, String id) {
        Body form = visit.form();
        Contest.Style style = Stream.of(Contest.Style.values())
                .filter(one -> one.name().equalsIgnoreCase(form.text("style")))
                .findFirst()
                .orElseThrow(() -> new InputException("The standings go by ICPC rules or by points."));
        return new Contest(
                id,
                form.text("name"),
                style,
                start(visit),
                minutes("length", form.text("length")),
                minutes("freeze", form.text("freeze")),
                Optional.empty());
    }

    private static Instant start(Visit visit) {
        String typed = visit.form().text("start").strip().replace(' ', 'T');
        String zone = visit.form().text("zone").strip();
        try {
            if (typed.isEmpty()) {
                return visit.store().clock().instant().truncatedTo(ChronoUnit.SECONDS);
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
    private static List<String> problems(Body form) {
        return form.texts("problem").stream()
                .sorted(Comparator.comparing(
                        id -> Visit.number(form.text("place-" + id).strip()).orElse(Long.MAX_VALUE)))
                .toList();
    }

    private static void thaw(Visit visit) {
        String id = visit.contest().id();
        boolean thawed = !visit.form().text("thawed").equals("false");
        visit.store().contests().setThawed(id, thawed);
        Page.done(
                visit,
                thawed ? "The scoreboard is thawed: everyone sees all results." : "The scoreboard is frozen again.",
                "/contests/" + id + "/scoreboard");
    }

    private static void delete(Visit visit) {
        visit.store().contests().delete(visit.contest().id());
        Page.done(visit, "The contest is deleted.", "/");
    }

    private static void results(Visit visit) {
        ContestView view = visit.contest();
        visit.download(
                view.id() + "-results.csv",
                "text/csv; charset=utf-8",
                new ByteArrayInputStream(
                        ResultsCsv.of(view, visit.store().scoreboards().of(view))));
    }
}
