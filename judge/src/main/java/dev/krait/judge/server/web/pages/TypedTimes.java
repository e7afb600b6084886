package dev.krait.judge.server.web.pages;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.view.Words;
import dev.krait.judge.server.web.http.RequestBody;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Dates and times as forms have them: a local time in one field, and the time zone in the field "zone". */
public final class TypedTimes {
    /** Regions, and no abbreviations: EST has no summer time, and IST is three different zones. */
    public static final List<String> ZONES = Stream.concat(
                    Stream.of("UTC"),
                    ZoneId.getAvailableZoneIds().stream()
                            .filter(id -> id.contains("/") && !id.matches("(Etc|SystemV)/.*"))
                            .sorted())
            .toList();

    private TypedTimes() {}

    /** In UTC, which is the zone that a form starts with. */
    public static String forField(Instant time) {
        return LocalDateTime.ofInstant(time.truncatedTo(ChronoUnit.SECONDS), ZoneOffset.UTC)
                .toString();
    }

    /** Empty if the field is. Messages start with {@code what}. */
    static Optional<Instant> read(RequestBody form, String field, String what) {
        String typed = form.text(field).strip().replace(' ', 'T');
        if (typed.isEmpty()) {
            return Optional.empty();
        }
        ZoneId zone = zone(form.text("zone").strip());
        LocalDateTime local = parse(typed)
                .orElseThrow(() -> new InputException(what + " is a date and time such as 2030-05-17 09:00."));
        if (zone.getRules().getValidOffsets(local).isEmpty()) {
            throw new InputException(what + ", " + typed.replace('T', ' ') + ", does not exist in " + zone
                    + ": the clocks skip it when summer time begins.");
        }
        return Optional.of(local.atZone(zone).toInstant());
    }

    private static Optional<LocalDateTime> parse(String typed) {
        try {
            return Optional.of(typed)
                    .filter(text -> text.matches("[12]\\d{3}-.*"))
                    .map(LocalDateTime::parse);
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    private static ZoneId zone(String typed) {
        try {
            return ZoneId.of(ZONES.stream()
                    .filter(id -> typed.isEmpty() || id.equalsIgnoreCase(typed))
                    .findFirst()
                    .orElse(typed));
        } catch (DateTimeException e) {
            throw new InputException("There is no time zone called " + Words.start(typed, 60)
                    + ". Choose one from the list, such as Europe/Paris, America/New_York or UTC.");
        }
    }
}
