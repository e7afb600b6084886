package dev.krait.judge.web.http;

/** Who may use a route. Under /api they prove it by Basic authentication, and elsewhere by a session. */
public enum Access {
    ANYONE,
    ACCOUNT,
    ADMIN
}
