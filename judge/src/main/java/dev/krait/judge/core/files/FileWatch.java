package dev.krait.judge.core.files;

import dev.krait.judge.core.base.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * Notices when files change, by looking at them often. That works however an editor saves, whether in place or by
 * renaming, and on shared folders of containers and virtual machines, which send no events.
 */
public final class FileWatch {
    private static final Duration SHORTEST_PAUSE = Duration.ofMillis(15);

    /** A large problem is looked at less often, so that it takes only a small share of a core. */
    private static final int PAUSE_PER_LOOK = 10;

    /** How long an editor may take between emptying a file, or moving it away, and writing the new one. */
    private static final Duration LONGEST_SAVE = Duration.ofSeconds(1);

    private final Set<Path> ignored;
    private final Map<Path, Map<Path, Map<String, Object>>> seen = new HashMap<>();

    /** What is ignored is what the command itself writes. */
    public FileWatch(Collection<Path> ignored) {
        this.ignored = ignored.stream().map(FileWatch::absolute).collect(Collectors.toSet());
    }

    /** Watches a file, or all that is in a folder, from now on. It need not exist. */
    public void add(Path place) {
        seen.computeIfAbsent(absolute(place), this::look);
    }

    /**
     * Waits until something has changed and is at rest again, so that a save is seen once, and whole.
     *
     * @param pause waits for that long, and returns false to give up
     * @return the files that changed, as {@link #absolute} names them; none if it gave up
     */
    public Set<Path> awaitChange(Predicate<Duration> pause) {
        Set<Path> changed = new HashSet<>();
        long changedAt = 0;
        while (true) {
            long now = System.nanoTime();
            Set<Path> latest = changes();
            changed.addAll(latest);
            changedAt = latest.isEmpty() ? changedAt : now;
            boolean halfSaved = now - changedAt < LONGEST_SAVE.toNanos()
                    && changed.stream()
                            .anyMatch(file ->
                                    seen.containsKey(file) && file.toFile().length() == 0);
            if (latest.isEmpty() && !changed.isEmpty() && !halfSaved) {
                return changed;
            }
            Duration rest = Duration.ofNanos(changed.isEmpty() ? (System.nanoTime() - now) * PAUSE_PER_LOOK : 0);
            if (!pause.test(Collections.max(List.of(SHORTEST_PAUSE, rest)))) {
                return Set.of();
            }
        }
    }

    private Set<Path> changes() {
        Set<Path> changed = new HashSet<>();
        seen.replaceAll((place, before) -> {
            Map<Path, Map<String, Object>> now = look(place);
            Stream.concat(before.keySet().stream(), now.keySet().stream())
                    .filter(file -> !Objects.equals(before.get(file), now.get(file)))
                    .forEach(changed::add);
            return now;
        });
        return changed;
    }

    private Map<Path, Map<String, Object>> look(Path place) {
        Map<Path, Map<String, Object>> stamps = new HashMap<>();
        try {
            for (Path file : Files.isDirectory(place) ? Folders.filesUnder(place) : List.of(place)) {
                boolean own = !file.equals(place) && ignored.stream().anyMatch(output -> file.startsWith(output));
                if (!own && !Folders.name(file).matches(".*[~#]") && Files.exists(file)) {
                    stamps.put(file, Files.readAttributes(file, "unix:ino,size,ctime"));
                }
            }
        } catch (IOException | InputException e) {
            // A file went away while it was looked at. The next look shows what has become of it.
            LoggerFactory.getLogger(FileWatch.class).debug("cannot look at {}", place, e);
        }
        return stamps;
    }

    public static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }
}
