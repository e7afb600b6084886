package dev.krait.judge.generate;

import dev.krait.judge.files.Yaml;
import dev.krait.judge.format.Settings;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** What a group in generators.yaml hands down to all that is in it. */
record Scope(Optional<Yaml> solution, String salt, int tries, Settings settings) {
    static final Set<String> KEYS = Set.of("solution", "random_salt", "retries", "visualizer", "type");
    private static final int MOST_TRIES = 1_000_000;

    Scope within(Yaml level, Yaml settingsFile, Consumer<String> warnings) {
        level.get("visualizer").optional().ifPresent(key -> warnings.accept(key.describe(Carryover.NO_PICTURES)));
        return new Scope(
                level.entries().containsKey("solution") ? Optional.of(level.get("solution")) : solution,
                level.get("random_salt").text(salt),
                (int) level.get("retries").integer(1, MOST_TRIES, tries),
                settings.with(settingsFile));
    }
}
