package dev.krait.judge.core.signature;

/** A named argument of a method or a constructor. */
public record Parameter(String name, Type type) {}
