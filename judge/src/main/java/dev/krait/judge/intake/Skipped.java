package dev.krait.judge.intake;

import java.nio.file.Path;

/** A file that was handed in and is part of no submission. */
public record Skipped(Path source, String reason) {}
