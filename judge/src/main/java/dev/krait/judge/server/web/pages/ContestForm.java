package dev.krait.judge.server.web.pages;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.accounts.Accounts;
import dev.krait.judge.server.contests.Contest;
import dev.krait.judge.server.contests.ContestSettings;
import dev.krait.judge.server.contests.Homework;
import dev.krait.judge.server.submissions.OfferedLanguages;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.RequestBody;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads the form with a contest's settings.
 *
 * @param before those that stand, or for a new contest the defaults
 */
record ContestForm(RequestBody form, ContestSettings before, Instant now) {
    private static final String HOMEWORK = "HOMEWORK";
    private static final double MAX_MINUTES = 1e9;
    private static final double MAX_LATE_HOURS = 24 * 366;
    private static final int MAX_TRIES = 10_000;

    /** The label ZZ. */
    private static final int MAX_PLACE = 702;

    /** A script that knows nothing of groups, assistants and factors leaves them as they are. */
    ContestSettings read(String id, Accounts accounts, OfferedLanguages languages) {
        Contest contest = before.contest().isPractice() ? before.contest() : contest(id);
        if (!form.has("assistants")) {
            return new ContestSettings(
                    contest, problems(), before.groups(), before.assistants(), before.timeFactors(), before.hidden());
        }
        Map<String, Double> factors = new HashMap<>();
        for (Language language : languages.known().all()) {
            double factor = form.number(
                    "factor-" + language.id(),
                    ProblemLimits.LEAST_FACTOR,
                    ProblemLimits.MOST_FACTOR,
                    "The time factor of " + language.name());
            if (factor > 0) {
                factors.put(language.id(), factor);
            }
        }
        return new ContestSettings(
                contest,
                problems(),
                form.texts("group").stream()
                        .map(group -> accounts.directory()
                                .group(Request.number(group).orElse(0))
                                .id())
                        .collect(Collectors.toSet()),
                accounts.allNamed(form.text("assistants")).stream()
                        .map(Account::id)
                        .collect(Collectors.toSet()),
                factors,
                form.has("hidden"));
    }

    private Contest contest(String id) {
        Instant stored = before.contest().start();
        // The form shows whole seconds.
        Instant start = TypedTimes.read(form, "start", "The start")
                .map(typed -> typed.equals(stored.truncatedTo(ChronoUnit.SECONDS)) ? stored : typed)
                .orElse(now.truncatedTo(ChronoUnit.SECONDS));
        if (form.text("style").equalsIgnoreCase(HOMEWORK)) {
            Instant due = TypedTimes.read(form, "due", "The due date")
                    .orElseThrow(() -> new InputException("Homework needs a due date."));
            return new Contest(
                    id,
                    form.text("name"),
                    Contest.Style.POINTS,
                    start,
                    Duration.between(start, due),
                    Duration.ZERO,
                    Optional.empty(),
                    Optional.of(homework()),
                    before.contest().extensions());
        }
        Contest.Style style = Stream.of(Contest.Style.values())
                .filter(one -> one.name().equalsIgnoreCase(form.text("style")))
                .findFirst()
                .orElseThrow(() -> new InputException("A contest goes by ICPC rules or by points, or is homework."));
        return new Contest(id, form.text("name"), style, start, minutes("length"), minutes("freeze"), Optional.empty());
    }

    private Duration minutes(String field) {
        return Duration.ofSeconds(
                Math.round(form.number(field, 0, MAX_MINUTES, "The " + field + ", in minutes,") * 60));
    }

    private Homework homework() {
        return new Homework(
                Duration.ofSeconds(
                        Math.round(form.number("late", 0, MAX_LATE_HOURS, "The late period, in hours,") * 3600)),
                form.number("penalty", 0, 100, "The penalty"),
                form.text("per").equals("day"),
                form.text("counting").equals(Homework.Counting.LAST.name())
                        ? Homework.Counting.LAST
                        : Homework.Counting.BEST,
                (int) Math.ceil(form.number("tries", 0, MAX_TRIES, "The limit on tries")),
                form.has("board"));
    }

    /**
     * By their places; those that have none come last, as they were listed. Of two with one place, the one that was moved
     * there gets it. Once the contest has started, the places are kept if they can be, so that labels stay.
     */
    private SortedMap<Integer, String> problems() {
        Map<String, Integer> stored = before.ordinals();
        Function<String, Optional<Long>> typed =
                id -> Request.number(form.text("place-" + id).strip()).stream()
                        .mapToObj(place -> place - 1)
                        .findFirst();
        Comparator<String> byPlace = Comparator.comparing(id -> typed.apply(id).orElse(Long.MAX_VALUE));
        List<String> ordered = form.texts("problem").stream()
                .distinct()
                .sorted(byPlace.thenComparing(id -> typed.apply(id)
                        .map(ordinal -> Long.signum(ordinal - stored.getOrDefault(id, Integer.MAX_VALUE)))
                        .orElse(0)))
                .toList();
        if (before.contest().isPractice() || !before.contest().hasStarted(now)) {
            return ContestSettings.numbered(ordered);
        }
        SortedMap<Integer, String> kept = new TreeMap<>();
        int unused = before.problems().isEmpty() ? 0 : before.problems().lastKey() + 1;
        for (String id : ordered) {
            int least = kept.isEmpty() ? 0 : kept.lastKey() + 1;
            long ordinal = typed.apply(id).orElse((long) stored.getOrDefault(id, Math.max(least, unused)));
            if (ordinal < least || ordinal >= MAX_PLACE) {
                return ContestSettings.numbered(ordered);
            }
            kept.put((int) ordinal, id);
        }
        return kept;
    }
}
