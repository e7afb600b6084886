package dev.krait.judge.tools.intake;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What was skipped, and why. */
final class SkipList {
    private final Map<Path, Skipped> skipped = new TreeMap<>();

    void add(Path source, String reason) {
        skipped.put(source, new Skipped(source, reason, false));
    }

    void addRoutine(Path source, String reason) {
        skipped.put(source, new Skipped(source, reason, true));
    }

    void addJurys(Path source) {
        add(source, "part of the problem");
    }

    void addLitter(Path source) {
        addRoutine(source, "hidden, or left by an editor or the system");
    }

    void remove(Collection<Path> sources) {
        sources.forEach(skipped::remove);
    }

    List<Skipped> all() {
        return List.copyOf(skipped.values());
    }
}
