package dev.krait.judge.tools.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.grade.Contestant;
import dev.krait.judge.core.yaml.Yaml;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Folders such as "submission_123" lie beside a YAML file that gives each one's submitters and time. A team's folder
 * counts for each member.
 */
final class Gradescope extends CourseSystem {
    static final String METADATA = "submission_metadata.yml";

    private static final Pattern NAMING = Pattern.compile("submission_\\d+");
    /** The line that begins a submission's record, or one of its fields. */
    private static final Pattern KEY = Pattern.compile("(?s)(?:submission_\\d+|  :?(?<field>\\w+)):.*");

    Gradescope(SkipList skipped) {
        super(NAMING, skipped);
    }

    @Override
    boolean owns(Path entry) {
        return super.owns(entry) && Files.isRegularFile(entry.resolveSibling(METADATA));
    }

    @Override
    List<Upload> uploads(List<Path> entries) {
        List<Upload> uploads = new ArrayList<>();
        grouped(entries, entry -> entry.resolveSibling(METADATA)).forEach((file, folders) -> {
            Yaml metadata = read(file);
            Map<Contestant, List<Path>> attempts = new LinkedHashMap<>();
            for (Path folder : folders) {
                students(metadata, Folders.name(folder))
                        .forEach(student -> attempts.computeIfAbsent(student, key -> new ArrayList<>())
                                .add(folder));
            }
            // Gradescope writes its times in UTC and the year first, so they sort as text.
            Function<Path, String> time = folder ->
                    metadata.get(Folders.name(folder)).get(":created_at").text("");
            attempts.forEach((student, own) ->
                    lastAttempt(own, time, time).forEach(folder -> uploads.add(Upload.ofFolder(student, folder))));
        });
        return uploads;
    }

    private static List<Contestant> students(Yaml metadata, String folder) {
        List<Yaml> submitters = metadata.get(folder).get(":submitters").items();
        return submitters.isEmpty()
                ? List.of(Contestant.named(folder))
                : submitters.stream().map(Gradescope::student).toList();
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
