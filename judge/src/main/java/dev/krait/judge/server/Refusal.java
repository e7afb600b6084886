package dev.krait.judge.server;

import dev.krait.judge.core.base.InputException;

/** A well-formed request that is refused. The message is for the caller. */
public final class Refusal extends InputException {
    private static final long serialVersionUID = 1L;

    public enum Kind {
        UNKNOWN_CALLER,
        FORBIDDEN,
        NOT_FOUND,
        /** Someone else has changed the thing since the form was shown. */
        CONFLICT,
        TOO_LARGE,
        TOO_MANY
    }

    private final Kind kind;

    public Refusal(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    /** Also for what exists and must not be seen, so that the two cannot be told apart. */
    public static Refusal notFound(String thing) {
        return new Refusal(Kind.NOT_FOUND, "There is no such " + thing + ".");
    }

    public Kind kind() {
        return kind;
    }
}
