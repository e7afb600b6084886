package dev.krait.judge.tools.generate;

import dev.krait.judge.core.format.Settings;
import dev.krait.judge.core.yaml.Yaml;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** The settings that the tests and groups in a group of generators.yaml inherit from it. */
record InheritedSettings(Optional<Yaml> solution, String salt, int tries, Settings settings) {
    static final Set<String> KEYS = Set.of("solution", "random_salt", "retries", "visualizer", "type");
    static final String NO_PICTURES = "is not run; a test keeps its picture for as long as its input and answer stay";
    private static final int MOST_TRIES = 1_000_000;

    InheritedSettings within(Yaml level, Yaml settingsFile, Consumer<String> warnings) {
        level.get("visualizer").optional().ifPresent(key -> warnings.accept(key.describe(NO_PICTURES)));
        return new InheritedSettings(
                level.entries().containsKey("solution") ? Optional.of(level.get("solution")) : solution,
                level.get("random_salt").text(salt),
                (int) level.get("retries").integer(1, MOST_TRIES, tries),
                settings.with(settingsFile));
    }
}
