package dev.krait.judge.core.program;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The sources are at fault: they do not build, exceed a limit, or are no program at all. */
public final class BuildException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final @Nullable String log;
    private final String wholeLog;

    BuildException(String message) {
        this(message, null);
    }

    BuildException(String message, @Nullable String log) {
        this(message, log, "");
    }

    BuildException(String message, @Nullable String log, String wholeLog) {
        super(message);
        this.wholeLog = wholeLog;
        this.log = log;
    }

    /** What the compiler printed, if it ended by itself and rejected the sources. */
    public Optional<String> log() {
        return Optional.ofNullable(log);
    }

    /** The compiler's errors with none left out, for a program to read. It is not fit to show. */
    public String wholeLog() {
        return wholeLog;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
