package dev.krait.judge.core.program;

/** The sources are at fault: they do not build, exceed a limit, or are no program at all. */
public final class BuildException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    BuildException(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
