package dev.krait.judge.server;

import dev.krait.judge.core.base.Quantities;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Formats times for people. On a page, a script then shows moments in the reader's own time zone. */
public final class Times {
    private static final DateTimeFormatter MOMENT = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd HH:mm:ss 'UTC'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    private Times() {}

    public static String moment(Instant time) {
        return MOMENT.format(time);
    }

    /** As 4:05:09, after the days if there are any. */
    public static String span(Duration time) {
        return (time.toDays() > 0 ? time.toDays() + " d " : "")
                + String.format(
                        Locale.ROOT, "%d:%02d:%02d", time.toHoursPart(), time.toMinutesPart(), time.toSecondsPart());
    }

    public static String minutes(Duration time) {
        return Quantities.number(Quantities.seconds(time) / 60, 5);
    }

    public static String hours(Duration time) {
        return Quantities.number(Quantities.seconds(time) / 3600, 5);
    }
}
