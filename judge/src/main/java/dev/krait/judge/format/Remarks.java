package dev.krait.judge.format;

import dev.krait.judge.files.Yaml;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Hears of what is amiss in a package but does not stand in the way of judging.
 *
 * @param faults what breaks the format, such as an unknown key: a warning when grading, and an error in verify
 */
public record Remarks(Consumer<String> warnings, Consumer<String> faults) {
    public static Remarks asWarnings(Consumer<String> warnings) {
        return new Remarks(warnings, warnings);
    }

    void warn(String message) {
        warnings.accept(message);
    }

    void fault(String message) {
        faults.accept(message);
    }

    void unknownKeys(Yaml place, Set<String> known) {
        place.unknownKeys(known).forEach(faults);
    }
}
