package dev.krait.judge.server.contests;

/** What an account is in one contest. */
public enum ContestRole {
    CONTESTANT,
    ASSISTANT,
    ADMIN
}
