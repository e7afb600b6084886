package dev.krait.judge.tools.intake;

import dev.krait.judge.core.grade.Contestant;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * "Full Name_123_assignsubmission_file" is a folder, or the prefix of a file's name. The number is the participant's
 * in this assignment's grading worksheet; for a team it is the group's, and the default group has none.
 */
final class Moodle extends CourseSystem {
    private static final Pattern NAMING =
            Pattern.compile("(?s)(?<name>.*?)(?:_(?<id>\\d+))?_assignsubmission_[a-z]+(?:_(?<file>.*)|\\.zip)?");

    Moodle(SkipList skipped) {
        super(NAMING, skipped);
    }

    @Override
    List<Upload> uploads(List<Path> entries) {
        return grouped(entries, this::contestant).entrySet().stream()
                .map(student -> upload(student.getKey(), student.getValue()))
                .toList();
    }

    private Contestant contestant(Path entry) {
        return new Contestant(
                field(entry, "name"), Optional.of(field(entry, "id")).filter(id -> !id.isEmpty()));
    }
}
