package dev.krait.judge.server.accounts;

/** The kind of an account. {@code AccessPolicy} says what each may do. */
public enum Role {
    CONTESTANT,
    ADMIN
}
