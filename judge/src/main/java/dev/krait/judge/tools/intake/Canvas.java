package dev.krait.judge.tools.intake;

import dev.krait.judge.core.grade.Contestant;
import dev.krait.judge.core.problem.Problem;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * "lastfirst_LATE_123_456_Main.java" has the user's id and the file's. Text and links end in "_123_text.html" and
 * "_123_link.html", and anonymous grading puts "anon_" and a code for the name and id. An upload to a quiz is
 * "last_first123_question_78_456_Main.java". A file whose name the student has used before becomes "Main-1.java", and
 * after "Main-7.java" a UUID takes the number's place.
 */
final class Canvas extends CourseSystem {
    private static final Pattern NAMING = Pattern.compile("(?s)(?<name>.*?)(?<late>(?:^|_)(?:LATE|late)(?=_))?"
            + "(?:(?:_|(?=\\d++_question_\\d++_\\d++_))(?<id>\\d++)(?:_question_(?<question>\\d++))?"
            + "|(?:^|_)anon_(?<code>\\w{5}))_(?:(?<number>\\d+)_|(?=(?:text|link)\\.html$))(?<file>.+)");
    /** The mark comes before all the extensions, as in "sol-1.py.txt", or in old versions before the last. */
    private static final Pattern RESUBMISSION = Pattern.compile("(?s)(?<stem>.+)(?<mark>-(?<version>[1-9]\\d{0,2})|"
            + FileNames.UUID + ")(?<extensions>(?:\\.[A-Za-z]\\w*)*(?:\\.\\w+)?)");

    private static final int AFTER_ALL_NUMBERS = Integer.MAX_VALUE;

    /** A file under the name that the student gave it, and which resubmission it is. */
    private record Version(Upload.Part part, int resubmission, BigInteger id) {}

    private final FileNames names;

    Canvas(FileNames names, SkipList skipped) {
        super(NAMING, skipped);
        this.names = names;
    }

    @Override
    List<Upload> uploads(List<Path> entries) {
        List<Upload> uploads = new ArrayList<>();
        grouped(entries, this::contestant).forEach((student, own) -> {
            // An upload to one question of a quiz never replaces that to another.
            Map<String, List<Version>> byName = own.stream()
                    .map(this::version)
                    .collect(Collectors.groupingBy(
                            file -> field(file.part().path(), "question") + "/"
                                    + names.restored(file.part().name()),
                            TreeMap::new,
                            Collectors.toList()));
            List<Upload.Part> parts =
                    byName.values().stream().flatMap(this::counting).toList();
            boolean late =
                    parts.stream().anyMatch(part -> !field(part.path(), "late").isEmpty());
            uploads.add(new Upload(student, parts.get(0).path(), parts, late));
        });
        return uploads;
    }

    Contestant contestant(Path entry) {
        String id = field(entry, "id") + field(entry, "code");
        return new Contestant(field(entry, "name").matches("[_-]*") ? id : field(entry, "name"), Optional.of(id));
    }

    private Version version(Path entry) {
        String name = field(entry, "file");
        BigInteger number = new BigInteger("0" + field(entry, "number"));
        Matcher resubmission = RESUBMISSION.matcher(name);
        if (!resubmission.matches()) {
            return new Version(new Upload.Part(name, entry), 0, number);
        }
        String stem = resubmission.group("stem");
        String version = resubmission.group("version");
        List<Problem> asNamed = names.spelled(stem + resubmission.group("mark"));
        if (asNamed.isEmpty()) {
            return new Version(
                    new Upload.Part(stem + resubmission.group("extensions"), entry),
                    version == null ? AFTER_ALL_NUMBERS : Integer.parseInt(version),
                    number);
        }
        // With the problems "task" and "task1", nothing tells what "task-1.py" is.
        List<Problem> meant = Stream.concat(names.spelled(stem).stream(), asNamed.stream())
                .distinct()
                .toList();
        Optional<String> fault = meant.size() > 1 ? Optional.of(FileNames.ambiguity(meant)) : Optional.empty();
        return new Version(new Upload.Part(name, entry, fault), 0, number);
    }

    /** The last of one name counts. But "part-1.py" and "part-2.py", with no "part.py", may be two programs. */
    private Stream<Upload.Part> counting(List<Version> versions) {
        Version last = Collections.max(
                versions, Comparator.comparingInt(Version::resubmission).thenComparing(Version::id));
        if (versions.stream().allMatch(file -> file.resubmission() > 0 && file.resubmission() < AFTER_ALL_NUMBERS)
                && names.ofFile(last.part().name()).isEmpty()) {
            return versions.stream().map(Version::part);
        }
        versions.stream()
                .filter(file -> !file.equals(last))
                .forEach(file -> skipped.add(file.part().path(), "replaced by a resubmission"));
        return Stream.of(last.part());
    }
}
