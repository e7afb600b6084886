package dev.krait.judge.core.format;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A submission that comes with a package.
 *
 * @param name its path under {@code submissions/}
 */
public record Example(
        String name, Path path, Optional<String> language, Optional<String> entry, List<Expectation> expectations) {
    public boolean isAccepted() {
        return name.startsWith("accepted/");
    }
}
