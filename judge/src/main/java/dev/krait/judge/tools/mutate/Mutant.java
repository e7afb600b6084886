package dev.krait.judge.tools.mutate;

import dev.krait.judge.core.program.Program;
import java.nio.file.Path;

/**
 * A solution with one mistake in it. It may still be right on every legal input.
 *
 * @param source the file that was changed
 * @param column tells apart the same change at two places in a line; like the line, it counts from 1
 * @param change in plain words, such as "&lt; to &lt;="
 */
public record Mutant(Path source, int line, int column, String change, Program program) {}
