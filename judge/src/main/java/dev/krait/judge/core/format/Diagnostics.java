package dev.krait.judge.core.format;

import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Receives the faults of a package that do not prevent judging.
 *
 * @param faults what breaks the format, such as an unknown key: a warning when grading, and an error in verify
 */
public record Diagnostics(Consumer<String> warnings, Consumer<String> faults) {
    private static final int MOST_NAMED = 100;

    public static Diagnostics asWarnings(Consumer<String> warnings) {
        return new Diagnostics(warnings, warnings);
    }

    void warn(String message) {
        warnings.accept(message);
    }

    void fault(String message) {
        faults.accept(message);
    }

    void onlySamples(Path folder) {
        warn(folder + ": holds only samples, so a wrong program may pass");
    }

    /** Names a folder's files that look like test data and are not judged. */
    void leftOut(Path folder, String reason, List<String> files) {
        if (!files.isEmpty()) {
            warn(folder + ": these files are left out, as " + reason + ": " + some(files, MOST_NAMED));
        }
    }

    /** Lists the first names, and counts the rest. */
    public static String some(List<String> names, int most) {
        return String.join(", ", names.subList(0, Math.min(names.size(), most)))
                + (names.size() > most ? " and " + (names.size() - most) + " more" : "");
    }

    void unusedKeys(Yaml place, List<String> keys, String complaint) {
        keys.stream().map(place::get).filter(Yaml::isPresent).forEach(key -> fault(key.describe(complaint)));
    }

    void unknownKeys(Yaml place, Set<String> known) {
        place.unknownKeys(known).forEach(faults);
    }
}
