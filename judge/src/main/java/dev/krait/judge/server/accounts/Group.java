package dev.krait.judge.server.accounts;

import java.util.Optional;

/**
 * A class or club.
 *
 * @param joinCode with which any account may join it; empty if only an admin can add members
 */
public record Group(long id, String name, Optional<String> joinCode) {}
