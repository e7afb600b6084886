/**
 * Mutants of a right solution: programs with one small mistake each, which good tests reject.
 *
 * <p>A language's {@code Dialect} finds the places worth changing, and the {@code Catalog} says what to change them to. A
 * {@code Schema} writes many of those mutations into one source, of which a run uses the one that a file names.
 */
@NullMarked
package dev.krait.judge.tools.mutate;

import org.jspecify.annotations.NullMarked;
