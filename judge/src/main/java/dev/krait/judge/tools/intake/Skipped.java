package dev.krait.judge.tools.intake;

import java.nio.file.Path;

/**
 * A file that was submitted and is part of no submission.
 *
 * @param routine a tool or the course system made it, so nobody will miss it
 */
public record Skipped(Path source, String reason, boolean routine) {}
