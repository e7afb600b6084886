package dev.krait.api;

/** The judge or the host failed. The message says why. */
public class KraitException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    KraitException(String message) {
        super(message);
    }
}
