package dev.krait.judge.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.Yaml;
import dev.krait.judge.grade.Contestant;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Folders such as "submission_123" lie beside a YAML file that gives each one's submitters and time. A team's folder
 * counts for each member.
 */
final class Gradescope implements CourseSystem {
    static final String METADATA = "submission_metadata.yml";

    private static final Pattern NAMING = Pattern.compile("submission_\\d+");
    /** The line that begins a submission's record, or one of its fields. */
    private static final Pattern KEY = Pattern.compile("(?s)(?:submission_\\d+|  :?(?<field>\\w+)):.*");

    private record Attempt(Path folder, String time) {}

    private final SkipList skipped;

    Gradescope(SkipList skipped) {
        this.skipped = skipped;
    }

    @Override
    public Pattern naming() {
        return NAMING;
    }

    @Override
    public boolean owns(Path entry) {
        return CourseSystem.super.owns(entry) && Files.isRegularFile(entry.resolveSibling(METADATA));
    }

    @Override
    public List<HandIn> handIns(List<Path> entries) {
        Map<Path, Map<String, Yaml>> metadata = new HashMap<>();
        Map<Contestant, List<Attempt>> attempts = new LinkedHashMap<>();
        for (Path entry : entries) {
            Yaml record = metadata.computeIfAbsent(
                            entry.resolveSibling(METADATA), file -> read(file).entries())
                    .get(Folders.name(entry));
            List<Contestant> students = record == null
                    ? List.of()
                    : record.get(":submitters").items().stream()
                            .map(Gradescope::student)
                            .toList();
            Attempt attempt = new Attempt(
                    entry, record == null ? "" : record.get(":created_at").text(""));
            (students.isEmpty() ? List.of(Contestant.named(Folders.name(entry))) : students)
                    .forEach(student -> attempts.computeIfAbsent(student, key -> new ArrayList<>())
                            .add(attempt));
        }
        return attempts.entrySet().stream()
                .flatMap(student -> lastAttempts(student.getKey(), student.getValue()))
                .toList();
    }

    /** One from each export. Gradescope writes its times in UTC and the year first, so they sort as text. */
    private Stream<HandIn> lastAttempts(Contestant student, List<Attempt> attempts) {
        List<HandIn> handIns = new ArrayList<>();
        for (Attempt attempt : attempts) {
            Attempt last = attempts.stream()
                    .filter(other -> other.folder()
                            .resolveSibling(METADATA)
                            .equals(attempt.folder().resolveSibling(METADATA)))
                    .max(Comparator.comparing(Attempt::time))
                    .orElseThrow();
            if (attempt.equals(last)) {
                handIns.add(HandIn.ofFolder(student, last.folder()));
            } else {
                skipped.addEarlierAttempt(attempt.folder(), last.time());
            }
        }
        return handIns.stream();
    }

    private static Contestant student(Yaml submitter) {
        Optional<String> id = Stream.of(":sid", ":email")
                .map(key -> submitter.get(key).text(""))
                .filter(text -> !text.isBlank())
                .findFirst();
        return new Contestant(submitter.get(":name").text(id.orElse("")), id);
    }

    /**
     * Blanks the autograder's results and the history. They can be far larger than any YAML file that Krait reads, and
     * hold students' output, after which Gradescope may write a line of "..." that would end the document.
     */
    private static Yaml read(Path file) {
        StringBuilder text = new StringBuilder();
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
            boolean wanted = true;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                Matcher key = KEY.matcher(line);
                if (key.matches()) {
                    wanted = !String.valueOf(key.group("field")).matches("results|history");
                }
                text.append(wanted && !line.startsWith("...") && !line.startsWith("---") ? line : "")
                        .append('\n');
            }
        } catch (IOException e) {
            throw new InputException(file, e);
        }
        return Yaml.parse(file.toString(), text.toString());
    }
}
