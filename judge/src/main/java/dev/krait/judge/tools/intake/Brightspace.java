package dev.krait.judge.tools.intake;

import dev.krait.judge.core.grade.Contestant;
import java.nio.file.Path;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Each attempt is a folder, "4101-880 - Ada Example - Oct 3, 2025 1159 PM", or files that add " - Main.java" to that.
 * The numbers are the student's and the assignment's. A group's entries have its number, and its name before that of
 * the member who submitted. The time is in the teacher's language and format, without the colon.
 */
final class Brightspace extends CourseSystem {
    private static final Pattern NAMING = Pattern.compile("(?s)(?<id>\\d+)-(?<assignment>\\d+) - (?<name>.+?) ?- "
            + "(?<time>(?<date>[^-]{0,24}20\\d\\d(?:\\D{1,2}\\d\\d?\\D{1,2}\\d\\d?)?)[^\\d-]{1,8}"
            + "(?<hour>\\d\\d?)[^\\d-]{0,3}(?<minute>\\d\\d)(?:\\h?(?<half>[AaPp])\\.?\\h?[Mm]\\.?)?"
            + "|\\d\\d?\\D\\d\\d?\\D20\\d\\d [^-]{3,10}?)(?: - (?<file>.+)|\\.zip)?");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,4}");
    private static final Pattern WORD = Pattern.compile("\\p{L}{3,}");
    private static final List<Locale> LANGUAGES = Stream.of(
                    "en", "fr", "es", "pt", "nl", "de", "sv", "da", "no", "it", "tr", "cy", "ar")
            .map(Locale::forLanguageTag)
            .toList();

    Brightspace(SkipList skipped) {
        super(NAMING, skipped);
    }

    @Override
    List<Upload> uploads(List<Path> entries) {
        return grouped(entries, entry -> List.of(contestant(entry), field(entry, "assignment"))).values().stream()
                .flatMap(this::counting)
                .toList();
    }

    /** Where the dates do not tell which attempt is the last, each is listed under its own time for the teacher to choose. */
    private Stream<Upload> counting(List<Path> entries) {
        Contestant student = contestant(entries.get(0));
        Map<String, List<Path>> attempts = grouped(entries, entry -> field(entry, "time"));
        if (attempts.size() == 1 || entries.stream().map(this::sortableTime).allMatch(Optional::isPresent)) {
            return Stream.of(upload(
                    student,
                    lastAttempt(
                            entries,
                            entry -> field(entry, "time"),
                            entry -> sortableTime(entry).orElse(""))));
        }
        return attempts.entrySet().stream()
                .map(attempt -> upload(
                        new Contestant(student.name() + " - " + attempt.getKey(), student.id()), attempt.getValue()));
    }

    private Contestant contestant(Path entry) {
        return new Contestant(
                field(entry, "name").replaceFirst("(?s)(.+) - .+", "$1"), Optional.of(field(entry, "id")));
    }

    /** A date has either a month's name or the year first. In any other, day and month cannot be told apart. */
    private Optional<String> sortableTime(Path entry) {
        String date = field(entry, "date").toLowerCase(Locale.ROOT);
        List<Integer> numbers = NUMBER.matcher(date)
                .results()
                .map(number -> Integer.valueOf(number.group()))
                .toList();
        List<Month> months = WORD.matcher(date)
                .results()
                .map(MatchResult::group)
                .flatMap(Brightspace::months)
                .toList();
        boolean named = numbers.size() == 2 && months.size() == 1;
        if (!named && !(numbers.size() == 3 && date.matches("20\\d\\d.*"))) {
            return Optional.empty();
        }
        int year = Collections.max(numbers);
        int day = named ? Collections.min(numbers) : numbers.get(2);
        String half = field(entry, "half");
        int hour = Integer.parseInt(field(entry, "hour"));
        return Optional.of("%d %02d %02d %02d %s"
                .formatted(
                        year,
                        named ? months.get(0).getValue() : numbers.get(1),
                        day,
                        half.isEmpty() ? hour : hour % 12 + (half.equalsIgnoreCase("p") ? 12 : 0),
                        field(entry, "minute")));
    }

    /** Those whose name, in full or short, begins with the word. */
    private static Stream<Month> months(String word) {
        return Stream.of(Month.values())
                .filter(month -> LANGUAGES.stream()
                        .flatMap(language -> Stream.of(TextStyle.FULL, TextStyle.SHORT)
                                .map(style ->
                                        month.getDisplayName(style, language).toLowerCase(Locale.ROOT)))
                        .anyMatch(name -> name.startsWith(word)));
    }
}
