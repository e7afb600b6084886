package dev.krait.api;

/** A problem or a path is unusable. The message names the file and the cause. */
public final class InvalidInputException extends KraitException {
    private static final long serialVersionUID = 1L;

    InvalidInputException(String message) {
        super(message);
    }
}
