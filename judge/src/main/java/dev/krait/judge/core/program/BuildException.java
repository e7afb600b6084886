package dev.krait.judge.core.program;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The sources are at fault: they do not build, exceed a limit, or are no program at all. */
public final class BuildException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final @Nullable String log;

    BuildException(String message) {
        this(message, null);
    }

    BuildException(String message, @Nullable String log) {
        super(message);
        this.log = log;
    }

    /** What the compiler printed, if it ended by itself and rejected the sources. */
    public Optional<String> log() {
        return Optional.ofNullable(log);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
